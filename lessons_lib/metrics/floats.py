"""Keep the formulas right on a computer, whose numbers have a limited size and about 16 digits."""

import functools
import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike

from .checks import as_floats, as_numbers

Measure = Any  # a plain float for one point or group, and an array of floats for many
Formula = TypeVar("Formula", bound=Callable[..., Any])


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


def subtract(a: ArrayLike, b: ArrayLike, names: tuple[str, str], check: Callable) -> np.ndarray:
    """a - b as a new array of finite floats, once `check` has accepted the two shapes."""
    x, y = as_floats(a, names[0]), as_floats(b, names[1])
    check(x, y)
    x, y = np.atleast_1d(x, y)
    with np.errstate(all="ignore"):
        # NumPy adds up a short last axis many times faster when it is stored column by column.
        difference = np.subtract(x, y, order="F" if x.shape[-1] < 8 else "C")
    if not np.isfinite(difference).all():
        as_numbers(a, names[0])  # these two say where a missing or infinite value is
        as_numbers(b, names[1])
        raise ValueError(f"{names[0]} and {names[1]} differ by more than a float can hold.")
    if x is not a and y is not b and max(x.max(), y.max(), -x.min(), -y.min()) >= 2**53:
        a, b = np.atleast_1d(a, b)
        if a.dtype.kind in "iu" and b.dtype.kind in "iu":
            # Floats round whole numbers this large, and Python's own integers do not.
            return (a.astype(object) - b.astype(object)).astype(float)
    return difference


def to_the_power(sizes: np.ndarray, p: float) -> np.ndarray:
    """sizes ** p. It tells `overflow_safe` of a power that is out of range, as Windows does not."""
    powers = sizes**p
    if p not in (1, 2) and np.geterr()["under"] == "raise":
        vanished = powers.min() < 1e-300 and sizes[powers < 1e-300].any()
        if vanished or powers.max() == np.inf:
            raise FloatingPointError
    return powers


def overflow_safe(formula: Formula, power: int = 1, axis: int | None = -1) -> Formula:
    """Guard a formula that depends only on the differences between its first two arguments.

    3e200 squared is too large for a float, and 3e-200 squared is too small. When that happens,
    measure again in units of the largest difference, and convert the answer back.
    """

    @functools.wraps(formula)
    def guarded(*args: Any, **kwargs: Any) -> Measure:
        try:
            with np.errstate(over="raise", under="raise"):
                return float_or_array(formula(*args, **kwargs))
        except FloatingPointError:
            a, b, *rest = inspect.signature(formula).bind(*args, **kwargs).args
        sizes = np.abs(subtract(a, b, ("a", "b"), lambda *_: None))
        unit = sizes.max(axis=axis)
        with np.errstate(over="ignore", under="ignore"):
            sizes /= np.where(unit > 0, unit, 1)[..., None]
            in_units = formula(sizes, np.zeros_like(sizes), *rest)
            return float_or_array(in_units * unit * unit ** (power - 1))

    return cast(Formula, guarded)


def overflow_safe_error(formula: Formula) -> Formula:
    """`overflow_safe` for an error in the target's units."""
    return overflow_safe(formula, axis=None)


def overflow_safe_squares(formula: Formula) -> Formula:
    """`overflow_safe` for an error in squared units."""
    return overflow_safe(formula, power=2, axis=None)
