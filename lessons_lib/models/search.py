"""Quick ways through large data. They give the answers that measuring every pair with the metrics would."""

import numpy as np

from ..metrics import euclidean, minkowski
from ..metrics.checks import as_power

AT_ONCE = 1_000_000  # coordinate differences to hold in memory


def too_many_pairs(points: np.ndarray, queries: np.ndarray) -> bool:
    return len(queries) * points.size > AT_ONCE


def nearest_among_many(
    points: np.ndarray, queries: np.ndarray, k: int, p: float
) -> np.ndarray:
    """Let SciPy's k-d tree draw up a shortlist for each query, and rank the shortlist with `minkowski`.

    A query is settled once everything off its shortlist is clearly further away than its k-th neighbour.
    The others, which have ties, go round again with a longer list.
    """
    from scipy.spatial import KDTree  # slow to import, and small data never needs it

    tree_p = power_for_tree(as_power(p), points, queries)
    too_small = 1e-300 ** (1 / min(tree_p, 16))  # the tree rounds such distances to 0
    rows = first_copies(points, k)
    tree = KDTree(points[rows], leafsize=32, balanced_tree=False)
    found = np.empty((len(queries), k), dtype=int)
    unsettled = np.ones(len(queries), dtype=bool)
    length = k + 1
    while (waiting := np.flatnonzero(unsettled)).size:
        length = min(length, len(rows))
        at_once = max(1, AT_ONCE // (length * points.shape[1]))
        for batch in np.split(waiting, range(at_once, len(waiting), at_once)):
            if length < len(rows):
                reach, listed = tree.query(queries[batch], length, p=tree_p)
                shortlists, beyond = np.sort(rows[listed]), reach[:, -1]
            else:
                shortlists, beyond = rows[None, :], np.inf
            distances = minkowski(queries[batch, None], points[shortlists], p)
            order = np.argsort(distances, kind="stable")[:, :k]
            found[batch] = np.take_along_axis(shortlists, order, axis=1)
            kth = np.take_along_axis(distances, order, axis=1)[:, -1]
            unsettled[batch] = beyond < np.maximum(kth * (1 + 1e-9), too_small)
        length *= 4
    return found


def power_for_tree(p: float, points: np.ndarray, queries: np.ndarray) -> float:
    """A p that the k-d tree can use without overflow, and whose distances are never longer than the true ones."""
    largest = max(np.abs(points).max(), np.abs(queries).max())
    return max(p, 1) if p <= 16 and 1e-12 < largest < 1e15 else np.inf


def first_copies(points: np.ndarray, k: int) -> np.ndarray:
    """The row numbers, in order, without any that repeats k earlier rows and so can never be among the k nearest."""
    if np.unique(points[:, 0], return_counts=True)[1].max() <= k:
        return np.arange(len(points))
    order = np.lexsort(points.T)
    repeats = np.all(points[order[k:]] == points[order[:-k]], axis=1)
    return np.sort(np.concatenate([order[:k], order[k:][~repeats]]))


def distance_table(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """The Euclidean distance from each point of `a` (the rows) to each point of `b` (the columns)."""
    from scipy.spatial.distance import cdist

    table = cdist(a, b)
    # SciPy's squares may have left a float's range.
    if table.min() < 1e-140 or table.max() == np.inf:
        doubtful = np.flatnonzero((table < 1e-140) | (table == np.inf))
        rows, columns = np.divmod(doubtful, len(b))
        table[rows, columns] = euclidean(a[rows], b[columns])
    return table


def first_true(table: np.ndarray) -> np.ndarray:
    """The row of the first True in each column: `argmax`, but quick for a wide table.

    >>> first_true(np.array([[False, True], [True, True]])).tolist()
    [1, 0]
    """
    rows = len(table)
    countdown = np.arange(rows, 0, -1).astype(np.min_scalar_type(rows))
    return rows - (table * countdown[:, None]).max(axis=0).astype(int)
