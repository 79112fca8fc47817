"""A learner's answer as a value: its shape, how it is typed, and whether it agrees with ours."""

from fractions import Fraction
from typing import Any

import numpy as np

TWO_PLACES = 0.0051  # how far rounding to two decimal places can move a number
NOISE = 1e-5  # room for 32-bit floats, or for a tiny number added to keep a logarithm from 0
LONGEST_LIST = 30


def describe_shape(value: Any) -> str:
    """What sort of answer this is, in a learner's words.

    >>> describe_shape(2.5), describe_shape([(1, 2), (3, 4), (5, 6)]), describe_shape("rain")
    ('one number', 'a list of 3 lists of 2 numbers', 'one word in quotes')
    """
    array = _numbers_or_words(value)
    if array is None:
        return "something else"
    noun = "word{} in quotes" if array.dtype.kind == "U" else "number{}"
    if array.ndim == 0:
        return f"one {noun.format('')}"
    lengths = " lists of ".join(str(length) for length in array.shape)
    return f"a list of {lengths} {noun.format('s')}"


def as_numbers(value: Any) -> np.ndarray | None:
    """The value as an array of floats, or `None` if it is not made of numbers."""
    array = _numbers_or_words(value)
    if array is None or array.dtype.kind == "U":
        return None
    return array.astype(float)


def as_words(value: Any) -> np.ndarray | None:
    """The value as an array of trimmed words in small letters, or `None` if it is not words."""
    array = _numbers_or_words(value)
    if array is None or array.dtype.kind != "U":
        return None
    return np.asarray(np.char.lower(np.char.strip(array)))


def agree(answer: Any, expected: Any, within: Any) -> bool:
    """Are they the same words, or numbers no further apart than `within`?"""
    if describe_shape(answer) != describe_shape(expected):
        return False
    theirs, ours = as_numbers(answer), as_numbers(expected)
    if theirs is not None and ours is not None:
        return bool(np.isclose(theirs, ours, rtol=1e-7, atol=within, equal_nan=True).all())
    words = as_words(expected)
    return words is not None and bool(np.all(as_words(answer) == words))


def results_agree(result: Any, expected: Any) -> bool:
    """Is a function's result the expected one, in full or rounded to two or more places?

    >>> [results_agree(result, 2 / 3) for result in (0.67, 0.667, 0.7, 0.668)]
    [True, True, False, False]
    """
    theirs, ours = as_numbers(result), as_numbers(expected)
    if theirs is None or ours is None or theirs.shape != ours.shape:
        return agree(result, expected, within=0)
    noise = NOISE * np.fmax(1, np.abs(np.nan_to_num(ours)))
    for places in (2, 3, 4):  # any later place is within the noise
        if np.allclose(theirs, theirs.round(places), rtol=1e-7, atol=1e-12, equal_nan=True):
            return agree(theirs, ours, noise + 0.5 * 10**-places)
    return agree(theirs, ours, noise)


def as_typed(value: Any, digits: int = 6) -> str:
    """A value as a learner would type it.

    >>> as_typed(np.array([3.0, 1 / 3])), as_typed((1, "a"))
    ('[3, 0.333333]', "(1, 'a')")
    """
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple):
        items = [as_typed(item, digits) for item in value[:LONGEST_LIST]]
        if len(value) > LONGEST_LIST:
            items.append("…")
        brackets = "[{}]" if isinstance(value, list) else "({})"
        return brackets.format(", ".join(items))
    if isinstance(value, float):
        return f"{value:z.{digits}g}"
    return getattr(value, "__name__", None) or f"{value!r:.200}"


def _numbers_or_words(value: Any) -> np.ndarray | None:
    if isinstance(value, Fraction):
        value = float(value)
    try:
        array = np.array(np.asarray(value, object).tolist())
    except ValueError:  # rows of different lengths
        return None
    return array if array.dtype.kind in "biufU" else None
