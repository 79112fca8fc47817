"""Models that learn. Each one is a measure from `lessons_lib.metrics`, plus a search."""

# ruff: noqa: F401
from .clusters import Clustering, kmeans, kmeans_plus_plus, kmeans_steps
from .components import Components, pca
from .line import Line, fit_line, gradient_descent
from .neighbours import knn_predict, nearest
from .scaling import Scaler, fit_scaler, standardize
from .splits import Split, SplitGains, best_split, split_gains
from .tree import Node, Tree, grow_tree

__all__ = [name for name, imported in globals().copy().items() if callable(imported)]
