"""How mixed a group is, and how much a question unmixes it.

A group is a list of counts, one per class. Give one group and get one float, or give an array of groups, with the
classes on the last axis, and get an array.
"""

from collections.abc import Callable
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike

from .checks import as_counts, as_labels, as_probabilities, as_split
from .floats import Measure, log2_or_zero, plain, without_rounding_noise

Impurity = Callable[[np.ndarray], float]  # entropy, gini, or your own function of one group's counts


def class_counts(labels: ArrayLike, classes: ArrayLike | None = None) -> np.ndarray:
    """How often each label occurs, in sorted order. Pass `classes` to get a 0 for each class that is absent.

    >>> class_counts(["dog", "cat", "dog"]).tolist()
    [1, 2]
    >>> class_counts(["dog", "dog"], classes=["cat", "dog"]).tolist()
    [0, 2]
    """
    found, counts = np.unique(as_labels(labels), return_counts=True)
    return counts if classes is None else lined_up(found, counts, classes)


def proportions(counts: ArrayLike) -> np.ndarray:
    """Each class's share of the group. The shares add up to 1.

    >>> proportions([3, 1])
    array([0.75, 0.25])
    """
    counts = as_counts(counts)
    return counts / np.sum(counts, axis=-1, keepdims=True)


def surprise(probability: ArrayLike) -> Measure:
    """The surprise of an event, in bits: one more each time its probability halves.

    >>> surprise(1), surprise(1 / 2), surprise(1 / 8)
    (0.0, 1.0, 3.0)
    """
    with np.errstate(divide="ignore"):  # an impossible event is infinitely surprising
        return plain(-np.log2(as_probabilities(probability)))


def entropy(counts: ArrayLike) -> Measure:
    """The average surprise, in bits, of the class of a member picked at random.

    >>> entropy([5, 5]), entropy([10, 0])
    (1.0, 0.0)
    """
    p = proportions(counts)
    return plain(-np.sum(p * log2_or_zero(p), axis=-1))


def gini(counts: ArrayLike) -> Measure:
    """The chance that two members picked at random, with replacement, differ in class.

    >>> gini([5, 5]), gini([10, 0])
    (0.5, 0.0)
    """
    p = proportions(counts)
    return plain(1 - np.sum(p**2, axis=-1))


def information_gain(parent_counts: ArrayLike, children_counts: ArrayLike, impurity: Impurity = entropy) -> Measure:
    """The parent's impurity, less its children's impurities weighted by their sizes.

    >>> information_gain([5, 5], [[5, 0], [0, 5]])
    1.0
    """
    parent, children = as_split(parent_counts, children_counts)
    weights = proportions(np.sum(children, axis=-1))
    before = impurity_of_each(parent, impurity)
    after = np.sum(weights * impurity_of_each(children, impurity), axis=-1)
    return without_rounding_noise(before - after, before)


def gain_ratio(parent_counts: ArrayLike, children_counts: ArrayLike) -> Measure:
    """Information gain divided by the entropy of the children's sizes, which penalises having many children.

    >>> gain_ratio([2, 2], [[1, 0], [1, 0], [0, 1], [0, 1]])
    0.5
    """
    gain = information_gain(parent_counts, children_counts)
    spread = entropy(np.sum(children_counts, axis=-1, dtype=float))
    return plain(gain / np.where(spread > 0, spread, 1))  # with only one child, the gain is 0 as well


def lined_up(found: np.ndarray, counts: np.ndarray, classes: ArrayLike) -> np.ndarray:
    """The counts of the labels `found`, with a 0 put in for each other class."""
    known = np.unique(as_labels(classes, "classes")).tolist()
    count_of = dict(zip(found.tolist(), counts.tolist(), strict=True))
    if strangers := count_of.keys() - known:
        raise ValueError(f"The label {min(strangers)!r} is not one of the classes {known}.")
    return np.array([count_of.get(label, 0) for label in known], dtype=int)


def impurity_of_each(groups: np.ndarray, impurity: Impurity) -> Measure:
    """The impurity of each group, and 0 for an empty one. Your own function is given one group at a time."""
    if not callable(impurity):
        raise TypeError(f"impurity must be a function, such as entropy or gini (no quotes), not {impurity!r}.")
    empty = np.asarray(~groups.any(axis=-1))
    if impurity in (entropy, gini):
        return impurity(groups + empty[..., None]) * ~empty if empty.any() else impurity(groups)
    impurities = np.zeros(empty.shape)
    impurities[~empty] = [checked_impurity(counts, impurity) for counts in groups[~empty]]
    return impurities


def checked_impurity(counts: np.ndarray, impurity: Impurity) -> float:
    result = impurity(counts.copy())
    if not isinstance(result, Real) or not np.isfinite(float(result)):
        advice = " Does it cope with a count of 0?" if 0 in counts else ""
        raise ValueError(f"The impurity of {counts.tolist()} must be one finite number, but is {result}.{advice}")
    return float(result)
