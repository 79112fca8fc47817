"""Exercises for lesson 05."""

import numpy as np

from lessons_lib.exercises.checking import Exercise, Random, Reach, WorkOut, Write
from lessons_lib.explorers.information_gain import unweighted_gain
from lessons_lib.metrics import entropy, gain_ratio, gini, information_gain
from lessons_lib.metrics.impurity import Impurity
from lessons_lib.models.splits import children_at

UNWEIGHTED = "The children were averaged as equals. Weight each by its share of the parent's examples."
NOT_SUBTRACTED = "That is the impurity after the split. Take it away from the parent's impurity."
ADDED = "Each child counted in full. Multiply its impurity by its weight: the sum of its counts over the parent's."


def splits(random: Random) -> list[tuple[np.ndarray, np.ndarray]]:
    """Parents and their children, from ones to do in your head to ones with many children and classes."""
    easy = [[[1, 0], [0, 1]], [[1, 1], [1, 1]], [[2, 0], [2, 4]], [[2, 0], [0, 2], [2, 2]]]
    harder = [random.randint(1, 20, shape) for shape in [(2, 2), (3, 2), (2, 3), (5, 4)] for _ in range(3)]
    return [(children.sum(axis=0), children) for children in [*map(np.array, easy), *harder]]


def usual_mistakes(children: np.ndarray, impurity: Impurity) -> dict[str, float]:
    """What each usual slip gives in place of the gain."""
    parent = children.sum(axis=0)
    before, each = impurity(parent), [impurity(child) for child in children]
    gain = information_gain(parent, children, impurity)
    return {
        UNWEIGHTED: before - float(np.mean(each)),
        NOT_SUBTRACTED: before - gain,
        ADDED: before - sum(each),
        "The subtraction is the wrong way round. Gain is before minus after.": -gain,
        "The parent's impurity was taken to be 1. Work it out from the parent's counts.": 1 - (before - gain),
        "`+` joins two lists end to end. For the parent, add the children's counts class by class.": (
            impurity(children.ravel()) - (before - gain)
        ),
    }


def spam(random: Random) -> Exercise:
    children = np.array(
        [[random.randint(8, 30), random.randint(1, 3)], [random.randint(2, 12), random.randint(35, 70)]]
    )
    parent = children.sum(axis=0)
    gain = information_gain(parent, children)
    return WorkOut(
        title="a spam filter",
        hint="The parent is [all the spam, all the rest]. A child's weight is its total over the parent's total.",
        given={"yes": children[0], "no": children[1]},
        expected=gain,
        within=0.00051,
        mistakes=usual_mistakes(children, entropy)
        | {"That used the natural logarithm. Bits need `np.log2`.": gain * np.log(2)},
    )


def any_split(random: Random) -> Exercise:
    def gain(parent: np.ndarray, children: np.ndarray) -> float:
        return information_gain(parent, children)

    def using(parent: np.ndarray, children: np.ndarray) -> float:
        return entropy(parent) - sum(child.sum() / parent.sum() * entropy(child) for child in children)

    cases = splits(random)
    return Write(
        title="gain for any split",
        hint="Start `after` at 0. For each child, add `np.sum(child) / np.sum(parent) * entropy(child)` to it.",
        reference=gain,
        cases=cases,
        mistakes={
            **{
                sentence: lambda parent, children, sentence=sentence: usual_mistakes(children, entropy)[sentence]
                for sentence in usual_mistakes(cases[0][1], entropy)
            },
            "A weight is one number: the sum of the child's counts over the sum of the parent's.": (
                lambda parent, children: entropy(parent) - sum(child / parent * entropy(child) for child in children)
            ),
            "Only two children were used, and a question can have more answers than that.": (
                lambda parent, children: using(parent, children[:2])
            ),
            "Only the first child was used. Is `return` inside the loop?": (
                lambda parent, children: using(parent, children[:1])
            ),
            "Only the last child was used. Add each child's part to a running total.": (
                lambda parent, children: using(parent, children[-1:])
            ),
        },
    )


def best_cut(random: Random) -> Exercise:
    values = np.sort(random.choice(np.arange(1, 20) / 2, 10, replace=False))
    labels = (np.arange(10) >= random.randint(3, 8)).astype(int)
    labels[random.choice([1, 8])] ^= 1  # one stray, so that no threshold is perfect

    def shortfall(threshold: float) -> str | None:
        children = children_at(np.append(values, threshold), values, labels, np.arange(2))  # theirs is last
        parent = np.bincount(labels)
        gains, unweighted = information_gain(parent, children), unweighted_gain(parent, children)
        is_best = gains >= gains.max() - 1e-9
        if is_best[-1]:
            return None
        verdict = f"A threshold of {threshold:g} gains {gains[-1]:z.3f} bits, and another gains more."
        if threshold in values[1:][is_best[:-2]]:
            return f"{verdict} A point exactly on the threshold goes left."
        if unweighted[-1] >= unweighted.max() - 1e-9:
            return f"{verdict} Is `weight by size` ticked?"
        return verdict

    return Reach(
        title="the best threshold",
        hint="Keep the measure at entropy and the box ticked. Move the threshold to the curve's highest step.",
        given={"values": values, "labels": labels},
        shape=(),
        shortfall=shortfall,
    )


def three_ways(random: Random) -> Exercise:
    children = np.array(
        [
            [random.randint(15, 60), random.randint(1, 6)],
            [random.randint(2, 5), random.randint(2, 5)],
            [random.randint(1, 6), random.randint(8, 40)],
        ]
    )
    parent = children.sum(axis=0)
    return WorkOut(
        title="three ways to travel",
        hint="The steps are those of exercise 1, with `gini` in place of `entropy` and three weights in place of two.",
        given=dict(zip(["train", "bus", "car"], children, strict=True)),
        expected=information_gain(parent, children, gini),
        within=0.00051,
        mistakes=usual_mistakes(children, gini)
        | {"That is the gain in entropy. Use Gini impurity throughout.": information_gain(parent, children)},
    )


def broken_ratio(random: Random) -> Exercise:
    def ratio(parent: np.ndarray, children: np.ndarray) -> float:
        return gain_ratio(parent, children)

    return Write(
        title="the wrong price",
        hint="Print `sizes` for the failing input. How many examples does each child really hold?",
        reference=ratio,
        cases=splits(random),
        starter=lambda parent, children: information_gain(parent, children) / np.log2(len(children)),
        mistakes={
            "Those totals are for each class. The sizes are the totals for each child, along the rows.": (
                lambda parent, children: information_gain(parent, children) / entropy(parent)
            ),
            "That is the gain alone. Divide it by the entropy of the children's sizes.": information_gain,
            "That divides by the number of children, not by the entropy of their sizes.": (
                lambda parent, children: information_gain(parent, children) / len(children)
            ),
        },
    )


EXERCISES = [spam, any_split, best_cut, three_ways, broken_ratio]
