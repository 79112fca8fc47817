"""Slips that can spoil any exercise, recognised from the value that they give.

Each function gives back a sentence of advice, or "" if it sees no such slip.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from lessons_lib.exercises.answers import agree, as_numbers, as_words, describe_shape

IN_QUOTES = "Quotes turn a number into text. Give the number itself, with no quotes round it."
WRONG_ORDER = "Those are the right numbers, in the wrong order."


def wrong_shape(answer: Any, expected: Any) -> str:
    """For a number in quotes, or one written with a comma."""
    if as_numbers(expected) is None:
        return ""
    if (words := as_words(answer)) is not None and all(map(_is_a_number, words.flat)):
        return IN_QUOTES
    two_whole_numbers = isinstance(answer, tuple) and [type(part) for part in answer] == [int, int]
    if two_whole_numbers and describe_shape(expected) == "one number":
        return "A comma makes two numbers. Write a decimal with a point, and a thousand as 1000."
    return ""


def near_miss(answer: Any, expected: Any, within: float) -> str:
    """For numbers that are out of order, rounded too far, or percentages."""
    theirs, ours = as_numbers(answer), as_numbers(expected)
    if theirs is None or ours is None or theirs.shape != ours.shape:
        return ""
    are_measurements = not np.array_equal(ours, ours.round())
    could_be_chance = ours.size > 2 and not are_measurements  # as with a list of labels
    if not could_be_chance and agree(np.sort(theirs, None), np.sort(ours, None), within):
        return WRONG_ORDER
    if agree(theirs, ours, 10 * within):
        return "It is close: did you round too early? Keep more decimal places."
    if theirs.any() and agree(theirs, ours.round(), within):
        return "It is right to the nearest whole number. Give the decimal places too."
    if ours.any() and np.abs(ours).max() <= 1 and agree(theirs, 100 * ours, 0.51):
        return "That looks like a percentage. Give a share between 0 and 1."
    return ""


def swapped_pair(numbers: np.ndarray, meets_goal: Callable[[np.ndarray], bool]) -> str:
    """For a pair that would meet the goal the other way round."""
    pairs = [axis for axis, length in enumerate(numbers.shape) if length == 2]
    if any(meets_goal(np.flip(numbers, axis)) for axis in pairs):
        return "Check the order: the two are the wrong way round."
    return ""


def written_for_two(name: str, values: Sequence[Any], passed: Sequence[bool]) -> str:
    """For a function that needs the argument `name` to be pairs, such as (x, y).

    `values` has that argument in each case, and `passed` says which cases went well.
    """
    arrays = [as_numbers(value) for value in values]
    shapes = [() if array is None else array.shape for array in arrays]
    with_pairs = [shape[-1:] == (2,) for shape in shapes]
    if not any(with_pairs) or not all(np.compress(with_pairs, passed)):
        return ""
    failing_shape = shapes[list(passed).index(False)]
    if not failing_shape:
        return ""
    parts = "columns" if len(failing_shape) > 1 else "numbers"
    return (
        f"It is right when `{name}` has 2 {parts}, but here it has {failing_shape[-1]}. "
        "Was it written for just two, such as x and y? It must work for any number."
    )


def _is_a_number(word: str) -> bool:
    try:
        float(word)
    except ValueError:
        return False
    return True
