"""k-means: move k centres until the squared distances from the points to them stop falling."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..metrics import euclidean, proportions, sum_of_squared_errors
from ..metrics.floats import mean_of
from .checks import as_cluster_count, as_points, as_whole, check_spread


class Clustering(NamedTuple):
    """The centres, the number of each point's nearest centre, and the SSE."""

    centers: np.ndarray
    labels: np.ndarray
    sse: float


def kmeans(points: ArrayLike, k: int, seed: int = 0) -> Clustering:
    """Start from well-spread centres, and step until nothing moves."""
    centers = kmeans_plus_plus(points, k, seed)
    for clustering in kmeans_steps(points, centers):
        last = clustering
    return last


def kmeans_steps(points: ArrayLike, centers: ArrayLike) -> Iterator[Clustering]:
    """Give each point to its nearest centre, move each centre to its mean, repeat.

    >>> [step.sse for step in kmeans_steps([[0], [2], [10]], centers=[[0], [2]])]
    [64.0, 20.0, 2.0]
    """
    points = as_points(points)
    centers = as_points(centers, "centers", columns=points.shape[1]).copy()

    seen = []
    while centers.tolist() not in seen:
        seen.append(centers.tolist())
        labels = assign_points(points, centers)
        sse = sum_of_squared_errors(points, centers[labels])
        yield Clustering(centers, labels, sse)
        centers = move_centers(points, labels, centers)


def assign_points(points: np.ndarray, centers: np.ndarray) -> np.ndarray:
    """The number of each point's nearest centre: the lowest, if several tie."""
    distances = [euclidean(points, center) for center in centers]
    return np.argmin(distances, axis=0)


def move_centers(points: np.ndarray, labels: np.ndarray, centers: np.ndarray) -> np.ndarray:
    """Each centre at the mean of its points. A centre with no points stays put."""
    moved = centers.copy()
    for number in range(len(centers)):
        members = points[labels == number]
        if len(members) > 0:
            moved[number] = mean_of(members)
    return moved


def kmeans_plus_plus(points: ArrayLike, k: int, seed: int = 0) -> np.ndarray:
    """Pick k of the points as starting centres, favouring those far from the others.

    >>> sorted(kmeans_plus_plus([[0, 0], [0, 0], [9, 9]], k=2).tolist())
    [[0.0, 0.0], [9.0, 9.0]]
    """
    points = as_points(points)
    check_spread(points)
    k = as_cluster_count(k, points)
    random = np.random.default_rng(as_whole(seed, "seed", least=0))

    centers = [random.choice(points)]
    distances = euclidean(points, centers[0])  # from each point to its nearest centre
    while len(centers) < k:
        chances = proportions(distances**2)
        candidates = random.choice(points, size=2 + int(np.log(k)), p=chances)
        options = [np.minimum(distances, euclidean(points, c)) for c in candidates]
        best = np.argmin([np.sum(option**2) for option in options])  # the lowest SSE
        centers.append(candidates[best])
        distances = options[best]
    return np.array(centers)
