"""Each student's result, read from nbgrader's gradebook so that marks given by hand count, and the grade sheet."""

import csv
import io
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from nbgrader.utils import is_grade, is_task

from lessons_lib.course.grading.folder import Course
from lessons_lib.course.grading.gradebook import open_gradebook
from lessons_lib.course.grading.keys import read_edition, role_of
from lessons_lib.course.grading.marking import Record
from lessons_lib.course.grading.submissions import Submission


class Score(NamedTuple):
    earned: float
    awaits_marking: bool


class Answer(NamedTuple):
    """How one student did on one check. `outcome` is right, wrong or not attempted."""

    check: str
    outcome: str
    mistake: str


class Result(NamedTuple):
    """A row of the grade sheet. Work that could not be graded has no score, which is not a score of 0."""

    student: str
    lesson: str
    score: float | None
    max_score: float | None
    status: str
    answers: Sequence[Answer] = ()


def scores_in(course: Course) -> dict[tuple[str, str], dict[str, Score]]:
    """For each student and lesson in the gradebook, the score of each check."""
    scores: dict[tuple[str, str], dict[str, Score]] = defaultdict(dict)
    with open_gradebook(course) as gradebook:
        for assignment in gradebook.assignments:
            for notebook in assignment.notebooks:
                for cell in [*notebook.grade_cells, *notebook.task_cells]:
                    for grade in cell.grades:
                        score = Score(grade.score, grade.needs_manual_grade)
                        scores[grade.notebook.assignment.student_id, assignment.name][cell.name] = score
    return dict(scores)


def results_of(course: Course, records: Mapping[Submission, Record | str]) -> list[Result]:
    """A result for each record, or for each reason that there is none."""
    scores, points = scores_in(course), {lesson: _points(course, lesson) for lesson in course.lessons()}

    def result(work: Submission, record: Record | str) -> Result:
        possible = points.get(work.lesson, {})
        if isinstance(record, str):
            return Result(work.student, work.lesson, None, sum(possible.values()) or None, f"not graded: {record}")
        own, answers, status = scores[work.student, work.lesson], [], record.status
        for check, most in possible.items():
            outcome = "right" if own[check].earned >= most else "not attempted" if check in record.blank else "wrong"
            if own[check].awaits_marking:
                status += f"; {check} needs marking by hand"
            else:
                answers.append(Answer(check, outcome, record.mistakes.get(check, "")))
        total = sum(score.earned for score in own.values())
        return Result(work.student, work.lesson, total, sum(possible.values()), status, answers)

    return [result(work, record) for work, record in records.items()]


def grade_sheet(results: Sequence[Result]) -> str:
    sheet = io.StringIO()
    csv.writer(sheet).writerows([Result._fields[:5], *(map(_field, result[:5]) for result in results)])
    return sheet.getvalue()


def _field(value: object) -> str:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    if isinstance(value, str):
        return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value
    return "" if value is None else f"{value:g}"


def _points(course: Course, lesson: str) -> dict[str, float]:
    checks = [cell for cell in read_edition(course.key(lesson)).cells if is_grade(cell) or is_task(cell)]
    return {str(role_of(cell)): float(cell.metadata.nbgrader.points) for cell in checks}
