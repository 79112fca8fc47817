import math
from fractions import Fraction
from itertools import accumulate, combinations, product
from types import SimpleNamespace

import numpy as np
import pytest
from scipy import special, stats

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import entropy_and_gini as explore
from lessons_lib.explorers.engine import remembered
from lessons_lib.explorers.entropy_and_gini.marbles import COLOUR_NAMES
from tests.engine.support import colour_at
from tests.lessons.running import Edit
from tests.lessons.support import assert_shows, picture_of, put, shown


def bits(counts):
    return stats.entropy(counts, base=2)


def pairs_that_differ(counts):
    return (
        sum(a * b for (i, a), (j, b) in product(enumerate(counts), repeat=2) if i != j)
        / sum(counts) ** 2
    )


def counts_in(explorer):
    return [explorer.controls[name].value for name in COLOUR_NAMES if name in explorer.controls]


def surprise(explorer, total=32):
    share = explorer.controls["blue"].value / total
    return {"Share of blue": share} | ({"Surprise": -math.log2(share)} if share else {})


def bag(explorer):
    counts = counts_in(explorer)
    if not any(counts):
        return {}
    parts = [
        -count / sum(counts) * math.log2(count / sum(counts)) if count else 0 for count in counts
    ]
    return {f"Part from {name}": part for name, part in zip(COLOUR_NAMES, parts, strict=False)} | {
        "Entropy": bits(counts)
    }


def game(explorer, seed=0):
    def pick(weights, luck):
        return next(
            i for i, edge in enumerate(accumulate(weights)) if luck < Fraction(edge, sum(weights))
        )

    counts = counts_in(explorer)
    if not any(counts):
        return {}
    commonest = [int(i == counts.index(max(counts))) for i in range(len(counts))]
    guesses = [counts, [1] * len(counts), commonest][explorer.controls["guess"].index]
    rounds = np.random.RandomState(seed).rand(explorer.controls["rounds"].value, 2).tolist()
    misses = sum(
        a * b for (i, a), (j, b) in product(enumerate(counts), enumerate(guesses)) if i != j
    )
    return {
        "Missed so far": np.mean(
            [pick(counts, drawn) != pick(guesses, guessed) for drawn, guessed in rounds]
        ),
        "Chance of a miss": misses / sum(counts) / sum(guesses),
        "Gini": pairs_that_differ(counts),
    }


def curves(explorer):
    share = explorer.controls["share of blue"].value
    return {"Entropy": bits([share, 1 - share]), "Gini": 2 * share * (1 - share)}


def without_care_for_zero(counts):
    return -np.sum(counts / counts.sum() * np.log2(counts / counts.sum()))


INSTRUCTIONS = [
    Edit("Change the cell to", "two_class_curves()", "two_class_curves(impurity=my_entropy)"),
]
ORACLES = {
    explore.surprise_of_blue: surprise,
    explore.bag_of_marbles: bag,
    explore.guessing_game: game,
    explore.two_class_curves: curves,
}

rare, goal, pets = map(Workbook(4).given, ["rare", "fill_the_bag", "shelter"])
animals = [pets.cats, pets.dogs, pets.rabbits]
WRONG = {
    "pairs": [
        (lambda labels: np.mean([a != b for a, b in combinations(labels, 2)]), "with itself"),
        (lambda labels: np.mean([a == b for a in labels for b in labels]), "that match"),
        (lambda labels: sum(a != b for a in labels for b in labels), "a count"),
    ],
    "rare": [
        (math.log(1 + rare.others / rare.green), "natural logarithm"),
        (math.log2(rare.others / rare.green), "towards the total"),
    ],
    "average_surprise": [
        (without_care_for_zero, "0 × log 0"),
        (lambda counts: np.sum(counts / sum(counts) * np.log2(sum(counts) / counts)), "0 × log 0"),
        (stats.entropy, "natural logarithm"),
        (lambda counts: -bits(counts), "sign is wrong"),
        (
            lambda counts: special.entr(counts[counts > 0] / sum(counts)) / math.log(2),
            "Add them up",
        ),
    ],
    "fill_the_bag": [
        ((goal.total - 10, 5, 5), "more lopsided"),
        ((goal.total, 0, 0), "each at least 1"),
        ((1, 1, 1), f"add up to {goal.total}"),
    ],
    "shelter": [
        (0, "before they were squared"),
        (1 - pairs_that_differ(animals), "chance of a hit"),
    ],
    "broken_gini": [
        (lambda counts: 1 - sum(counts / sum(counts)) ** 2, "before they were squared"),
        (lambda counts: sum((counts / sum(counts)) ** 2), "chance of a hit"),
        (lambda counts: abs(1 - sum((counts / len(counts)) ** 2)), "only hides the bug"),
    ],
}


