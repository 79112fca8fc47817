import math
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from lessons_lib.exercises import Workbook
from lessons_lib.exercises.checking import Choose, Reach, WorkOut, Write

TOTAL = Write(
    title="",
    hint="",
    reference=lambda values: values.sum(),
    cases=[(np.array(values),) for values in ([1.0], [1.0, 2.0], [1.0, 2.0, -4.0])],
    mistakes={"That is the largest.": lambda values: values.max()},
)
EARLIER, COUNT = np.array([5, 6]), 4
HALF = WorkOut(title="", hint="", expected=0.5, mistakes={"Upside down.": 2})


@pytest.fixture
def said(monkeypatch):
    shown = []
    for module in ("boxes", "workbook"):
        place = f"lessons_lib.exercises.{module}.display"
        monkeypatch.setattr(place, lambda forms, **_: shown.append(forms))
    return shown


def reads_an_array(values):
    return EARLIER.sum()


def reads_a_number(values):
    return sum(value / COUNT for value in values)


def unwritten(values):
    raise NotImplementedError


@pytest.mark.parametrize("blank", [..., None, lambda values: ..., lambda values: None, unwritten])
def test_a_blank_is_not_wrong(blank):
    assert TOTAL.judge(blank).status == "not attempted"


def test_a_wrong_function_gets_its_smallest_failing_input_and_its_mistake():
    detail = "For `values = [1, 2]`, expected `3` but got `2`."
    assert TOTAL.judge(max) == ("wrong", detail, "That is the largest.", "")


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


@pytest.mark.parametrize(
    "wrong",
    [0.51, np.nan, np.inf, "0.5", [0.5, 0.5], [], {}, [[1], [2, 3]], 1j, sum, 10**400],
)
def test_anything_else_is_wrong_and_never_an_error(wrong):
    assert HALF.judge(wrong).status == "wrong"
    assert TOTAL.judge(lambda values: wrong).status == "wrong"


def test_lists_and_words():
    pair = WorkOut(title="", hint="", expected=[1, 2])
    assert pair.judge(pd.Series([1, 2], index=[9, 3])).status == "right"
    word = WorkOut(title="", hint="", expected="rain")
    statuses = [word.judge(answer).status for answer in (" Rain", "sun", 1)]
    assert statuses == ["right", "wrong", "wrong"]


def test_a_goal_is_asked_only_about_finite_numbers_of_its_shape():
    goal = Reach(title="", hint="", shape=(2,), shortfall=lambda xy: "Far." if xy[0] > 1 else None)
    answers = [(0, 0), (2, 0), (np.nan, 0), 0, (..., ...)]
    statuses = [goal.judge(answer).status for answer in answers]
    assert statuses == ["right", "wrong", "wrong", "wrong", "not attempted"]


def test_a_learners_text_stays_text(said):
    Workbook(1).check("taxi", "<img src=x>")
    assert "<img" not in said[0]["text/html"] and "<img src=x>" in said[0]["text/plain"]


def test_the_summary_follows_the_latest_check(said):
    work = Workbook("distances")
    for answer, done in [(lambda a, b: np.linalg.norm(a - b), 1), (lambda a, b: 5, 0)]:
        work.check("crow", answer)
        work.summary()
        assert said[-1]["text/plain"].startswith(f"{done} of {len(work.exercises)} exercises")


def test_a_hand_out_has_hints_but_no_solutions(said):
    work = Workbook(1, solutions=False)
    work.hint("crow")
    work.solution("crow")
    work.check("crow", ...)
    assert work.exercises["crow"].hint in said[0]["text/plain"]
    assert said[1]["text/plain"].startswith("No solutions here")
    assert "solution" not in said[2]["text/plain"]


def test_a_hint_is_a_nudge_and_then_the_method(said):
    work = Workbook(1)
    work.exercises["taxi"] = WorkOut(title="", hint="Nudge.", method="Method.", expected=1)
    work.hint("taxi")
    work.hint("taxi", 2)
    nudge, method = (box["text/plain"] for box in said)
    assert "Nudge." in nudge and "Method." not in nudge and 'work.hint("taxi", 2)' in nudge
    assert "Method." in method
    with pytest.raises(ValueError, match="no step 3"):
        work.hint("taxi", 3)


def test_a_solution_has_the_answer_the_reasoning_and_the_code(said):
    work = Workbook(1)
    work.exercises["taxi"] = WorkOut(title="", hint="", reasoning="Add the gaps.", expected=48.0)
    work.solution("taxi")
    assert said[0]["text/plain"] == "Solution\nThe answer is `48`.\nAdd the gaps."
    assert "blocks = " in said[1].data


def test_a_choice_may_be_spelt_loosely_and_a_stray_one_gets_the_options():
    reasons = {"max": "One value decides.", "root mean square": "Squares count."}
    choice = Choose(title="", hint="", expected="sum", misleading=reasons)
    assert {choice.judge(answer).status for answer in ("sum", " SUM", sum)} == {"right"}
    assert choice.judge("Root_mean-square").mistake == "Squares count."
    assert '`"max"`, `"root mean square"` or `"sum"`' in choice.judge(3).detail


