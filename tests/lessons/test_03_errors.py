import math
import statistics

import numpy as np
import pytest
from sklearn.metrics import r2_score

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import errors as explore
from tests.lessons.running import Add
from tests.lessons.support import assert_shows, put, shown, visit_states


def scores(expected, predicted):
    misses = [y - guess for y, guess in zip(expected, predicted, strict=True)]
    sse = math.fsum(miss**2 for miss in misses)
    mse = sse / len(misses)
    return {
        "sum": sum(misses),
        "SSE": sse,
        "MSE": mse,
        "RMSE": mse**0.5,
        "MAE": statistics.fmean(map(abs, misses)),
    }


def only(values, *names):
    return {name: values[name] for name in names}


def squares(explorer, expected=(6, 4, 5, 6)):
    found = scores(expected, explorer.points["prediction"].xy[:, 1])
    return {"Sum of residuals": found["sum"], "Sum of squares": found["SSE"]}


def average(explorer, expected=(6, 4, 5, 6)):
    return only(scores(expected, explorer.points["prediction"].xy[:, 1]), "SSE", "MSE", "RMSE")


def so_far(explorer):
    n = explorer.controls["examples"].value
    found = scores(np.random.RandomState(26).normal(0, 2, n).round(1), [0] * n)
    return {"Total square": found["SSE"], "Average square": found["MSE"]}


def from_distances(explorer):
    a, b = explorer.points["expected"].xy, explorer.points["predicted"].xy
    crow, taxi = math.dist(a, b), sum(abs(a - b))
    return {"Euclidean": crow, "RMSE": crow / 2**0.5, "Manhattan": taxi, "MAE": taxi / 2}


def guessed(explorer):
    values = explorer.points["example"].xy[:, 0].tolist()
    found = only(scores(values, [explorer.controls["guess"].value] * len(values)), "RMSE", "MAE")
    return found | {"Mean": statistics.mean(values), "Median": statistics.median(values)}


def compared(explorer, expected=(2, 10, 8, 4)):
    predicted = explorer.points["prediction"].xy[:, 1]
    return {
        "SSE of the mean": len(expected) * statistics.pvariance(expected),
        "SSE of the model": scores(expected, predicted)["SSE"],
        "R²": r2_score(expected, predicted),
    }


INSTRUCTIONS = [
    Add("To see your function at work", "explore.average_square(error=my_rmse)"),
    Add("try four other times", "explore.one_guess([2, 4, 10, 19])"),
]
ORACLES = {
    explore.against_the_mean: compared,
    explore.residual_squares: squares,
    explore.average_square: average,
    explore.more_examples: so_far,
    explore.errors_as_distances: from_distances,
    explore.one_guess: guessed,
}

times, month, goal = map(Workbook(3).given, ["squares", "month", "outlier"])
misses = times.took - times.promised
week = Workbook(3).given("two_rmses")
WRONG = {
    "two_rmses": [
        (1 - week.app / week.baseline, "compares their areas"),
        (week.app**2 / week.baseline**2, "share that is left"),
    ],
    "squares": [
        (sum(misses) ** 2, "before they were squared"),
        (sum(misses**2) / 3, "average square"),
        (sum(misses ^ 2), "not a power"),
    ],
    "rmse": [
        (lambda a, b: np.mean((a - b) ** 2), "square root is missing"),
        (lambda a, b: np.sqrt(sum((a - b) ** 2)) / len(a), "division came after"),
        (lambda a, b: np.mean(np.sqrt((a - b) ** 2)), "Take the root last"),
    ],
    "mae": [
        (lambda a, b: np.mean(a - b), "absolute value is missing"),
        (lambda a, b: sum(abs(a - b)), "total"),
    ],
    "month": [
        ((month.euclidean / month.n, month.manhattan / month.n), "√n"),
        (3.5, "a list of 2 numbers"),
    ],
    "outlier": [(goal.best, "lowest at a guess of"), (15, "a guess of 6.00")],
}


@pytest.mark.parametrize(
    ("expected", "predicted"),
    [
        ([990, 1000.25, 1010], [991, 999, 1011]),
        ([0], [0]),
        ([-7, -7], [-7, -7]),
        (range(8), range(8, 0, -1)),
    ],
)
def test_own_and_degenerate_answers(expected, predicted):
    found = scores(expected, predicted)
    assert (
        shown(explore.residual_squares(expected, predicted))["Sum of squares"]
        == f"{found['SSE']:.2f}"
    )
    assert_shows(explore.average_square(expected, predicted), only(found, "SSE", "MSE", "RMSE"))
    assert_shows(
        explore.more_examples(expected, predicted),
        {"Total square": found["SSE"], "Average square": found["MSE"]},
    )
    explorer = explore.one_guess(expected)
    assert explorer.points["example"].xy[:, 0].tolist() == list(expected)
    assert_shows(explorer, guessed(explorer))


