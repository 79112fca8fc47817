"""The cost, in bits, of believing the wrong probabilities; and how scores become probabilities."""

import numpy as np
from numpy.typing import ArrayLike

from .checks import as_counts, as_floats, as_positive, as_probabilities, check_shapes, refuse_any
from .floats import Measure, float_or_array, without_rounding_noise
from .impurity import entropy, proportions, surprise


def cross_entropy(true_counts: ArrayLike, guessed_counts: ArrayLike) -> Measure:
    """Your average surprise, in bits, if you believe the guess but the truth happens.

    >>> cross_entropy([1, 1, 0], [2, 1, 1])
    1.5
    """
    check_same_outcomes(true_counts, guessed_counts)
    p = proportions(true_counts)
    q = proportions(guessed_counts)
    surprises = np.where(p > 0, surprise(q), 0)  # what never happens costs nothing
    return float_or_array(np.sum(p * surprises, axis=-1))


def kl_divergence(true_counts: ArrayLike, guessed_counts: ArrayLike) -> Measure:
    """The extra surprise, in bits, that comes from believing the guess and not the truth."""
    with_the_guess = cross_entropy(true_counts, guessed_counts)
    with_the_truth = entropy(true_counts)
    return without_rounding_noise(with_the_guess - with_the_truth, with_the_truth)


@np.errstate(over="ignore")
def perplexity(probabilities: ArrayLike) -> float:
    """How many equally likely choices would be as surprising as what happened."""
    probabilities = as_probabilities(probabilities, "probabilities")
    refuse_any(probabilities.ndim > 1, "probabilities", "needs one for each thing that happened.")
    average_surprise = np.mean(surprise(probabilities))
    return float(2**average_surprise)


@np.errstate(over="ignore", under="ignore")
def softmax(scores: ArrayLike, temperature: float = 1) -> np.ndarray:
    """Turn scores into probabilities. A high temperature evens them out.

    >>> softmax([0, np.log(3)]).round(2)
    array([0.25, 0.75])
    """
    scores = as_scores(scores)
    temperature = as_positive(temperature, "temperature", most=1e100)

    highest = np.max(scores, axis=-1, keepdims=True)
    behind = scores - highest  # this changes no probability, but keeps exp small
    weights = np.exp(behind / temperature)
    return weights / np.sum(weights, axis=-1, keepdims=True)


def check_same_outcomes(true_counts: ArrayLike, guessed_counts: ArrayLike) -> None:
    truth = as_counts(true_counts, "true_counts")
    guess = as_counts(guessed_counts, "guessed_counts")
    rule = "The truth and the guess each need one count for every outcome"
    check_shapes(truth.shape[-1] == guess.shape[-1], rule, true_counts=truth, guessed_counts=guess)


def as_scores(values: ArrayLike) -> np.ndarray:
    """One score per outcome, on the last axis. -inf, the logarithm of 0, rules an outcome out."""
    scores = as_floats(values, "scores")
    check_shapes(scores.ndim > 0 and scores.size > 0, "Give a list of scores", scores=scores)
    if not np.isfinite(scores).all():
        refuse_any(np.isnan(scores), "scores", "is missing (NaN).")
        refuse_any(np.isinf(scores.max(axis=-1)), "scores", "needs a finite highest score.")
    return scores