def test_a_workbook_can_hold_exercises_from_outside_the_course(said):
    def half(random):
        return HALF

    Workbook("my_own", makers=[half]).check("half", 0.5)
    assert said[0]["text/plain"] == "✔ Right"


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
        (TOTAL, lambda values: round(sum(values) / 3, 2) * 3, "round too early"),
        (TOTAL, reads_an_array, "`EARLIER` from elsewhere"),
        (TOTAL, reads_a_number, "`COUNT` from elsewhere"),
        (TOTAL, lambda values: math.log2(0), "no logarithm of 0"),
        (TOTAL, lambda values: math.log2(1 / 0), "divided by 0"),
        (TOTAL, lambda values: f"{sum(values):.2f}", "no quotes"),
        (HALF, "0.5", "no quotes"),
        (HALF, (0, 5), "decimal with a point"),
        (WorkOut(title="", hint="", expected=(3, 8)), (8, 3), "wrong order"),
        (TOTAL, lambda values: np.ones(2) - np.ones(3), "different shapes"),
        (HALF, 50, "percentage"),
        (WorkOut(title="", hint="", expected=145.7), 146, "nearest whole number"),
    ],
)
def test_a_beginners_slip_gets_advice(exercise, answer, advice):
    assert advice in exercise.judge(answer).detail


def test_a_mistake_that_raises_is_named_but_another_exception_is_not_taken_for_it():
    exercise = Workbook(2).exercises["scale"]
    verdict = exercise.judge(lambda t: (t - np.mean(t, axis=1)) / np.std(t, axis=1))
    assert "`axis=0`" in verdict.mistake
    assert exercise.judge(lambda t: t.meen()).mistake == ""


def vote(distances, labels, k):
    return np.bincount(labels[np.argsort(distances)[:k]]).argmax()


def for_x_and_y(points, labels, query, k):
    return vote([math.hypot(x - query[0], y - query[1]) for x, y in points], labels, k)


def for_two_columns(points, labels, query, k):
    return vote([math.hypot(p[0] - query[0], p[1] - query[1]) for p in points], labels, k)


def with_no_axis(points, labels, query, k):
    return vote(np.sqrt(np.sum((points - query) ** 2)), labels, k)


def by_the_median(points, labels, query, k):
    return np.median(labels[np.argsort(np.linalg.norm(points - query, axis=1))[:k]])


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (for_x_and_y, "right when `points` has 2 columns"),
        (for_two_columns, "right when `points` has 2 columns"),
        (with_no_axis, "`axis=1`"),
        (by_the_median, "median"),
    ],
)
def test_slips_in_a_classifier_are_named(answer, words):
    for seed in range(3):
        verdict = Workbook(7, seed).exercises["classify"].judge(answer)
        assert verdict.status == "wrong"
        assert words in verdict.mistake + verdict.detail


def test_what_a_function_prints_is_shown_for_the_failing_input_alone(said, capsys):
    def talkative(a, b):
        print("<gaps>", *(a - b), *range(50), sep="\n")
        return 5

    Workbook(1).check("crow", talkative)
    assert capsys.readouterr().out == ""
    assert "`b = [2, 2]`, it printed:\n<gaps>\n0.0" in said[0]["text/plain"]
    assert said[0]["text/plain"].endswith("33 more lines")
    assert said[0]["text/html"].count("&lt;gaps&gt;") == 1


def test_a_long_result_that_differs_late_is_not_shown_as_equal():
    counting = Write(title="", hint="", reference=lambda n: np.arange(n), cases=[(40,)])
    assert "differs further on" in counting.judge(lambda n: [*range(39), 0]).detail


def test_slips_in_an_answers_cell_are_named_in_a_real_kernel(tmp_path):
    check = 'work.check("taxi", blocks)'
    cells = [
        "from lessons_lib.exercises import Workbook\nwork, _ = Workbook(1), Workbook(2)",
        *["gaps = [3, 4]\nblocks = 6^2 + 9^2", check],
        *["blocks = sum(gaps)", check],
        *["gaps = [3, 5]\nblocks = sum(gaps)", check],
        "import math\nmath.log2(0)",
    ]
    notebook = new_notebook(cells=[new_code_cell(cell) for cell in cells])
    NotebookClient(notebook, allow_errors=True).execute(cwd=str(tmp_path))
    caret, borrowed, neither, error = (str(notebook.cells[at].outputs) for at in (2, 4, 6, 7))
    assert "`**`, not `^`" in caret
    assert "uses `gaps`, which an earlier cell set" in borrowed
    assert "Not yet" in neither and "`^`" not in neither and "earlier cell" not in neither
    assert error.count("no logarithm of 0") == 2  # in one box, as HTML and as text
