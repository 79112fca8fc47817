"""Exercises for lesson 01."""

import numpy as np

from lessons_lib.exercises.answers import as_typed
from lessons_lib.exercises.checking import Choose, Exercise, Random, Reach, WorkOut, Write
from lessons_lib.metrics import chebyshev, euclidean, manhattan

NO_ROOT = "The square root is missing: that is the big square's area, not the length of its side."
NO_ABSOLUTE = "The absolute value is missing, so a gap can come out negative."


def point_pairs(random: Random) -> list[tuple[np.ndarray, np.ndarray]]:
    """Pairs of points: first some to do in your head, then some in many dimensions."""
    easy = [
        ((0, 0), (3, 4)),
        ((3, 4), (0, 0)),
        ((1, 5), (4, 1)),
        ((2, 2), (2, 2)),
        ((0, 0, 0), (1, 2, 2)),
    ]
    harder = [
        random.uniform(-9, 9, (2, dimensions)).round(1)
        for dimensions in (2, 3, 4, 5, 7)
        for _ in range(4)
    ]
    return [(np.array(a, float), np.array(b, float)) for a, b in easy] + [(a, b) for a, b in harder]


def crow(random: Random) -> Exercise:
    return Write(
        title="the crow's distance",
        hint="Which three things did you do to the gaps 3 and 4 to get 5?",
        method="Square all the gaps at once, add them with `np.sum`, and `return` the root.",
        reasoning="NumPy works on every coordinate at once, so the same steps suit any dimension.",
        reference=euclidean,
        cases=point_pairs(random),
        mistakes={
            NO_ROOT: lambda a, b: np.sum((a - b) ** 2),
            "The gaps were added before they were squared. Square each gap first.": lambda a, b: (
                abs(np.sum(a - b))
            ),
            "That is the total of the gaps. Square each before you add them up.": manhattan,
            "The squares were never added up, so there is one number for each axis.": lambda a, b: (
                np.abs(a - b)
            ),
            "Only two coordinates were used, and a point can have any number.": lambda a, b: (
                euclidean(a[:2], b[:2])
            ),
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
        hint="Sketch the two places. Does the taxi cross zero on its way?",
        method="Find the gap along x and the gap along y, then add. From 5 to −2 the gap is 7.",
        reasoning=f"The taxi drives {-gaps[0]} blocks west and {gaps[1]} north, in any order.",
        given={"a": a, "b": b},
        expected=manhattan(a, b),
        mistakes={
            NO_ABSOLUTE: gaps.sum(),
            "One gap was taken away from the other. Both are driven, so add them.": -gaps.sum(),
            "That is the straight line, and the taxi has to keep to the streets.": euclidean(a, b),
            "That is the larger gap alone, and the taxi has to drive both.": chebyshev(a, b),
            "A minus sign was dropped before subtracting. From 5 to −2 is 7, not 3.": manhattan(
                np.abs(a), np.abs(b)
            ),
        },
    )


def king(random: Random) -> Exercise:
    return Write(
        title="a king who walks backwards",
        hint="Work out `a - b` by hand for the failing input. Can a number of moves be negative?",
        method="Turn the differences into gaps before you look for the largest.",
        reasoning="A difference of −4 takes four moves, but `np.max` ranks it below −3.",
        reference=chebyshev,
        cases=point_pairs(random),
        starter=lambda a, b: np.max(a - b),
        mistakes={
            NO_ABSOLUTE: lambda a, b: np.max(b - a),
            "The absolute value comes too late. Take it first, and then find the largest.": (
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
        hint="Chebyshev tells you the larger gap. What does that leave for the smaller one?",
        method="The two gaps must be equal. Move B away from A by the same amount on both axes.",
        reasoning=(
            f"The larger gap is {moves:g} and the two add up to {2 * moves:g}, so they are equal. "
            "B lies on a diagonal through A."
        ),
        example=(a[0] + moves, a[1] + moves),
        given={"a": a, "moves": moves, "blocks": 2 * moves},
        shape=(2,),
        shortfall=shortfall,
    )


def songs(random: Random) -> Exercise:
    a, b = random.randint(0, 50, 4), random.randint(50, 100, 4)
    a[1::2], b[1::2] = b[1::2].copy(), a[1::2].copy()
    return WorkOut(
        title="two songs",
        hint="How many gaps are there between two songs?",
        method="Find the four gaps. Square each, add the four squares, and take the square root.",
        reasoning=(
            f"The gaps are {as_typed(np.abs(a - b))}. Their squares add up to "
            f"{np.sum((a - b) ** 2)}, and the distance is the root of that."
        ),
        given={"a": a, "b": b},
        expected=euclidean(a, b),
        mistakes={
            NO_ROOT: euclidean(a, b) ** 2,
            "That is the Manhattan distance: the gaps were not squared.": manhattan(a, b),
            "Only the first two features were used. All four count.": euclidean(a[:2], b[:2]),
        },
    )


def parts(random: Random) -> Exercise:
    return Choose(
        title="which distance?",
        hint="Imagine one shelf that is slightly off everywhere, and one that is badly off once.",
        method="Work out each distance for gaps of (2, 2, 2) and (0, 0, 3). Only the second fails.",
        reasoning="No gap is above 2 exactly when the largest gap is not above 2.",
        expected="Chebyshev",
        misleading={
            "Euclidean": (
                "Small gaps build up. A good shelf with gaps of (2, 2, 2) scores 3.46, "
                "which is worse than the 3 of a bad shelf with gaps of (0, 0, 3)."
            ),
            "Manhattan": (
                "It adds up gaps that are each allowed. A good shelf with gaps of (1, 1, 1) "
                "scores 3, the same as a bad shelf with gaps of (0, 0, 3)."
            ),
        },
    )


def playlist(random: Random) -> Exercise:
    easy = [
        ((0, 0), [(9, 9), (1, 2), (5, 0)]),
        ((0, 0), [(3, 4), (6, 0), (0, 8)]),  # the crow and the king would choose row 0
        ((5, 5), [(5, 4), (9, 9)]),
    ]
    cases = [(np.array(song), np.array(library)) for song, library in easy]
    for size in [(1, 2), (4, 3), (6, 4), (8, 4), (9, 5), (12, 6)] * 3:
        library = random.uniform(0, 100, size).round(1)
        cases.append((random.uniform(0, 100, size[1]).round(1), library))
    return Write(
        title="what to play next",
        hint="How did lesson 00 find the best of many rates? This is the same kind of search.",
        method=(
            "Start an empty list. For each row of `library`, append its Manhattan distance from "
            "`song`. After the loop, `np.argmin` gives the position of the smallest."
        ),
        reasoning="Most alike means least distant, so measure every row and keep the smallest.",
        reference=lambda song, library: int(np.argmin(manhattan(song, library))),
        cases=cases,
        mistakes={
            "That is the smallest distance. Give its position, which `np.argmin` finds.": (
                lambda song, library: np.min(manhattan(song, library))
            ),
            "That is the song itself. Give the number of its row.": (
                lambda song, library: library[np.argmin(manhattan(song, library))]
            ),
            "That is the farthest song. The most alike has the smallest distance.": (
                lambda song, library: np.argmax(manhattan(song, library))
            ),
            "That is the nearest by Euclidean distance, and this service uses Manhattan.": (
                lambda song, library: np.argmin(euclidean(song, library))
            ),
            "Python counts rows from 0, so the first row is row 0.": (
                lambda song, library: np.argmin(manhattan(song, library)) + 1
            ),
            "The answer is always 0. Is your `return` inside the loop? It belongs after it.": (
                lambda song, library: 0
            ),
            NO_ABSOLUTE: lambda song, library: np.argmin(np.sum(song - library, axis=1)),
        },
    )


EXERCISES = [crow, taxi, king, twice, songs, parts, playlist]
