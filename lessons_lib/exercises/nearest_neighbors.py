"""Exercises for lesson 07."""

from itertools import permutations

import numpy as np

from lessons_lib.exercises.answers import as_typed
from lessons_lib.exercises.checking import Exercise, Random, Reach, WorkOut, Write
from lessons_lib.explorers.drawing.labelled_points import SHAPE_NAMES
from lessons_lib.explorers.nearest_neighbors import voters
from lessons_lib.metrics import euclidean, manhattan
from lessons_lib.models import fit_scaler, knn_predict, standardize
from lessons_lib.models.neighbours import majority_vote

UPSET_AT_THE_START = (0, 2)  # the explorer opens on a circle that is outvoted by triangles


def ball(random: Random) -> Exercise:
    query = random.randint(20, 40, 2)
    gaps = np.array([(1, 2), (4, 5), (9, 10), (15, 15), (1, 24)]) + random.randint(0, 3, (5, 2))
    gaps *= random.randint(1, 5)
    points = (query + gaps * random.choice([-1, 1], (5, 2)))[[2, 4, 0, 3, 1]]
    distances = np.sort(euclidean(query, points))
    return WorkOut(
        title="how big is the ball?",
        hint="The ball stops growing as soon as it holds three points. Which one is on its edge?",
        method="Work out all five distances from the query, put them in order, and take the third.",
        reasoning=f"The ball reaches the third of the distances {as_typed(distances.round(2))}.",
        given={"query": query, "points": points},
        expected=distances[2],
        mistakes={
            "The square root is missing.": distances[2] ** 2,
            "That reaches the nearest point only, and the ball must hold three.": distances[0],
            "That reaches the second nearest point, and the ball must hold three.": distances[1],
            "That is the fourth nearest. Python counts from 0, so use place 2.": distances[3],
            "That is a Manhattan distance. Square the gaps, add, and take the root.": (
                manhattan(query, points[0])
            ),
        },
    )


def vote(random: Random) -> Exercise:
    def reference(votes: list[str]) -> str:
        return majority_vote(np.array(votes))

    easy = ["red red white", "red white white", "white red", "red white", "white red red white"]
    cases = [(text.split(),) for text in easy]
    for count in (1, 3, 5, 5, 7, 7, 9):
        cases.append((random.choice(["red", "pink", "white"], count).tolist(),))
    return Write(
        title="count the votes",
        hint="Walk along the votes as a judge would, keeping in mind who is winning so far.",
        method="Start with the first vote as the winner. For each vote in the list, compare its "
        "count with the winner's, and make it the winner only if its count is larger.",
        reasoning="A later class takes over only with strictly more votes. So a tie stays with "
        "the class that came first, which has the nearest voter.",
        reference=reference,
        cases=cases,
        mistakes={
            "That is always the first vote. The others can outvote it.": lambda votes: votes[0],
            "That is the last word in the alphabet. Compare the counts, not the words.": max,
            "That is the winner's number of votes. Give back the winner itself.": (
                lambda votes: votes.count(reference(votes))
            ),
            "A tie went to the last of the tied votes. Use `>`, not `>=`.": (
                lambda votes: reference(votes[::-1])
            ),
        },
    )


