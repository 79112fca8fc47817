"""How far apart two points are.

A point is a list of coordinates. Give two points and get one float. Or give arrays of points,
with the coordinates on the last axis, and get an array of distances.
"""

import numpy as np
from numpy.typing import ArrayLike

from .checks import as_positive, check_points_match
from .floats import Measure, overflow_safe, subtract, to_the_power


def gaps(a: ArrayLike, b: ArrayLike) -> np.ndarray:
    """|a - b|: how far apart the points are along each axis.

    >>> gaps([1, 5], [4, 1])
    array([3., 4.])
    """
    difference = subtract(a, b, ("a", "b"), check_points_match)
    return np.abs(difference, out=difference)


@overflow_safe
def euclidean(a: ArrayLike, b: ArrayLike) -> Measure:
    """The straight-line distance: square the gaps, add them up, take the square root.

    >>> euclidean([0, 0], [3, 4])
    5.0
    """
    return np.sqrt(np.sum(gaps(a, b) ** 2, axis=-1))


@overflow_safe
def manhattan(a: ArrayLike, b: ArrayLike) -> Measure:
    """The taxi's distance: add up the gaps.

    >>> manhattan([0, 0], [3, 4])
    7.0
    """
    return np.sum(gaps(a, b), axis=-1)


@overflow_safe
def chebyshev(a: ArrayLike, b: ArrayLike) -> Measure:
    """The chess king's distance: the longest gap.

    >>> chebyshev([0, 0], [3, 4])
    4.0
    """
    return np.max(gaps(a, b), axis=-1)


@overflow_safe
def minkowski(a: ArrayLike, b: ArrayLike, p: float) -> Measure:
    """Raise each gap to the power p, add them up, take the p-th root.

    >>> [minkowski([0, 0], [3, 4], p) for p in (1, 2, np.inf)]
    [7.0, 5.0, 4.0]
    """
    p = as_positive(p, "p")
    if p == np.inf:
        return chebyshev(a, b)
    powers = to_the_power(gaps(a, b), p)
    return np.sum(powers, axis=-1) ** (1 / p)
