"""Turn what a caller passes into arrays that the formulas can trust, or say what is wrong."""

from decimal import Decimal
from numbers import Real
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike

MISSING = "is missing (NaN or None). Fill it in, or leave that row out."
COUNT_THEM = " To count labels, use class_counts(labels)."
LINE_THEM_UP = (
    " Give every group one count per class, with 0 for a class that it lacks:"
    " class_counts(child_labels, classes=parent_labels) does that."
)


def refuse_any(wrong: Any, name: str, problem: str) -> None:
    """If any of `wrong` is True, name the first such place: 'points[2, 0] is missing'."""
    if wrong.any():
        place = np.argwhere(wrong)[0].tolist() if wrong.ndim else ""
        raise ValueError(f"{name}{place} {problem}")


def refuse_shapes(problem: str, **arrays: np.ndarray) -> NoReturn:
    shapes = " and ".join(f"{name} has shape {array.shape}" for name, array in arrays.items())
    raise ValueError(f"{problem}, but {shapes}.")


def is_missing(item: Any) -> bool:
    """True for None, NaN and pandas' NA and NaT."""
    return item is None or type(item).__name__ == "NAType" or bool(item != item)


def as_array(values: ArrayLike, name: str, advice: str = "") -> np.ndarray:
    """`values` as an array. Items are taken by position, so a pandas index plays no part."""
    if isinstance(values, np.ma.MaskedArray):
        refuse_any(np.ma.getmaskarray(values), name, MISSING)
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"The rows of {name} have different lengths.{advice}") from None
    if array.ndim == 0 and array.dtype == object and not isinstance(values, Real | Decimal):
        raise TypeError(f"{name} must be a list or an array, not {type(values).__name__}.")
    return array


def as_floats(values: ArrayLike, name: str, advice: str = "") -> np.ndarray:
    """`values` as 64-bit floats, because small integer types wrap around. NaN is let through."""
    array = as_array(values, name)
    if array.dtype.kind in "mM":
        raise TypeError(f"{name} holds dates or times. Turn them into numbers, such as days.")
    if array.dtype.kind not in "biuf":
        items = np.asarray(values, dtype=object)
        refuse_any(np.vectorize(is_missing, [bool])(items), name, MISSING)
        for place, item in np.ndenumerate(items):
            if not isinstance(item, Real | Decimal | np.bool_):
                where = f"{name}{list(place) or ''}"
                raise TypeError(f"{name} must hold numbers, but {where} is {item!r}.{advice}")
    try:
        return array.astype(float, copy=False)
    except OverflowError:
        raise ValueError(f"{name} holds a number beyond 1.8e308, the largest float.") from None


def as_numbers(values: ArrayLike, name: str, advice: str = "") -> np.ndarray:
    """`values` as finite floats, at least one of them."""
    numbers = as_floats(values, name, advice)
    if numbers.size == 0:
        raise ValueError(f"{name} is empty: it has shape {numbers.shape}.")
    if not np.isfinite(numbers).all():
        refuse_any(np.isnan(numbers), name, MISSING)
        refuse_any(np.isinf(numbers), name, "is infinite. Only finite numbers can be measured.")
    return numbers


def as_values(values: ArrayLike, name: str) -> np.ndarray:
    """Finite floats that are small enough to multiply together, and equal to the numbers given."""
    numbers = as_numbers(values, name)
    if max(numbers.max(), -numbers.min()) >= 2**53:
        refuse_any(abs(numbers) > 1e100, name, "is beyond ±1e100, the limit. Use larger units.")
        given = np.asarray(values)
        if given.dtype.kind in "iu":
            rounded = np.asarray(given.astype(object) != numbers.astype(object))
            problem = "has more digits than a float can hold. Subtract the smallest value first."
            refuse_any(rounded, name, problem)
    return numbers


def can_pair_up(a: np.ndarray, b: np.ndarray) -> bool:
    """Along each axis, are the two equally long, or can one's single entry serve for all?"""
    return all(m == n or 1 in (m, n) for m, n in zip(a.shape[::-1], b.shape[::-1], strict=False))


def check_points_match(a: np.ndarray, b: np.ndarray) -> None:
    if a.size == 0 or b.size == 0:
        refuse_shapes("The points must not be empty", a=a, b=b)
    if (a.shape[-1:] or (1,)) != (b.shape[-1:] or (1,)):
        refuse_shapes("The points need the same number of coordinates", a=a, b=b)
    if not can_pair_up(a, b):
        refuse_shapes("Give one point and many, or equally many of each", a=a, b=b)


def check_answers_match(expected: np.ndarray, predicted: np.ndarray) -> None:
    if expected.size == 0 or predicted.size == 0:
        refuse_shapes("The answers must not be empty", expected=expected, predicted=predicted)
    if expected.shape != predicted.shape:
        problem = "Each expected value needs exactly one prediction"
        refuse_shapes(problem, expected=expected, predicted=predicted)


def as_varying_target(expected: ArrayLike) -> np.ndarray:
    numbers = as_values(expected, "expected")
    if numbers.ndim != 1:
        refuse_shapes("Give a flat list of expected values", expected=numbers)
    if numbers.min() == numbers.max():
        raise ValueError("Every expected value is the same, so there is no variation to explain.")
    return numbers


