"""The marks, written into the roster's own file for the platform to import."""

import re
from collections.abc import Sequence

from lessons_lib.course.grading.folder import Course
from lessons_lib.course.grading.names import folded
from lessons_lib.course.grading.people import letters_of
from lessons_lib.course.grading.results import Result
from lessons_lib.course.grading.roster import PARTICIPANT, Roster

# Week 1 (4711) in Canvas, Assignment: Week 1 (Real) in Moodle, and in Blackboard
# Week 1 [Total Pts: 10 Score] |4711
DECORATION = re.compile(r"^Assignment: | \((?:\d+|Real)\)$| \[Total Pts: .*")
BLACKBOARD_POINTS = re.compile(r"\[Total Pts: ([\d.,]+) (Percentage)?")
LEAVE_ALONE = ("EX", "N/A")  # Canvas's marks for a student who is excused, or was not set this


def name_column(course: Course, roster: Roster | None, lesson: str, title: str) -> None:
    """Remember which of the roster's columns is this lesson's."""
    if roster is None or not roster.headings:
        raise ValueError("--column needs a roster that has headings. Give one with --roster.")
    if len(found := _columns_called(roster, title)) != 1:
        headings = ", ".join(f"'{heading}'" for heading in roster.rows[0])
        count = len(found) or "No"
        raise ValueError(f"{count} columns are called '{title}'. {roster.name} has: {headings}.")
    columns = course.recall("columns")
    heading = roster.rows[0][found[0]]
    others = {other: name for other, name in columns.items() if name != heading}
    course.remember("columns", others | {lesson: heading})


def filled_roster(
    course: Course, roster: Roster, results: Sequence[Result]
) -> tuple[bytes, list[str]]:
    """The file, and a line on where each lesson's marks went."""
    width = max(map(len, roster.rows))
    rows = [row + [""] * (width - len(row)) for row in roster.rows]
    heading = rows[0] if roster.headings else ["student", *[""] * (width - 1)]
    lines, used = [], set()
    for lesson in sorted({result.lesson for result in results if result.score is not None}):
        own = [result for result in results if result.lesson == lesson and result.is_final]
        column = _column_for(course, roster, lesson, own)
        if PARTICIPANT in roster.headings and column is None:
            continue  # Moodle's worksheet is for one assignment
        if is_new := column is None or column in used:
            column = _add_column(roster, rows, heading, lesson, own)
        assert column is not None
        used.add(column)
        points = None
        for result in own:
            row = rows[result.person.row]
            points = None if is_new else _points(roster, column, result.person.row)
            if row[column].strip() not in LEAVE_ALONE:
                row[column] = _mark(roster, result, points)
        scale = f", out of {points or own[0].max_score:g}" if own else ""
        where = "a new column" if is_new else "the column"
        advice = (
            ". To use one of yours, name it with --column" if is_new and roster.platform else ""
        )
        lines.append(f"{lesson}: {len(own)} marks in {where} '{heading[column]}'{scale}{advice}")
    return roster.as_bytes(rows if roster.headings else [heading, *rows]), lines


def _column_for(course: Course, roster: Roster, lesson: str, own: Sequence[Result]) -> int | None:
    claims = [result.work.file.receipt.claim for result in own if result.work]
    if PARTICIPANT in roster.headings:
        numbers = {roster.participant(row) for row in range(1, len(roster.rows))}
        is_for_this = any(claim.number in numbers for claim in claims if claim.number)
        return min(_columns_called(roster, "Grade"), default=None) if is_for_this else None
    told = course.recall("columns")
    if lesson in told and (found := _columns_called(roster, told[lesson])):
        return found[0]
    number, _, topic = lesson.partition("_")
    titles = {lesson, topic, f"lesson {number}", f"lesson {int(number)}"}
    titles |= {claim.title for claim in claims if claim.title}
    fits = {column for title in titles for column in _columns_called(roster, title)}
    fits = {column for column in fits if roster.rows[0][column] not in told.values()}
    return min(fits) if len(fits) == 1 else None


def _columns_called(roster: Roster, title: str) -> list[int]:
    headings = list(enumerate(roster.rows[0] if roster.headings else []))
    exact = [column for column, heading in headings if folded(heading) == folded(title)]
    plain = [(column, letters_of(DECORATION.sub("", heading))) for column, heading in headings]
    return exact or [column for column, name in plain if name and name == letters_of(title)]


def _add_column(
    roster: Roster, rows: list[list[str]], heading: list[str], lesson: str, own: Sequence[Result]
) -> int:
    for row in rows:
        if row is not heading:
            has_points = own and _is_points_row(row)
            row.append(_number(roster, own[0].max_score or 0) if has_points else "")
    heading.append(lesson)
    return len(heading) - 1


def _is_points_row(row: Sequence[str]) -> bool:
    return row[0].strip() == "Points Possible"


def _points(roster: Roster, column: int, row: int) -> float | None:
    """What the platform marks this column out of, if its file says."""
    stated = [cells[column] for cells in roster.rows if _is_points_row(cells)]
    stated += roster.cells(row, ["maximum grade"])
    if found := BLACKBOARD_POINTS.search(roster.rows[0][column]):
        stated.append("100" if found[2] else found[1])
    numbers = [text.replace(",", ".") for text in stated if re.fullmatch(r"\d+([.,]\d+)?", text)]
    return float(numbers[0]) if numbers else None


def _mark(roster: Roster, result: Result, points: float | None) -> str:
    scale = points / result.max_score if points and result.max_score else 1
    return _number(roster, (result.score or 0) * scale)


def _number(roster: Roster, value: float) -> str:
    text = f"{round(value, 2):g}"
    return text.replace(".", ",") if roster.separator == ";" else text
