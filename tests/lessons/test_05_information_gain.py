import math
from collections import Counter
from itertools import combinations
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn.metrics import mutual_info_score

from lessons_lib.data import weather
from lessons_lib.exercises import Workbook
from lessons_lib.explorers import information_gain as explore
from lessons_lib.explorers.engine import remembered
from tests.lessons.running import Add
from tests.lessons.support import assert_shows, put, shown

PLAY = weather()["play"]


def bits(labels):
    return stats.entropy(list(Counter(labels).values()), base=2)


def differ(labels):
    return np.mean([a != b for a in labels for b in labels])


def gain_of(answers, labels, impurity=bits, weighted=True):
    children = [
        [y for x, y in zip(answers, labels, strict=True) if x == answer] for answer in set(answers)
    ]
    after = np.average(
        [impurity(c) for c in children], weights=[len(c) if weighted else 1 for c in children]
    )
    return {
        "Impurity before": impurity(labels),
        "Impurity after": after,
        "Gain": impurity(labels) - after,
    }


def threshold(explorer, labels=explore.FRUIT):
    controls = explorer.controls
    answers = explorer.points["point"].xy[:, 0] <= controls["threshold"].value
    impurity = bits if controls["measure"].label == "entropy" else differ
    return gain_of(answers, labels, impurity, controls["weight by size"].value)


def ranking(explorer, table=None, target="play"):
    table = weather() | {"ID": range(14)} if table is None else table
    column, score = (
        list(table[explorer.controls["feature"].value]),
        explorer.controls["score"].value,
    )
    readings = gain_of(column, list(table[target]), differ if score == "Gini gain" else bits)
    if score == "gain ratio":
        readings |= {
            "Split information": bits(column),
            "Gain ratio": readings["Gain"] / (bits(column) or 1),
        }
    return readings


def luck(explorer):
    groups = np.arange(14) % explorer.controls["groups"].value
    shuffled = np.random.RandomState(explorer.controls["deal"].value).permutation(PLAY)
    after = sum(
        size
        / 14
        * stats.hypergeom.pmf(noes, 14, 5, size)
        * stats.entropy([noes, size - noes], base=2)
        * children
        for size, children in Counter(Counter(groups).values()).items()
        for noes in range(min(size, 5) + 1)
    )
    return gain_of(groups, shuffled) | {"Average gain of all deals": bits(PLAY) - after}


def plain_gain(parent, children):
    return stats.entropy(parent, base=2) - np.mean(stats.entropy(children, base=2, axis=1))


def nats(children):
    return mutual_info_score(None, None, contingency=np.array(children))


def best_without_weights(values, labels, thresholds):
    return max(thresholds, key=lambda cut: gain_of(values <= cut, labels, weighted=False)["Gain"])


def best_gain(values, labels, thresholds):
    return max(gain_of(values <= cut, labels)["Gain"] for cut in thresholds)


INSTRUCTIONS = [
    Add("Run this in", "explore.threshold_split({{best_cut.values}}, {{best_cut.labels}})"),
]
ORACLES = {
    explore.threshold_split: threshold,
    explore.rank_features: ranking,
    explore.random_groups: luck,
}

emails, points, trips = map(Workbook(5).given, ["spam", "best_cut", "three_ways"])
journeys = [trips.train, trips.bus, trips.car]
SAME_RESULT = {"broken_ratio": ["sum to mean"]}  # entropy uses only the proportions
WRONG = {
    "search": [(best_gain, "Give its threshold"), (best_without_weights, "averaged as equals")],
    "spam": [
        (plain_gain(emails.yes + emails.no, [emails.yes, emails.no]), "averaged as equals"),
        (nats([emails.yes, emails.no]), "natural logarithm"),
        (
            nats([emails.yes, emails.no]) / math.log(2)
            + stats.entropy([*emails.yes, *emails.no], base=2)
            - stats.entropy(emails.yes + emails.no, base=2),
            "joins two lists",
        ),
    ],
    "any_split": [
        (plain_gain, "averaged as equals"),
        (
            lambda parent, children: stats.entropy(parent, base=2) - nats(children) / math.log(2),
            "after the split",
        ),
        (
            lambda parent, children: (
                1 - stats.entropy(parent, base=2) + nats(children) / math.log(2)
            ),
            "taken to be 1",
        ),
        (
            lambda parent, children: (
                stats.entropy(parent, base=2)
                - stats.entropy(children, base=2, axis=1) @ (children / parent)
            ),
            "A weight is one number",
        ),
    ],
    "best_cut": [
        (points.values[0], "another gains more"),
        (99, "gains 0.000"),
        ((1, 2), "one number"),
    ],
    "three_ways": [(nats(journeys) / math.log(2), "gain in entropy"), (0.9, "not the answer")],
    "broken_ratio": [
        (lambda parent, children: nats(children) / stats.entropy(parent), "for each class"),
        (lambda parent, children: nats(children) / math.log(2), "gain alone"),
        (
            lambda parent, children: nats(children) / math.log(2) / len(children),
            "number of children",
        ),
    ],
}


