"""Means and differences from the mean that stay accurate however far the data is from the origin."""

import numpy as np


def centred(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each column's differences from its mean, and the means.

    Averaging the differences from the first row keeps digits that adding up the values themselves would lose.
    It also gives a constant column a mean of exactly that constant.

    >>> centred(np.array([0.1, 0.1, 0.1]))[0]
    array([0., 0., 0.])
    """
    differences = np.subtract(values, values[0], order="F")  # F: quick column sums
    shift = differences.mean(axis=0)
    differences -= shift
    return differences, values[0] + shift


def cluster_means(
    points: np.ndarray, labels: np.ndarray, centers: np.ndarray
) -> np.ndarray:
    """The mean of each centre's points. A centre with no points stays where it is."""
    from scipy.sparse import csc_array

    rows, k = np.arange(len(points) + 1), len(centers)
    # For each centre, a row of 0s and 1s that marks its points.
    members = csc_array((np.ones(len(points)), labels, rows), shape=(k, len(points)))
    sizes = np.bincount(labels, minlength=k)[:, None]
    # As in `centred`, average the differences from one of the cluster's own points.
    one_member = np.zeros(k, dtype=int)
    one_member[labels] = rows[:-1]
    excess = points[one_member].take(labels, axis=0)
    excess -= points
    means = points[one_member] - members @ excess / np.maximum(sizes, 1)
    return np.where(sizes > 0, means, centers)


def unit_of(values: np.ndarray) -> float:
    """A power of two near the largest value. Dividing by it is exact, and leaves numbers that are safe to square."""
    return float(np.ldexp(1.0, np.frexp(max(values.max(), -values.min()))[1]))
