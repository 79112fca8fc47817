"""Keeps a copy of every file from every export, with a receipt that holds the facts about it.

Receipts are only ever added, and hold no decision. So the order of imports cannot matter.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from lessons_lib.catalog import lesson_names
from lessons_lib.course.grading.contents import heading_of, read_cells
from lessons_lib.course.grading.exports import Entry, date_of, read_export, read_files
from lessons_lib.course.grading.folder import (
    Course,
    digest,
    digest_of_facts,
    files_in,
    portable_name,
    write,
)
from lessons_lib.course.grading.names import Claim, claims_of

TAG_LENGTH = 8


class Receipt(NamedTuple):
    tag: str  # what the instructor types to name this file
    path: str  # in its export
    stored: str  # in the course folder
    content: str  # a digest
    date: str
    assignment: str  # the lesson that its export was for, if that is known
    claim: Claim
    exports: Sequence[str] = ()  # empty in `submitted/`, and for what format 1 imported
    fault: str = ""

    @property
    def is_from_format_1(self) -> bool:
        return not self.exports and self.stored.startswith("imported/")


def receipts_in(course: Course) -> list[Receipt]:
    """Every file that has been handed in."""
    return [*_recalled(course).values(), *_imported_by_format_1(course), *_submitted(course)]


def import_export(course: Course, export: Path, lesson: str = "") -> str:
    """Take in a folder, a zip or one notebook as one assignment, and say which that is."""
    if export.is_dir() and course.root.is_relative_to(export.resolve()):
        advice = "Name a folder that holds only students' work."
        raise ValueError(f"{export} holds the course itself. {advice}")
    entries = read_export(export)
    if not entries:
        raise ValueError(f"{export} holds no files.")
    lesson = lesson or _as_before(course, entries) or _lesson_of_most(course, export, entries)
    _take_in(course, entries, lesson)
    return lesson


def import_strays(course: Course) -> None:
    """Take in whatever lies in `submitted/` outside a `<student>/<lesson>/` folder."""
    submitted, lessons = course.root / "submitted", set(course.lessons())
    old = {(Path(file.stored).name, file.content) for file in _imported_by_format_1(course)}

    def is_new(entry: Entry) -> bool:
        return (entry.path.name, digest(entry.content)) not in old

    loose = []
    for path in files_in(submitted):
        if path.parent == submitted and path.suffix.lower() == ".zip":
            if all(map(is_new, read_export(path))):
                import_export(course, path)
        elif lessons.isdisjoint(path.relative_to(submitted).parts[1:2]):
            loose.append(path)
    if entries := list(filter(is_new, read_files(submitted, loose))):
        _take_in(course, entries, "")


def _as_before(course: Course, entries: Sequence[Entry]) -> str:
    export = _identity(entries)
    files = _recalled(course).values()
    return min((file.assignment for file in files if export in file.exports), default="")


def _lesson_of_most(course: Course, export: Path, entries: Sequence[Entry]) -> str:
    headings = (heading_of(read_cells(entry.content) or []) for entry in entries)
    counts = Counter(heading.lesson for heading in headings if heading)
    most = [lesson for lesson in counts if counts[lesson] == max(counts.values())]
    lessons = most or course.lessons()
    if len(lessons) > 1:
        raise ValueError(
            f"{export} could be for {' or '.join(sorted(lessons))}. "
            "Name it after the course, with --lesson to say which."
        )
    if lessons[0] not in course.lessons():
        raise ValueError(
            f"{export} is mostly {lessons[0]}, which was not assigned in {course.root}. "
            "If it is for another lesson, say which with --lesson."
        )
    return lessons[0]


def _identity(entries: Sequence[Entry]) -> str:
    return digest_of_facts(sorted((str(entry.path), digest(entry.content)) for entry in entries))


def _take_in(course: Course, entries: Sequence[Entry], lesson: str) -> None:
    """With no `lesson`, the files are loose ones, and each is for the lesson that it holds."""
    receipts, export = _recalled(course), _identity(entries)
    claims = claims_of(entries, [*lesson_names(), *course.lessons()], wrapped=bool(lesson))
    assignments = [lesson] * len(entries) if lesson else _own_lessons(course, entries, claims)
    for entry, claim, assignment in zip(entries, claims, assignments, strict=True):
        content, date = digest(entry.content), claim.date or entry.date
        tag = digest_of_facts(str(entry.path), content, date, lesson)[:TAG_LENGTH]
        stored = f"imported/files/{content[:12]}-{portable_name(entry.path.name)}"
        write(course.root / stored, entry.content)
        exports = {export}
        if earlier := receipts.get(tag):
            exports.update(earlier.exports)
            claim = min(claim, earlier.claim, key=lambda each: (len(each.label), str(each)))
            assignment = earlier.assignment or assignment
        facts = (tag, str(entry.path), stored, content, date, assignment, claim)
        receipts[tag] = Receipt(*facts, sorted(exports), entry.fault)
    course.remember("receipts", receipts)


def _own_lessons(course: Course, entries: Sequence[Entry], claims: Sequence[Claim]) -> list[str]:
    """A notebook says which lesson it is. Another file goes by its name, or its sender's work."""
    headings = [heading_of(read_cells(entry.content) or []) for entry in entries]
    sent = defaultdict(set)
    for heading, claim in zip(headings, claims, strict=True):
        if heading:
            sent[claim.label].add(heading.lesson)
    assigned, lessons = course.lessons(), []
    for entry, heading, claim in zip(entries, headings, claims, strict=True):
        named = [lesson for lesson in assigned if lesson in str(entry.path)]
        possible = [heading.lesson] if heading else named or sent[claim.label] or assigned
        lessons.append(min(possible) if len(possible) == 1 else "")
    return lessons


