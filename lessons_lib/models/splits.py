"""Questions of the form "is this value at most that threshold?", and the gain of each."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..metrics import entropy, information_gain
from ..metrics.impurity import Impurity
from .checks import as_classes, as_column

AT_ONCE = 100_000  # counts to work on together: enough to keep NumPy busy, few enough to stay in the processor's cache
MOST_COUNTS = 20_000_000  # rows × classes


class Split(NamedTuple):
    """Values up to and including the threshold go left, and the rest go right."""

    threshold: float
    gain: float


class SplitGains(NamedTuple):
    """Every threshold worth trying, lowest first, and the gain of each."""

    thresholds: np.ndarray
    gains: np.ndarray


def split_gains(
    values: ArrayLike, labels: ArrayLike, impurity: Impurity = entropy
) -> SplitGains:
    """Try a threshold halfway between each two neighbouring values.

    >>> split_gains([1, 2, 4, 4], ["a", "a", "b", "b"]).thresholds
    array([1.5, 3. ])
    """
    values = as_column(values, "values")
    classes, codes = as_classes(labels, values, "values")
    in_order, gains = gains_in_order(values[None, :], codes, len(classes), impurity)
    cuts = np.flatnonzero(gains[0] > -np.inf)
    return SplitGains(halfway(in_order[0, cuts], in_order[0, cuts + 1]), gains[0, cuts])


def best_split(
    values: ArrayLike, labels: ArrayLike, impurity: Impurity = entropy
) -> Split | None:
    """The threshold with the highest gain, or the lowest of several that tie.

    It is None if all the values are equal.

    >>> best_split([1, 2, 4, 5], ["a", "a", "b", "b"])
    Split(threshold=3.0, gain=1.0)
    """
    thresholds, gains = split_gains(values, labels, impurity)
    if len(thresholds) == 0:
        return None
    best = first_best(gains)
    return Split(float(thresholds[best]), float(gains[best]))


def first_best(gains: np.ndarray) -> int:
    """The position of the first gain that equals the highest, apart from rounding."""
    return int(np.argmax(gains >= gains.max() - 1e-13))


def halfway(low: np.ndarray, high: np.ndarray) -> np.ndarray:
    """A threshold that separates low from high, even when no float lies between them."""
    middle = (low + high) / 2
    return np.where(middle < high, middle, low)


def gains_in_order(
    features: np.ndarray, codes: np.ndarray, class_count: int, impurity: Impurity
) -> tuple[np.ndarray, np.ndarray]:
    """Each feature's values (one row of `features`) sorted, and the gain of cutting after each. -inf marks no cut.

    Once the values are sorted, a running total of the classes gives the left child of every cut at once.
    """
    if len(codes) * class_count > MOST_COUNTS:
        raise ValueError(
            f"{len(codes):,} rows with {class_count:,} different labels are too many: rows × classes must be at most"
            f" {MOST_COUNTS:,}. Labels should name a few classes, not be measurements or IDs."
        )
    order = features.argsort(axis=1)
    in_order = np.take_along_axis(features, order, axis=1)
    is_cut = in_order[:, :-1] < in_order[:, 1:]
    gains = np.full(is_cut.shape, -np.inf)
    parent = np.bincount(codes, minlength=class_count).astype(float)
    for some in batches(len(features), len(codes) * class_count):
        is_class = codes[order[some, :-1]] == np.arange(class_count)[:, None, None]
        left = (
            is_class.cumsum(axis=-1, dtype=np.int32)
            .reshape(class_count, -1)
            .compress(is_cut[some].ravel(), axis=1)
        )
        gains[some][is_cut[some]] = gains_of_cuts(parent, left, impurity)
    return in_order, gains


def gains_of_cuts(
    parent: np.ndarray, left: np.ndarray, impurity: Impurity
) -> np.ndarray:
    """The gain of each cut, given its left child's counts as a column of `left`."""
    gains = np.empty(left.shape[1])
    for cuts in batches(len(gains), 2 * len(parent)):
        children = np.array([left[:, cuts], parent[:, None] - left[:, cuts]])
        gains[cuts] = information_gain(parent, children.transpose(2, 0, 1), impurity)
    return gains


def batches(count: int, size_of_each: int) -> list[slice]:
    step = max(1, AT_ONCE // size_of_each)
    return [slice(start, start + step) for start in range(0, count, step)]
