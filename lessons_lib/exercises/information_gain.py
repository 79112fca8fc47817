"""Exercises for lesson 05."""

from collections.abc import Callable

import numpy as np

from lessons_lib.exercises.checking import Choose, Exercise, Random, Reach, WorkOut, Write
from lessons_lib.explorers.information_gain import FRUIT, SWEETNESS, unweighted_gain
from lessons_lib.metrics import entropy, gain_ratio, gini, information_gain
from lessons_lib.metrics.impurity import Impurity
from lessons_lib.models.splits import best_split, children_at

UNWEIGHTED = "The children were averaged as equals. Weight each by its share of the examples."
NOT_SUBTRACTED = "That is the impurity after the split. Take it away from the parent's impurity."
ADDED = "Each child counted in full. Multiply its impurity by its share of the examples."


def splits(random: Random) -> list[tuple[np.ndarray, np.ndarray]]:
    """Parents and their children, from ones to do in your head to ones with many classes."""
    easy = [[[1, 0], [0, 1]], [[1, 1], [1, 1]], [[2, 0], [2, 4]], [[2, 0], [0, 2], [2, 2]]]
    harder = [
        random.randint(1, 20, shape) for shape in [(2, 2), (3, 2), (2, 3), (5, 4)] for _ in range(3)
    ]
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
        "The parent's impurity was taken to be 1. Work it out from the parent's counts.": 1
        - (before - gain),
        "`+` joins two lists end to end. For the parent, add the counts class by class.": (
            impurity(children.ravel()) - (before - gain)
        ),
    }


