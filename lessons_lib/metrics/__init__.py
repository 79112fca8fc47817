"""The numbers that machines learn by: distances, errors and impurity."""

from .distances import chebyshev, euclidean, manhattan, minkowski
from .errors import (
    accuracy,
    mean_absolute_error,
    mean_squared_error,
    r_squared,
    residuals,
    root_mean_squared_error,
    sum_of_squared_errors,
)
from .impurity import (
    class_counts,
    entropy,
    gain_ratio,
    gini,
    information_gain,
    proportions,
    surprise,
)

__all__ = [
    "accuracy",
    "chebyshev",
    "class_counts",
    "entropy",
    "euclidean",
    "gain_ratio",
    "gini",
    "information_gain",
    "manhattan",
    "mean_absolute_error",
    "mean_squared_error",
    "minkowski",
    "proportions",
    "r_squared",
    "residuals",
    "root_mean_squared_error",
    "sum_of_squared_errors",
    "surprise",
]
