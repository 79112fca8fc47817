"""How far apart two points are, and how alike in direction. Coordinates lie on the last axis."""

import numpy as np
from numpy.typing import ArrayLike

from .checks import as_floats, as_numbers, as_positive, check_points_match, refuse_any
from .floats import Measure, float_or_array, overflow_safe, subtract, to_the_power


def gaps(a: ArrayLike, b: ArrayLike) -> np.ndarray:
    """|a - b|: how far apart the points are along each axis."""
    a, b = np.atleast_1d(as_floats(a, "a"), as_floats(b, "b"))
    check_points_match(a, b)
    difference = subtract(a, b)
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


def cosine_similarity(a: ArrayLike, b: ArrayLike) -> Measure:
    """The dot product over the lengths: 1 if aligned, 0 at right angles, -1 if opposed.

    >>> cosine_similarity([1, 0], [3, 4])
    0.6
    """
    a, b = as_arrows(a, "a"), as_arrows(b, "b")
    check_points_match(a, b)

    dot_product = np.vecdot(a, b)
    lengths = np.sqrt(np.vecdot(a, a) * np.vecdot(b, b))  # a's length times b's
    cosine = dot_product / lengths
    return float_or_array(np.clip(cosine, -1, 1))  # rounding could take it just past 1


@np.errstate(all="ignore")
def as_arrows(values: ArrayLike, name: str) -> np.ndarray:
    """Arrows that have a direction, and lengths that are safe to multiply."""
    arrows = np.atleast_1d(as_floats(values, name))
    lengths = np.sqrt(np.vecdot(arrows, arrows))
    is_safe = (lengths > 1e-75) & (lengths < 1e75)
    if not is_safe.all():
        is_zero = ~as_numbers(arrows, name).any(axis=-1)
        refuse_any(is_zero, name, "is all zeros, so it has no direction.")
        refuse_any(~is_safe, name, "must have a length from 1e-75 to 1e75. Use other units.")
    return arrows
