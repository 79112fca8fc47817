import math
import statistics

import numpy as np

from lessons_lib.catalog import NOTEBOOKS
from lessons_lib.course.build import read
from lessons_lib.data import analysis
from lessons_lib.exercises import Workbook
from lessons_lib.explorers import your_own_data as explore

ORACLES = {}  # this lesson's explorers are reports, not sheets: tests/explorers/test_table.py moves their controls

dogs, times, shuffles = map(Workbook(11).given, ["mixed", "baseline", "lucky"])


def accuracy(features, shuffle=0):
    return analysis.score_model(analysis.practice_table(), features, "variety", shuffle=shuffle).model


WRONG = {
    "blanks": [
        (lambda training, test: np.nan_to_num(test, nan=np.nanmedian(test)), "median of the test values"),
        (lambda training, test: np.nan_to_num(test, nan=np.nanmean(training)), "That is the mean"),
        (lambda training, test: np.where(np.isnan(test), np.median(training), test), "still there"),
    ],
    "mixed": [
        (math.dist(dogs.a / dogs.spreads, dogs.b / dogs.spreads), "coat was left out"),
        (math.dist([*dogs.a / dogs.spreads, 0], [*dogs.b / dogs.spreads, 1]), "two one-hot columns"),
    ],
    "baseline": [(statistics.pstdev(times.test.tolist()), "mean of the test times"), (times.training.mean(), "guess")],
    "lucky": [
        (min(range(shuffles.first, shuffles.last + 1), key=lambda n: accuracy(["alcohol", "ash"], n)), "luckier"),
        (shuffles.first + 0.5, "whole number"),
    ],
    "made_up": [
        (lambda y, predicted: np.sqrt(np.mean((y - predicted) ** 2)), "One blank spoils"),
        (lambda y, predicted: np.sqrt(np.nansum((y - predicted) ** 2) / len(y)), "perfect predictions"),
        (lambda y, predicted: math.dist(np.nan_to_num(y), predicted) / math.sqrt(len(y)), "Zero is a made-up"),
    ],
}


def report(step, **choices):
    explorer = explore.one_step(step)
    for label, value in choices.items():
        explorer.controls[label].value = value
    return explorer.reports[step].text


def test_no_stored_report_holds_an_error():
    outputs = [out for cell in read(NOTEBOOKS / "11_your_own_data.ipynb").cells for out in cell.get("outputs", [])]
    reports = [page for out in outputs if "lesson-report" in (page := out.get("data", {}).get("text/html", ""))]
    assert len(reports) == 5 and not any('role="alert"' in page for page in reports)


def test_neighbours_share_a_variety_until_only_ash_is_used():
    table = analysis.practice_table()

    def varieties(features, row):
        return table["variety"].iloc[analysis.nearest_rows(table, features, row).rows].tolist()

    for row in (0, 100, 170):
        assert statistics.mode(varieties(analysis.usable_columns(table)[:-1], row)) == table["variety"][row]
    assert set(varieties(["ash"], 0)) != {"A"}
    assert report("nearest", Features=["shade"]).count("| 0.00 |") == 5
    assert table["ash"].max() < 4 and table["proline"].agg(["min", "max"]).round(-2).tolist() == [300, 1700]


def test_ash_alone_loses_to_the_baseline_and_the_test_rows_miss_the_leak():
    assert "baseline: always say B | 46.7%" in report("model", Features=["ash"])
    assert accuracy(["ash"]) < 0.46
    assert accuracy(["bottle"]) > 0.95


def test_more_clusters_lower_the_sse_and_the_target_does_not_move_them():
    table = analysis.practice_table()
    three, five = (analysis.find_clusters(table, analysis.usable_columns(table)[:-1], k) for k in (3, 5))
    assert five.sse < three.sse
    assert report("clusters", Target="").splitlines()[1] == report("clusters").splitlines()[1]
    assert "keeps 100%" in report("clusters", Features=["alcohol", "ash"])
