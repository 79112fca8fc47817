"""`lessons grade`: take in what is new, grade it, and report on the whole class."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lessons_lib.course.grading.changes import (
    changes,
    newly_unusual,
    note_earlier_marks,
    remember_marks,
)
from lessons_lib.course.grading.choices import name_owner, use_file
from lessons_lib.course.grading.confinement import obstacle, readable_places
from lessons_lib.course.grading.folder import Course
from lessons_lib.course.grading.gradebook import open_gradebook, scores_in
from lessons_lib.course.grading.keys import read_edition
from lessons_lib.course.grading.marking import Marker
from lessons_lib.course.grading.receipts import import_export, import_strays
from lessons_lib.course.grading.records import follow_renaming
from lessons_lib.course.grading.reports import write_reports
from lessons_lib.course.grading.results import NOTHING, Result, results_of
from lessons_lib.course.grading.roster import adopt_roster, roster_of
from lessons_lib.course.grading.sources import lessons_called
from lessons_lib.course.grading.submissions import Account, find_submissions
from lessons_lib.course.grading.upload import name_column

UNCONFINED = "Your students' code runs unconfined, with your rights to files and the network."


class Request(NamedTuple):
    """The command's options."""

    exports: Sequence[Path] = ()
    lesson: str | None = None
    roster: Path | None = None
    column: str | None = None
    owner: Sequence[tuple[str, str]] = ()
    use: Sequence[str] = ()
    timeout: int | None = None
    unconfined: bool = False


def grade(course: Course, request: Request) -> Iterator[str]:
    """Write the sheets, the feedback and the uploads, and yield what the instructor should know."""
    if request.unconfined:
        yield UNCONFINED
    else:
        _require_confinement([course.root, *request.exports])
    yield from _take_in(course, request)
    submissions, accounts = find_submissions(course)
    if not accounts and not request.roster:
        raise ValueError(
            "There is nothing to grade. Name a folder or zip of notebooks after the course, or put "
            f"each notebook in {course.root / 'submitted' / 'STUDENT' / 'LESSON'}."
        )
    settings = course.settings()
    if request.timeout:
        settings.Execute.timeout = request.timeout
    keys = {lesson: read_edition(course.key(lesson)) for lesson in course.lessons()}
    roster = roster_of(course)

    with open_gradebook(course) as gradebook:
        scores = scores_in(gradebook)
        note_earlier_marks(course, scores)
        follow_renaming(course, gradebook, submissions, scores)
        marker = Marker(course, gradebook, keys, settings)
        marked = marker.bring_up_to_date(submissions, confined=not request.unconfined)
        results = results_of(marker, submissions, roster.people() if roster else [])
    written, complaints = write_reports(course, results, accounts, keys)

    yield from _list("Marks that changed:", [*changes(course, results), *marker.news])
    yield from _list("To look at:", newly_unusual(course, results))
    remember_marks(course, results)
    yield from _closing_words(results, accounts, marked)
    yield f"In {course.root}: grades.csv, term.csv, files.csv, summary.html, feedback/ and upload/."
    yield from written
    for lesson, refusal in marker.refusals.items():
        complaints.append(f"No new work for {lesson} was graded, and its marks stand. {refusal}")
    if complaints:
        raise ValueError("\n".join(complaints))


def _require_confinement(private: Sequence[Path]) -> None:
    if reason := obstacle():
        raise ValueError(
            f"Grading runs your students' code, and it cannot be confined here ({reason}). To run "
            "it with your own rights to files and the network, add --unconfined. It is safer to "
            "grade on Linux, or in a virtual machine that holds only the course folder."
        )
    for place in readable_places():
        for path in private:
            if path.resolve().is_relative_to(place):
                raise ValueError(f"Move {path} out of {place}, which students' code can read.")


def _take_in(course: Course, request: Request) -> Iterator[str]:
    """Store the exports, and all else that the command line says."""
    [lesson] = lessons_called(course, [request.lesson]) if request.lesson else [""]
    if lesson and lesson not in course.lessons():
        raise ValueError(f"{lesson} was not assigned. These were: {', '.join(course.lessons())}.")
    if request.roster:
        roster = adopt_roster(course, request.roster)
        yield f"The roster is {roster.name}: {len(roster.people())} students."
    lessons = {lesson} if lesson else set()
    for export in request.exports:
        lessons.add(its_lesson := import_export(course, export, lesson))
        yield f"{export} is for {its_lesson}."
    import_strays(course)
    if request.column:
        if len(lessons) != 1:
            raise ValueError("Say which lesson's marks go in that column, with --lesson.")
        name_column(course, roster_of(course), min(lessons), request.column)
    for file, student in request.owner:
        name_owner(course, file, student)
    for file in request.use:
        use_file(course, file)


def _closing_words(
    results: Sequence[Result], accounts: Sequence[Account], marked: int
) -> Iterator[str]:
    unowned = [f"{file.tag} '{file.path}' {why}" for file, student, why in accounts if not student]
    yield from _list("Files with no owner. Say whose each is with --owner FILE STUDENT:", unowned)
    graded = sum(result.score is not None for result in results)
    missing = sum(result.status == NOTHING for result in results)
    late = sum(bool(result.work and result.work.late) for result in results)
    counts = f"{graded} of {len(results) - missing} submissions graded ({marked} new or changed)"
    yield f"{counts}; {late} late; {missing} not handed in; {len(unowned)} files with no owner."
    if unusual := sum(result.is_unusual for result in results):
        yield f"summary.html lists the whole term's submissions to look at: {unusual}."


def _list(heading: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        yield heading
    for line in lines:
        yield "  " + "".join(filter(str.isprintable, line))