def _recalled(course: Course) -> dict[str, Receipt]:
    receipts = (Receipt(*facts) for facts in course.recall("receipts").values())
    return {file.tag: file._replace(claim=Claim(*file.claim)) for file in receipts}


def _imported_by_format_1(course: Course) -> list[Receipt]:
    """Format 1 kept `imported/<student>/<version>/<file>`, with no note of its export."""
    paths = sorted(course.root.glob("imported/*/[0-9]*/[!.]*"))
    entries = {path: Entry(PurePosixPath(path.name), "", path.read_bytes()) for path in paths}
    by_folder = {path: _claim_of_folder(path.parent.parent.name, path.name) for path in paths}
    lessons = _own_lessons(course, list(entries.values()), list(by_folder.values()))
    receipts = []
    for lesson in set(lessons):
        group = [path for path, own in zip(paths, lessons, strict=True) if own == lesson]
        by_name = claims_of([entries[path] for path in group], lesson_names())
        for path, claim in zip(group, by_name, strict=True):
            # With one date for all a student's files, their version numbers put them in order.
            date = max(map(date_of, files_in(path.parent.parent)))
            claim = claim if claim.platform else by_folder[path]
            receipts.append(_in_place(course, path, date, lesson, claim))
    return receipts


def _claim_of_folder(student: str, file: str) -> Claim:
    if moodle := re.fullmatch(r"(.+ .+)_(\d+)", student):
        return Claim(moodle[1], [moodle[1]], file, "Moodle", moodle[2])
    return Claim(student, [student], file)


def _submitted(course: Course) -> list[Receipt]:
    receipts = []
    for lesson in course.lessons():
        for folder in course.root.glob(f"submitted/[!.]*/{lesson}/"):
            student = folder.parent.name
            for path in files_in(folder) or [folder]:
                claim = Claim(student, [student], path.relative_to(folder).as_posix())
                receipt = _in_place(course, path, date_of(path), lesson, claim)
                fault = "holds no notebook" if path == folder else ""
                receipts.append(receipt._replace(fault=fault))
    return receipts


def _in_place(course: Course, path: Path, date: str, lesson: str, claim: Claim) -> Receipt:
    stored = path.relative_to(course.root).as_posix()
    content = digest(path.read_bytes()) if path.is_file() else ""
    tag = digest_of_facts(stored)[:TAG_LENGTH]
    return Receipt(tag, stored, stored, content, date, lesson, claim)
