"""Three weeks of 30 students, with accidents, from each platform's export to its gradebook."""

# ruff: noqa: E402
import csv
import io
import random
import re
import shutil
import unicodedata
import zipfile
from typing import NamedTuple

import nbformat
import pytest

from tests.grading import require
from tests.grading.support import (
    EXERCISES,
    WEEKS,
    answered,
    as_zip,
    beside,
    export,
    grade,
    rows,
    sheet,
    worth,
)

require("nbgrader")
from lessons_lib.course.grading.folder import Course
from lessons_lib.course.grading.receipts import import_export
from lessons_lib.course.grading.roster import adopt_roster
from lessons_lib.course.grading.submissions import find_submissions

FIRST_NAMES = ["Jo", "Kim", "Zoë", "José", "Con", "明"]
LAST_NAMES = ["Smith", "O'Neil", "de la Cruz", "Müller", "李"]


class Student(NamedTuple):
    number: int
    first: str
    last: str

    @property
    def username(self):
        initial, family = divmod(self.number, 5)
        return "jkzecm"[initial] + ["_smith", "_oneil", "_cruz", "_mu", "_li"][family]


CLASS = [Student(n, FIRST_NAMES[n // 5], LAST_NAMES[n % 5]) for n in range(30)]


class Canvas:
    encoding, separator, out_of = "utf-8-sig", ",", 10
    columns = ("Week 1 (71)", "Week 2 (72)", "Week 3 (73)")

    def table(self):
        yield ["Student", "ID", "SIS Login ID", "Section", "Essay (70)", *self.columns]
        yield ["", "", "", "", "Manual Posting", "", "", ""]
        yield ["    Points Possible", "", "", "", "20.00", "10.00", "10.00", "10.00"]
        for s in CLASS:
            yield [f"{s.last}, {s.first}", 100 + s.number, s.username, "A", "17.50", "", "", ""]

    def path(self, s, week, day, name, upload):
        late = "_LATE" if day % 7 > 2 else ""
        letters = re.sub(r"\W", "", s.last + s.first).lower()
        return f"{letters}{late}_{100 + s.number}_{day}{s.number:02}{upload}_{name}"


class Moodle:
    encoding, separator, out_of = "utf-8", ",", 5
    columns = tuple(f"Assignment: Week {week} (Real)" for week in (1, 2, 3))

    def table(self):
        yield ["First name", "Last name", "ID number", "Email address", *self.columns]
        for s in CLASS:
            yield [s.first, s.last, "", f"{s.username}@example.org", "-", "-", "-"]

    def path(self, s, week, day, name, upload):
        full = unicodedata.normalize("NFD" if week else "NFC", f"{s.first} {s.last}")
        return f"{full}_{500 + 100 * week + s.number}_assignsubmission_file/{name}"


class Blackboard:
    encoding, separator, out_of = "utf-16", "\t", 100
    columns = tuple(f"Week_{week} [Total Pts: 100 Score] |7{week}" for week in (1, 2, 3))

    def table(self):
        yield ["Last Name", "First Name", "Username", "Student ID", "Last Access", *self.columns]
        for s in CLASS:
            yield [s.last, s.first, s.username, "", "2027-03-01", *["Needs Grading"] * 3]

    def path(self, s, week, day, name, upload):
        return f"Week_{week + 1}_{s.username}_attempt_2027-03-{day:02}-09-00-00_{name}"


def roster_of(course, platform):
    text = io.StringIO()
    csv.writer(text, delimiter=platform.separator).writerows(platform.table())
    return beside(course, "gradebook.csv", text.getvalue().encode(platform.encoding))


def accident(course, kind, week, score):
    """The files handed in on time, those handed in later, and the mark deserved."""
    lesson = WEEKS[week]
    work, other = worth(course, score, lesson), worth(course, 5, WEEKS[week - 1])
    helped = answered(course, EXERCISES, lesson, crow="from helpers import my_euclidean")
    helpers = b"def my_euclidean(a, b):\n    return sum((a - b) ** 2) ** 0.5"
    practice = worth(course, 0, lesson).replace(b", seed=7", b"")
    return {
        0: ({}, {}, None),
        1: ({"hw.pdf": b"%PDF"}, {}, None),
        2: ({"hw.ipynb": other}, {}, None),
        3: ({"hw.zip": as_zip({"hw/hw.ipynb": work})}, {}, score),
        4: ({"hw.ipynb": work, "practice.ipynb": practice}, {}, score),
        5: ({"hw.ipynb": helped, "helpers.py": helpers}, {}, 5),
        6: ({"hw.ipynb": worth(course, 5 - score, lesson)}, {"hw.ipynb": work}, score),
        7: ({}, {"hw.ipynb": work}, score),
        8: ({"hw.ipynb": other}, {"hw.ipynb": work}, score),
        9: ({"hw.ipynb": work}, {"hw.ipynb": work[:900]}, score),
    }.get(kind, ({"hw.ipynb": work}, {}, score))


def term(course, platform, chance):
    """Two exports a week, and each student's deserved marks."""
    exports, deserved = [], {}
    for week in range(3):
        batches = {7 * week + 1: {}, 7 * week + 5: {}}
        for student, kind in zip(CLASS, chance.sample(range(30), 30), strict=True):
            *sent, deserved[student, week] = accident(course, kind, week, chance.choice([1, 3]))
            for (day, members), files in zip(batches.items(), sent, strict=True):
                for upload, (name, content) in enumerate(files.items()):
                    members[platform.path(student, week, day, name, upload)] = content
        stranger = platform.path(Student(29, "Not", "Enrolled"), week, 1, "a.ipynb", 9)
        stranger = stranger.replace("_129_", "_999_").replace("m_li", "x_li")
        batches[7 * week + 1][stranger] = worth(course, 5, WEEKS[week])
        exports += [export(course, members, day) for day, members in batches.items()]
    return exports, deserved


@pytest.mark.slow
@pytest.mark.parametrize(
    "platform", [Canvas(), Moodle(), Blackboard()], ids=lambda p: type(p).__name__
)
def test_every_mark_is_right_in_the_file_to_upload(course, platform, run_each_once, capsys):
    exports, deserved = term(course, platform, random.Random(1))
    roster = roster_of(course, platform)
    grade(course, "--roster", roster)
    for week in range(3):
        # Blackboard's files name their column.
        column = [] if isinstance(platform, Blackboard) else ["--column", f"Week {week + 1}"]
        grade(course, exports[2 * week], *column)
        grade(course, exports[2 * week + 1], exports[2 * week])

    form = platform.encoding, platform.separator
    expected = sheet(roster.parent, roster.name, *form)
    for (student, week), score in deserved.items():
        if score is not None:
            mark = f"{score * platform.out_of / 5:g}"
            expected[student.number - 30][platform.columns[week]] = mark
    assert sheet(course, "upload/gradebook.csv", *form) == expected

    said = capsys.readouterr().out
    assert len(re.findall(r": \d -> \d, because 'hw.ipynb' .* now counts", said)) == 3
    assert len(re.findall(r": no mark -> \d, because", said)) == 3
    assert "3 not handed in; 3 files with no owner" in said
    assert len(sheet(course)) == 90
    totals = [sum(deserved[student, week] or 0 for week in range(3)) for student in CLASS]
    assert sorted(float(row["total"]) for row in sheet(course, "term.csv")) == sorted(totals)
    assert list(sheet(course, "term.csv")[0]) == ["student", "id", *WEEKS, "total"]
    late = [row for row in rows(course).values() if row["late"]]
    assert len(late) == (3 if isinstance(platform, Canvas) else 0)
    assert_feedback_goes_back(course, platform, deserved)


def assert_feedback_goes_back(course, platform, deserved):
    with zipfile.ZipFile(course / "upload" / f"{WEEKS[0]}-feedback.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    for student in CLASS:
        if (score := deserved[student, 0]) is None:
            continue
        # How each platform's importer finds the student
        pattern = {
            Canvas: rf"\D+_{100 + student.number}_\d+_hw\.\w+",
            Moodle: rf"[^_]+_{500 + student.number}_assignsubmission_file_/.+\.html",
            Blackboard: rf"{student.username}-.+\.html",
        }[type(platform)]
        [name] = filter(re.compile(pattern).fullmatch, files)
        content = files[name]
        if name.endswith(".zip"):
            with zipfile.ZipFile(io.BytesIO(content)) as inner:
                content = inner.read(inner.namelist()[0])
        if name.endswith(".ipynb"):
            nbformat.validate(nbformat.reads(content.decode(), nbformat.NO_CONVERT))
        assert f"Score: {score} / 5".encode() in content


@pytest.mark.parametrize("has_roster", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_the_order_of_imports_does_not_matter(course, seed, has_roster):
    chance, platform = random.Random(seed), [Canvas(), Moodle(), Blackboard()][seed]
    exports = term(course, platform, chance)[0]
    steps = [(import_export, path) for path in exports]
    steps += [(adopt_roster, roster_of(course, platform))] * has_roster

    def outcome(name, order):
        copy = shutil.copytree(course, course.with_name(name))
        for take_in, path in order:
            take_in(Course(copy), path)
        return repr(find_submissions(Course(copy))).replace(name, "")

    expected = outcome("in-order", steps)
    assert expected.count("Submission(") >= 87
    for trial in range(2):
        repeated = steps + chance.sample(steps, 2)
        assert outcome(f"shuffled-{trial}", chance.sample(repeated, len(repeated))) == expected
