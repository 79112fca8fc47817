"""Distances between things that have no coordinates: words, lists and sets."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .checks import as_labels, check_comparable, is_missing, refuse_any

MOST_CELLS = 25_000_000  # in the grid of an edit distance: 5,000 letters against 5,000


def hamming(a: ArrayLike, b: ArrayLike) -> int:
    """The number of places at which two equally long words, or lists, differ."""
    a, b = as_sequences(a, b)
    if len(a) != len(b):
        raise ValueError(f"The lengths differ: {len(a)} and {len(b)}. Try edit_distance.")
    return int(np.count_nonzero(a != b))


def edit_distance(a: ArrayLike, b: ArrayLike) -> int:
    """The fewest insertions, deletions and replacements that turn a into b.

    >>> edit_distance("kitten", "sitting")
    3
    """
    a, b = as_sequences(a, b)
    if len(a) * len(b) > MOST_CELLS:
        raise ValueError(f"Too long: the lengths may multiply to {MOST_CELLS:,} at most.")

    target = b.tolist()
    row = list(range(len(target) + 1))  # from nothing, each letter takes one insertion
    for letter in a.tolist():
        row = next_row(row, letter, target)
    return row[-1]


def next_row(above: list[int], letter: Any, target: list | str) -> list[int]:
    """The next row of the edit grid: the cost of each start of `target`, with one more letter."""
    row = [above[0] + 1]
    for column, wanted in enumerate(target):
        delete = above[column + 1] + 1
        insert = row[column] + 1
        replace = above[column] if letter == wanted else above[column] + 1
        row.append(min(delete, insert, replace))
    return row


def jaccard_distance(a: Iterable, b: Iterable) -> float:
    """Of the items that are in either set, the share that are not in both."""
    a, b = as_set(a, "a"), as_set(b, "b")
    in_both = len(a & b)
    in_either = len(a) + len(b) - in_both
    if in_either == 0:
        return 0.0  # two empty sets are the same
    return (in_either - in_both) / in_either


def as_sequences(a: ArrayLike, b: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """Two flat arrays whose items can be compared. A string becomes its characters."""
    a = np.array(list(a)) if isinstance(a, str) else as_labels(a, "a")
    b = np.array(list(b)) if isinstance(b, str) else as_labels(b, "b")
    check_comparable(a, b)
    return a, b


def as_set(items: Iterable, name: str) -> set:
    if not isinstance(items, Iterable) or getattr(items, "ndim", 1) != 1:
        raise TypeError(f"{name} must be a set, a flat list or a string, not {items!r:.60}.")
    different = set(items)
    refuse_any(any(map(is_missing, different)), name, "holds a missing value. Leave it out.")
    return different
