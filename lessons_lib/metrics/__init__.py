"""The numbers that machines learn by: distances, errors, impurity and surprise."""

from .angles import cosine_similarity
from .beliefs import cross_entropy, kl_divergence, perplexity, softmax
from .distances import chebyshev, euclidean, manhattan, minkowski
from .errors import (
    accuracy,
    area_under_roc,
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
from .words_and_sets import edit_distance, hamming, jaccard_distance

__all__ = [
    "accuracy",
    "area_under_roc",
    "chebyshev",
    "class_counts",
    "cosine_similarity",
    "cross_entropy",
    "edit_distance",
    "entropy",
    "euclidean",
    "gain_ratio",
    "gini",
    "hamming",
    "information_gain",
    "jaccard_distance",
    "kl_divergence",
    "manhattan",
    "mean_absolute_error",
    "mean_squared_error",
    "minkowski",
    "perplexity",
    "proportions",
    "r_squared",
    "residuals",
    "root_mean_squared_error",
    "softmax",
    "sum_of_squared_errors",
    "surprise",
]
