"""Turn what a caller passes into arrays that the formulas can trust, or say what is wrong."""

from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

MISSING = "is missing (NaN or None). Fill it in, or leave that row out."


def refuse_any(wrong: Any, name: str, problem: str) -> None:
    """If any of `wrong` is True, name the first such place: 'points[2, 0] is missing'."""
    if np.count_nonzero(wrong):
        place = np.argwhere(wrong)[0].tolist() if np.ndim(wrong) else ""
        raise ValueError(f"{name}{place} {problem}")


def check_shapes(are_right: bool, rule: str, **arrays: np.ndarray) -> None:
    """Unless the shapes are right, give the rule that they break, and the shapes."""
    if not are_right:
        shapes = " and ".join(f"{name} has shape {array.shape}" for name, array in arrays.items())
        raise ValueError(f"{rule}, but {shapes}.")


def is_missing(item: Any) -> bool:
    """True for None, NaN and pandas' NA and NaT."""
    return item is None or type(item).__name__ == "NAType" or bool(item != item)


def as_array(values: ArrayLike, name: str, advice: str = "") -> np.ndarray:
    """`values` as an array. Items are taken by position, so a pandas index plays no part."""
    if isinstance(values, np.ma.MaskedArray):
        refuse_any(values.mask, name, MISSING)
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"The rows of {name} have different lengths.{advice}") from None
    if array.ndim == 0 and array.dtype == object and not isinstance(values, Real | Decimal):
        raise TypeError(f"{name} must be a list or an array, not {type(values).__name__}.")
    return array


def as_floats(values: ArrayLike, name: str) -> np.ndarray:
    """`values` as 64-bit floats, because small integer types wrap around. NaN is let through."""
    array = as_array(values, name)
    if array.dtype.kind in "mM":
        raise TypeError(f"{name} holds dates or times. Turn them into numbers, such as days.")
    if array.dtype.kind not in "biuf":  # not booleans, integers or floats, so look at each item
        for place, item in np.ndenumerate(np.asarray(values, dtype=object)):
            if not isinstance(item, Real | Decimal | np.bool_):
                where = f"{name}{list(place) or ''}"
                refuse_any(is_missing(item), where, MISSING)
                raise TypeError(f"{name} must hold numbers, but {where} is {item!r}.")
    floats = array.astype(float, copy=False)
    if array.dtype.kind in "iu" and np.abs(floats).max(initial=0) >= 2**53:
        problem = "has more digits than a float can hold. Subtract the smallest value first."
        refuse_any(array.astype(object) != floats.astype(object), name, problem)
    return floats


def as_numbers(values: ArrayLike, name: str, limit: float = 1e100) -> np.ndarray:
    """One or more finite floats, within a `limit` that makes them safe to multiply."""
    numbers = as_floats(values, name)
    refuse_any(numbers.size == 0, name, f"is empty: it has shape {numbers.shape}.")
    if not -limit <= numbers.min() <= numbers.max() <= limit:
        refuse_any(np.isnan(numbers), name, MISSING)
        refuse_any(np.isinf(numbers), name, "is infinite. Only finite numbers can be measured.")
        refuse_any(abs(numbers) > limit, name, f"is beyond ±{limit}. Use larger units.")
    return numbers


def as_column(values: ArrayLike, name: str) -> np.ndarray:
    column = as_numbers(values, name)
    check_shapes(column.ndim == 1, f"{name} must be a flat list of numbers", **{name: column})
    return column


def as_positive(number: float, name: str, most: float = np.inf) -> float:
    if not isinstance(number, Real):
        raise TypeError(f"{name} must be one number, such as 1 or 2, not {number!r}.")
    refuse_any(not number > 0, name, f"must be greater than 0, not {number}.")
    refuse_any(number > most, name, f"must be at most {most}, not {number}.")
    return float(number)


def as_probabilities(values: ArrayLike, name: str) -> np.ndarray:
    numbers = as_numbers(values, name)
    refuse_any((numbers < 0) | (numbers > 1), name, "must be from 0 to 1.")
    return numbers


def as_counts(counts: ArrayLike, name: str = "counts", allow_empty: bool = False) -> np.ndarray:
    """One count per class, on the last axis. Unless `allow_empty`, no group may be all zeros."""
    given = as_array(counts, name)
    if given.size and isinstance(given.item(0), str | bool | np.bool_):
        raise TypeError(f"{name} holds labels. To count them, use class_counts(labels).")
    numbers = as_numbers(given, name, limit=1e300)
    refuse_any(numbers.ndim == 0, name, "must be a list, such as [3, 1], not a single number.")
    if numbers.min() <= 0:
        refuse_any(numbers < 0, name, "is below 0, but a count cannot be negative.")
        is_empty = False if allow_empty else ~numbers.any(axis=-1)
        refuse_any(is_empty, name, "is all zeros. An empty group has no proportions.")
    return numbers


def as_labels(labels: ArrayLike, name: str = "labels", count: int | None = None) -> np.ndarray:
    """A flat array of labels, all text or all numbers, with none missing: `count` of them."""
    array = as_array(labels, name)
    rule = f"{name} must be a flat list, such as ['cat', 'dog']"
    check_shapes(array.ndim == 1, rule, **{name: array})
    if count not in (None, len(array)):
        needed = f"there must be one for each of the {count} examples"
        raise ValueError(f"{name} has {len(array)} entries, but {needed}.")
    if array.dtype == object or (array.dtype.kind == "U" and not isinstance(labels, np.ndarray)):
        items = np.asarray(labels, dtype=object)  # in `array`, NumPy has turned any 1 into '1'
        is_text = {issubclass(kind, str) for kind in set(map(type, items))}
        if is_text == {True}:
            return array.astype(str)
        refuse_any([is_missing(item) for item in items], name, MISSING)
        if True in is_text:
            raise TypeError(f"{name} mixes text with other values. Use all text or all numbers.")
    elif array.dtype.kind in "fmM":
        refuse_any(np.isnan(array), name, MISSING)
    return array


def check_comparable(a: np.ndarray, b: np.ndarray) -> None:
    if a.size and b.size and (a.dtype.kind in "UT") != (b.dtype.kind in "UT"):
        raise TypeError("Only one of the two lists holds text, so nothing could match.")


def check_points_match(a: np.ndarray, b: np.ndarray) -> None:
    check_shapes(a.size > 0 and b.size > 0, "The points must not be empty", a=a, b=b)
    rule = "The points need the same number of coordinates"
    check_shapes(a.shape[-1] == b.shape[-1], rule, a=a, b=b)
    lengths = zip(reversed(a.shape), reversed(b.shape), strict=False)
    can_pair_up = all(m == n or 1 in (m, n) for m, n in lengths)
    check_shapes(can_pair_up, "Give one point and many, or equally many of each", a=a, b=b)
