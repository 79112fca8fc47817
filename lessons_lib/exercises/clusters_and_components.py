"""Exercises for lesson 09."""

from collections.abc import Callable
from functools import partial

import numpy as np

from lessons_lib.data import blobs
from lessons_lib.exercises.checking import Exercise, Random, Reach, WorkOut, Write
from lessons_lib.metrics import euclidean, manhattan, sum_of_squared_errors
from lessons_lib.models import kmeans_steps
from lessons_lib.models.clusters import assign_points, move_centers

STUCK_ABOVE = 300


def step(random: Random) -> Exercise:
    first = random.randint(1, 20)
    centres = np.array([first, first + 21])
    left = first + random.choice(range(1, 11), 3, replace=False)
    right = first + random.choice(range(11, 60), 3, replace=False)
    values = np.sort([*left, *right])
    means = [left.mean(), right.mean()]
    mistakes = {
        "Those are the totals. Divide each by its number of points.": [left.sum(), right.sum()],
        "The old centres were counted as points. Take the mean of the points alone.": [
            np.mean([*left, centres[0]]),
            np.mean([*right, centres[1]]),
        ],
        "Those are the right centres in the wrong order. Give the smaller first.": means[::-1],
    }
    for misplaced, cut in [(values[2], 2), (values[3], 4)]:
        question = f"Check the point {misplaced}. Which is nearer, {centres[0]} or {centres[1]}?"
        mistakes[question] = [values[:cut].mean(), values[cut:].mean()]
    return WorkOut(
        title="one step by hand",
        hint="Where on the line is the border between the two centres?",
        method="List the points that are nearer to each centre. Then take the mean of each list.",
        reasoning=f"The border is halfway between the centres, at {centres.mean():g}. Three "
        "points lie on each side of it, and each centre moves to the mean of its three.",
        given={"points": values, "centres": centres},
        expected=means,
        mistakes=mistakes,
    )


def sse(random: Random) -> Exercise:
    def reference(points: np.ndarray, centres: np.ndarray, labels: np.ndarray) -> float:
        return sum_of_squared_errors(points, centres[labels])

    easy = np.array([[0.0, 0], [0, 4], [9, 9]])
    cases = [(easy, np.array([[0.0, 2], [6, 5]]), np.array([0, 0, 1]))]
    for count, k, dimensions in [(4, 1, 2), (5, 2, 1), (6, 3, 2), (9, 4, 3)]:
        points = random.randint(-9, 10, (count, dimensions)).astype(float)
        centres = random.uniform(-9, 9, (k, dimensions)).round(1)
        cases.append((points, centres, assign_points(points, centres)))
    return Write(
        title="the loss of a clustering",
        hint="A Euclidean distance ends with a square root. What does squaring it leave?",
        method="`centres[labels]` has a row for each point. Subtract it from `points`, square "
        "every gap, and add them all up.",
        reasoning="Squaring a distance undoes its square root, and leaves a sum of squared gaps. "
        "So the SSE is all the squared gaps, of all the points, added together.",
        reference=reference,
        cases=cases,
        mistakes={
            "That adds up the distances. SSE adds up their squares, so it needs no square root.": (
                lambda points, centres, labels: euclidean(points, centres[labels]).sum()
            ),
            "The gaps were not squared.": (
                lambda points, centres, labels: manhattan(points, centres[labels]).sum()
            ),
            "That is a mean, and SSE is a sum.": (
                lambda points, centres, labels: reference(points, centres, labels) / points.size
            ),
            "That is a mean for each point, and SSE is a sum.": (
                lambda points, centres, labels: reference(points, centres, labels) / len(points)
            ),
            "The gaps were added before they were squared.": (
                lambda points, centres, labels: np.sum(points - centres[labels]) ** 2
            ),
            "That is one squared distance for each point. Add them up.": (
                lambda points, centres, labels: euclidean(points, centres[labels]) ** 2
            ),
        },
    )


def move(random: Random) -> Exercise:
    def reference(points: np.ndarray, centres: np.ndarray) -> np.ndarray:
        return move_centers(points, assign_points(points, centres), centres)

    def move_by(summary: Callable, points: np.ndarray, centres: np.ndarray) -> list:
        labels = assign_points(points, centres)
        return [summary(points[labels == number], axis=0) for number in range(len(centres))]

    def by_manhattan(points: np.ndarray, centres: np.ndarray) -> np.ndarray:
        labels = np.argmin([manhattan(points, centre) for centre in centres], axis=0)
        return move_centers(points, labels, centres)

    cases = [(np.array([[0.0, 0], [2, 4], [9, 9]]), np.array([[1.0, 1], [8, 8]]))]
    for count, k, dimensions in [(5, 2, 2), (8, 3, 2), (12, 2, 3), (40, 4, 2), (60, 5, 4)]:
        points = random.uniform(0, 10, (count, dimensions)).round(3)
        cases.append((points, points[:k].copy()))  # on a point, a centre is sure to have one
    return Write(
        title="one step of k-means",
        hint="Write two loops, one after the other. One goes over the points, one over centres.",
        method="For each point, measure its distance to every centre, and append `np.argmin` of "
        "those to a list of labels. Make that list an array. Then, for each centre's number, "
        "append the mean of the points that have that label.",
        reasoning="Assigning is lesson 07's search for the nearest neighbour, among the centres. "
        "No centre may move until every point has been assigned, so it takes two loops.",
        reference=reference,
        cases=cases,
        mistakes={
            "Those are the labels, so the first half works. Now move the centres.": assign_points,
            "The centres have not moved. Give back the means.": lambda points, centres: centres,
            "Those are totals. Each centre moves to the mean.": partial(move_by, np.sum),
            "Those are medians. Each centre moves to the mean.": partial(move_by, np.median),
            "That assigns the points by Manhattan distance. Square the gaps.": by_manhattan,
        },
    )


