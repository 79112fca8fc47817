import math
import statistics

import numpy as np
from sklearn.neighbors import KNeighborsClassifier

from lessons_lib.catalog import NOTEBOOKS
from lessons_lib.course.build import read
from lessons_lib.data import analysis
from lessons_lib.exercises import Workbook
from lessons_lib.explorers import your_own_data as explore
from lessons_lib.explorers.your_own_data.time_order import made_up_prices
from tests.lessons.running import Add, Edit
from tests.lessons.support import put, shown

WINES = analysis.practice_table()
FEATURES = analysis.usable_columns(WINES, "variety")


def three_errors(explorer):
    prices = made_up_prices(explorer.controls["price series"].value - 1)
    test = list(range(75, 100))
    if explorer.controls["test on"].value == "shuffled days":
        test = np.random.RandomState(0).permutation(range(1, 100))[:25].tolist()
    training = [day for day in range(100) if day not in test]

    def rmse(predict):
        return math.dist(prices[test], [predict(day) for day in test]) / math.sqrt(len(test))

    def from_neighbours(day):
        return prices[sorted(training, key=lambda other: abs(other - day))[:5]].mean()

    return {
        "Model": rmse(from_neighbours),
        "Mean": rmse(lambda day: prices[training].mean()),
        "Day before": rmse(lambda day: prices[day - 1]),
    }


ORACLES = {explore.two_tests: three_errors}  # tests/explorers/ tests those that give reports

INSTRUCTIONS = [
    Edit("To see another split", "random_state=1", "random_state=2"),
    Add("copy the code at the end", explore.your_table().reports["code"].text.split("\n", 2)[2]),
]

dogs, times, shuffles = map(Workbook(11).given, ["mixed", "baseline", "lucky"])


def accuracy(features, shuffle=0):
    return analysis.score_model(WINES, features, "variety", shuffle=shuffle).model


def by_scikit_learn(pitch, ill, is_training):
    model = KNeighborsClassifier(1).fit(pitch[is_training, None], ill[is_training])
    return model.score(pitch[~is_training, None], ill[~is_training])


WRONG = {
    "blanks": [
        (
            lambda training, test: np.nan_to_num(test, nan=np.nanmedian(test)),
            "median of the test values",
        ),
        (lambda training, test: np.nan_to_num(test, nan=np.nanmean(training)), "That is the mean"),
        (lambda training, test: np.where(np.isnan(test), np.median(training), test), "still there"),
    ],
    "mixed": [
        (math.dist(dogs.a / dogs.spreads, dogs.b / dogs.spreads), "coat was left out"),
        (
            math.dist([*dogs.a / dogs.spreads, 0], [*dogs.b / dogs.spreads, 1]),
            "two one-hot columns",
        ),
    ],
    "baseline": [
        (statistics.pstdev(times.test.tolist()), "mean of the test times"),
        (times.training.mean(), "guess"),
    ],
    "lucky": [
        (
            min(
                range(shuffles.first, shuffles.last + 1),
                key=lambda n: accuracy(["alcohol", "ash"], n),
            ),
            "luckier",
        ),
        (shuffles.first + 0.5, "whole number"),
    ],
    "made_up": [
        (lambda y, predicted: np.sqrt(np.mean((y - predicted) ** 2)), "One blank spoils"),
        (
            lambda y, predicted: np.sqrt(np.nansum((y - predicted) ** 2) / len(y)),
            "perfect predictions",
        ),
        (
            lambda y, predicted: math.dist(np.nan_to_num(y), predicted) / math.sqrt(len(y)),
            "Zero is a made-up",
        ),
    ],
    "strangers": [
        (lambda person, pitch, ill, held_back: 1.0, "found itself"),
        (
            lambda person, pitch, ill, held_back: by_scikit_learn(
                pitch, ill, np.isin(person, held_back)
            ),
            "swapped",
        ),
    ],
}


def report(step, **choices):
    explorer = explore.one_step(step)
    for label, value in choices.items():
        explorer.controls[label].value = value
    return explorer.reports[step].text


def test_no_stored_report_holds_an_error():
    cells = read(NOTEBOOKS / "11_your_own_data.ipynb").cells
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    pages = [output.get("data", {}).get("text/html", "") for output in outputs]
    reports = [page for page in pages if "table-report" in page]
    assert len(reports) == 6 and not any('role="alert"' in page for page in reports)


def test_only_the_bottles_histogram_is_flat():
    lines = report("look").splitlines()
    assert [line.split(" | ")[0] for line in lines if "█" * 12 in line] == ["bottle"]
    assert any(line.startswith("magnesium | numbers | 12 |") for line in lines)


def test_neighbours_share_a_variety_until_only_ash_is_used():
    def matches(features, row):
        varieties = WINES["variety"][analysis.nearest_rows(WINES, features, row).rows]
        return sum(varieties == WINES["variety"][row])

    assert sum(matches(FEATURES, row) for row in (0, 100, 170)) == 14
    assert report("nearest", Features=["ash"]).count("| B |") == 2
    assert report("nearest", Features=["shade"]).count("| 0.00 | A | medium") == 5


def test_the_bottle_gains_most_and_the_next_three_take_turns():
    rankings = [
        analysis.rank_features(WINES, [*FEATURES, "bottle"], "variety", shuffle=shuffle).gains
        for shuffle in range(3)
    ]
    assert {(gains[0].feature, round(gains[0].bits, 3)) for gains in rankings} == {
        ("bottle", 0.916)
    }
    assert [gains[1].feature for gains in rankings] == ["flavanoids", "proline", "shade"]
    assert "into 4 bands" in report("gain", Target="alcohol")


def test_the_scores_that_the_answers_quote():
    assert [round(100 * accuracy(FEATURES, shuffle), 1) for shuffle in range(3)] == [
        100,
        95.6,
        88.9,
    ]
    with_ash = report("model", Features=["ash"])
    assert "always say B | 40.0%" in with_ash and "Too close to call" in with_ash
    assert "neighbours | 100.0%" in report("model", Features=["bottle"])
    assert round(np.mean(WINES["variety"] == "B"), 2) == 0.4


def test_on_the_latest_days_the_model_beats_the_mean_but_never_the_day_before():
    explorer = explore.two_tests()
    assert shown(explorer)["Model"] == "1.17"
    assert shown(put(explorer, {"test on": "the latest days"}))["Model"] == "3.50"
    for series in range(1, 7):
        errors = three_errors(put(explorer, {"price series": series}))
        assert errors["Day before"] < errors["Model"] < errors["Mean"]


def test_more_clusters_lower_the_sse_and_the_target_does_not_move_them():
    three, five = (analysis.find_clusters(WINES, FEATURES, k) for k in (3, 5))
    assert five.sse < three.sse and round(three.kept.sum(), 2) == 0.59
    assert report("clusters", Target="").splitlines()[1] == report("clusters").splitlines()[1]
    assert "keeps 100%" in report("clusters", Features=["alcohol", "ash"])


def test_the_challenge_accepts_scikit_learns_nearest_neighbour():
    def answer(person, pitch, ill, held_back):
        return by_scikit_learn(pitch, ill, ~np.isin(person, held_back))

    assert Workbook(11).exercises["strangers"].judge(answer).status == "right"
