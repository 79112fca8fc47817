"""Explorers for lesson 03: how far the predictions are from the right answers."""

from lessons_lib.explorers.errors.deliveries import WITH_OUTLIER
from lessons_lib.explorers.errors.guesses import errors_of_guesses, one_guess
from lessons_lib.explorers.errors.squares import against_the_mean, average_square, residual_squares
from lessons_lib.explorers.errors.totals import more_examples
from lessons_lib.explorers.errors.two_points import errors_as_distances

__all__ = [
    "WITH_OUTLIER",
    "against_the_mean",
    "average_square",
    "errors_as_distances",
    "errors_of_guesses",
    "more_examples",
    "one_guess",
    "residual_squares",
]
