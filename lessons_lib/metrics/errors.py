"""How far the predicted answers are from the expected ones. The lists are paired by position."""

import numpy as np
from numpy.typing import ArrayLike

from .checks import as_column, as_floats, as_labels, check_comparable, check_shapes, refuse_any
from .floats import centred, overflow_safe, subtract


def residuals(expected: ArrayLike, predicted: ArrayLike) -> np.ndarray:
    """Expected minus predicted: positive where the prediction is too low."""
    expected = np.atleast_1d(as_floats(expected, "expected"))
    predicted = np.atleast_1d(as_floats(predicted, "predicted"))
    check_answers_match(expected, predicted)
    return subtract(expected, predicted, "expected", "predicted")


@np.errstate(over="ignore")
def sum_of_squared_errors(expected: ArrayLike, predicted: ArrayLike) -> float:
    """SSE: square the residuals and add them up."""
    return float(np.sum(residuals(expected, predicted) ** 2))


@np.errstate(over="ignore")
def mean_squared_error(expected: ArrayLike, predicted: ArrayLike) -> float:
    """MSE: the average squared residual, which is SSE divided by the number of predictions."""
    return float(np.mean(residuals(expected, predicted) ** 2))


@overflow_safe
def root_mean_squared_error(expected: ArrayLike, predicted: ArrayLike) -> float:
    """RMSE: the square root of MSE, which brings it back to the target's units.

    >>> root_mean_squared_error([3, 5], [2, 12])
    5.0
    """
    return np.sqrt(np.mean(residuals(expected, predicted) ** 2))


@overflow_safe
def mean_absolute_error(expected: ArrayLike, predicted: ArrayLike) -> float:
    """MAE: the average size of the residuals, whatever their sign.

    >>> mean_absolute_error([3, 5], [2, 12])
    4.0
    """
    return np.mean(abs(residuals(expected, predicted)))


def r_squared(expected: ArrayLike, predicted: ArrayLike) -> float:
    """R²: the share of the squared error of always guessing the mean that the predictions remove.

    >>> r_squared([1, 3, 5, 7], [2, 3, 5, 5])
    0.75
    """
    expected = as_varying_target(expected)
    error = root_mean_squared_error(expected, predicted)
    error_of_the_mean = root_mean_squared_error(centred(expected), np.zeros_like(expected))
    ratio = error / error_of_the_mean
    return 1 - ratio * ratio


def accuracy(expected: ArrayLike, predicted: ArrayLike) -> float:
    """The share of labels predicted exactly right, from 0 to 1."""
    check_answers_match(np.asarray(expected), np.asarray(predicted))
    expected, predicted = as_labels(expected, "expected"), as_labels(predicted, "predicted")
    check_comparable(expected, predicted)
    return float(np.mean(expected == predicted))


def area_under_roc(expected: ArrayLike, scores: ArrayLike) -> float:
    """The chance that a random 1 scores higher than a random 0. A tie counts half.

    >>> area_under_roc([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8])
    0.75
    """
    expected, scores = as_scored_answers(expected, scores)
    ones = np.sort(scores[expected == 1])
    zeros = np.sort(scores[expected == 0])

    beaten = np.searchsorted(zeros, ones, side="left")  # how many 0s are below each 1
    tied = np.searchsorted(zeros, ones, side="right") - beaten
    pairs = len(ones) * len(zeros)
    return float((beaten.sum() + tied.sum() / 2) / pairs)


def check_answers_match(expected: np.ndarray, predicted: np.ndarray) -> None:
    both = {"expected": expected, "predicted": predicted}
    check_shapes(expected.size > 0, "The answers must not be empty", **both)
    rule = "Each expected value needs exactly one prediction"
    check_shapes(expected.shape == predicted.shape, rule, **both)


def as_varying_target(expected: ArrayLike) -> np.ndarray:
    numbers = as_column(expected, "expected")
    refuse_any(np.ptp(numbers) == 0, "expected", "is always the same: there is nothing to explain.")
    return numbers


def as_scored_answers(expected: ArrayLike, scores: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    expected, scores = as_column(expected, "expected"), as_column(scores, "scores")
    check_answers_match(expected, scores)
    refuse_any((expected != 0) & (expected != 1), "expected", "must be 0 or 1.")
    refuse_any(np.ptp(expected) == 0, "expected", "needs at least one 0 and one 1.")
    return expected, scores
