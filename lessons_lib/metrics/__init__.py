"""The numbers that machines learn by: distances, errors, impurity and surprise."""

# ruff: noqa: F401
from .beliefs import cross_entropy, kl_divergence, perplexity, softmax
from .distances import chebyshev, cosine_similarity, euclidean, manhattan, minkowski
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

__all__ = [name for name, imported in globals().copy().items() if callable(imported)]
