"""Which rows are alike? Neither step here looks at a target."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from lessons_lib.data.analysis.examples import sample
from lessons_lib.data.analysis.features import affordable_rows, fit_recipe
from lessons_lib.data.analysis.looking import pick
from lessons_lib.metrics import euclidean
from lessons_lib.models import kmeans, pca
from lessons_lib.models.checks import as_whole

MOST_CLUSTERED = 2_000
STARTS = 3


class Neighbours(NamedTuple):
    """The positions of the nearest other rows, nearest first, and how far away each is."""

    rows: np.ndarray
    distances: np.ndarray
    notes: list[str]


class Clusters(NamedTuple):
    """The positions of the rows used, and each one's cluster and place on the first two principal components.

    Cluster 0 is the largest. `kept` is each component's share of the variance.
    """

    rows: np.ndarray
    labels: np.ndarray
    places: np.ndarray
    kept: np.ndarray
    sse: float
    notes: list[str]


def nearest_rows(table: pd.DataFrame, features: Sequence[str], row: int = 0, count: int = 5) -> Neighbours:
    """The rows nearest to `table.iloc[row]`, by Euclidean distance after scaling. The earlier row wins a tie.

    >>> nearest_rows(pd.DataFrame({"age": [30, 70, 35]}), ["age"]).rows.tolist()
    [2, 1]
    """
    columns = _rows_to_compare(table, features)
    row, count = as_whole(row, "row", 0, len(table) - 1, ", the last row"), as_whole(count, "count", 1)
    recipe = fit_recipe(columns)
    squares = sum(euclidean(block, block[row]) ** 2 for block in recipe.blocks(columns))  # one column in memory at once
    distances = np.sqrt(squares)
    order = np.argsort(distances.round(10), kind="stable")  # rounding dust must not break a tie
    rows = order[order != row][:count]
    return Neighbours(rows, distances[rows], recipe.notes(columns))


def find_clusters(table: pd.DataFrame, features: Sequence[str], k: int = 3) -> Clusters:
    """The best of a few runs of k-means, on all the scaled features. PCA serves only to draw the result."""
    notes: list[str] = []
    columns = _rows_to_compare(table, features)
    columns = sample(columns, affordable_rows(columns, MOST_CLUSTERED), notes)
    recipe = fit_recipe(columns)
    points = recipe.transform(columns)
    if (different := len(np.unique(points, axis=0))) < max(2, as_whole(k, "k", 1)):
        advice = (
            f"Choose at most {different} clusters, or more features." if different > 1 else "Choose other features."
        )
        raise ValueError(f"With these features there are too few different rows to cluster. {advice}")
    best = min((kmeans(points, k, seed) for seed in range(STARTS)), key=lambda run: round(run.sse, 6))
    largest_first = np.argsort(-np.bincount(best.labels), kind="stable")
    points = np.column_stack([points, np.zeros(len(points))])  # so that even one feature has two components
    axes = pca(points)
    kept = axes.variances[:2] / axes.variances.sum()
    labels, places = np.argsort(largest_first)[best.labels], axes.project(points, keep=2)
    return Clusters(columns.index.to_numpy(), labels, places, kept, best.sse, notes + recipe.notes(columns))


def _rows_to_compare(table: pd.DataFrame, features: Sequence[str]) -> pd.DataFrame:
    if len(table) < 2:
        raise ValueError("The table needs at least two rows, so that there is something to compare.")
    return pick(table, features)