@pytest.mark.parametrize(("scale", "offset"), [(0.001, 0), (0.001, 51.507), (1e6, 0)])
def test_r_squared_is_the_same_in_any_units(scale, offset):
    expected, predicted = offset + scale * np.array([(2, 10, 8, 4), (4, 8, 7, 5)])
    readings = shown(explore.against_the_mean(expected, predicted))
    assert float(readings["R²"]) == 0.75
    assert float(readings["SSE of the mean"]) == pytest.approx(40 * scale**2)
    assert float(shown(explore.average_square(expected, predicted))["MSE"]) > 0
    assert float(shown(explore.errors_as_distances(expected[:2], predicted[:2]))["MAE"]) > 0
    assert float(shown(explore.one_guess(expected))["MAE"]) > 0


@pytest.mark.parametrize(
    ("predicted", "score"),
    [((4, 8, 7, 5), "0.75"), ((2, 10, 8, 4), "1.00"), ((6,) * 4, "0.00"), ((0,) * 4, "−3.60")],
)
def test_the_r_squared_of_each_play_task(predicted, score):
    explorer = explore.against_the_mean()
    for example, minutes in enumerate(predicted):
        explorer.points["prediction"].drag(example, (0, minutes))
    assert shown(explorer)["R²"] == score


def test_a_target_that_never_varies_has_no_r_squared():
    with pytest.raises(ValueError, match="the same"):
        explore.against_the_mean([3, 3], [1, 2])


def test_the_numbers_in_the_folded_answers():
    assert shown(explore.average_square(predicted=(6, 4, 5, 10)))["RMSE"] == "2.00"
    busy_day = shown(put(explore.more_examples(), {"examples": 100}))
    assert round(float(busy_day["Average square"])) == 4
    longer_puncture = shown(put(explore.one_guess(), {"move example": 20}))
    assert (longer_puncture["Mean"], longer_puncture["Median"]) == ("7.00", "4.00")


def test_own_pair_of_examples():
    assert shown(explore.errors_as_distances((100, -200), (130, -160)))["Euclidean"] == "50.00"


@pytest.mark.parametrize(
    "make", [explore.residual_squares, explore.average_square, explore.more_examples]
)
def test_a_missing_prediction_is_refused(make):
    with pytest.raises(ValueError, match="`predicted` must be a list of 3 numbers"):
        make([1, 2, 3], [1, 2])


@pytest.mark.parametrize(
    ("make", "worst"), [(explore.average_square, "4.00"), (explore.one_guess, "10.00")]
)
def test_an_own_error_is_drawn_and_an_unwritten_one_is_explained(make, worst):
    own, blank = make(error=lambda a, b: max(abs(a - b))), make(error=lambda a, b: ...)
    assert shown(own)["Your function"] == worst
    assert "RMSE" in shown(blank)
    assert "gives nothing back yet" in blank.readout[-1]
    assert own.sheet.shapes() != blank.sheet.shapes()


def test_the_total_grows_roughly_tenfold_while_the_average_settles():
    explorer = explore.more_examples()
    means = [
        float(shown(put(explorer, {"examples": n}))["Average square"])
        for n in (1, 3, 10, 60, 80, 100)
    ]
    assert means[-1] == pytest.approx(means[2], rel=0.3)
    assert np.ptp(means[3:]) < np.ptp(means[:3]) / 5


def test_the_curves_are_lowest_at_the_mean_and_the_median():
    guesses = np.arange(0, 301) / 10
    for values in np.random.default_rng(0).integers(0, 31, (30, 5)):
        rmse, mae = explore.errors_of_guesses(values, guesses)
        assert guesses[rmse.argmin()] == pytest.approx(statistics.fmean(values))
        assert guesses[mae.argmin()] == statistics.median(values)
        assert (rmse >= mae - 1e-12).all()


def test_an_even_number_of_examples_gives_mae_a_flat_bottom():
    mae = explore.errors_of_guesses([2, 4, 10, 19], np.array([3, 4, 7, 10, 11]))[1]
    assert mae.tolist() == [6.25, 5.75, 5.75, 5.75, 6.25]


def touches_an_edge(explorer):
    pixels = np.asarray(explorer.sheet.image().convert("L"))
    return np.unique(np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])).size > 1


@pytest.mark.parametrize(
    "make", [explore.residual_squares, explore.average_square, explore.one_guess]
)
def test_nothing_runs_off_the_picture(make):
    explorer = make()
    for _ in visit_states(explorer):
        explorer.refresh()
        assert not touches_an_edge(explorer)


def test_the_average_square_stands_clear_of_crowded_examples():
    *_, last, average = explore.average_square([0] * 8, [10] * 8).sheet.panels[0].ax.get_xticks()
    assert average > last + 10


def test_the_goal_is_on_a_slider_stop_for_every_seed():
    stops = [stop for _, stop in explore.one_guess().controls["move example"].options]
    for seed in range(60):
        exercise = Workbook(3, seed).exercises["outlier"]
        assert sum(exercise.shortfall(stop) is None for stop in stops) == 1