@pytest.mark.parametrize("counts", [(7,), (0, 0), (59, 71, 48), (200, 0, 1, 2, 3, 4, 5, 6)])
def test_own_counts(counts):
    explorer = explore.bag_of_marbles(counts)
    assert counts_in(explorer) == list(counts)
    assert_shows(explorer, bag(explorer))
    explorer = explore.guessing_game(counts, seed=3)
    assert_shows(explorer, game(explorer, seed=3))


def test_an_own_bag_for_surprise():
    assert_shows(
        explore.surprise_of_blue(1, 200), {"Share of blue": 0.005, "Surprise": math.log2(200)}
    )


@pytest.mark.parametrize("counts", [(1.5, 2), (-1, 2), (201, 1), ("blue", "orange"), [1] * 9, ()])
def test_bad_counts_are_refused(counts):
    with pytest.raises(ValueError, match="`counts`"):
        explore.bag_of_marbles(counts)


def test_bad_shares_are_refused():
    with pytest.raises(ValueError, match="from 0 to 1"):
        explore.two_class_curves(25)
    with pytest.raises(ValueError, match="from 0 to `total`"):
        explore.surprise_of_blue(5, 4)


def test_an_own_function_gets_a_reading_and_its_failure_at_zero_is_explained():
    assert shown(explore.bag_of_marbles(impurity=pairs_that_differ))["Your function"] == "0.625"
    explorer = explore.two_class_curves(impurity=without_care_for_zero)
    assert shown(explorer)["Your function"] == "0.811"
    assert shown(put(explorer, {"share of blue": 0}))["Entropy"] == "0.000"
    assert "gave back nan" in explorer.readout[-1]


@pytest.mark.parametrize(("way", "chance"), [(0, 0.375), (1, 0.5), (2, 0.25)])
def test_the_game_settles_on_the_chance_of_a_miss(way, chance):
    explorer = put(explore.guessing_game(), {"rounds": 1000})
    explorer.controls["guess"].index = way
    assert float(shown(explorer)["Missed so far"]) == pytest.approx(chance, abs=0.03)


def test_the_misses_are_gold_only_when_their_area_is_the_gini():
    explorer, gold = explore.guessing_game(), []
    for way in range(3):
        explorer.controls["guess"].index = way
        put(explorer, {"rounds": 10})
        red, _, blue = colour_at(explorer, (0.8, 0.05))  # orange drawn, blue guessed
        gold.append(red > blue)
    assert gold == [True, False, False]


def test_the_parts_on_screen_add_up_to_the_entropy_on_screen():
    for counts in [(20, 20, 20), (12, 6, 1), (20, 1, 1)]:
        explorer = put(explore.bag_of_marbles(counts), {})
        total = explorer.readout[-1]
        assert f"{sum(map(float, total.formula.split(' + '))):.3f}" == total.shown


def test_the_numbers_in_the_folded_answers():
    assert [bits([19, 1]), math.log2(20)] == pytest.approx([0.29, 4.32], abs=0.005)
    assert [bits([8, 1, 1]), bits([7, 3, 0])] == pytest.approx([0.92, 0.88], abs=0.005)
    assert [pairs_that_differ([8, 1, 1]), pairs_that_differ([7, 3, 0])] == pytest.approx(
        [0.34, 0.42]
    )


def test_a_shrinking_class_gets_a_smaller_part():
    explorer = explore.bag_of_marbles()
    assert shown(explorer)["Part from green"] == "0.500"
    assert shown(put(explorer, {"green": 1}))["Part from green"] == "0.224"
    assert shown(put(explorer, {"blue": 6, "green": 6}))["Entropy"] == "1.585"


def test_gini_is_the_squared_error_of_the_mean_when_each_class_has_an_axis():
    for counts in np.random.default_rng(0).integers(1, 9, (20, 4)):
        points = np.repeat(np.eye(4), counts, axis=0)
        assert points.var(axis=0).sum() == pytest.approx(pairs_that_differ(counts))


def test_a_corrected_function_gets_a_new_curve(monkeypatch):
    shell = SimpleNamespace(execution_count=1)
    monkeypatch.setitem(remembered.__globals__, "get_ipython", lambda: shell)
    right_at_the_ring_only = [lambda counts: bits([25, 75])]
    explorer = explore.two_class_curves(impurity=lambda counts: right_at_the_ring_only[0](counts))
    before = picture_of(put(explorer, {}))
    right_at_the_ring_only[0] = bits
    shell.execution_count += 1
    assert picture_of(put(explorer, {})) != before


def test_the_bag_can_be_filled_on_the_sliders_for_every_seed():
    for seed in range(21):
        exercise = Workbook(4, seed).exercises["fill_the_bag"]
        bags = [(exercise.given["total"] - a - b, a, b) for a, b in product(range(1, 8), repeat=2)]
        assert any(
            max(counts) <= 20 and exercise.judge(counts).status == "right" for counts in bags
        ), seed
