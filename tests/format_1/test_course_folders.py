"""The released course folders open whole and keep their marks.

Commit 8ffbfe7 made the files in `course_folders`: never edit them. `two_weeks` is a graded class,
with exports in each platform's naming, a resubmission, and a written answer marked by hand.
`every_key` has each lesson's key for seed 2027. `teaching.json` has the teaching page's examples.
"""

# ruff: noqa: E402
import json
import tarfile
from pathlib import Path

import pytest

from lessons_lib.course.cli import main
from lessons_lib.exercises import Workbook
from tests.format_1.released import ANSWERS
from tests.grading import require
from tests.grading.support import (
    answered,
    beside,
    contents,
    export,
    grade,
    hand_in,
    mark_by_hand,
    nbgrader,
    page,
    read,
    rows,
    sheet,
    stock_scores,
)
from tests.grading.test_frozen_keys import upgrade
from tests.grading.test_teaching_page import PAGES, follow

require("nbgrader")
from lessons_lib.course.grading.folder import Course
from lessons_lib.course.grading.questions import check_questions

FIXTURES = Path(__file__).parent / "course_folders"
EXAMPLES = json.loads((FIXTURES / "teaching.json").read_bytes())
FIRST, SECOND = "01_distances", "03_errors"
# Exercises whose right answer has changed on purpose. The changelog has the upgrade step.
MAY_BE_REFUSED = {"11_your_own_data": "lucky"}


def unpack(name, folder):
    with tarfile.open(FIXTURES / f"{name}.tar.xz") as archive:
        archive.extractall(folder / "course", filter="data")
    return folder / "course"


@pytest.fixture
def course(tmp_path):
    return unpack("two_weeks", tmp_path)


def marks(course):
    """Moodle's number, which differs in each assignment, is no longer part of a name."""
    found = {}
    for row in sheet(course):
        name = row["student"].removesuffix("_501").removesuffix("_733")
        found[name, row["lesson"]] = row["score"], row["max_score"]
    return found


def test_it_opens_whole_and_nothing_is_graded_again(course, capsys):
    theirs = ("source", "release", "submitted", "imported")
    released, files = marks(course), [contents(course / part) for part in theirs]
    for _ in range(2):
        grade(course)
        said = capsys.readouterr().out
        assert "(0 new or changed)" in said and "Marks that changed" not in said
        assert marks(course) == released
    assert [contents(course / part) for part in theirs] == files
    assert not (course / "kept").exists()
    assert "Say why that matters." in page(course, "ada", SECOND)
    assert [row["total"] for row in sheet(course, "term.csv") if "Di" in row["student"]] == ["5"]


@pytest.mark.slow
def test_graded_afresh_it_gives_the_same_marks(course):
    released = marks(course)
    for record in course.glob("autograded/*/*/.record.json"):
        record.unlink()
    grade(course, "--timeout", 120)
    assert marks(course) == released
    assert {row["status"] for row in rows(course, SECOND).values()} == {"graded"}


@pytest.mark.slow
def test_the_term_goes_on_with_a_roster_an_old_export_and_a_resubmission(course):
    mark_by_hand(course, "Di Okafor_733", "why", 2, lesson=SECOND)
    roster = "name,username\nAda Byron,ada\nBo Wu,bo\nDi Okafor,di\nEve Evans,eve\nF Novak,fnovak"
    old = (course / "imported" / "Di Okafor_501" / "1" / "hw.ipynb").read_bytes()
    files = {"Di Okafor_501_assignsubmission_file_/hw.ipynb": old}
    files["evanseve_41_9002_hw.ipynb"] = answered(course, lesson=FIRST)
    grade(course, export(course, files), "--roster", beside(course, "class.csv", roster))
    assert [list(row.values())[2:] for row in sheet(course, "upload/class.csv")] == [
        ["5", "4.5"],
        ["2", ""],
        ["3", "4"],
        ["5", ""],
        ["", "0"],
    ]


@pytest.mark.slow
def test_assigning_again_keeps_the_key_and_nbgrader_still_grades(course):
    before = contents(course / "source"), contents(course / "release")
    main(["assign", str(course), "1", "3"])
    assert (contents(course / "source"), contents(course / "release")) == before
    nbgrader(course, "autograde", FIRST, "--student", "ada", "--force", "--Execute.timeout=120")
    assert stock_scores(course, FIRST)["ada"] == 5


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("songs", lambda exercise: {"expected": exercise.expected + 1}),
        ("twice", lambda exercise: {"shortfall": lambda place: "No longer."}),
        ("taxi", lambda exercise: {"given": {"a": (0, 0), "b": (1, 1)}}),
    ],
)
def test_a_changed_answer_is_refused_and_the_marks_stand(course, monkeypatch, name, change):
    released = marks(course)
    upgrade(monkeypatch, name, change)
    hand_in(course, "ada", answered(course, ["crow"], FIRST), lesson=FIRST)
    with pytest.raises(SystemExit, match=f"for: {name}. Grade this lesson with release 0.1.0"):
        grade(course)
    assert marks(course) == released


@pytest.mark.slow
def test_every_key_still_earns_its_full_marks_or_is_refused(tmp_path):
    course, refused = unpack("every_key", tmp_path), []
    for lesson, name in MAY_BE_REFUSED.items():
        asked = [each for each in ANSWERS if (each["lesson"], each["exercise"]) == (lesson, name)]
        verdicts = [Workbook(lesson, q["seed"]).exercises[name].judge(q["answer"]) for q in asked]
        if any(verdict.status != "right" for verdict in verdicts):
            with pytest.raises(ValueError, match=f"for: {name}. Grade this lesson with release"):
                check_questions(Course(course), lesson, read(course, "source", lesson))
            refused.append(lesson)
    lessons = [lesson for lesson in Course(course).lessons() if lesson not in refused]
    for lesson in lessons:
        hand_in(course, "ada", read(course, "source", lesson), lesson=lesson)
    grade(course, "--timeout", 120)
    for lesson in lessons:
        checks = str(str(read(course, "source", lesson).cells).count("BEGIN HIDDEN TESTS"))
        assert list(rows(course, lesson)["ada"].values())[2:5] == [checks, checks, "graded"]


@pytest.mark.slow
def test_the_ten_minute_path_still_gives_its_sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    follow(EXAMPLES["ten minutes"])
    shown = EXAMPLES["sheet"].replace(",5", f",{len(Workbook(1).exercises)}").splitlines()
    lines = Path("course/grades.csv").read_text(encoding="utf-8").splitlines()
    assert [",".join(line.split(",")[:5]) for line in lines] == shown


def test_the_other_examples_are_still_on_the_page_which_tests_them():
    assert EXAMPLES["projecting"] in PAGES and EXAMPLES["exporting"] in PAGES
