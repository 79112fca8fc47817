"""Questions of the form "is this value at most that threshold?", and the gain of each."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..metrics import class_counts, entropy, information_gain
from ..metrics.checks import as_column, as_labels
from ..metrics.impurity import Impurity
from .checks import as_classes

ROUNDING = 1e-13  # gains that differ by less than this are tied


class Split(NamedTuple):
    """Values up to and including the threshold go left, and the rest go right."""

    threshold: float
    gain: float


class SplitGains(NamedTuple):
    """Every threshold worth trying, lowest first, and the gain of each."""

    thresholds: np.ndarray
    gains: np.ndarray


def split_gains(
    values: ArrayLike,
    labels: ArrayLike,
    impurity: Impurity = entropy,
    classes: ArrayLike | None = None,
) -> SplitGains:
    """Try a threshold halfway between each two neighbouring values."""
    values = as_column(values, "values")
    labels = as_labels(labels, count=len(values))
    classes = as_classes(classes, labels)

    thresholds = midpoints(np.unique(values))
    if len(thresholds) == 0:
        return SplitGains(thresholds, gains=np.array([]))
    parent = class_counts(labels, classes)
    children = children_at(thresholds, values, labels, classes)
    return SplitGains(thresholds, information_gain(parent, children, impurity))


def best_split(
    values: ArrayLike,
    labels: ArrayLike,
    impurity: Impurity = entropy,
    classes: ArrayLike | None = None,
) -> Split | None:
    """The threshold with the highest gain, or None if all the values are equal.

    >>> best_split([1, 2, 4, 5], ["a", "a", "b", "b"])
    Split(threshold=3.0, gain=1.0)
    """
    thresholds, gains = split_gains(values, labels, impurity, classes)
    if len(thresholds) == 0:
        return None
    is_best = gains >= gains.max() - ROUNDING
    best = np.argmax(is_best)  # the first True, so the lowest threshold wins a tie
    return Split(float(thresholds[best]), float(gains[best]))


def midpoints(in_order: np.ndarray) -> np.ndarray:
    """Halfway between each two neighbours, or the lower one if no float lies between them."""
    lower, higher = in_order[:-1], in_order[1:]
    halfway = (lower + higher) / 2
    return np.where(halfway < higher, halfway, lower)


def children_at(
    thresholds: np.ndarray,
    values: np.ndarray,
    labels: np.ndarray,
    classes: np.ndarray,
) -> np.ndarray:
    """For each threshold, the class counts of its left child and of its right child."""
    children = np.zeros((len(thresholds), 2, len(classes)), dtype=int)
    for column, label in enumerate(classes):
        members = np.sort(values[labels == label])
        on_the_left = np.searchsorted(members, thresholds, side="right")
        children[:, 0, column] = on_the_left
        children[:, 1, column] = len(members) - on_the_left
    return children
