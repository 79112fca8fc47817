"""How alike two arrows are in direction, whatever their lengths. Arrows are given as points are."""

import numpy as np
from numpy.typing import ArrayLike

from .checks import as_floats, as_numbers, check_points_match, refuse_any
from .floats import Measure, float_or_array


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
    """Arrows with the same directions as `values`, and with lengths that are safe to multiply."""
    arrows = np.atleast_1d(as_floats(values, name))
    squared_lengths = np.vecdot(arrows, arrows)
    if np.all((squared_lengths > 1e-100) & (squared_lengths < 1e100)):
        return arrows
    largest = np.abs(as_numbers(arrows, name)).max(axis=-1)
    refuse_any(largest == 0, name, "is all zeros, so it has no direction.")
    return arrows / largest[..., None]
