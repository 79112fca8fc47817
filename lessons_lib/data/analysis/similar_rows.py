"""Which rows are alike? Neither step here looks at a target."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.metrics import euclidean_distances

from lessons_lib.data.analysis.examined import ExaminedTable, Table, examined
from lessons_lib.data.analysis.examples import sampled
from lessons_lib.data.analysis.features import affordable_rows, preparation, preparation_notes
from lessons_lib.models.checks import as_whole

MOST_CLUSTERED = 2_000
STARTS = 3
TIE_DIGITS = 5  # distances that agree to this many decimal places are tied


class Neighbours(NamedTuple):
    """The positions of the nearest other rows, nearest first, and how far away each is."""

    rows: np.ndarray
    distances: np.ndarray
    notes: list[str]


class Clusters(NamedTuple):
    """The clusters that k-means found. Cluster 0 is the largest."""

    rows: np.ndarray  # the positions of the rows used
    labels: np.ndarray  # each one's cluster
    places: np.ndarray  # each one's place on the first two principal components
    kept: np.ndarray  # each component's share of the variance
    sse: float
    notes: list[str]


def nearest_rows(table: Table, features: Sequence[str], row: int = 0, count: int = 5) -> Neighbours:
    """The rows nearest to `table.iloc[row]`, after scaling. The earlier row wins a tie.

    >>> import pandas as pd
    >>> nearest_rows(pd.DataFrame({"age": [30, 70, 35]}), ["age"]).rows.tolist()
    [2, 1]
    """
    table = _with_rows_to_compare(table)
    features, count = table.checked(features), as_whole(count, "count", 1)
    row = as_whole(row, "row", 0, len(table.table) - 1, ", the last row")
    points = table.once(_all_points, features)
    distances = euclidean_distances(points, points[[row]]).ravel().round(TIE_DIGITS)
    order = np.argsort(distances, kind="stable")
    rows = order[order != row][:count]
    notes = preparation_notes(table, features, slice(None), "their column")
    return Neighbours(rows, distances[rows], notes)


def find_clusters(table: Table, features: Sequence[str], k: int = 3) -> Clusters:
    """The best of a few runs of k-means on all the features. PCA serves only to draw the result."""
    table = _with_rows_to_compare(table)
    features, k = table.checked(features), as_whole(k, "k", 1)
    notes: list[str] = []
    most = affordable_rows(table, features, MOST_CLUSTERED)
    rows = sampled(np.arange(len(table.table)), most, notes)
    points = preparation(table, features).fit_transform(table.frame(features, rows))
    if (different := len({point.tobytes() for point in points})) < max(2, k):
        advice = f"at most {different} clusters, or more" if different > 1 else "other"
        raise ValueError(f"There are too few different rows to cluster. Choose {advice} features.")
    means = KMeans(k, n_init=STARTS, random_state=0).fit(points)
    largest_first = np.argsort(-np.bincount(means.labels_), kind="stable")
    labels = np.argsort(largest_first)[means.labels_]
    components = PCA(2, random_state=0)
    places = components.fit_transform(np.pad(points, [(0, 0), (0, 1)]))  # one feature is too few
    notes += preparation_notes(table, features, rows, "their column")
    kept = components.explained_variance_ratio_
    return Clusters(rows, labels, places, kept, float(means.inertia_), notes)


def _with_rows_to_compare(table: Table) -> ExaminedTable:
    table = examined(table)
    if len(table.table) < 2:
        raise ValueError("The table needs at least two rows, to have something to compare.")
    return table


def _all_points(table: ExaminedTable, features: list[str]) -> np.ndarray:
    prepare = preparation(table, features).set_params(sparse_threshold=0.2)  # to save memory
    return prepare.fit_transform(table.frame(features))
