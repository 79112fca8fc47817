"""No upgrade, and no edit of a key, changes who is right in silence."""

# ruff: noqa: E402
import dataclasses
import functools

import pytest

from lessons_lib.course.cli import main
from lessons_lib.course.examiner import confirm_questions
from lessons_lib.exercises import Workbook, distances
from tests.grading import require
from tests.grading.support import (
    LESSON,
    WEEKS,
    cell,
    contents,
    edit,
    export,
    grade,
    read,
    rows,
    scores,
    worth,
)

require("nbgrader")
from lessons_lib.course.grading.questions import RELEASE

pytestmark = pytest.mark.usefixtures("run_each_once")


def upgrade(monkeypatch, name, change):
    """Stand in for a release in which this exercise differs."""
    make = getattr(distances, name)

    @functools.wraps(make)
    def changed(random):
        exercise = make(random)
        return dataclasses.replace(exercise, **change(exercise))

    monkeypatch.setattr(distances, name, changed)
    makers = [changed if each is make else each for each in distances.EXERCISES]
    monkeypatch.setattr(distances, "EXERCISES", makers)


def new_numbers(exercise):
    return {"given": {**exercise.given, "a": (0, 0)}}


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("taxi", new_numbers),
        ("taxi", lambda exercise: {"expected": exercise.expected + 1}),
        ("songs", lambda exercise: {"within": 1}),
        ("crow", lambda exercise: {"cases": exercise.cases[:2]}),
    ],
)
def test_after_an_upgrade_marks_stay_and_new_work_is_refused(course, monkeypatch, name, change):
    grade(course, export(course, {"ada.ipynb": worth(course, 5), "bo.ipynb": worth(course, 1)}))
    upgrade(monkeypatch, name, change)
    grade(course)
    late = export(course, {"bo.ipynb": worth(course, 3), "cy.ipynb": worth(course, 3)}, day=2)
    with pytest.raises(SystemExit, match=f"for: {name}. Grade this lesson with release {RELEASE}"):
        grade(course, late)
    assert scores(course) == {"ada": "5", "bo": "1", "cy": ""}
    assert "an earlier mark stands" in rows(course)["bo"]["status"]
    with pytest.raises(SystemExit, match=f"for: {name}"):
        main(["assign", str(course), LESSON])


def test_a_check_that_is_worth_nothing_may_change(course, monkeypatch):
    upgrade(monkeypatch, "taxi", new_numbers)
    edit(course, "source", lambda key: cell(key, "taxi-check").metadata.nbgrader.update(points=0))
    grade(course, export(course, {"ada.ipynb": worth(course, 5)}))
    assert list(rows(course)["ada"].values())[2:4] == ["4", "4"]


def test_a_student_on_another_release_is_told(course, monkeypatch, capsys):
    [source] = [c.source for c in read(course, "release").cells if "confirm_questions" in c.source]
    call = source.splitlines()[-1]
    eval(call, {"confirm_questions": confirm_questions, "work": Workbook(1, 7)})
    assert not capsys.readouterr().out
    upgrade(monkeypatch, "taxi", new_numbers)
    eval(call, {"confirm_questions": confirm_questions, "work": Workbook(1, 7)})
    said = capsys.readouterr().out
    assert "other numbers for: taxi." in said and f"Install release {RELEASE}" in said


def replace(old, new):
    def change(key):
        assert any(old in each.source for each in key.cells)
        for each in key.cells:
            each.source = each.source.replace(old, new)

    return change


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (replace(str(Workbook(1, 7).given("taxi").a), "(1, 2)"), "'taxi' no longer gives"),
        (replace("ride.a, ride.b", "(1, 2), (4, 6)"), "does not earn full marks.* taxi-check"),
        (replace("seed=7", "seed=8"), "its seed was edited"),
    ],
)
def test_a_key_with_edited_numbers_is_refused_and_other_lessons_go_on(course, change, words):
    work = export(course, {"ada.ipynb": worth(course, 5)})
    other = export(course, {"ada.ipynb": worth(course, 3, WEEKS[1])})
    edit(course, "source", change)
    before = contents(course / "release")
    with pytest.raises(SystemExit, match=words):
        main(["assign", str(course), LESSON])
    assert contents(course / "release") == before
    with pytest.raises(SystemExit, match=words):
        grade(course, work, other)
    assert (scores(course), scores(course, WEEKS[1])) == ({"ada": ""}, {"ada": "3"})
