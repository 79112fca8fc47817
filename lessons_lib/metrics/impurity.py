"""How mixed a group is, and how much a question unmixes it.

A group is a list of counts, one per class. Give one group and get one float. Or give an array of
groups, with the classes on the last axis, and get an array.
"""

from collections.abc import Callable
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike

from .checks import as_counts, as_labels, as_probabilities, as_split
from .floats import Measure, float_or_array, log2_or_zero, without_rounding_noise

Impurity = Callable[[np.ndarray], float]  # entropy, gini, or your own function of the counts


def class_counts(labels: ArrayLike, classes: ArrayLike | None = None) -> np.ndarray:
    """How often each label occurs, in sorted order. Pass `classes` to get a 0 for absent ones.

    >>> class_counts(["dog", "cat", "dog"]).tolist()
    [1, 2]
    >>> class_counts(["dog", "dog"], classes=["cat", "dog"]).tolist()
    [0, 2]
    """
    found, counts = np.unique(as_labels(labels), return_counts=True)
    if classes is None:
        return counts
    classes = np.unique(as_labels(classes, "classes")).tolist()
    count_of = dict(zip(found.tolist(), counts.tolist(), strict=True))
    strangers = count_of.keys() - classes
    if strangers:
        raise ValueError(f"The label {min(strangers)!r} is not one of the classes {classes}.")
    return np.array([count_of.get(label, 0) for label in classes], dtype=int)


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
    probability = as_probabilities(probability, "probability")
    with np.errstate(divide="ignore"):  # an impossible event is infinitely surprising
        return float_or_array(-np.log2(probability))


def entropy(counts: ArrayLike) -> Measure:
    """The average surprise, in bits, of the class of a member picked at random.

    >>> entropy([5, 5]), entropy([10, 0])
    (1.0, 0.0)
    """
    p = proportions(counts)
    return float_or_array(-np.sum(p * log2_or_zero(p), axis=-1))


def gini(counts: ArrayLike) -> Measure:
    """The chance that two members picked at random, with replacement, differ in class.

    >>> gini([5, 5]), gini([10, 0])
    (0.5, 0.0)
    """
    p = proportions(counts)
    return float_or_array(1 - np.sum(p**2, axis=-1))


def information_gain(
    parent_counts: ArrayLike,
    children_counts: ArrayLike,
    impurity: Impurity = entropy,
) -> Measure:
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
    """Gain divided by the entropy of the children's sizes: a penalty for having many children.

    >>> gain_ratio([2, 2], [[1, 0], [1, 0], [0, 1], [0, 1]])
    0.5
    """
    gain = information_gain(parent_counts, children_counts)
    sizes = np.sum(children_counts, axis=-1, dtype=float)
    penalty = entropy(sizes)
    penalty = np.where(penalty > 0, penalty, 1)  # with one child the gain is 0, so avoid 0 / 0
    return float_or_array(gain / penalty)


def impurity_of_each(groups: np.ndarray, impurity: Impurity) -> Measure:
    """The impurity of each group, and 0 for an empty one."""
    if not callable(impurity):
        raise TypeError(f"impurity must be a function, such as gini (no quotes), not {impurity!r}.")
    filled = np.asarray(groups.any(axis=-1))
    impurities = np.zeros(filled.shape)
    if impurity not in (entropy, gini):  # your own function is given one group at a time
        impurities[filled] = [checked_impurity(counts, impurity) for counts in groups[filled]]
    elif filled.all():
        return impurity(groups)
    else:
        impurities[filled] = impurity(groups[filled])
    return impurities


def checked_impurity(counts: np.ndarray, impurity: Impurity) -> float:
    result = impurity(counts.copy())
    if not isinstance(result, Real) or not np.isfinite(float(result)):
        problem = f"The impurity of {counts.tolist()} must be one finite number, but is {result}."
        advice = " Does it cope with a count of 0?" if 0 in counts else ""
        raise ValueError(problem + advice)
    return float(result)
