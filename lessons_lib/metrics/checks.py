"""Turn what a caller passes into arrays that the formulas can trust, or say what is wrong with it."""

from decimal import Decimal
from numbers import Real
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike

COUNT_THEM = " To count labels, use class_counts(labels)."
LINE_THEM_UP = (
    " Give every group one count per class, with 0 for a class that it lacks:"
    " class_counts(child_labels, classes=parent_labels) does that."
)


def as_array(values: ArrayLike, name: str, advice: str = "") -> np.ndarray:
    """`values` as an array of any type. Items are taken by position, so a pandas index plays no part."""
    if isinstance(values, np.ma.MaskedArray):
        values = np.where(np.ma.getmaskarray(values), np.array(None), values.data) if values.mask.any() else values.data
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"The rows of {name} have different lengths.{advice}") from None
    if array.ndim == 0 and array.dtype == object and not isinstance(values, Real | Decimal):
        raise TypeError(f"{name} must be a list or an array, not {type(values).__name__}.")
    return array


def place(name: str, wrong: np.ndarray | np.bool_) -> str:
    """Where the first True of `wrong` is, written as Python would index it: 'points[2, 0]'."""
    return f"{name}{np.argwhere(wrong)[0].tolist()}" if wrong.ndim else name


def is_missing(item: Any) -> bool:
    """True for None, NaN and pandas' NA and NaT."""
    return item is None or type(item).__name__ == "NAType" or bool(item != item)


def refuse_missing(name: str, missing: np.ndarray) -> None:
    if missing.any():
        raise ValueError(f"{place(name, missing)} is missing (NaN or None). Fill it in, or leave that row out.")


def as_floats(values: ArrayLike, name: str, advice: str = "") -> np.ndarray:
    """`values` as 64-bit floats, which may still include NaN and infinity. Small integer types would wrap around."""
    array = as_array(values, name)
    if array.dtype.kind in "mM":
        raise TypeError(f"{name} holds dates or times. Turn them into numbers first, such as days since the start.")
    if array.dtype.kind not in "biuf":
        items = np.asarray(values, dtype=object) if array.dtype.kind in "US" else array.astype(object)
        refuse_missing(name, np.vectorize(is_missing, otypes=[bool])(items))
        odd = np.vectorize(lambda item: not isinstance(item, Real | Decimal | np.bool_), otypes=[bool])(items)
        if odd.any():
            raise TypeError(f"{name} must hold numbers, but {place(name, odd)} is {items[odd][0]!r}.{advice}")
    try:
        return array.astype(float, copy=False)
    except OverflowError:
        raise ValueError(f"{name} holds a number beyond 1.8e308, the largest that a float can hold.") from None


def as_numbers(values: ArrayLike, name: str, advice: str = "") -> np.ndarray:
    """`values` as finite floats, at least one of them."""
    numbers = as_floats(values, name, advice)
    if numbers.size == 0:
        raise ValueError(f"{name} is empty: it has shape {numbers.shape}.")
    if not np.isfinite(numbers).all():
        refuse_missing(name, np.isnan(numbers))
        raise ValueError(f"{place(name, np.isinf(numbers))} is infinite. Only finite numbers can be measured.")
    return numbers


def refuse_shapes(problem: str, **arrays: np.ndarray) -> NoReturn:
    shapes = " and ".join(f"{name} has shape {array.shape}" for name, array in arrays.items())
    raise ValueError(f"{problem}, but {shapes}.")


def check_points_match(a: np.ndarray, b: np.ndarray) -> None:
    if a.size == 0 or b.size == 0:
        refuse_shapes("The points must not be empty", a=a, b=b)
    if (a.shape[-1:] or (1,)) != (b.shape[-1:] or (1,)):
        refuse_shapes("The points need the same number of coordinates", a=a, b=b)
    if any(m != n and 1 not in (m, n) for m, n in zip(a.shape[::-1], b.shape[::-1], strict=False)):
        refuse_shapes("Give one point and many, or two lists with equally many points", a=a, b=b)


def check_answers_match(expected: np.ndarray, predicted: np.ndarray) -> None:
    if expected.size == 0 or predicted.size == 0:
        refuse_shapes("The answers must not be empty", expected=expected, predicted=predicted)
    if expected.shape != predicted.shape:
        refuse_shapes("Each expected value needs exactly one prediction", expected=expected, predicted=predicted)


