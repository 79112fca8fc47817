"""k-nearest neighbours: a new point takes the commonest label among the points nearest to it."""

import numpy as np
from numpy.typing import ArrayLike

from ..metrics import minkowski
from .checks import as_classes, as_k, as_points
from .search import nearest_among_many, too_many_pairs


def nearest(points: ArrayLike, queries: ArrayLike, k: int, p: float = 2) -> np.ndarray:
    """For each query, the row numbers of its k nearest points, nearest first.

    At equal distance the earlier row wins.

    >>> nearest([[0, 0], [5, 5], [1, 1]], [[4, 4]], k=2).tolist()
    [[1, 2]]
    """
    points = as_points(points)
    queries, k = as_points(queries, "queries", points.shape[1]), as_k(k, points)
    if too_many_pairs(points, queries):
        return nearest_among_many(points, queries, k, p)  # the same answer, sooner
    distances = minkowski(queries[:, None], points, p)  # a row for each query
    return np.argsort(distances, kind="stable")[:, :k]


def knn_predict(
    points: ArrayLike, labels: ArrayLike, queries: ArrayLike, k: int, p: float = 2
) -> np.ndarray:
    """For each query, the commonest label of its k nearest points.

    A tied vote goes to the nearest tied voter.

    >>> knn_predict([[0], [1], [5]], ["cat", "cat", "dog"], [[4]], k=3).tolist()
    ['cat']
    """
    classes, codes = as_classes(labels, as_points(points))
    votes = codes[nearest(points, queries, k, p)]
    return classes[winners(votes)]


def winners(votes: np.ndarray) -> np.ndarray:
    """The commonest code in each row. Of codes that are equally common, the one that comes first in the row."""
    rows = np.arange(len(votes))
    ballots = votes + rows[:, None] * (votes.max() + 1)  # a row and a code in one
    if ballots.max() > 10_000_000:  # a tally of so many would fill the memory
        ballots = np.unique(ballots, return_inverse=True)[1]
    support = np.bincount(ballots.ravel())[ballots]
    return votes[rows, support.argmax(axis=1)]
