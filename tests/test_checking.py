import math
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from lessons_lib.exercises import Workbook
from lessons_lib.exercises.checking import Reach, WorkOut, Write

TOTAL = Write(
    title="",
    hint="",
    reference=lambda values: values.sum(),
    cases=[(np.array(values),) for values in ([1.0], [1.0, 2.0], [1.0, 2.0, -4.0])],
    mistakes={"That is the largest.": lambda values: values.max()},
)
EARLIER = np.array([5, 6])
HALF = WorkOut(title="", hint="", expected=0.5, mistakes={"Upside down.": 2})


@pytest.fixture
def said(monkeypatch):
    shown = []
    monkeypatch.setattr("lessons_lib.exercises.workbook.display", lambda forms, **_: shown.append(forms))
    return shown


def unwritten(values):
    raise NotImplementedError


@pytest.mark.parametrize("blank", [..., None, lambda values: ..., lambda values: None, unwritten])
def test_a_blank_is_not_wrong(blank):
    assert TOTAL.judge(blank).status == "not attempted"


def test_a_wrong_function_gets_its_smallest_failing_input_and_its_mistake():
    assert TOTAL.judge(max) == ("wrong", "For `values = [1, 2]`, expected `3` but got `2`.", "That is the largest.")


def test_a_mistake_is_named_only_if_it_explains_every_result():
    assert TOTAL.judge(lambda values: values[-1]).mistake == ""


def test_an_exception_is_shown_as_the_learners_with_their_line():
    def total(values):
        return np.sum(values, axis=1)

    verdict = TOTAL.judge(total)
    assert verdict.status == "wrong"
    assert "Your code raised AxisError" in verdict.detail
    assert "`return np.sum(values, axis=1)`" in verdict.detail


def test_a_function_that_spoils_its_input_does_not_spoil_the_check():
    def zero(values):
        values[:] = 0
        return 0

    assert [TOTAL.judge(answer).status for answer in (zero, sum)] == ["wrong", "right"]


@pytest.mark.parametrize("right", [0.5, 0.504, np.float32(0.5), np.array(0.5), Fraction(1, 2)])
def test_a_number_may_come_in_any_type(right):
    assert HALF.judge(right).status == "right"


@pytest.mark.parametrize("wrong", [0.51, np.nan, np.inf, "0.5", [0.5, 0.5], [], {}, [[1], [2, 3]], 1j, sum, 10**400])
def test_anything_else_is_wrong_and_never_an_error(wrong):
    assert HALF.judge(wrong).status == "wrong"
    assert TOTAL.judge(lambda values: wrong).status == "wrong"


def test_lists_and_words():
    assert WorkOut(title="", hint="", expected=[1, 2]).judge(pd.Series([1, 2], index=[9, 3])).status == "right"
    word = WorkOut(title="", hint="", expected="rain")
    assert [word.judge(answer).status for answer in (" Rain", "sun", 1)] == ["right", "wrong", "wrong"]


def test_a_goal_is_asked_only_about_finite_numbers_of_its_shape():
    goal = Reach(title="", hint="", shape=(2,), shortfall=lambda xy: "Too far." if xy[0] > 1 else None)
    statuses = [goal.judge(answer).status for answer in [(0, 0), (2, 0), (np.nan, 0), 0, (..., ...)]]
    assert statuses == ["right", "wrong", "wrong", "wrong", "not attempted"]


def test_a_learners_text_stays_text(said):
    Workbook(1).check("taxi", "<img src=x>")
    assert "<img" not in said[0]["text/html"] and "<img src=x>" in said[0]["text/plain"]


def test_the_summary_follows_the_latest_check(said):
    work = Workbook("distances")
    for answer, done in [(lambda a, b: np.linalg.norm(a - b), 1), (lambda a, b: 5, 0)]:
        work.check("crow", answer)
        work.summary()
        assert said[-1]["text/plain"].startswith(f"{done} of 5 exercises done")


def test_hints_and_solutions_come_on_request_but_a_hand_out_has_no_solutions(said):
    Workbook(1).hint("crow")
    Workbook(1).solution("crow")
    Workbook(1, solutions=False).solution("crow")
    Workbook(1, solutions=False).check("crow", ...)
    assert "squares every gap" in said[0]["text/plain"]
    assert "return np.sqrt(np.sum((a - b) ** 2))" in said[1].data
    assert "np.sqrt" not in said[2]["text/plain"]
    assert "solution" not in said[3]["text/plain"]


def test_a_mistyped_name_lists_the_real_ones():
    with pytest.raises(ValueError, match="crow, taxi"):
        Workbook(1).hint("crwo")
    with pytest.raises(ValueError, match="01_distances"):
        Workbook(99)


@pytest.mark.parametrize(
    ("exercise", "answer", "advice"),
    [
        (TOTAL, lambda values: values ^ 2, "`**`, not `^`"),
        (TOTAL, lambda values: math.fabs(np.repeat(values, 2)), "`np.sqrt`"),
        (TOTAL, lambda values: print(values), "`print` will not do"),
        (TOTAL, lambda values: sum(values) + 0.001, "round too early"),
        (TOTAL, lambda values: EARLIER.sum(), "`EARLIER` from elsewhere"),
        (TOTAL, lambda values: np.ones(2) - np.ones(3), "different shapes"),
        (HALF, 50, "percentage"),
        (WorkOut(title="", hint="", expected=145.7), 146, "nearest whole number"),
    ],
)
def test_a_beginners_slip_gets_advice(exercise, answer, advice):
    assert advice in exercise.judge(answer).detail


def test_a_mistake_that_raises_is_named_but_another_exception_is_not_taken_for_it():
    exercise = Workbook(2).exercises["scale"]
    assert "`axis=0`" in exercise.judge(lambda t: (t - np.mean(t, axis=1)) / np.std(t, axis=1)).mistake
    assert exercise.judge(lambda t: t.meen()).mistake == ""
