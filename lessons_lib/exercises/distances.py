"""Exercises for lesson 01."""

import numpy as np

from lessons_lib.exercises.answers import as_typed
from lessons_lib.exercises.checking import Exercise, Random, Reach, WorkOut, Write
from lessons_lib.metrics import chebyshev, euclidean, manhattan

NO_ROOT = "The square root is missing: that is the area of the big square, not the length of its side."
NO_ABSOLUTE = "The absolute value is missing, so a gap can come out negative."


def point_pairs(random: Random) -> list[tuple[np.ndarray, np.ndarray]]:
    """Pairs of points, from ones to do in your head to ones with negative coordinates in many dimensions."""
    easy = [((0, 0), (3, 4)), ((3, 4), (0, 0)), ((1, 5), (4, 1)), ((2, 2), (2, 2)), ((0, 0, 0), (1, 2, 2))]
    harder = [random.uniform(-9, 9, (2, dimensions)).round(1) for dimensions in (2, 3, 4, 5, 7) for _ in range(4)]
    return [(np.array(a, float), np.array(b, float)) for a, b in easy] + [(a, b) for a, b in harder]


def crow(random: Random) -> Exercise:
    return Write(
        title="the crow's distance",
        hint="`(a - b) ** 2` squares every gap at once. Add them with `np.sum`, then take `np.sqrt` of the total.",
        reference=euclidean,
        cases=point_pairs(random),
        mistakes={
            NO_ROOT: lambda a, b: np.sum((a - b) ** 2),
            "The gaps were added before they were squared. Square each gap first.": lambda a, b: abs(np.sum(a - b)),
            "That is the total of the gaps. Square each, add the squares, and take the root last of all.": manhattan,
            "The squares were never added up, so there is one number for each axis.": lambda a, b: np.abs(a - b),
            "Only two coordinates were used, and a point can have any number.": lambda a, b: euclidean(a[:2], b[:2]),
            "Python reads `total ** 1 / 2` as `(total ** 1) / 2`. Use `np.sqrt(total)`.": (
                lambda a, b: np.sum((a - b) ** 2) / 2
            ),
        },
    )


def taxi(random: Random) -> Exercise:
    a = random.randint(20, 40), random.randint(-30, 0)
    b = random.randint(-30, 0), random.randint(1, 19)
    gaps = np.subtract(b, a)
    return WorkOut(
        title="a taxi ride",
        hint="Find the gap along x and the gap along y. From 5 to −2 the gap is 7. Then add the two gaps.",
        given={"a": a, "b": b},
        expected=manhattan(a, b),
        mistakes={
            NO_ABSOLUTE: gaps.sum(),
            "One gap was taken away from the other. Both are driven, so add their absolute values.": -gaps.sum(),
            "That is the straight line, and the taxi has to keep to the streets.": euclidean(a, b),
            "That is the larger gap alone, and the taxi has to drive both.": chebyshev(a, b),
            "A minus sign was dropped before subtracting. From 5 to −2 is 7, not 3.": manhattan(np.abs(a), np.abs(b)),
        },
    )


def king(random: Random) -> Exercise:
    return Write(
        title="a king who walks backwards",
        hint="Work out `a - b` by hand for the failing input. Can a number of moves be negative?",
        reference=chebyshev,
        cases=point_pairs(random),
        starter=lambda a, b: np.max(a - b),
        mistakes={
            NO_ABSOLUTE: lambda a, b: np.max(b - a),
            "The absolute value comes too late. Take it of each gap, and then find the largest.": (
                lambda a, b: abs(np.max(a - b))
            ),
            "That adds the gaps, as the taxi does. The king needs only the largest.": manhattan,
        },
    )


def twice(random: Random) -> Exercise:
    a, moves = (random.randint(1, 5), random.randint(1, 5)), random.randint(15, 56) / 10

    def shortfall(b: np.ndarray) -> str | None:
        taxi, king = manhattan(a, b), chebyshev(a, b)
        if np.allclose([taxi, king], [2 * moves, moves]):
            return None
        return f"With B at {as_typed(tuple(b))}, Chebyshev is {king:g} and Manhattan is {taxi:g}."

    return Reach(
        title="Manhattan twice Chebyshev",
        hint="The sum of two gaps is twice the larger gap only when the smaller one is just as large.",
        given={"a": a, "moves": moves, "blocks": 2 * moves},
        shape=(2,),
        shortfall=shortfall,
    )


def songs(random: Random) -> Exercise:
    a, b = random.randint(0, 50, 4), random.randint(50, 100, 4)
    a[1::2], b[1::2] = b[1::2].copy(), a[1::2].copy()
    return WorkOut(
        title="two songs",
        hint="There are four gaps. Square each, add the four squares, and take the square root.",
        given={"a": a, "b": b},
        expected=euclidean(a, b),
        mistakes={
            NO_ROOT: euclidean(a, b) ** 2,
            "That is the Manhattan distance: the gaps were not squared.": manhattan(a, b),
            "Only the first two features were used. All four count.": euclidean(a[:2], b[:2]),
        },
    )


EXERCISES = [crow, taxi, king, twice, songs]
