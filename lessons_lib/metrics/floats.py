"""Keep the formulas right on a computer, whose numbers have a limited size and about 16 digits."""

import functools
import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import ArrayLike

from .checks import as_array, as_floats, as_numbers

Measure = Any  # a plain float for one point or group, and an array of floats for many
Formula = TypeVar("Formula", bound=Callable[..., Any])


def plain(result: Any) -> Measure:
    """One number as a Python float, and many as an array. Adding 0.0 turns -0.0 into 0.0."""
    return result + 0.0 if np.ndim(result) else float(result) + 0.0


def log2_or_zero(p: np.ndarray) -> np.ndarray:
    """log2(p), with 0 where p is 0: a class that never occurs adds nothing to the entropy."""
    logs = p + (p == 0)
    return np.log2(logs, out=logs)


def without_rounding_noise(gain: Any, impurity: Any) -> Measure:
    """`gain`, or exactly 0 where it is no larger than the rounding error in `impurity`."""
    return plain(gain * (np.abs(gain) > 4e-15 * (1 + np.abs(impurity))))


def subtract(a: ArrayLike, b: ArrayLike, names: tuple[str, str], check_shapes: Callable[..., None]) -> np.ndarray:
    """a - b as a new array of finite floats, with at least one axis."""
    x, y = as_floats(a, names[0]), as_floats(b, names[1])
    check_shapes(x, y)
    x, y = np.atleast_1d(x, y)
    with np.errstate(all="ignore"):
        # NumPy adds up a short last axis many times faster when that axis is stored outermost.
        difference = np.subtract(x, y, order="F" if x.shape[-1] < 8 else "C")
    if not np.isfinite(difference).all():
        as_numbers(a, names[0])
        as_numbers(b, names[1])
        raise ValueError(f"{names[0]} and {names[1]} differ by more than 1.8e308, the largest that a float can hold.")
    if x is not a and y is not b and max(x.max(), y.max(), -x.min(), -y.min()) >= 2**53:
        whole_a, whole_b = as_array(a, names[0]), as_array(b, names[1])
        if (
            whole_a.dtype.kind in "iu" and whole_b.dtype.kind in "iu"
        ):  # floats would round them; Python's integers don't
            return np.atleast_1d(whole_a.astype(object) - whole_b.astype(object)).astype(float)
    return difference


def overflow_safe(formula: Formula, power: int = 1, axis: int | None = -1) -> Formula:
    """Guard a formula that depends only on the differences between its first two arguments.

    3e200 squared is too large for a float, and 3e-200 squared is too small. When that happens, measure again in
    units of the largest difference, and convert the answer back. `power` is 2 if the answer is in squared units.
    """

    @functools.wraps(formula)
    def guarded(*args: Any, **kwargs: Any) -> Measure:
        try:
            with np.errstate(over="raise", under="raise"):
                return plain(formula(*args, **kwargs))
        except FloatingPointError:
            a, b, *rest = inspect.signature(formula).bind(*args, **kwargs).args
        sizes = np.abs(subtract(a, b, ("a", "b"), lambda *_: None))
        unit = sizes.max(axis=axis)
        with np.errstate(over="ignore", under="ignore"):
            sizes /= np.where(unit > 0, unit, 1)[..., None]
            return plain(formula(sizes, np.zeros_like(sizes), *rest) * unit * unit ** (power - 1))

    return cast(Formula, guarded)


def overflow_safe_error(formula: Formula) -> Formula:
    """`overflow_safe` for an error in the target's units."""
    return overflow_safe(formula, axis=None)


def overflow_safe_squares(formula: Formula) -> Formula:
    """`overflow_safe` for an error in squared units."""
    return overflow_safe(formula, power=2, axis=None)