def as_power(p: float) -> float:
    """The p of a Minkowski distance."""
    if not isinstance(p, Real):
        raise TypeError(f"p must be one number, such as 1, 2 or float('inf'), not {p!r}.")
    if not p > 0:
        raise ValueError(f"p must be greater than 0, not {p}.")
    return float(p)


def as_probabilities(probability: ArrayLike) -> np.ndarray:
    numbers = as_numbers(probability, "probability")
    outside = (numbers < 0) | (numbers > 1)
    if outside.any():
        raise ValueError(f"{place('probability', outside)} is {numbers[outside][0]}, but must be from 0 to 1.")
    return numbers


def as_counts(counts: ArrayLike, name: str = "counts", allow_empty: bool = False) -> np.ndarray:
    """One count per class on the last axis: none negative and, unless `allow_empty`, no group all zero."""
    numbers = as_numbers(counts, name, COUNT_THEM)
    if numbers.ndim == 0:
        raise ValueError(f"{name} must be a list with one count per class, such as [3, 1], not a single number.")
    smallest = numbers.min()
    if smallest < 0:
        raise ValueError(f"{place(name, numbers < 0)} is {numbers[numbers < 0][0]:g}, but a count cannot be negative.")
    if numbers.max() > 1e300:
        raise ValueError(f"{place(name, numbers > 1e300)} is above 1e300, too large to add up. Scale the counts down.")
    if smallest == 0 and not allow_empty and not (filled := numbers.any(axis=-1)).all():
        raise ValueError(f"{place(name, ~filled)} is all zeros. An empty group has no proportions to measure.")
    return numbers


def as_split(parent_counts: ArrayLike, children_counts: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """A parent's counts, and one row of counts per child. Together the children must hold just what the parent does."""
    parent = as_counts(parent_counts, "parent_counts")
    children = as_counts(as_array(children_counts, "children_counts", LINE_THEM_UP), "children_counts", True)
    if children.ndim < 2 or parent.shape[:-1] not in ((), children.shape[:-2]):
        problem = "Give one list of counts for each child, such as [[3, 0], [1, 4]]"
        refuse_shapes(problem, parent_counts=parent, children_counts=children)
    if children.shape[-1] != parent.shape[-1]:
        raise ValueError(f"The parent has {parent.shape[-1]} counts, each child {children.shape[-1]}.{LINE_THEM_UP}")
    together = children.sum(axis=-2)
    if (np.abs(together - parent) > 1e-12 * parent).any():
        raise ValueError(
            f"The children add up to {together.tolist()}, but the parent is {parent.tolist()}."
            " Every member of the parent must go to exactly one child."
        )
    return parent, children


def as_labels(labels: ArrayLike, name: str = "labels") -> np.ndarray:
    """A flat array of labels that are all text or all numbers, with none missing. It may be empty."""
    array = as_array(labels, name)
    if array.ndim != 1:
        raise ValueError(f"{name} must be a flat list, such as ['cat', 'dog', 'cat'], but has shape {array.shape}.")
    if array.dtype == object or (array.dtype.kind == "U" and not isinstance(labels, np.ndarray)):
        items = np.asarray(labels, dtype=object) if array.dtype.kind == "U" else array  # NumPy turns 1 into '1'
        is_text = {issubclass(kind, str) for kind in set(map(type, items))}
        if is_text == {True}:
            return array.astype(str)
        refuse_missing(name, np.vectorize(is_missing, otypes=[bool])(items))
        if True in is_text:
            raise TypeError(f"{name} mixes text with other values. Make the labels all text or all numbers.")
    elif array.dtype.kind in "fmM":
        refuse_missing(name, np.isnan(array))
    return array


def as_label_pair(expected: ArrayLike, predicted: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """Two lists of labels that can be compared one by one."""
    check_answers_match(as_array(expected, "expected"), as_array(predicted, "predicted"))
    expected, predicted = as_labels(expected, "expected"), as_labels(predicted, "predicted")
    if (expected.dtype.kind in "UT") != (predicted.dtype.kind in "UT"):
        raise TypeError("One of expected and predicted holds text and the other does not, so no label could match.")
    return expected, predicted
