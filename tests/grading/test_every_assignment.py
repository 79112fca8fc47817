"""What holds for every lesson as an assignment."""

import re

import pytest
from nbformat import read as read_notebook

from lessons_lib.catalog import lesson_names
from lessons_lib.course.cli import main
from lessons_lib.course.editions import blank_edition, solved_edition
from lessons_lib.exercises import Workbook
from tests.grading import require
from tests.grading.support import grade, hand_in, read, rows

require("nbgrader")
pytestmark = [pytest.mark.slow, pytest.mark.parametrize("lesson", lesson_names())]
SEED = 2718


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = tmp_path_factory.mktemp("course")
    main(["assign", str(course), "--seed", str(SEED)])
    for lesson in lesson_names():
        for part in ("source", "release"):
            hand_in(course, part, read(course, part, lesson), lesson=lesson)
    grade(course, "--timeout", 120)
    return course


def test_the_key_gets_full_marks_and_the_handout_zero(course, lesson):
    full = str(len(Workbook(lesson).exercises))
    found = {student: list(row.values())[2:5] for student, row in rows(course, lesson).items()}
    assert found == {"source": [full, full, "graded"], "release": ["0", full, "graded"]}


def test_a_blank_handout_raises_nothing_but_the_hidden_tests(course, lesson):
    graded = read_notebook(course / "autograded" / "release" / lesson / f"{lesson}.ipynb", 4)
    outputs = [output for cell in graded.cells for output in cell.get("outputs", [])]
    errors = [output.ename for output in outputs if "ename" in output]
    assert errors == ["NotAttempted"] * len(Workbook(lesson).exercises)
    assert "another release" not in str(outputs)


def test_a_handout_is_the_blank_lesson_with_nothing_to_give_it_away(course, lesson):
    handout = read(course, "release", lesson)
    cells = [cell for cell in handout.cells if cell.id != "confirm-questions"]
    blank = blank_edition(solved_edition(lesson, SEED)).cells
    blank = [cell for cell in blank if "practice" not in cell.metadata.get("tags", [])]
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    code = [source.replace(", solutions=False", "") for source in code]
    assert code == [cell.source.rstrip() for cell in blank if cell.cell_type == "code"]
    text = "\n".join(cell.source for cell in cells)
    assert f'Workbook("{lesson}", seed={SEED}, solutions=False)' in text
    assert not re.findall(r"SOLUTION|HIDDEN|Examiner|\.solution\b|\{\{\w+\.\w+\}\}", text)
    assert not re.findall(r"\]\((?!http)[^)]*\.(?:ipynb|md)", text)
    assert "questions" not in handout.metadata.assignment
