"""Means and differences from the mean that stay accurate however far the data is from the origin."""

import numpy as np


def centred(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each column's differences from its mean, and the means.

    Averaging the differences from the first row keeps digits that adding up the values themselves would lose.
    It also gives a constant column a mean of exactly that constant.

    >>> centred(np.array([0.1, 0.1, 0.1]))[0]
    array([0., 0., 0.])
    """
    differences = np.subtract(values, values[0], order="F")  # column by column in memory, for quick column sums
    shift = differences.mean(axis=0)
    differences -= shift
    return differences, values[0] + shift


def unit_of(values: np.ndarray) -> float:
    """A power of two near the largest value. Dividing by it is exact, and leaves numbers that are safe to square."""
    return float(np.ldexp(1.0, np.frexp(max(values.max(), -values.min()))[1]))