def scores_by(score):
    explorer = put(explore.rank_features(id_column=True), {"score": score})
    scores = {}
    for feature in explorer.controls["feature"].options:
        assert_shows(put(explorer, {"feature": feature}), ranking(explorer))
        scores[feature] = float(explorer.readout[-1].shown)
    return sorted(scores.items(), key=lambda item: -item[1])


def test_the_id_column_comes_first_by_every_score_even_gain_ratio():
    order = ["ID", "outlook", "humidity", "windy", "temperature"]
    for score, values in {
        "information gain": [0.940, 0.247, 0.152, 0.048, 0.029],
        "Gini gain": [0.459, 0.116, 0.092, 0.031, 0.019],
        "gain ratio": [0.247, 0.156, 0.152, 0.049, 0.019],
    }.items():
        assert scores_by(score) == list(zip(order, values, strict=True))


def test_without_weights_the_best_threshold_moves_from_the_middle_to_an_end():
    def best(weighted):
        explorer = put(explore.threshold_split(), {"weight by size": weighted})
        return max(
            explore.SWEETNESS,
            key=lambda cut: float(shown(put(explorer, {"threshold": cut}))["Gain"]),
        )

    assert (best(True), best(False)) == (4.6, 7.8)


def test_moving_the_two_strays_gains_the_whole_bit():
    explorer = put(explore.threshold_split(), {"threshold": 5})
    explorer.points["point"].drag(1, (6, 0))
    explorer.points["point"].drag(9, (4, 0))
    assert shown(explorer)["Gain"] == "1.000"


def test_luck_can_beat_outlook_with_four_groups_and_does_on_average_from_five():
    explorer = explore.random_groups()
    assert any(float(shown(put(explorer, {"deal": deal}))["Gain"]) > 0.247 for deal in range(1, 6))
    averages = [
        float(shown(put(explorer, {"groups": n}))["Average gain of all deals"])
        for n in range(1, 15)
    ]
    assert averages == sorted(averages)
    assert averages[3] < 0.247 < averages[4]


def test_one_deal_in_four_into_three_groups_does_as_well_as_outlook():
    outlook = nats([[0, 4], [2, 3], [3, 2]])
    deals = Counter(
        tuple(np.bincount(np.array(noes) % 3, minlength=3)) for noes in combinations(range(14), 5)
    )
    lucky = sum(
        ways
        for noes, ways in deals.items()
        if nats([noes, np.subtract([5, 5, 4], noes)]) > outlook - 1e-9
    )
    assert lucky / deals.total() == pytest.approx(1 / 4, abs=0.005)


def test_the_average_by_luck_is_the_average_of_every_deal():
    labels = "aaabbcc"
    deals = [[row in first for row in range(7)] for first in combinations(range(7), 3)]
    average = np.mean([gain_of(deal, labels)["Gain"] for deal in deals])
    assert explore.gain_by_luck(np.array([3, 2, 2]), np.array([3, 4])) == pytest.approx(average)


@pytest.mark.parametrize(
    ("values", "labels"),
    [([150.25, 171, 168, 190], list("abca")), ([4, 4, 4], [0, 1, 1]), ([1], ["only"])],
)
def test_own_points(values, labels):
    explorer = explore.threshold_split(values, labels)
    assert explorer.points["point"].xy[:, 0].tolist() == values
    assert_shows(explorer, threshold(explorer, labels))
    assert float(shown(explore.random_groups(labels))["Gain"]) == pytest.approx(
        bits(labels), abs=0.001
    )


def test_an_own_impurity_drives_the_gain_and_an_unwritten_one_is_explained():
    explorer = explore.threshold_split(impurity=lambda counts: 1 - max(counts) / sum(counts))
    assert_shows(explorer, {"Impurity before": 1 / 2, "Impurity after": 4 / 12, "Gain": 2 / 12})
    explorer = explore.threshold_split(impurity=lambda counts: ...)
    assert shown(explorer) == {}
    assert "gives nothing back yet" in explorer.readout[0]


def test_the_charts_make_room_for_an_own_impurity_above_one():
    explorer = put(explore.threshold_split(impurity=min), {"threshold": 5})
    line, blocks = explorer.sheet.panels
    assert_shows(explorer, {"Impurity before": 6, "Impurity after": 1, "Gain": 5})
    assert line.ax.get_yticklabels()[-1].get_text() == "6"
    assert blocks.y[1] > 6


