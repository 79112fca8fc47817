import math
import re
import statistics
from fractions import Fraction
from functools import cache

import mpmath
import numpy as np
import pytest

from lessons_lib.data import noisy_curve
from lessons_lib.exercises import Workbook
from lessons_lib.explorers import learning_a_line as explore
from lessons_lib.explorers.engine import number
from lessons_lib.explorers.engine.digits import digits_for
from lessons_lib.explorers.learning_a_line.loss_map import DELIVERIES, ring
from lessons_lib.models import fit_line
from tests.lessons.running import Add, run_cell
from tests.lessons.support import assert_shows, put, shown

VALIDATION = tuple(zip(*noisy_curve(30, seed=7), strict=True))


def mse(slope, intercept, points):
    return statistics.mean((y - slope * x - intercept) ** 2 for x, y in points)


def described(slope, intercept, points):
    return {
        "Prediction": f"{number(slope)} × x + {number(intercept)}",
        "Loss (MSE)": float(mse(slope, intercept, points)),
    }


def by_hand(explorer):
    points = explorer.points["example"].xy.tolist()
    x, y = zip(*points, strict=True)
    best = statistics.linear_regression(x, y) if len(set(x)) > 1 else (0, statistics.mean(y))
    line = explorer.controls["slope"].value, explorer.controls["intercept"].value
    return described(*line, points) | {"Lowest possible loss": mse(*best, points)}


def walked(explorer, points=DELIVERIES):
    """Gradients by central differences, which are exact for a squared error, in fractions."""
    points = [(Fraction(x), Fraction(y)) for x, y in points]
    m, c, rate = (
        Fraction(str(explorer.controls[name].value))
        for name in ("first slope", "first intercept", "learning rate")
    )
    for _ in range(explorer.controls["steps"].value + 1):
        last = m, c
        by_m, by_c = (
            mse(m + 1, c, points) - mse(m - 1, c, points),
            mse(m, c + 1, points) - mse(m, c - 1, points),
        )
        m, c = m - rate * by_m / 2, c - rate * by_c / 2
        if mse(*last, points) > 100 * explorer.sheet.panels[2].y[1]:
            break
    return described(*last, points) | {"Next slope": float(m), "Next intercept": float(c)}


def powers_of(x, count):
    return [mpmath.mpf(x) ** k for k in range(count)]


@cache
def polynomial_errors(training, validation, degree):
    """The normal equations, solved to 150 digits."""
    with mpmath.workdps(150):
        count = min(degree + 1, len({x for x, _ in training}))
        powers = mpmath.matrix([powers_of(x, count) for x, _ in training])
        weights = list(
            mpmath.lu_solve(powers.T * powers, powers.T * mpmath.matrix([y for _, y in training]))
        )
        return {
            name: math.sqrt(
                sum((y - mpmath.fdot(weights, powers_of(x, count))) ** 2 for x, y in points)
                / len(points)
            )
            for name, points in (("Training RMSE", training), ("Validation RMSE", validation))
        }


def bent(explorer, validation=VALIDATION):
    training = tuple(map(tuple, explorer.points["example"].xy.tolist()))
    return polynomial_errors(training, validation, explorer.controls["degree"].value)


def felt(explorer):
    intercept = explorer.controls["intercept"].value
    rise = mse(2, intercept + 1, DELIVERIES) - mse(2, intercept - 1, DELIVERIES)
    return described(2, intercept, DELIVERIES) | {"Gradient": rise / 2}


SET_LOOSE = """
km = np.array([0.5, 1, 1.5, 2, 2.5])
minutes = np.array([3, 5, 5, 8, 9])
print(np.array(my_train(km, minutes, 0.2, 300)))
"""
INSTRUCTIONS = [
    Add("To watch your function walk", "explore.walk_downhill(step=my_step)"),
    Add("set it loose", SET_LOOSE),
    Add("another café's waiting times", "explore.bendy_curves(seed={{choose.seed}})"),
]
ORACLES = {
    explore.feel_the_ground: felt,
    explore.fit_by_hand: by_hand,
    explore.walk_downhill: walked,
    explore.bendy_curves: bent,
}


def step_with(slope_sign, intercept_sign):
    def step(m, c, x, y, rate):
        misses = y - m * x - c
        return m + slope_sign * 2 * rate * np.mean(
            misses * x
        ), c + intercept_sign * 2 * rate * np.mean(misses)

    return step


def loop_of(step, missing=0):
    def train(x, y, rate, steps):
        line = (0, 0)
        for _ in range(steps - missing):
            line = step(*line, x, y, rate)
        return line

    return train