def classify(random: Random) -> Exercise:
    def reference(points: np.ndarray, labels: np.ndarray, query: np.ndarray, k: int) -> int:
        return int(knn_predict(points, labels, [query], k)[0])

    def rows(points: np.ndarray, query: np.ndarray) -> np.ndarray:
        return np.argsort(euclidean(query, points))

    line = np.array([(9.0, 0), (1, 0), (3, 0), (4, 0), (7, 0)])
    cases = [(line, np.array([0, 0, 1, 1, 0]), np.zeros(2), k) for k in (1, 3, 5)]
    while len(cases) < 60:  # two classes, an odd k and no equal distances, so there are no ties
        table = random.randint(0, 20, (8, random.randint(2, 4))).astype(float)
        points, query = table[:7], table[7]
        if len(set(euclidean(query, points))) == len(points):
            labels = random.permutation([0, 0, 0, 1, 1, 1, random.randint(2)])
            labels *= random.randint(1, 3)
            cases.append((points, labels, query, int(random.choice([1, 3, 5]))))
    # With three classes the winner can have under half of the votes, so no average finds it.
    row = np.column_stack([np.arange(1.0, 8), np.zeros(7)])
    for classes in permutations(range(3)):
        cases.append((row, np.take(classes, [1, 0, 2, 0, 1, 0, 2]), np.zeros(2), 7))
    return Write(
        title="the whole classifier",
        hint="There are three steps: measure, sort, count. Give each a line or two of its own.",
        method="Get one distance for each row. `np.argsort` turns those into row numbers, of "
        "which you want the first k. Pick those rows of `labels`, and find the commonest.",
        reasoning="The distances only choose who votes. After that, only the labels matter.",
        reference=reference,
        cases=cases,
        mistakes={
            "Only the nearest point has a vote. All k should.": (
                lambda x, y, query, k: reference(x, y, query, 1)
            ),
            "That is the median of the votes. Labels are names, not amounts: count them.": (
                lambda x, y, query, k: np.median(y[rows(x, query)[:k]])
            ),
            "That rounds the mean of the votes. Labels are names, not amounts: count them.": (
                lambda x, y, query, k: round(np.mean(y[rows(x, query)[:k]]))
            ),
            "Three points vote, whatever `k` is. Put `k` in place of the 3.": (
                lambda x, y, query, k: reference(x, y, query, 3)
            ),
            "The furthest points are voting. `np.argsort` puts the nearest first.": (
                lambda x, y, query, k: np.bincount(y[rows(x, query)[-k:]]).argmax()
            ),
            "The first k rows are voting, whatever their distance.": (
                lambda x, y, query, k: np.bincount(y[:k]).argmax()
            ),
            "The row numbers are voting. Use them to pick out those rows of `labels`.": (
                lambda x, y, query, k: np.bincount(rows(x, query)[:k]).argmax()
            ),
            "Those are the votes. Count them, and give back the winner.": (
                lambda x, y, query, k: y[rows(x, query)[:k]]
            ),
            "That is the Manhattan distance. Square the gaps.": (
                lambda x, y, query, k: knn_predict(x, y, [query], k, p=1)[0]
            ),
            "That is the winner's number of votes. `np.argmax` says whose they are.": (
                lambda x, y, query, k: np.bincount(y[rows(x, query)[:k]]).max()
            ),
        },
    )


def _upsets(x: float, k: int) -> list[tuple[float, int, int]]:
    """Each y at which 1 and k neighbours disagree, with their two predictions.

    The slider's stops on either side must show the same, so that the place is easy to find.
    """
    places = [(x, y / 10) for y in range(101)]
    alone, together = (knn_predict(*voters(), places, count) for count in (1, k))
    pairs = list(zip(alone.tolist(), together.tolist(), strict=True))
    upsets = []
    for stop in range(1, 100):
        first, winner = pairs[stop]
        is_steady = pairs[stop - 1] == pairs[stop] == pairs[stop + 1]
        if is_steady and first != winner and pairs[stop] != UPSET_AT_THE_START:
            upsets.append((stop / 10, first, winner))
    return upsets


def outvoted(random: Random) -> Exercise:
    upsets: list[tuple[float, int, int]] = []
    while not upsets:
        k = int(random.choice([5, 7, 9]))
        x = random.randint(10, 91) / 10
        upsets = _upsets(x, k)
    y, first, winner = upsets[random.randint(len(upsets))]
    first_name, winner_name = str(SHAPE_NAMES[first]), str(SHAPE_NAMES[winner])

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
        hint=f"Look for a {first_name} that has strayed near a crowd of {winner_name}s.",
        method=f"With k = 1, find the stretch of y that predicts {first_name}. "
        f"Then set k to {k}, and go slowly over that stretch again.",
        reasoning=f"At y = {y:g} the nearest point is a {first_name}, but the {winner_name}s "
        f"win the vote among the nearest {k}. Places close by will do too.",
        given={"k": k, "x": x, "first": first_name, "winner": winner_name},
        shape=(2,),
        shortfall=shortfall,
        example=(x, y),
    )