def test_the_charts_fit_a_corrected_function(monkeypatch):
    shell = SimpleNamespace(execution_count=1, factor=1)
    monkeypatch.setitem(remembered.__globals__, "get_ipython", lambda: shell)
    explorer = explore.threshold_split(impurity=lambda counts: shell.factor * min(counts))
    assert shown(put(explorer, {"threshold": 5}))["Gain"] == "5.000"
    shell.execution_count, shell.factor = 2, 10
    assert shown(explorer)["Gain"] == "50.000"
    assert explorer.sheet.panels[0].ax.get_yticklabels()[-1].get_text() == "60"


@pytest.mark.parametrize(("scale", "offset"), [(0.001, 0), (0.001, 51.507), (1e6, 0)])
def test_the_best_gain_is_within_reach_in_any_units(scale, offset):
    explorer = explore.threshold_split(offset + scale * np.array(explore.SWEETNESS))
    explorer.controls["threshold"].go_near(offset + scale * 5)
    assert float(shown(explorer)["Gain"]) == pytest.approx(0.35, abs=0.0005)


def test_the_numbers_in_the_folded_answers():
    fruit, deals = explore.threshold_split(), explore.random_groups()
    assert shown(put(fruit, {"threshold": 5}))["Impurity after"] == "0.650"
    assert shown(put(fruit, {"threshold": 1}))["Impurity after"] == "0.911"
    assert shown(put(fruit, {"weight by size": False}))["Gain"] == "0.503"
    gains = [float(shown(put(deals, {"deal": deal}))["Gain"]) for deal in range(1, 31)]
    assert sum(gain > 0.247 for gain in gains) == 12


@pytest.mark.filterwarnings("ignore:Clustering metrics", "ignore:The number of unique classes")
def test_scikit_learn_takes_a_measurement_for_an_id_column():
    assert mutual_info_score(explore.SWEETNESS, explore.FRUIT) == pytest.approx(math.log(2))


def test_the_labels_beside_the_gain_stop_short_of_the_edge():
    assert np.unique(np.asarray(put(explore.threshold_split(), {}).sheet.image())[:, -8:]).size == 1


def test_a_wrong_threshold_gets_only_the_advice_that_fits_it():
    shortfall = Workbook(5).exercises["best_cut"].shortfall
    assert shortfall(3.5).endswith("exactly on the threshold goes left.")
    assert shortfall(2.2).endswith("another gains more.")
    asked = 0
    for exercise in (Workbook(5, seed).exercises["best_cut"] for seed in range(21)):
        values, labels = exercise.given["values"], exercise.given["labels"]
        plain = {
            cut: gain_of(values <= cut, labels, weighted=False)["Gain"] for cut in values + 0.2
        }
        for cut, gain in plain.items():
            if advice := exercise.shortfall(cut):
                assert ("weight by size" in advice) == (gain > max(plain.values()) - 1e-9)
                asked += "weight by size" in advice
    assert asked


@pytest.mark.filterwarnings("error")
def test_long_class_names_leave_room_for_the_plot():
    explorer = explore.rank_features(
        {"a": range(8), "b": [f"a very long class name, {n}" for n in range(8)]}, "b"
    )
    assert shown(explorer)["Gain"] == "3.000"
    assert explorer.sheet.panels[0].ax.bbox.width > 300


def test_an_own_table_with_a_constant_column():
    table = pd.DataFrame(
        {"$kind$": list("aabbc"), "same": [1] * 5, "pet": list("xyzzx")}, index=[9, 7, 5, 3, 1]
    )
    explorer = put(explore.rank_features(table, "pet"), {"score": "gain ratio"})
    for feature in ("$kind$", "same"):
        assert_shows(put(explorer, {"feature": feature}), ranking(explorer, table, "pet"))


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (
            lambda: explore.threshold_split([1, 2, 3]),
            "12 entries, but there must be one for each of the 3",
        ),
        (lambda: explore.threshold_split(range(9), range(9)), "9 classes"),
        (lambda: explore.rank_features(target="golf"), "one of the columns"),
        (
            lambda: explore.rank_features({"a": [1], "play": [1, 2]}),
            "one for each of the 2 examples",
        ),
        (lambda: explore.rank_features({"a": ["x", None], "play": [1, 2]}), "missing"),
        (lambda: explore.rank_features([1, 2]), "dictionary of columns"),
        (lambda: explore.random_groups([0] * 201), "from 1 to 200"),
    ],
)
def test_bad_data_is_refused(make, words):
    with pytest.raises((ValueError, TypeError), match=words):
        make()


def test_the_best_threshold_is_on_the_slider_for_every_seed():
    for seed in range(21):
        exercise = Workbook(5, seed).exercises["best_cut"]
        values, labels = exercise.given["values"], exercise.given["labels"]
        best = max(values, key=lambda cut: mutual_info_score(values <= cut, labels))
        assert exercise.judge(best + 0.2).status == "right"
        assert 0 < best + 0.2 < 10
