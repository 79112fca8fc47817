"""Exercises for lesson 17."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from lessons_lib.exercises.checking import Choose, Exercise, Random, WorkOut, Write
from lessons_lib.explorers.forests import best_stump
from lessons_lib.models import grow_tree


def majority(random: Random) -> Exercise:
    right = random.choice([*range(55, 69), *range(72, 90)]) / 100  # the lesson works out 0.7
    all_three, one_way = right**3, right**2 * (1 - right)
    return WorkOut(
        title="three voters",
        hint="The vote is right if all three trees are right, or if exactly two are.",
        method="Multiply three chances for each way. Any one of the three can be wrong.",
        reasoning=f"The chance of all three is {all_three:.3f}; of just two, 3 × {one_way:.3f}.",
        given={"right": right},
        expected=all_three + 3 * one_way,
        mistakes={
            "That is the chance that all three are right. Two are enough.": all_three,
            "That is the chance that exactly two are right. Add all three.": 3 * one_way,
            "Any of the three trees can be the wrong one: that is three ways.": all_three + one_way,
            "That is the chance that at least one is right. It takes two.": 1 - (1 - right) ** 3,
        },
    )


def vote(points: np.ndarray, labels: np.ndarray, bags: Sequence, new: np.ndarray) -> np.ndarray:
    return np.mean([grow_tree(points[bag], labels[bag]).predict(new) for bag in bags], axis=0)


def vote_with_other_bags(change: Callable[[np.ndarray], Sequence]) -> Callable[..., np.ndarray]:
    return lambda points, labels, bags, new: vote(points, labels, change(bags), new)


def forest(random: Random) -> Exercise:
    def counts(
        points: np.ndarray,
        labels: np.ndarray,
        bags: Sequence,
        new: np.ndarray,
    ) -> np.ndarray:
        return vote(points, labels, bags, new) * len(bags)

    no_bags = vote_with_other_bags(lambda bags: [np.arange(len(bags[0]))])
    first_bag = vote_with_other_bags(lambda bags: [bags[0]])
    last_bag = vote_with_other_bags(lambda bags: [bags[-1]])
    digs = np.array([[1.0, 1], [2, 5], [6, 2], [8, 7]]), np.array([0, 0, 1, 1])
    bags = np.array([[0, 0, 2, 2], [1, 1, 3, 3], [0, 1, 1, 1]])
    cases = [(*digs, bags, np.array([[4.0, 4], [9, 9]]))]
    for count, features, trees in [(8, 2, 4), (10, 3, 5)]:
        points, new = random.uniform(0, 10, (2, count, features)).round(1)
        cases.append((points, np.arange(count) % 2, random.choice(count, (trees, count)), new))
    return Write(
        title="build a forest",
        hint="Each row of `bags` gives one tree, which gives a 0 or a 1 for every new place.",
        method=(
            "Start a total at 0. For each bag, grow a tree on `points[bag]` and `labels[bag]`, and "
            "add its predictions for `new`. Divide by the number of bags."
        ),
        reasoning="Votes are 0s and 1s, so their mean is the share of the trees that say 1.",
        reference=vote,
        cases=cases,
        mistakes={
            "Every tree saw all the digs, so they are all alike. Use each bag's rows.": no_bags,
            "Only the last tree voted. Add up the votes inside the loop.": last_bag,
            "Only the first tree voted. Is `return` inside the loop?": first_bag,
            "Those are counts of votes. Divide by the number of trees.": counts,
            "Those are the winners. Give the share of the votes.": lambda *case: vote(*case) > 0.5,
        },
    )


def one_round(random: Random) -> Exercise:
    first, second = random.choice(range(10, 26), 2, replace=False)
    third, fourth = random.choice(range(55, 76), 2, replace=False)
    rate = random.choice([0.2, 0.3, 0.4, 0.6])
    sides = np.array([first + second, third + fourth]) / 2
    mean = sides.mean()
    return WorkOut(
        title="one round of boosting",
        hint="Before the round, the prediction is the same everywhere: the mean of all four.",
        method=(
            "Subtract the mean from each harvest. The stump gives the mean residual of each side. "
            "Add rate × that to the old prediction."
        ),
        reasoning=(
            f"The model starts at {mean:g}. The stump gives {sides[0] - mean:g} on the left and "
            f"{sides[1] - mean:g} on the right, and {rate:g} of each is added."
        ),
        given={"first": first, "second": second, "third": third, "fourth": fourth, "rate": rate},
        expected=(mean + rate * (sides - mean)).tolist(),
        mistakes={
            "That adds the whole stump. Multiply it by the rate.": sides,
            "That is the change. Add it to the old prediction.": rate * (sides - mean),
            "The stump was fitted to the harvests. Fit it to the residuals.": mean + rate * sides,
        },
    )


def add_stumps(
    x: np.ndarray, y: np.ndarray, rate: float, rounds: int, *, slip: str = ""
) -> np.ndarray:
    """Boosting, done rightly or with one `slip`."""
    start = 0 if slip == "from zero" else y.mean()
    predicted = np.full(len(y), float(start))
    for _ in range(rounds):
        wanted = {"targets": y, "stale": y - start}.get(slip, y - predicted)
        predicted = predicted + rate * best_stump(x, wanted)
    return predicted


def boost(random: Random) -> Exercise:
    def reference(x: np.ndarray, y: np.ndarray, rate: float, rounds: int) -> np.ndarray:
        return add_stumps(x, y, rate, rounds)

    few = np.array([1.0, 2, 3, 4]), np.array([10.0, 20, 50, 80])
    cases = [(*few, 0.5, 1), (*few, 0.5, 2)]
    for count, rate, rounds in [(6, 1.0, 3), (9, 0.3, 8)]:
        cases.append((np.arange(float(count)), random.uniform(5, 80, count).round(3), rate, rounds))
    return Write(
        title="build the booster",
        hint="Keep one array of predictions, and improve it a little in every round.",
        method=(
            "Start from `np.mean(y)`. In each round, work out the residuals, fit a stump to them, "
            "and add `rate` times the stump to the predictions."
        ),
        reasoning="The residuals are worked out afresh each round, so a stump mends what is left.",
        reference=reference,
        cases=cases,
        mistakes={
            "The stumps were fitted to `y`. Fit them to the residuals.": partial(
                add_stumps, slip="targets"
            ),
            "The residuals never change. Work them out inside the loop.": partial(
                add_stumps, slip="stale"
            ),
            "The predictions start from 0. Start from the mean of `y`.": partial(
                add_stumps, slip="from zero"
            ),
            "Each stump was added whole. Multiply it by `rate`.": lambda x, y, _, rounds: (
                add_stumps(x, y, 1, rounds)
            ),
        },
    )


def evidence(random: Random) -> Exercise:
    return Choose(
        title="which evidence?",
        hint="The tree has learned its training digs by heart, ticket numbers and all.",
        method="Look for the measure that uses digs which played no part in growing the tree.",
        reasoning=(
            "On new digs, a question that only fitted luck is no help. "
            "So shuffling the tickets there costs next to nothing, unless they truly matter."
        ),
        expected="shuffle validation",
        misleading={
            "gain": "A column with many values offers many thresholds, and some gain by luck.",
            "shuffle training": "The tree memorised those digs, so even useless columns count.",
        },
    )


EXERCISES = [majority, forest, one_round, boost, evidence]
