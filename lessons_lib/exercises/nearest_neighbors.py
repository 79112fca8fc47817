"""Exercises for lesson 07."""

from itertools import permutations

import numpy as np

from lessons_lib.exercises.answers import as_typed
from lessons_lib.exercises.checking import Exercise, Random, Reach, WorkOut, Write
from lessons_lib.explorers.drawing.labelled_points import SHAPE_NAMES
from lessons_lib.explorers.nearest_neighbors import voters
from lessons_lib.metrics import euclidean, manhattan
from lessons_lib.models import fit_scaler, knn_predict, standardize


def ball(random: Random) -> Exercise:
    query = random.randint(20, 40, 2)
    gaps = np.array([(1, 2), (4, 5), (9, 10), (15, 15), (1, 24)]) + random.randint(0, 3, (5, 2))
    gaps *= random.randint(1, 5)
    points = (query + gaps * random.choice([-1, 1], (5, 2)))[[2, 4, 0, 3, 1]]
    distances = np.sort(euclidean(query, points))
    return WorkOut(
        title="how big is the ball?",
        hint="Work out all five distances from the query and put them in order. The ball just reaches the third.",
        given={"query": query, "points": points},
        expected=distances[2],
        mistakes={
            "The square root is missing.": distances[2] ** 2,
            "That reaches the nearest point only, and the ball must hold three.": distances[0],
            "That reaches the second nearest point, and the ball must hold three.": distances[1],
            "That reaches the fourth nearest. Python counts from 0, so the third is at place 2.": distances[3],
            "That is a Manhattan distance. Square the gaps, add, and take the root.": manhattan(query, points[0]),
        },
    )


def classify(random: Random) -> Exercise:
    def reference(points: np.ndarray, labels: np.ndarray, query: np.ndarray, k: int) -> int:
        return int(knn_predict(points, labels, [query], k)[0])

    def vote(order: np.ndarray, labels: np.ndarray, k: int) -> int:
        return int(np.bincount(labels[order[:k]]).argmax())

    line = np.array([(9.0, 0), (1, 0), (3, 0), (4, 0), (7, 0)])
    cases = [(line, np.array([0, 0, 1, 1, 0]), np.zeros(2), k) for k in (1, 3, 5)]
    while len(cases) < 60:  # two classes, an odd k and no equal distances, so that nothing hangs on a tie
        points, query = np.split(random.randint(0, 20, (8, random.randint(2, 4))).astype(float), [7])
        if len(set(euclidean(query, points))) == len(points):
            labels = random.permutation([0, 0, 0, 1, 1, 1, random.randint(2)]) * random.randint(1, 3)
            cases.append((points, labels, query[0], int(random.choice([1, 3, 5]))))
    # With three classes the winner can have under half of the votes, so no average finds it.
    row = np.column_stack([np.arange(1.0, 8), np.zeros(7)])
    for classes in permutations(range(3)):
        cases.append((row, np.take(classes, [1, 0, 2, 0, 1, 0, 2]), np.zeros(2), 7))
    return Write(
        title="the whole classifier",
        hint="`np.argsort(distances)[:k]` gives k row numbers. Pick those rows of `labels`, and count the votes.",
        reference=reference,
        cases=cases,
        mistakes={
            "Only the nearest point has a vote. All k should.": lambda x, y, q, k: reference(x, y, q, 1),
            "That is the median of the votes. Labels are names, not amounts: count them.": (
                lambda x, y, q, k: np.median(y[np.argsort(euclidean(q, x))[:k]])
            ),
            "That rounds the mean of the votes. Labels are names, not amounts: count them.": (
                lambda x, y, q, k: round(np.mean(y[np.argsort(euclidean(q, x))[:k]]))
            ),
            "Three points vote, whatever `k` is. Put `k` in place of the 3.": lambda x, y, q, k: reference(x, y, q, 3),
            "The furthest points are voting. `np.argsort` puts the nearest first.": (
                lambda x, y, q, k: vote(np.argsort(euclidean(q, x))[::-1], y, k)
            ),
            "The first k rows are voting, whatever their distance.": lambda x, y, q, k: vote(np.arange(k), y, k),
            "The row numbers are voting. Use them to pick out those rows of `labels`.": (
                lambda x, y, q, k: vote(np.argsort(euclidean(q, x)), np.arange(len(y)), k)
            ),
            "Those are the votes. Count them, and give back the winner.": (
                lambda x, y, q, k: y[np.argsort(euclidean(q, x))[:k]]
            ),
            "That is the Manhattan distance. Square the gaps.": lambda x, y, q, k: knn_predict(x, y, [q], k, 1)[0],
            "That is the winner's number of votes. `np.argmax` says whose they are.": (
                lambda x, y, q, k: np.bincount(y[np.argsort(euclidean(q, x))[:k]]).max()
            ),
        },
    )


def outvoted(random: Random) -> Exercise:
    while True:  # until three stops in a row of the y slider show one upset, which is not the explorer's first
        k, x = int(random.choice([5, 7, 9])), random.randint(10, 91) / 10
        places = [(x, y / 10) for y in range(101)]
        pairs = np.column_stack([knn_predict(*voters(), places, count) for count in (1, k)]).tolist()
        runs = [a for a, b, c in zip(pairs, pairs[1:], pairs[2:], strict=False) if a == b == c]
        if upsets := [pair for pair in runs if pair[0] != pair[1] and pair != [0, 2]]:
            break
    first, winner = upsets[random.randint(len(upsets))]

    def shortfall(query: np.ndarray) -> str | None:
        if not np.isclose(query[0], x):
            return f"The first number is x, which must be {x:g}. Move only y."
        alone, together = (knn_predict(*voters(), [query], count)[0] for count in (1, k))
        if (alone, together) == (first, winner):
            return None
        one, many = SHAPE_NAMES[[alone, together]]
        return f"At {as_typed(tuple(query))}, k = 1 predicts {one} and k = {k} predicts {many}."

    return Reach(
        title="outvoted",
        hint=f"With k = 1, find the stretch of y that predicts {SHAPE_NAMES[first]}. Then go over it with k = {k}.",
        given={"k": k, "x": x, "first": str(SHAPE_NAMES[first]), "winner": str(SHAPE_NAMES[winner])},
        shape=(2,),
        shortfall=shortfall,
    )


def same_scale(random: Random) -> Exercise:
    def reference(training: np.ndarray, new: np.ndarray) -> np.ndarray:
        return fit_scaler(training).transform(new)

    easy = np.array([(1.0, 100), (3, 300)]), np.array([(4.0, 200), (6, 600)])
    harder = [(random.normal(5, 3, (6, n)).round(1), random.normal(8, 2, (3, n)).round(1)) for n in (1, 2, 3, 5)]
    return Write(
        title="two different rulers",
        hint="New points are compared with training points, so both must be measured from the same mean, in one unit.",
        reference=reference,
        cases=[easy, *harder],
        starter=lambda training, new: standardize(new),
        mistakes={
            "The standard deviation still comes from the new points.": lambda t, new: (new - t.mean(0)) / new.std(0),
            "The mean still comes from the new points.": lambda t, new: (new - new.mean(0)) / t.std(0),
            "Each column needs its own mean and deviation: keep `axis=0`.": lambda t, new: (new - t.mean()) / t.std(),
            "That scales the training points. Give back the new ones.": lambda t, new: standardize(t),
        },
    )


EXERCISES = [ball, classify, outvoted, same_scale]