def spam(random: Random) -> Exercise:
    children = np.array(
        [
            [random.randint(8, 30), random.randint(1, 3)],
            [random.randint(2, 12), random.randint(35, 70)],
        ]
    )
    parent = children.sum(axis=0)
    gain = information_gain(parent, children)
    return WorkOut(
        title="a spam filter",
        hint="You are given the two children. What are the parent's counts?",
        method=(
            "The parent is [all the spam, all the rest]. A child's weight is its total over the "
            "parent's total. Take the weighted entropies away from the parent's entropy."
        ),
        reasoning=(
            f"The parent is {parent.tolist()}, with {entropy(parent):.3f} bits. After the split, "
            f"{entropy(parent) - gain:.3f} bits are left on average. The gain is the drop."
        ),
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
        after = sum(child.sum() / parent.sum() * entropy(child) for child in children)
        return entropy(parent) - after

    def making(mistake: str) -> Callable:
        return lambda parent, children: usual_mistakes(children, entropy)[mistake]

    def weighted_class_by_class(parent: np.ndarray, children: np.ndarray) -> np.ndarray:
        return entropy(parent) - sum(child / parent * entropy(child) for child in children)

    cases = splits(random)
    return Write(
        title="gain for any split",
        hint=(
            "In exercise 1 you did the same thing to each child. A loop can do it to any number."
        ),
        method=(
            "Keep a running total, starting at 0. For each child, add its weight times its "
            "entropy. After the loop, take the total away from the parent's entropy."
        ),
        reasoning=(
            "A child's weight is the chance that an example lands in it. So the total is the "
            "entropy that is left on average, and the gain is what has gone."
        ),
        reference=gain,
        cases=cases,
        mistakes={
            **{sentence: making(sentence) for sentence in usual_mistakes(cases[0][1], entropy)},
            "A weight is one number: the sum of the child's counts over the sum of the parent's.": (
                weighted_class_by_class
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

    best = best_split(values, labels)
    assert best

    def shortfall(threshold: float) -> str | None:
        cuts = np.append(values, threshold)  # the learner's is last
        children = children_at(cuts, values, labels, np.arange(2))
        parent = np.bincount(labels)
        gains, unweighted = information_gain(parent, children), unweighted_gain(parent, children)
        is_best = gains >= gains.max() - 1e-9
        if is_best[-1]:
            return None
        verdict = (
            f"A threshold of {threshold:g} gains {gains[-1]:z.3f} bits, and another gains more."
        )
        if threshold in values[1:][is_best[:-2]]:
            return f"{verdict} A point exactly on the threshold goes left."
        if unweighted[-1] >= unweighted.max() - 1e-9:
            return f"{verdict} Is `weight by size` ticked?"
        return verdict

    return Reach(
        title="the best threshold",
        hint="Where would one cut leave the fewest points on the wrong side?",
        method=(
            "Keep the measure at entropy and the box ticked. Move the threshold to the middle "
            "of the curve's highest step."
        ),
        reasoning=(
            f"The highest step gains {best.gain:.3f} bits. Any threshold on that step makes the "
            "same two children, so it is just as good."
        ),
        given={"values": values, "labels": labels},
        shape=(),
        shortfall=shortfall,
        example=best.threshold,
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
        hint="Start with the whole office. How many were on time, and how many late?",
        method=("Follow exercise 1, with `gini` in place of `entropy`, and three weights."),
        reasoning=(
            f"The parent is {parent.tolist()}, with a Gini impurity of {gini(parent):.3f}. From "
            f"that, take each child's Gini impurity times its share of the {parent.sum()} "
            "people."
        ),
        given=dict(zip(["train", "bus", "car"], children, strict=True)),
        expected=information_gain(parent, children, gini),
        within=0.00051,
        mistakes=usual_mistakes(children, gini)
        | {
            "That is the gain in entropy. Use Gini impurity throughout.": information_gain(
                parent, children
            )
        },
    )


def broken_ratio(random: Random) -> Exercise:
    def ratio(parent: np.ndarray, children: np.ndarray) -> float:
        return gain_ratio(parent, children)

    return Write(
        title="the wrong price",
        hint=(
            "Print `sizes` for the failing input. How many examples does each child really hold?"
        ),
        method=("Take the child [2, 4]. Compare its `len` with the number of examples in it."),
        reasoning=(
            "`len(child)` is the number of classes, which is the same for every child. A "
            "child's size is the sum of its counts."
        ),
        reference=ratio,
        cases=splits(random),
        starter=lambda parent, children: (
            information_gain(parent, children) / np.log2(len(children))
        ),
        mistakes={
            "Those totals are for each class. The sizes are the totals for each child.": (
                lambda parent, children: information_gain(parent, children) / entropy(parent)
            ),
            "That is the gain alone. Divide it by the split information.": information_gain,
            "That divides by the number of children, not by the entropy of their sizes.": (
                lambda parent, children: information_gain(parent, children) / len(children)
            ),
        },
    )


def fair_score(random: Random) -> Exercise:
    return Choose(
        title="choose a score",
        hint="What happened to the gain when the mornings were dealt into many groups?",
        method=("Look for the score that allows for how finely a question divides the examples."),
        reasoning=(
            "The street makes 40 small children, so it gains a good deal by luck. Gain ratio "
            "divides by the split information, which softens that unfair lead."
        ),
        expected="gain ratio",
        misleading={
            "information gain": "With five customers to a street, many look lopsided by luck.",
            "Gini gain": "It has the same bias as information gain, towards many small children.",
            "entropy": "It describes the 200 customers as one group, whatever the feature.",
            "RMSE": "It scores predictions of a quantity. Here we score questions about a class.",
        },
    )


def search(random: Random) -> Exercise:
    def gains_of(case: tuple, gain_of: Callable = information_gain) -> np.ndarray:
        values, labels, thresholds = case
        children = children_at(thresholds, values, labels, np.unique(labels))
        return gain_of(children[0].sum(axis=0), children)

    def best_threshold(values: np.ndarray, labels: np.ndarray, thresholds: np.ndarray) -> float:
        return thresholds[gains_of((values, labels, thresholds)).argmax()]

    def without_weights(values: np.ndarray, labels: np.ndarray, thresholds: np.ndarray) -> float:
        return thresholds[gains_of((values, labels, thresholds), unweighted_gain).argmax()]

    def always(position: int) -> Callable:
        return lambda values, labels, thresholds: thresholds[position]

    thresholds = np.array([1.5, 2.5, 3.5])
    cases = [
        (np.array([1, 2, 3, 4]), np.array([0, 0, 1, 1]), thresholds),
        (np.array([4, 1, 3, 2]), np.array([1, 0, 0, 0]), thresholds),
        (np.array(SWEETNESS), np.unique(FRUIT, return_inverse=True)[1], np.array([1, 3.5, 5, 8])),
    ]
    while len(cases) < 14:
        size = random.randint(6, 13)
        case = (random.permutation(size), random.randint(0, 3, size), np.arange(size - 1) + 0.5)
        *_, second, first = np.sort(gains_of(case))
        if first - second > 0.01:  # a clear winner
            cases.append(case)
    return Write(
        title="let the machine choose",
        hint="Solve it for one threshold first: what is its gain? Then try them all.",
        method=(
            "For each threshold, pick out the left labels and the right labels, work out the "
            "gain, and append it to a list. `np.argmax` gives the position of the largest gain."
        ),
        reasoning=("The machine needs no insight. It scores every question, and keeps the best."),
        reference=best_threshold,
        cases=cases,
        mistakes={
            UNWEIGHTED: without_weights,
            "That is the best gain. Give its threshold.": lambda *case: gains_of(case).max(),
            "That is the best threshold's position. Look it up in `thresholds`.": (
                lambda *case: gains_of(case).argmax()
            ),
            "That is always the first threshold. Is `return` inside the loop?": always(0),
            "That is always the last threshold. Keep track of which was best.": always(-1),
        },
    )


EXERCISES = [spam, any_split, best_cut, three_ways, broken_ratio, fair_score, search]
