"""Exercises for lesson 08."""

import numpy as np

from lessons_lib.exercises.answers import as_typed
from lessons_lib.exercises.checking import Exercise, Random, Reach, WorkOut, Write
from lessons_lib.explorers.decision_trees import three_classes
from lessons_lib.metrics import entropy, gini
from lessons_lib.models import grow_tree, split_gains
from lessons_lib.models.tree import path_of


def leaf(random: Random) -> Exercise:
    name, impurity = [("entropy", entropy), ("Gini", gini)][random.randint(2)]
    tree = grow_tree(*three_classes(), 4, impurity)
    small = sorted({node.counts for node in tree.nodes if not node.children and sum(node.counts) < 6})
    goals = [small[place] for place in random.choice(len(small), 2, replace=False)]

    def shortfall(queries: np.ndarray) -> str | None:
        for query, goal in zip(queries, goals, strict=True):
            if (reached := tree.nodes[path_of(tree, query)[-1]].counts) != goal:
                return f"{as_typed(tuple(query))} reaches a leaf with the counts {list(reached)}, not {list(goal)}."
        return None

    return Reach(
        title="reach two leaves",
        hint="Find each leaf in the diagram and trace its path from the root. Each question is a wall of its box.",
        given={"impurity": name, "first": list(goals[0]), "second": list(goals[1])},
        shape=(2, 2),
        shortfall=shortfall,
    )


def thresholds(random: Random) -> Exercise:
    def reference(values: np.ndarray) -> np.ndarray:
        return split_gains(values, np.zeros(len(values))).thresholds

    def middles(values: np.ndarray) -> np.ndarray:
        return (values[:-1] + values[1:]) / 2

    easy = [(1, 3), (1, 2, 6), (6, 1, 2), (4, 1, 4, 2)]
    harder = [np.append(random.randint(-9, 9, n), 10) for n in (3, 5, 8, 12)]
    return Write(
        title="every threshold worth trying",
        hint="Put `v = np.unique(values)`. Then `v[:-1]` and `v[1:]` line each value up with the next one.",
        reference=reference,
        cases=[(np.array(values, float),) for values in easy + harder],
        mistakes={
            "The values were not sorted first, so the pairs are not neighbours.": middles,
            "A repeated value gives a threshold on top of itself. Drop the repeats.": lambda v: middles(np.sort(v)),
            "That is half of each gap. A midpoint is the mean of two values.": lambda v: np.diff(np.unique(v)) / 2,
            "Only the lower of each pair was halved. Put brackets around the sum.": (
                lambda v: np.unique(v)[1:] + np.unique(v)[:-1] / 2
            ),
            "Only the higher of each pair was halved. Put brackets around the sum.": (
                lambda v: np.unique(v)[:-1] + np.unique(v)[1:] / 2
            ),
            "Those are the values themselves. The thresholds lie halfway between them.": np.unique,
        },
    )


def leaf_errors(random: Random) -> Exercise:
    most = [random.randint(60, 99), random.randint(20, 40), random.randint(8, 12)]
    fewest = [random.randint(1, 45), random.randint(3, 19), random.randint(6, 8)]
    counts = np.array([(most[0], fewest[0]), (fewest[1], most[1]), (most[2], fewest[2])])
    wrong, sizes = counts.min(axis=1), counts.sum(axis=1)
    return WorkOut(
        title="the error of a tree",
        hint="Each leaf predicts its larger class, so its smaller count is its mistakes. Divide their total by all.",
        given={"counts": counts},
        expected=wrong.sum() / sizes.sum(),
        within=0.00051,
        mistakes={
            "That is the share predicted rightly.": 1 - wrong.sum() / sizes.sum(),
            "That is a percentage. Give a share between 0 and 1.": round(100 * wrong.sum() / sizes.sum(), 1),
            "That is the number of mistakes. Divide it by the number of examples.": wrong.sum(),
            "Each leaf predicts its own commonest class, which is not always the first.": counts[:, 1].sum()
            / sizes.sum(),
            "The leaves were averaged as equals, but they differ in size.": np.mean(wrong / sizes),
        },
    )


def best_depth(random: Random) -> Exercise:
    def reference(depths: np.ndarray, training_errors: np.ndarray, validation_errors: np.ndarray) -> int:
        return int(depths[validation_errors.argmin()])

    cases = [(np.array([1, 3, 5]), np.array([0.3, 0.1, 0]), np.array([0.32, 0.2, 0.25]))]
    for n in (4, 5, 6, 7, 8):
        depths = np.sort(random.choice(np.arange(1, 15), n, replace=False))
        training = np.sort(random.choice(20, n, replace=False))[::-1] / 100
        cases.append((depths, training, random.choice(np.arange(20, 40), n, replace=False) / 100))
    return Write(
        title="always the deepest",
        hint="One bug is in which errors are used. For the other, ask whether `np.argmin` gives a depth or a place.",
        reference=reference,
        cases=cases,
        starter=lambda depths, training, validation: training.argmin(),
        mistakes={
            "One bug is left: that is a place in the list. Look it up in `depths`.": lambda d, t, v: v.argmin(),
            "One bug is left: the training error always favours the deepest tree.": lambda d, t, v: d[t.argmin()],
            "That is the lowest error. Give back the depth that has it.": lambda d, t, v: v.min(),
        },
    )


EXERCISES = [leaf, thresholds, leaf_errors, best_depth]
