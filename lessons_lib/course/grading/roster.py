"""The class list: a gradebook exported from Canvas, Moodle or Blackboard, or a plain list."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from lessons_lib.course.grading.folder import Course, write
from lessons_lib.course.grading.names import folded

LARGEST_ROSTER = 20 * 10**6
FULL_NAME = ("student", "full name", "name", "student name")
FIRST_NAME = ("first name", "firstname", "given name")
LAST_NAME = ("last name", "lastname", "surname", "family name")
EMAIL = ("email address", "email", "e-mail")
# The first of these that a student has is their id.
IDS = ("id", "username", *EMAIL, "id number", "student id", "sis user id", "sis login id")
PARTICIPANT = "identifier"  # in Moodle's worksheet for one assignment: "Participant 501"
CANVAS_TEST_STUDENT = ("student, test", "test student")


class Person(NamedTuple):
    name: str
    id: str = ""
    aliases: tuple[str, ...] = ()  # all that a file of theirs might be called
    row: int = 0
    turned: str = ""  # the name with its halves swapped, which is a weaker match


@dataclass(frozen=True)
class Roster:
    """All the file's cells are kept, so that it can go back as it came."""

    name: str
    rows: list[list[str]]
    separator: str
    encoding: str

    @property
    def headings(self) -> list[str]:
        """Empty for a list that has none."""
        first = [folded(heading) for heading in self.rows[0]]
        known = {*FULL_NAME, *FIRST_NAME, *LAST_NAME, *IDS}.intersection(first)
        has_address = ["@" in "".join(row) for row in self.rows[:2]]
        return first if known or has_address == [False, True] else []

    @property
    def platform(self) -> str:
        headings = set(self.headings)
        if {"id", "section"} <= headings:
            return "Canvas"
        if {"username", "last access"} <= headings or "[total pts:" in "".join(headings):
            return "Blackboard"
        return "Moodle" if headings & {"email address", PARTICIPANT} else ""

    def cells(self, row: int, headings: Sequence[str]) -> list[str]:
        """What this row has under these headings, leaving out blanks."""
        cells = dict(zip(self.headings, self.rows[row], strict=False))
        return [cells[name].strip() for name in headings if cells.get(name, "").strip()]

    def participant(self, row: int) -> str:
        return re.sub(r"\D", "", "".join(self.cells(row, [PARTICIPANT])))

    def people(self) -> list[Person]:
        """Everyone, each under a name that nobody else has."""
        rows = range(1 if self.headings else 0, len(self.rows))
        people = [person for person in map(self._person, rows) if person.name]
        if self.platform == "Canvas":  # rows with no ID give each column's points and settings
            people = [p for p in people if self.cells(p.row, ["id"])]
            people = [p for p in people if folded(p.name) not in CANVAS_TEST_STUDENT]
        for twin, count in Counter(folded(person.id or person.name) for person in people).items():
            if count > 1:
                advice = "Remove one, or give each an email address of its own."
                raise ValueError(f"{self.name} has {count} rows for '{twin}'. {advice}")
        namesakes = Counter(folded(person.name) for person in people)
        return [
            p._replace(name=f"{p.name} ({p.id})") if namesakes[folded(p.name)] > 1 and p.id else p
            for p in people
        ]

    def _person(self, row: int) -> Person:
        cells = [cell.strip() for cell in self.rows[row] if cell.strip()]
        addresses = [cell for cell in cells if "@" in cell]
        ids = self.cells(row, IDS) or addresses
        names = self.cells(row, FULL_NAME)[:1] or self.cells(row, [*FIRST_NAME, *LAST_NAME])
        if not self.headings:
            ids = [cell for cell in cells if re.search(r"[@\d]", cell)]
            words = [cell for cell in cells if cell not in ids]
            names = [", ".join(words)] if words else []
        elif not names and not self.cells(row, IDS):  # Moodle, in a language other than English
            names = [cell for cell in cells[:2] if cell not in ids]
        name = " ".join(names) or "".join(ids[:1])
        halves = names if len(names) > 1 else name.rsplit("," if "," in name else " ", 1)
        turned = " ".join(reversed(halves))
        logins = [id.partition("@")[0] for id in ids]
        return Person(name, "".join(ids[:1]), (name, *ids, *logins), row, turned)

    def as_bytes(self, rows: Sequence[Sequence[str]]) -> bytes:
        # Blackboard asks for quotation marks round every cell between commas.
        quoted = self.platform == "Blackboard" and self.separator == ","
        text = io.StringIO()
        dialect = "unix" if quoted else "excel"
        csv.writer(text, dialect, delimiter=self.separator, lineterminator="\r\n").writerows(rows)
        return text.getvalue().encode(self.encoding, errors="replace")


def read_roster(name: str, content: bytes) -> Roster:
    match = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if match is None or "\0" in str(match):
        raise ValueError(
            f"{name} is not a text file. Export the gradebook as CSV, or save it as 'CSV UTF-8'."
        )
    text = str(match).removeprefix("\ufeff")
    separator = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    try:
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True))
    except csv.Error as error:
        raise ValueError(f"{name} cannot be read as a table: {error}.") from error
    encoding = "utf-8-sig" if match.encoding == "utf_8" and match.bom else match.encoding
    roster = Roster(name, [row for row in rows if "".join(row).strip()], separator, encoding)
    if not roster.rows or not roster.people():
        raise ValueError(f"{name} lists nobody.")
    return roster


def adopt_roster(course: Course, path: Path) -> Roster:
    """Make this the course's roster, in place of any other."""
    if path.stat().st_size > LARGEST_ROSTER:
        raise ValueError(f"{path} is over {LARGEST_ROSTER // 10**6} MB, too large for a roster.")
    content = path.read_bytes()
    roster = read_roster(path.name, content)
    participants = course.recall("participants")
    for person in roster.people():
        if number := roster.participant(person.row):
            status = "".join(roster.cells(person.row, ["status"]))
            late = bool(re.search(r"\blate\b", status))
            participants[number] = {"id": person.id or person.name, "late": late}
    course.remember("participants", participants)
    write(course.root / ".roster", content)
    course.remember("roster", {"name": path.name})
    return roster


def roster_of(course: Course) -> Roster | None:
    name = course.recall("roster").get("name")
    return read_roster(name, (course.root / ".roster").read_bytes()) if name else None
