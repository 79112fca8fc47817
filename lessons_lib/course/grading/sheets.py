"""The instructor's spreadsheets."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterable, Sequence

from lessons_lib.course.grading.results import Result
from lessons_lib.course.grading.roster import Person
from lessons_lib.course.grading.submissions import Account


def grade_sheet(results: Sequence[Result]) -> bytes:
    """A row for each student and lesson."""
    rows = []
    for result in results:
        row = [result.person.name, result.lesson, result.score, result.max_score, result.status]
        late = "late" if result.work and result.work.late else ""
        rows.append([*row, late, result.person.id])
    return _sheet(["student", "lesson", "score", "max_score", "status", "late", "id"], rows)


def term_sheet(results: Sequence[Result]) -> bytes:
    """A row for each student, and a column for each lesson."""
    lessons = sorted({result.lesson for result in results if result.max_score is not None})
    scores: dict[Person, dict[str, float | None]] = defaultdict(dict)
    for result in results:
        scores[result.person][result.lesson] = result.score
    rows = [
        [person.name, person.id, *map(own.get, lessons), sum(filter(None, own.values()))]
        for person, own in scores.items()
    ]
    return _sheet(["student", "id", *lessons, "total"], rows)


def file_sheet(accounts: Sequence[Account]) -> bytes:
    """A row for each file that was handed in."""
    rows = [
        [file.tag, file.assignment, student, file.path, file.date[:19], outcome, file.stored]
        for file, student, outcome in accounts
    ]
    rows.sort(key=lambda row: (row[1], row[2], row[4], row[3]))
    return _sheet(["file", "lesson", "student", "path", "date", "outcome", "copy"], rows)


def _sheet(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    sheet = io.StringIO()
    csv.writer(sheet).writerows([headings, *(map(_field, row) for row in rows)])
    text = sheet.getvalue()
    # Excel reads UTF-8 only after a byte-order mark.
    return text.encode("utf-8" if text.isascii() else "utf-8-sig", errors="replace")


def _field(value: object) -> str:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    if isinstance(value, str):
        return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value
    return "" if value is None else f"{value:g}"
