"""The files that go back to the platform, and those that the instructor opens."""

import codecs
import io
import sys
from pathlib import Path

import pytest

from tests.grading import require
from tests.grading.support import LESSON, WEEKS, beside, export, grade, rows, sheet, worth

require("nbgrader")
pytestmark = pytest.mark.usefixtures("run_each_once")
ADA = "Ada Byron_501_assignsubmission_file_/hw.ipynb"


def uploaded(course, roster, files, *options):
    grade(course, export(course, files), "--roster", beside(course, "class.csv", roster), *options)
    return (course / "upload" / "class.csv").read_bytes().decode().splitlines()


def test_a_lesson_with_no_column_gets_one_and_no_other_is_touched(course, capsys):
    roster = "Student;ID;Section;Quiz on crows (1)\n    Points Possible;;;10,00\nAda;41;A;7,50"
    assert uploaded(course, roster, {"a_41_900_hw.ipynb": worth(course, 3)}) == [
        f"Student;ID;Section;Quiz on crows (1);{LESSON}",
        "    Points Possible;;;10,00;5",
        "Ada;41;A;7,50;3",
    ]
    assert "name it with --column" in capsys.readouterr().out
    with pytest.raises(SystemExit, match=r"No columns are called 'Quiz'.*'Quiz on crows \(1\)'"):
        grade(course, "--lesson", "91", "--column", "Quiz")


def test_a_column_named_after_the_lesson_is_found_and_an_excused_student_stays_so(course):
    roster = "Student;ID;Section;Crows (1)\n    Points Possible;;;2,50\nAda;41;A;\nBo;42;A;EX"
    files = dict.fromkeys(["a_41_900_hw.ipynb", "b_42_901_hw.ipynb"], worth(course, 3))
    assert uploaded(course, roster, files)[2:] == ["Ada;41;A;1,5", "Bo;42;A;EX"]


def test_moodles_worksheet_gets_its_own_assignments_marks_and_says_who_was_late(course):
    heading = "Identifier,Full name,Email address,Status,Grade,Maximum Grade"
    row = "Participant 501,Ada Byron,a@x,Submitted for grading - 2 hours late,{},100.00"
    grade(course, export(course, {ADA.replace("501", "733"): worth(course, 1, WEEKS[1])}))
    lines = uploaded(course, f"{heading}\n{row.format('')}", {ADA: worth(course, 3)})
    assert lines == [heading, row.format(60)]
    assert [row["late"] for row in sheet(course)] == ["late", ""]


def test_a_plain_list_gives_a_row_to_a_student_who_handed_in_nothing(course):
    lines = uploaded(course, "Ada Byron\nBo Wu\n", {ADA: worth(course, 3)})
    assert lines == [f"student,{LESSON}", "Ada Byron,3", "Bo Wu,"]
    assert list(rows(course)["Bo Wu"].values())[2:5] == ["", "5", "not handed in"]


def test_a_new_roster_takes_the_place_of_the_old_one_and_a_lost_mark_is_printed(course, capsys):
    uploaded(course, "Ada Byron\nBo Wu\n", {ADA: worth(course, 3)})
    grade(course, "--roster", beside(course, "later.csv", "Bo Wu\n"))
    assert [path.name for path in (course / "upload").iterdir()] == ["later.csv"]
    assert f"Ada Byron, {LESSON}: 3 -> no mark, because no file" in capsys.readouterr().out


def test_a_sheet_that_is_open_in_excel_stops_nothing_else(course, monkeypatch):
    replace = Path.replace

    def as_on_windows(draft, target):
        if target.name == "grades.csv":
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", as_on_windows)
        with pytest.raises(SystemExit, match=r"grades.csv could not be written.*close it"):
            grade(course, export(course, {"ada.ipynb": worth(course, 3)}))
    assert sheet(course, "term.csv")[0]["total"] == "3"
    assert (course / "summary.html").exists()
    assert (course / "upload" / f"{LESSON}-feedback.zip").exists()
    grade(course)
    assert rows(course)["ada"]["score"] == "3"


def test_names_are_right_in_excel_and_on_a_cp1252_console(course, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(sys, "stdout", console)
    grade(course, export(course, {"José.pdf": b"%PDF", "李明.pdf": b"%PDF"}), "--lesson", "91")
    said = console.buffer.getvalue().decode("cp1252")
    assert "José, " in said and r"\u674e" in said
    for name in ("grades.csv", "term.csv", "files.csv"):
        assert (course / name).read_bytes().startswith(codecs.BOM_UTF8)
    assert list(rows(course)) == ["José", "李明"]
