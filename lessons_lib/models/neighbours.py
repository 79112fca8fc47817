"""k-nearest neighbours: a new point takes the commonest label among the points nearest to it."""

from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..metrics import minkowski
from ..metrics.checks import as_labels
from .checks import as_points, as_whole


def nearest(points: ArrayLike, queries: ArrayLike, k: int, p: float = 2) -> np.ndarray:
    """For each query, the row numbers of its k nearest points, nearest first.

    >>> nearest([[0, 0], [5, 5], [1, 1]], [[4, 4]], k=2).tolist()
    [[1, 2]]
    """
    points = as_points(points)
    queries = as_points(queries, "queries", columns=points.shape[1])
    k = as_whole(k, "k", least=1, most=len(points), why=", the number of points")

    neighbours = []
    for query in queries:
        distances = minkowski(query, points, p)
        order = np.argsort(distances, kind="stable")  # in a tie, the earlier row wins
        neighbours.append(order[:k].tolist())
    return np.array(neighbours)


def knn_predict(
    points: ArrayLike,
    labels: ArrayLike,
    queries: ArrayLike,
    k: int,
    p: float = 2,
) -> np.ndarray:
    """For each query, the commonest label of its k nearest points.

    >>> knn_predict([[0], [1], [5]], ["cat", "cat", "dog"], [[4]], k=3).tolist()
    ['cat']
    """
    points = as_points(points)
    labels = as_labels(labels, count=len(points))

    predictions = []
    for rows in nearest(points, queries, k, p):
        predictions.append(majority_vote(labels[rows]))
    return np.array(predictions, dtype=labels.dtype)


def majority_vote(votes: np.ndarray) -> Any:
    """The commonest vote. Of several that tie, the one that was cast first."""
    tally = Counter(votes)
    winner, _ = tally.most_common(1)[0]
    return winner