trips = Workbook(6).given("exact")
best, (degree, _) = np.polyfit(trips.x, trips.y, 1), Workbook(6).exercises["choose"].expected
WRONG = {
    "train": [
        (loop_of(step_with(-1, -1)), "climbs"),
        (loop_of(step_with(1, 1), missing=1), "one step too few"),
        (loop_of(step_with(0.5, 0.5)), "half as long"),
        (lambda x, y, rate, steps: step_with(1, 1)(0, 0, x, y, rate), "Only one step"),
        (lambda x, y, rate, steps: step_with(steps, steps)(0, 0, x, y, rate), "afresh"),
    ],
    "loss": [
        (lambda m, c, x, y: np.mean((y - m * x + c) ** 2), "brackets"),
        (lambda m, c, x, y: sum((y - m * x - c) ** 2), "SSE"),
        (lambda m, c, x, y: np.mean(np.array([1, 2, 1, 3, 3]) ** 2), "inside your function"),
    ],
    "downhill": [
        (step_with(1, -1), "intercept still climbs"),
        (step_with(-1, 1), "slope still climbs"),
    ],
    "pace": [
        (0.01, "not below"),
        (0.22, "so does a smaller one"),
        (0.9, "not below"),
        (-1, "from the slider"),
    ],
    "exact": [(best[::-1], "wrong way round"), ((best[0], trips.y.mean()), "not at 0")],
    "choose": [((11, 0), "lowest training error"), (degree, "a list of 2 numbers")],
}


@pytest.mark.parametrize(
    "points",
    [
        [(150, 52.5), (171, 70), (187, 81.25)],
        [(-3, 4), (5, 4)],
        [(0.001, -2e5), (0.002, 3e5), (0.004, 0)],
    ],
)
def test_own_points_are_kept_and_the_best_line_is_on_the_map(points):
    explorer = explore.fit_by_hand(points)
    assert explorer.points["example"].xy.tolist() == list(map(list, points))
    with digits_for(explorer.sheet.shortest_axis()):
        assert_shows(explorer, by_hand(explorer))
    surface, best = (
        explorer.sheet.panels[1],
        statistics.linear_regression(*zip(*points, strict=True)),
    )
    assert surface.x[0] < best.slope < surface.x[1] and surface.y[0] < best.intercept < surface.y[1]
    walk = explore.walk_downhill(points)
    with digits_for(walk.sheet.shortest_axis()):
        assert_shows(walk, walked(walk, points))


def test_the_advice_for_a_narrow_valley_works():
    far = np.array([(150, 52.5), (171, 70), (187, 81.25)])
    scaled = np.column_stack([(far[:, 0] - far[:, 0].mean()) / far[:, 0].std(), far[:, 1]])
    slow, quick = explore.walk_downhill(far), explore.walk_downhill(scaled)
    before, after = (float(shown(put(walk, {"steps": 60}))["Loss (MSE)"]) for walk in (slow, quick))
    assert "far from 0" in slow.readout[-1]
    assert after == pytest.approx(mse(*fit_line(*far.T), far.tolist()), abs=0.01)
    assert before > 10 * after


def test_points_that_fix_no_slope_are_explained():
    with pytest.raises(ValueError, match="Every x is the same"):
        explore.walk_downhill([(1, 2), (1, 3)])
    explorer = explore.fit_by_hand()
    for index in range(5):
        explorer.points["example"].drag(index, (0.7, index))
    assert_shows(explorer, by_hand(explorer))
    assert "Every x is the same" in explorer.readout[-1]


def test_a_best_line_beyond_the_map_is_described():
    explorer = explore.fit_by_hand([(1, 1), (2, 2)])
    explorer.points["example"].drag(1, (1.1, 9))
    assert "off the map: slope 80.00, intercept -79.00" in explorer.readout[-1]


def test_every_line_on_a_ring_has_the_same_loss():
    for points in np.random.default_rng(0).uniform(-5, 9, (10, 6, 2)):
        best = fit_line(*points.T)
        losses = [mse(*line, points.tolist()) for line in ring(best, points[:, 0], 3).tolist()]
        assert losses == pytest.approx([mse(*best, points.tolist()) + 3] * len(losses))


@pytest.mark.parametrize("last_example", [(2.5, 9), (2.5, 0), (0.5, 0)])
def test_ring_numbers_are_in_view_and_true_wherever_the_star_is(last_example, monkeypatch):
    explorer, written = explore.fit_by_hand(), {}
    surface, examples = explorer.sheet.panels[1], explorer.points["example"]
    examples.drag(4, last_example)
    monkeypatch.setattr(
        surface, "label", lambda place, text, *_, **__: written.update({int(text): place})
    )
    shown(put(explorer, {"slope": 0}))
    assert {8, 16, 32} <= set(written)
    for level, place in written.items():
        assert surface.y[0] < place[1] < surface.y[1]
        assert mse(*place.tolist(), examples.xy.tolist()) == pytest.approx(level)


def test_the_first_next_steps_can_be_checked_by_hand():
    explorer = put(explore.walk_downhill(), {})
    for reading in explorer.readout[2:4]:
        value, rate, rise = map(float, re.findall(r"-?[\d.]+", reading.formula.replace("(−", "(-")))
        assert f"{value - rate * rise:.2f}" == reading.shown