def as_positive(number: float, name: str, most: float = np.inf) -> float:
    if not isinstance(number, Real):
        raise TypeError(f"{name} must be one number, such as 1 or 2, not {number!r}.")
    if not number > 0:
        raise ValueError(f"{name} must be greater than 0, not {number}.")
    if number > most:
        raise ValueError(f"{name} must be at most {most}, not {number}.")
    return float(number)


def as_probabilities(values: ArrayLike, name: str) -> np.ndarray:
    numbers = as_numbers(values, name)
    refuse_any((numbers < 0) | (numbers > 1), name, "must be from 0 to 1.")
    return numbers


def as_counts(counts: ArrayLike, name: str = "counts", allow_empty: bool = False) -> np.ndarray:
    """One count per class, on the last axis. Unless `allow_empty`, no group may be all zeros."""
    numbers = as_numbers(counts, name, COUNT_THEM)
    if numbers.ndim == 0:
        raise ValueError(f"{name} must be a list of counts, such as [3, 1], not a single number.")
    smallest, largest = numbers.min(), numbers.max()
    if largest <= 1 and isinstance(np.asarray(counts).flat[0], bool | np.bool_):
        raise TypeError(f"{name} holds True and False, which are labels.{COUNT_THEM}")
    if smallest < 0 or largest > 1e300:
        refuse_any(numbers < 0, name, "is below 0, but a count cannot be negative.")
        refuse_any(numbers > 1e300, name, "is above 1e300, too large to add up.")
    if smallest == 0 and not allow_empty:
        refuse_any(~numbers.any(axis=-1), name, "is all zeros. An empty group has no proportions.")
    return numbers


def as_split(parent_counts: ArrayLike, children_counts: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """A parent's counts, and a row of counts for each child. The rows must add up to the parent."""
    parent = as_counts(parent_counts, "parent_counts")
    children = as_array(children_counts, "children_counts", LINE_THEM_UP)
    children = as_counts(children, "children_counts", allow_empty=True)
    if children.ndim < 2 or parent.shape[:-1] not in ((), children.shape[:-2]):
        problem = "Give one list of counts for each child, such as [[3, 0], [1, 4]]"
        refuse_shapes(problem, parent_counts=parent, children_counts=children)
    if children.shape[-1] != parent.shape[-1]:
        problem = f"The parent has {parent.shape[-1]} counts, each child {children.shape[-1]}."
        raise ValueError(problem + LINE_THEM_UP)
    together = children.sum(axis=-2)
    if (np.abs(together - parent) > 1e-12 * parent).any():
        raise ValueError(
            f"The children add up to {together.tolist()}, but the parent is {parent.tolist()}."
            " Every member of the parent must go to exactly one child."
        )
    return parent, children


def as_labels(labels: ArrayLike, name: str = "labels", count: int | None = None) -> np.ndarray:
    """A flat array of labels, all text or all numbers, with none missing: `count` of them."""
    array = as_array(labels, name)
    if array.ndim != 1:
        refuse_shapes(f"{name} must be a flat list, such as ['cat', 'dog']", **{name: array})
    if count not in (None, len(array)):
        raise ValueError(f"{name} has {len(array)} entries, but there must be one for each of the {count} examples.")
    if array.dtype == object or (array.dtype.kind == "U" and not isinstance(labels, np.ndarray)):
        items = np.asarray(labels, dtype=object)  # in `array`, NumPy has turned any 1 into '1'
        is_text = {issubclass(kind, str) for kind in set(map(type, items))}
        if is_text == {True}:
            return array.astype(str)
        refuse_any(np.vectorize(is_missing, [bool])(items), name, MISSING)
        if True in is_text:
            raise TypeError(f"{name} mixes text with other values. Use all text or all numbers.")
    elif array.dtype.kind in "fmM":
        refuse_any(np.isnan(array), name, MISSING)
    return array


def as_label_pair(expected: ArrayLike, predicted: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """Two lists of labels that can be compared one by one."""
    check_answers_match(as_array(expected, "expected"), as_array(predicted, "predicted"))
    expected, predicted = as_labels(expected, "expected"), as_labels(predicted, "predicted")
    check_comparable(expected=expected, predicted=predicted)
    return expected, predicted


def check_comparable(**pair: np.ndarray) -> None:
    first, second = pair.values()
    if (first.dtype.kind in "UT") != (second.dtype.kind in "UT"):
        raise TypeError(f"Only one of {' and '.join(pair)} holds text, so nothing could match.")


def as_scored_answers(expected: ArrayLike, scores: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """A flat list that holds both 0s and 1s, and a score for each."""
    expected, scores = as_numbers(expected, "expected"), as_values(scores, "scores")
    if expected.ndim != 1 or expected.shape != scores.shape:
        refuse_shapes("Give two flat lists of the same length", expected=expected, scores=scores)
    refuse_any((expected != 0) & (expected != 1), "expected", "must be 0 or 1.")
    if expected.min() == expected.max():
        raise ValueError("expected needs at least one 0 and one 1, to have a pair to compare.")
    return expected, scores
