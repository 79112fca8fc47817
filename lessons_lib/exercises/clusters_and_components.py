"""Exercises for lesson 09."""

import numpy as np

from lessons_lib.data import blobs
from lessons_lib.exercises.checking import Exercise, Random, Reach, WorkOut, Write
from lessons_lib.metrics import euclidean, manhattan, sum_of_squared_errors
from lessons_lib.models import kmeans_steps

STUCK_ABOVE = 300


def step(random: Random) -> Exercise:
    first = random.randint(1, 20)
    centres = np.array([first, first + 21])
    left, right = first + random.choice(range(1, 11), 3, replace=False), first + random.choice(range(11, 60), 3, False)
    values = np.sort([*left, *right])
    return WorkOut(
        title="one step by hand",
        hint="First list the points that are nearer to each centre. Then take the mean of each list.",
        given={"points": values, "centres": centres},
        expected=[left.mean(), right.mean()],
        mistakes={
            "Those are the totals. Divide each by the number of points in its cluster.": [left.sum(), right.sum()],
            "The old centres were counted as points. Take the mean of the points alone.": [
                np.mean([*left, centres[0]]),
                np.mean([*right, centres[1]]),
            ],
            "Those are the right centres in the wrong order. Give the smaller first.": [right.mean(), left.mean()],
            **{
                f"Check the point {values[at]}. Which is nearer to it, {centres[0]} or {centres[1]}?": [
                    values[:cut].mean(),
                    values[cut:].mean(),
                ]
                for at, cut in [(2, 2), (3, 4)]
            },
        },
    )


def sse(random: Random) -> Exercise:
    def reference(points: np.ndarray, centres: np.ndarray, labels: np.ndarray) -> float:
        return sum_of_squared_errors(points, centres[labels])

    cases = [(np.array([[0.0, 0], [0, 4], [9, 9]]), np.array([[0.0, 2], [6, 5]]), np.array([0, 0, 1]))]
    for n, k, dimensions in [(4, 1, 2), (5, 2, 1), (6, 3, 2), (9, 4, 3)]:
        points = random.randint(-9, 10, (n, dimensions))
        start = next(kmeans_steps(points, random.uniform(-9, 9, (k, dimensions)).round(1)))
        cases.append((points.astype(float), start.centers, start.labels))
    return Write(
        title="the loss of a clustering",
        hint="`centres[labels]` has the same shape as `points`. Subtract, square every gap, and add them all up.",
        reference=reference,
        cases=cases,
        mistakes={
            "That adds up the distances. SSE adds up their squares, so it needs no square root.": (
                lambda p, c, labels: euclidean(p, c[labels]).sum()
            ),
            "The gaps were not squared.": lambda p, c, labels: manhattan(p, c[labels]).sum(),
            "That is a mean, and SSE is a sum.": lambda p, c, labels: np.mean((p - c[labels]) ** 2),
            "That is a mean for each point, and SSE is a sum.": lambda p, c, labels: reference(p, c, labels) / len(p),
            "The gaps were added before they were squared.": lambda p, c, labels: np.sum(p - c[labels]) ** 2,
            "That is one squared distance for each point. Add them up.": (
                lambda p, c, labels: euclidean(p, c[labels]) ** 2
            ),
        },
    )


def stuck(random: Random) -> Exercise:
    first = random.randint(69, 82) / 10, random.randint(29, 42) / 10  # inside the right-hand blob

    def shortfall(others: np.ndarray) -> str | None:
        if not ((others >= 0) & (others <= 10)).all():
            return "Both starts must be inside the picture, with coordinates from 0 to 10."
        *_, end = kmeans_steps(blobs()[0], [first, *others])
        if len(np.unique(end.labels)) < 3:
            return "From those starts, one centre ends with no points. All three must have some."
        if end.sse > STUCK_ABOVE:
            return None
        return f"From those starts, k-means ends with an SSE of {end.sse:.1f}. It must end above {STUCK_ABOVE}."

    return Reach(
        title="get k-means stuck",
        hint="Put start 2 in the same blob as start 1, so that start 3 has to look after both of the other blobs.",
        given={"first": first, "above": STUCK_ABOVE},
        shape=(2, 2),
        shortfall=shortfall,
    )


def spread(random: Random) -> Exercise:
    def reference(points: np.ndarray, direction: np.ndarray) -> float:
        return np.var(points @ direction, ddof=1)

    cases = [(np.array([[x - 1.0, 0], [x, 0], [x + 1, 0]]), np.array([1.0, 0])) for x in (0, 10)]
    for direction in [(0, 1), (0.6, 0.8), (-0.8, 0.6), (2 / 3, 1 / 3, 2 / 3)]:
        cases.append((random.randint(0, 10, (5, len(direction))).astype(float), np.array(direction, float)))
    return Write(
        title="a variance that is too large",
        hint="Print `points.mean()` for a small table. How many numbers should the mean of some points have?",
        reference=reference,
        cases=cases,
        starter=lambda points, direction: np.sum(((points - points.mean()) @ direction) ** 2) / (len(points) - 1),
        mistakes={
            "That divides by n. Here variance divides by n − 1.": lambda points, direction: np.var(points @ direction),
            "That measures positions from the origin. Measure them from the mean of the points.": (
                lambda points, direction: np.sum((points @ direction) ** 2) / (len(points) - 1)
            ),
        },
    )


def share(random: Random) -> Exercise:
    variances = np.array([random.randint(*ends) for ends in [(40, 99), (20, 40), (8, 20), (3, 8), (1, 3)]])
    kept = variances[:2].sum() / variances.sum()
    return WorkOut(
        title="how much is kept?",
        hint="Add up the two variances that you keep. Divide by the total of all five, then multiply by 100.",
        given={"variances": variances},
        expected=100 * kept,
        within=0.051,
        mistakes={
            "That is the share as a fraction. Multiply by 100 for a percentage.": kept,
            "That is the share that is lost.": 100 * (1 - kept),
            "That is the first component alone, and you keep two.": 100 * variances[0] / variances.sum(),
            "That is the share of the components, two out of five. They do not hold equal variances.": 40,
        },
    )


EXERCISES = [step, sse, stuck, spread, share]
