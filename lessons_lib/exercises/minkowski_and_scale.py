"""Exercises for lesson 02."""

import numpy as np

from lessons_lib.exercises.checking import Exercise, Random, Reach, WorkOut, Write
from lessons_lib.exercises.distances import NO_ABSOLUTE, point_pairs
from lessons_lib.metrics import minkowski
from lessons_lib.models import standardize


def family(random: Random) -> Exercise:
    return Write(
        title="the whole family",
        hint="Take `np.abs(a - b)`, raise it to the power `p`, add up, and raise the total to the power `(1 / p)`.",
        reference=minkowski,
        cases=[(a, b, p) for a, b in point_pairs(random) for p in (1, 2, 3, 1.5)],
        mistakes={
            NO_ABSOLUTE: lambda a, b, p: np.sum((a - b) ** p) ** (1 / p),
            "The gaps were added before the power was taken, so the root just undoes it. Raise each gap first.": (
                lambda a, b, p: np.sum(np.abs(a - b))
            ),
            "The root is missing: raise the total to the power `(1 / p)`.": lambda a, b, p: np.sum(np.abs(a - b) ** p),
            "A square root undoes only p = 2. The root that undoes any p is the power `(1 / p)`.": (
                lambda a, b, p: np.sqrt(np.sum(np.abs(a - b) ** p))
            ),
            "Python reads `total ** 1 / p` as `(total ** 1) / p`. Put brackets round `1 / p`.": (
                lambda a, b, p: np.sum(np.abs(a - b) ** p) / p
            ),
        },
    )


def edge(random: Random) -> Exercise:
    power = random.choice([1.1, 1.2, 1.3, 1.7, 1.8, 2.4, 2.6, 2.8])  # away from 2, and from where the slider starts
    x = random.randint(55, 80) / 100
    b = x, round((1 - x**power) ** (1 / power), 2)

    def shortfall(p: float) -> str | None:
        if p < 0.5:
            return "The slider starts at p = 0.5, and the answer is one of its stops."
        length = minkowski((0, 0), b, p)
        if abs(length - 1) < 0.005:
            return None
        return f"At p = {p:g}, B's distance is {length:.2f}, so the ball must {'grow' if length > 1 else 'shrink'}."

    return Reach(
        title="on the edge",
        hint="The ball swells as p grows. Step p with the arrow keys until the readout says 1.00.",
        given={"b": b},
        shape=(),
        shortfall=shortfall,
    )


def shortcut(random: Random) -> Exercise:
    east, north = (int(root) ** 2 for root in random.choice(range(2, 16), 2, replace=False))
    direct, by_corner = minkowski((0, 0), (east, north), 0.5), east + north
    return WorkOut(
        title="an impossible short cut",
        hint="The power ½ is a square root, and the power 1/½ is a square. A leg with only one gap costs that gap.",
        given={"b": (east, north), "c": (east, 0)},
        expected=direct - by_corner,
        mistakes={
            "That is the direct trip. Now take away the two legs of the detour.": direct,
            "That is the detour. Take it away from the direct trip.": by_corner,
            "The subtraction is the wrong way round: the direct trip is the longer one.": by_corner - direct,
            "The trips differ. For each, take the square root of every gap, add the roots, and square the total.": 0,
            "Those are the roots of the gaps, added up. Square that to get the direct trip.": np.sqrt(direct),
        },
    )


def scale(random: Random) -> Exercise:
    sizes = [(3, 2), (4, 1), (4, 3), (5, 5), (8, 2)]
    tables = [(random.uniform(-9, 9, size) * 10.0 ** np.arange(size[1])).round(2) for size in sizes for _ in range(2)]
    return Write(
        title="one scale for each feature",
        hint="`table.mean()` is one number for the whole table. Use `axis` to get a mean and spread for each column.",
        reference=lambda table: standardize(table),
        cases=[(table,) for table in [np.array([(1.0, 10), (3, 50)]), *tables]],
        starter=lambda table: (table - table.mean()) / table.std(),
        mistakes={
            "Each column has its own mean now, but they still share one standard deviation.": (
                lambda table: (table - table.mean(axis=0)) / table.std()
            ),
            "Each column has its own standard deviation now, but they still share one mean.": (
                lambda table: (table - table.mean()) / table.std(axis=0)
            ),
            "`axis=1` works along each row. A feature is a column, which is `axis=0`.": (
                lambda table: (table - table.mean(axis=1)) / table.std(axis=1)
            ),
            "Python divides before it subtracts. Keep the brackets round the subtraction.": (
                lambda table: table - table.mean(axis=0) / table.std(axis=0)
            ),
        },
    )


def drowned(random: Random) -> Exercise:
    gap, extras = random.randint(3, 7), random.randint(100, 900)
    ratio = np.sqrt(extras / (extras + gap**2))
    return WorkOut(
        title="a difference drowned out",
        hint="Each gap of 1 adds 1² to the total under the square root. Find both distances, then subtract.",
        given={"gap": gap, "extras": extras},
        expected=np.sqrt(extras + gap**2) - np.sqrt(extras),
        within=0.00051,
        mistakes={
            "That is the answer with no extra features, or for Manhattan. Here the squares go under one root.": gap,
            "The square roots are missing: that is the difference between the squared distances.": gap**2,
            "That is the distance to C. Now take away the distance to B.": np.sqrt(extras + gap**2),
            "That is one distance divided by the other. To find how much farther C is, subtract.": ratio,
            "That is how many times as far C is. To find how much farther it is, subtract.": 1 / ratio,
            "The subtraction is the wrong way round: C is the farther one.": np.sqrt(extras) - np.sqrt(extras + gap**2),
        },
    )


EXERCISES = [family, edge, shortcut, scale, drowned]