def test_other_test_sets_mostly_score_in_the_range_in_the_lesson():
    curve = np.polynomial.Polynomial.fit(*noisy_curve(12, seed=6), 3)
    scores = (
        np.array(
            [math.dist(y, curve(x)) for x, y in (noisy_curve(30, seed=n) for n in range(9, 309))]
        )
        / 30**0.5
    )
    assert np.mean((scores > 0.7) & (scores < 1.1)) > 0.8
    assert scores[15 - 9] == pytest.approx(0.92, abs=0.005)
    assert abs(scores[15 - 9] - scores.mean()) < scores.std() / 2, "the lesson's set is typical"
    assert scores.std() == pytest.approx(0.1, abs=0.02)


def test_the_numbers_in_the_prose():
    ground = explore.feel_the_ground()
    tilts = [shown(put(ground, {"intercept": value}))["Gradient"] for value in (0, 1, 3, 6)]
    assert tilts == ["−6.00", "−4.00", "0.00", "6.00"]
    assert shown(explore.fit_by_hand())["Lowest possible loss"] == "0.30"
    walk = put(explore.walk_downhill(start=(2, 1)), {"steps": 0, "learning rate": 0.1})
    assert list(shown(walk).values())[1:] == ["4.80", "2.70", "1.40"]
    assert shown(put(walk, {"steps": 1}))["Loss (MSE)"] == "0.65"


def test_the_walk_first_diverges_at_the_rate_in_the_lesson():
    explorer = put(explore.walk_downhill(), {"steps": 60})
    for rate in (0.01, 0.25, 0.27, 0.28, 0.34):
        put(explorer, {"learning rate": rate})
        assert ("The last step made the loss go up." in explorer.readout) == (rate >= 0.28)


def test_an_own_step_drives_the_walk():
    right, climbing = (explore.walk_downhill(step=step_with(sign, sign)) for sign in (1, -1))
    assert shown(right).items() <= shown(explore.walk_downhill()).items()
    assert float(shown(climbing)["Loss (MSE)"]) > 1000
    assert "running away" in climbing.readout[-1]


@pytest.mark.parametrize(
    ("result", "words"), [(..., "nothing back"), (1, "2 numbers"), ((math.nan, 0), "missing")]
)
def test_an_own_step_that_fails_is_explained(result, words):
    explorer = explore.walk_downhill(step=lambda *_: result)
    assert shown(explorer)["Loss (MSE)"] == "28.55"
    assert words in explorer.readout[-1]


def test_a_corrected_step_takes_over_the_walk():
    notebook = {"__name__": "__main__"}
    run_cell("def my_step(slope, intercept, x, y, rate):\n    return slope, intercept", notebook)
    explorer = explore.walk_downhill(step=notebook["my_step"])
    assert shown(explorer)["Loss (MSE)"] == "28.55"
    run_cell("def my_step(slope, intercept, x, y, rate):\n    return 3, 1.5", notebook)
    assert shown(explorer)["Loss (MSE)"] == "0.30"


def test_training_error_only_falls_and_validation_error_turns_at_degree_3():
    explorer = explore.bendy_curves()
    seen, unseen = np.array(
        [list(shown(put(explorer, {"degree": d})).values()) for d in range(12)], float
    ).T
    assert (np.diff(seen) <= 0).all() and seen[-1] == 0
    assert unseen.argmax() == 11
    assert (unseen.argmin(), unseen[3], seen[3]) == (3, 0.81, 0.43)


def test_own_curve_data_with_too_few_different_x():
    validation = ((1995, 7.0), (2031, 1.0))
    explorer = put(
        explore.bendy_curves([(2000, 1), (2000, 3), (2010, 9), (2020, 4)], validation),
        {"degree": 7},
    )
    assert_shows(explorer, bent(explorer, validation))
    assert "degree 2 is shown" in explorer.readout[-1]
    with pytest.raises(ValueError, match="Give both"):
        explore.bendy_curves([(1, 2)])


def test_what_the_explorers_show_answers_the_exercises():
    def loss_at(rate):
        return float(shown(put(walk, {"learning rate": rate}))["Loss (MSE)"])

    walk = explore.walk_downhill()
    rates = [rate for _, rate in walk.controls["learning rate"].options]
    for seed in range(4):
        work = Workbook(6, seed)
        task = work.given("pace")
        put(
            walk,
            {"first slope": task.slope, "first intercept": task.intercept, "steps": task.steps},
        )
        found = next(rate for rate in rates if loss_at(rate) < task.goal)
        assert [rate for rate in rates if work.exercises["pace"].shortfall(rate) is None] == [found]
    curves = explore.bendy_curves(seed=work.given("choose").seed)
    scores = [float(shown(put(curves, {"degree": d}))["Validation RMSE"]) for d in range(12)]
    assert work.exercises["choose"].judge((np.argmin(scores), min(scores))).status == "right"