def leave_one_out(random: Random) -> Exercise:
    def mistakes(points: np.ndarray, labels: np.ndarray, k: int, skip: int = 1) -> np.ndarray:
        """Whether each point is misjudged by the k that follow its `skip` nearest."""
        winners = []
        for point in points:
            rows = np.argsort(euclidean(point, points))[skip : skip + k]
            winners.append(majority_vote(labels[rows]))
        return np.array(winners) != labels

    def reference(points: np.ndarray, labels: np.ndarray, k: int) -> float:
        return mistakes(points, labels, k).mean()

    line = np.array([(0.0, 0), (1, 0), (3, 0), (7, 0)])
    cases = [(line, np.array([0, 0, 0, 1]), 1)]
    for count, features, k in [(6, 2, 3), (9, 2, 1), (12, 3, 3), (20, 2, 5), (30, 3, 3)]:
        points = random.uniform(0, 10, (count, features)).round(3)
        cases.append((points, random.permutation(np.arange(count) % 2), k))
    return Write(
        title="no voting for yourself",
        hint="Sort the points by their distance from one of their own. Which one comes first?",
        method="Loop over the row numbers. Use that row as the query, and sort as before, but "
        "take `order[1 : k + 1]` to skip the point itself. Count the winners that are wrong.",
        reasoning="Each point is nearest to itself, at place 0 of the order. Without that vote "
        "it is judged as a new point would be, and k = 1 no longer looks perfect.",
        reference=reference,
        cases=cases,
        mistakes={
            "Each point still votes for itself, so that is the plain training error.": (
                lambda points, labels, k: mistakes(points, labels, k, skip=0).mean()
            ),
            "That is the number of mistakes. Divide it by the number of points.": (
                lambda points, labels, k: mistakes(points, labels, k).sum()
            ),
            "That is the accuracy. Count the winners that differ from the label.": (
                lambda points, labels, k: 1 - reference(points, labels, k)
            ),
        },
    )


def same_scale(random: Random) -> Exercise:
    def reference(training: np.ndarray, new: np.ndarray) -> np.ndarray:
        return fit_scaler(training).transform(new)

    cases = [(np.array([(1.0, 100), (3, 300)]), np.array([(4.0, 200), (6, 600)]))]
    for features in (1, 2, 3, 5):
        training = random.normal(5, 3, (6, features)).round(1)
        cases.append((training, random.normal(8, 2, (3, features)).round(1)))
    return Write(
        title="two different rulers",
        hint="One argument is never used. What should the function have learned from it?",
        method="New points are compared with training points, so both need the same mean and "
        "the same standard deviation. Work out both from `training`.",
        reasoning="A gap means something only if both of its ends were measured with one ruler. "
        "The training points were standardised first, so theirs is the ruler to use.",
        reference=reference,
        cases=cases,
        starter=lambda training, new: standardize(new),
        mistakes={
            "The standard deviation still comes from the new points.": (
                lambda training, new: (new - training.mean(axis=0)) / new.std(axis=0)
            ),
            "The mean still comes from the new points.": (
                lambda training, new: (new - new.mean(axis=0)) / training.std(axis=0)
            ),
            "Each column needs its own mean and deviation: keep `axis=0`.": (
                lambda training, new: (new - training.mean()) / training.std()
            ),
            "That scales the training points. Give back the new ones.": (
                lambda training, new: standardize(training)
            ),
        },
    )


EXERCISES = [ball, outvoted, vote, classify, leave_one_out, same_scale]
