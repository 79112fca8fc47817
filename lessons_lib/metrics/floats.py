"""Keep the formulas right on a computer, whose numbers have a limited size and about 16 digits."""

import functools
import inspect
from collections.abc import Callable
from typing import Any

import numpy as np

from .checks import as_numbers

Measure = Any  # a plain float for one point or group, and an array of floats for many


def float_or_array(result: Any) -> Measure:
    """One number as a Python float, and many as an array. Adding 0.0 turns -0.0 into 0.0."""
    return result + 0.0 if np.ndim(result) else float(result) + 0.0


def mean_of(values: np.ndarray) -> np.ndarray:
    """The mean of each column. Measuring from the first row keeps every digit that matters."""
    return values[0] + (values - values[0]).mean(axis=0)


def centred(values: np.ndarray) -> np.ndarray:
    """Each value less its column's mean. A constant column becomes exactly 0."""
    from_first_row = values - values[0]
    return from_first_row - from_first_row.mean(axis=0)


def log2_or_zero(p: np.ndarray) -> np.ndarray:
    """log2(p), with 0 where p is 0: a class that never occurs adds nothing to the entropy."""
    ones_for_zeros = p + (p == 0)
    return np.log2(ones_for_zeros, out=ones_for_zeros)


def without_rounding_noise(difference: Any, size: Any) -> Measure:
    """`difference`, or exactly 0 where it is only the rounding error in numbers of this `size`."""
    is_real = np.abs(difference) > 4e-15 * (1 + np.abs(size))
    return float_or_array(difference * is_real)


@np.errstate(all="ignore")
def subtract(a: np.ndarray, b: np.ndarray, a_name: str = "a", b_name: str = "b") -> np.ndarray:
    """a - b. It is quicker to check the result, and look for the cause only if it is not finite."""
    # NumPy adds up a short last axis many times faster when it is stored column by column.
    difference = np.subtract(a, b, order="F" if a.shape[-1] < 8 else "C")
    if not np.isfinite(difference).all():
        as_numbers(a, a_name, limit=1e300)
        as_numbers(b, b_name, limit=1e300)
    return difference


def to_the_power(sizes: np.ndarray, p: float) -> np.ndarray:
    """sizes ** p. It tells `overflow_safe` of a power that is out of range, as Windows does not."""
    powers = sizes**p
    if p not in (1, 2) and np.geterr()["under"] == "raise":
        vanished = powers.min() < 1e-300 and sizes[powers < 1e-300].any()
        if vanished or powers.max() == np.inf:
            raise FloatingPointError
    return powers


def overflow_safe(formula: Callable) -> Callable:
    """Guard a formula that depends only on the gaps between its first two arguments.

    4000 ** 100 is too large for a float, and 0.0004 ** 100 is too small. When that happens,
    measure again in units of the longest gap, and convert the answer back.
    """

    @functools.wraps(formula)
    def guarded(*args: Any, **kwargs: Any) -> Measure:
        try:
            with np.errstate(over="raise", under="raise"):
                return float_or_array(formula(*args, **kwargs))
        except FloatingPointError:
            a, b, *rest = inspect.signature(formula).bind(*args, **kwargs).args
        with np.errstate(over="ignore", under="ignore"):
            gaps = np.abs(np.asarray(a, dtype=float) - np.asarray(b, dtype=float))
            has_many_answers = np.ndim(formula(a, b, *rest)) > 0
            longest = np.max(gaps, axis=-1 if has_many_answers else None)
            in_units = gaps / np.where(longest > 0, longest, 1)[..., None]
            return float_or_array(longest * formula(in_units, 0 * in_units, *rest))

    return guarded
