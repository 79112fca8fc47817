"""The tables of the lessons, and the links between them, all made from the one list."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from lessons_lib.catalog import entry_of, lesson_names, read_source, title_of
from lessons_lib.course.pace import estimated_minutes

TABLE_OF_LESSONS = re.compile(r"^\| Lesson \| (?:Teaches|Minutes) \|.*\n(?:\|.*\n)+", re.MULTILINE)


def link_to(lesson: str, folder: str = "") -> str:
    return f"[{title_of(lesson)}]({folder}{lesson}.ipynb)"


def link_to_next(lesson: str) -> str:
    later = [name for name in lesson_names() if name > lesson]
    return link_to(later[0]) if later else "[the formula sheet](formulas.md)"


def course_map() -> str:
    """The table in lesson 00."""
    rows = []
    for lesson in lesson_names()[1:]:
        entry = entry_of(lesson)
        rows.append([link_to(lesson), entry.teaches, entry.number])
    return _table(["Lesson", "Teaches", "The number"], rows)


def readme_table() -> str:
    rows = []
    for lesson in lesson_names():
        rows.append([link_to(lesson, "notebooks/"), entry_of(lesson).teaches, _minutes(lesson)])
    return _table(["Lesson", "Teaches", "Minutes (estimated)"], rows)


def teaching_table() -> str:
    rows = []
    for lesson in lesson_names():
        entry = entry_of(lesson)
        aims = [entry.needs, entry.learner_can, entry.misconceptions]
        rows.append([f"`{lesson}`", _minutes(lesson), *aims])
    return _table(["Lesson", "Minutes", "Needs", "The learner can then", "Misconceptions"], rows)


def outdated_pages(checkout: Path) -> dict[Path, str]:
    """Each page whose table of the lessons is out of date, with the text that it should have."""
    outdated = {}
    for name, make_table in [("README.md", readme_table), ("docs/teaching.md", teaching_table)]:
        page = checkout / name
        if not page.exists():  # a wheel has no docs
            continue
        text = page.read_text(encoding="utf-8")
        old = TABLE_OF_LESSONS.search(text)
        if old is None:
            raise ValueError(f"{page} has lost its table of the lessons. Put its headings back.")
        if old[0] != (new := make_table() + "\n"):
            outdated[page] = text.replace(old[0], new)
    return outdated


def _minutes(lesson: str) -> str:
    return str(estimated_minutes(read_source(lesson)))


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    heading, *body = [f"| {' | '.join(row)} |" for row in [headings, *rows]]
    return "\n".join([heading, "|" + "---|" * len(headings), *body])
