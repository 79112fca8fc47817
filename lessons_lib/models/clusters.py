"""k-means: move k centres about until the squared distances from the points to their centres stop falling."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..metrics import proportions, sum_of_squared_errors
from .centring import cluster_means, unit_of
from .checks import as_k, as_points, as_whole
from .search import distance_table, first_true


class Clustering(NamedTuple):
    """The centres, the number of each point's nearest centre, and the sum of the squared distances to those."""

    centers: np.ndarray
    labels: np.ndarray
    sse: float


def kmeans(points: ArrayLike, k: int, seed: int = 0) -> Clustering:
    """Start from well-spread centres, and step until nothing moves. Another seed may end at another SSE.

    >>> kmeans([[0, 0], [0, 2], [9, 0], [9, 2]], k=2).sse
    4.0
    """
    steps = kmeans_steps(points, kmeans_plus_plus(points, k, seed))
    return deque(steps, maxlen=1).pop()  # keep only the last


def kmeans_steps(points: ArrayLike, centers: ArrayLike) -> Iterator[Clustering]:
    """Give each point to its nearest centre, move each centre to its mean, repeat.

    >>> [step.sse for step in kmeans_steps([[0], [2], [10]], centers=[[0], [2]])]
    [64.0, 20.0, 2.0]
    """
    points = as_points(points)
    centers = as_points(centers, "centers", points.shape[1]).copy()
    seen = set()
    while centers.tobytes() not in seen:
        seen.add(centers.tobytes())
        labels, gaps = nearest_center(points, centers)
        sse = sum_of_squared_errors(gaps, np.zeros_like(gaps))
        yield Clustering(centers, labels, sse)
        centers = cluster_means(points, labels, centers)


def kmeans_plus_plus(points: ArrayLike, k: int, seed: int = 0) -> np.ndarray:
    """Pick k of the points as starting centres, favouring those far from the others.

    Each round draws a few candidates, and keeps the one that leaves the lowest SSE.

    >>> sorted(kmeans_plus_plus([[0, 0], [0, 0], [9, 9]], k=2).tolist())
    [[0.0, 0.0], [9.0, 9.0]]
    """
    points = as_points(points)
    k, random = as_k(k, points), np.random.default_rng(as_whole(seed, "seed", 0))
    picked = [random.integers(len(points))]
    [gaps] = distance_table(points[picked], points)  # to each point's nearest centre
    while len(picked) < k:
        if not gaps.any():
            most = f"{len(picked)}, the number of different points"
            raise ValueError(f"k must be at most {most}, but is {k}.")
        unit = unit_of(gaps)  # cancels out, but keeps the squares from overflowing
        chances = proportions((gaps / unit) ** 2)
        candidates = random.choice(len(points), size=2 + int(np.log(k)), p=chances)
        new_gaps = np.minimum(gaps, distance_table(points[candidates], points))
        best = np.sum((new_gaps / unit) ** 2, axis=1).argmin()
        picked.append(candidates[best])
        gaps = new_gaps[best]
    return points[picked]


def nearest_center(
    points: np.ndarray, centers: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The number of each point's nearest centre, the lowest if several tie, and the distance to it."""
    distances = distance_table(centers, points)
    gaps = distances.min(axis=0)
    return first_true(distances == gaps), gaps