def stuck(random: Random) -> Exercise:
    x, y = random.randint(69, 82) / 10, random.randint(29, 42) / 10  # inside the right-hand blob

    def shortfall(others: np.ndarray) -> str | None:
        if not ((others >= 0) & (others <= 10)).all():
            return "Both starts must be inside the picture, with coordinates from 0 to 10."
        *_, end = kmeans_steps(blobs()[0], [(x, y), *others])
        if len(np.unique(end.labels)) < 3:
            return "From those starts, one centre ends with no points. All three must have some."
        if end.sse > STUCK_ABOVE:
            return None
        return f"That run ends with an SSE of {end.sse:.1f}. It must end above {STUCK_ABOVE}."

    return Reach(
        title="get k-means stuck",
        hint="The SSE is high when one centre has to serve two blobs. How could you force that?",
        method="Put start 2 in the same blob as start 1, and start 3 between the other two blobs.",
        reasoning="Starts 1 and 2 share one blob. Start 3 is nearer than they are to both of the "
        "other blobs, so it keeps them both, and nothing ever pulls a spare centre across.",
        given={"first": (x, y), "above": STUCK_ABOVE},
        shape=(2, 2),
        shortfall=shortfall,
        example=[(round(x + 0.5, 1), y), (3.8, 5.2)],
    )


def shadow(random: Random) -> Exercise:
    mean = random.randint(3, 10, 2)
    across, up = random.randint(11, 30), random.randint(1, 10)
    point = mean + np.array([across, up])
    position, error = 0.6 * across + 0.8 * up, 0.8 * across - 0.6 * up
    return WorkOut(
        title="one shadow by hand",
        hint="Start with the steps across and up that lead from the mean to the point.",
        method="The dot product of those steps with the direction is the position. Then use the "
        "triangle: error² is the squared distance from the mean, less position².",
        reasoning=f"The point is ({across}, {up}) from the mean, so its position is "
        f"0.6 × {across} + 0.8 × {up}. By Pythagoras, error² = {across}² + {up}² − {position:g}².",
        given={"point": tuple(point.tolist()), "mean": tuple(mean.tolist())},
        expected=[position, error],
        mistakes={
            "The position is right. The error still needs its square root.": [position, error**2],
            "Those are measured from (0, 0). Subtract the mean from the point first.": [
                point @ (0.6, 0.8),
                abs(point @ (0.8, -0.6)),
            ],
            "The position is right. In a triangle it is the squares of the sides that add up.": [
                position,
                euclidean(point, mean) - position,
            ],
        },
    )


def spread(random: Random) -> Exercise:
    def reference(points: np.ndarray, direction: np.ndarray) -> float:
        return np.var(points @ direction, ddof=1)

    def variance_about(middle: float, points: np.ndarray, direction: np.ndarray) -> float:
        return np.sum(((points - middle) @ direction) ** 2) / (len(points) - 1)

    cases = [(np.array([[x - 1.0, 0], [x, 0], [x + 1, 0]]), np.array([1.0, 0])) for x in (0, 10)]
    for direction in [(0, 1), (0.6, 0.8), (-0.8, 0.6), (2 / 3, 1 / 3, 2 / 3)]:
        points = random.randint(0, 10, (5, len(direction))).astype(float)
        cases.append((points, np.array(direction, float)))
    return Write(
        title="a variance that is too large",
        hint="Print `points.mean()`. How many numbers should the mean of some points have?",
        method="The mean is a point, with a coordinate for each column. Tell `.mean` which axis.",
        reasoning="With no axis, `.mean()` averages the whole table into one number. Positions "
        "were then measured from the wrong place, which can only make their squares add to more.",
        reference=reference,
        cases=cases,
        starter=lambda points, direction: variance_about(points.mean(), points, direction),
        mistakes={
            "That divides by n. Here variance divides by n − 1.": (
                lambda points, direction: np.var(points @ direction)
            ),
            "That measures positions from the origin. Measure them from the mean of the points.": (
                partial(variance_about, 0)
            ),
        },
    )


def share(random: Random) -> Exercise:
    ranges = [(40, 99), (20, 40), (8, 20), (3, 8), (1, 3)]
    variances = np.array([random.randint(low, high) for low, high in ranges])
    kept, total = variances[:2].sum(), variances.sum()
    return WorkOut(
        title="how much is kept?",
        hint="Between them, the five components hold all of the variance.",
        method="Add up the first two, divide by the total of all five, and multiply by 100.",
        reasoning=f"The components' variances add up to {total}, and the first two hold {kept}.",
        given={"variances": variances},
        expected=100 * kept / total,
        within=0.051,
        mistakes={
            "That is the share as a fraction. Multiply by 100 for a percentage.": kept / total,
            "That is the share that is lost.": 100 - 100 * kept / total,
            "That is the first component alone, and you keep two.": 100 * variances[0] / total,
            "That is two out of five, but the components do not hold equal variances.": 40,
        },
    )


EXERCISES = [step, sse, move, stuck, shadow, spread, share]
