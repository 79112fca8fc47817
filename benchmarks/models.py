"""Time each model beside scikit-learn's same algorithm: python -m benchmarks.models [part of a model's name]"""

import sys
from collections import deque
from functools import partial

import numpy as np
from sklearn.cluster import KMeans, kmeans_plusplus
from sklearn.datasets import make_classification
from sklearn.decomposition import PCA
from sklearn.linear_model import LinearRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

from lessons_lib import models
from lessons_lib.metrics import gini

from .timing import best_times, duration, peak_megabytes, print_table, verdict


def cases(n):
    """Each model's name, with our call and scikit-learn's, on n rows of 10 columns in 3 overlapping classes."""
    points, labels = make_classification(n + 1000, 10, n_informative=6, n_redundant=0, n_classes=3, random_state=0)
    points, labels, queries = points[:n], labels[:n], points[n:]
    x, y, start = points[:, 0].copy(), points[:, 1].copy(), points[:8]
    tree = partial(DecisionTreeClassifier, criterion="entropy", random_state=0)
    return {
        "`fit_line`": (lambda: models.fit_line(x, y), lambda: LinearRegression().fit(x[:, None], y)),
        "`knn_predict`, 1,000 queries, k = 5": (
            lambda: models.knn_predict(points, labels, queries, 5),
            lambda: KNeighborsClassifier(5).fit(points, labels).predict(queries),
        ),
        "`best_split`": (lambda: models.best_split(x, labels), lambda: tree(max_depth=1).fit(x[:, None], labels)),
        "`grow_tree`, depth 5": (
            lambda: models.grow_tree(points, labels, 5),
            lambda: tree(max_depth=5).fit(points, labels),
        ),
        "`grow_tree`, in full": (lambda: models.grow_tree(points, labels), lambda: tree().fit(points, labels)),
        "`grow_tree`, in full, Gini": (
            lambda: models.grow_tree(points, labels, impurity=gini),
            lambda: tree(criterion="gini").fit(points, labels),
        ),
        "`kmeans_plus_plus`, k = 8": (
            lambda: models.kmeans_plus_plus(points, 8),
            lambda: kmeans_plusplus(points, 8, random_state=0),
        ),
        "`kmeans_steps`, same start, to the end": (
            lambda: deque(models.kmeans_steps(points, start), maxlen=1),
            lambda: KMeans(8, init=start, tol=0, max_iter=10_000).fit(points),
        ),
        "`pca`, by SVD": (lambda: models.pca(points), lambda: PCA(svd_solver="full").fit(points)),
        "`standardize`": (lambda: models.standardize(points), lambda: StandardScaler().fit_transform(points)),
    }


def large_rows(wanted):
    small, large = cases(10_000), cases(100_000)
    for name in (name for name in small if wanted in name):
        times = [best_times(*small[name]), best_times(*large[name])]
        memory = peak_megabytes(large[name][0])
        yield (
            name,
            *(f"{duration(ours)} ÷ {duration(theirs)} = {ours / theirs:.2f}" for ours, theirs in times),
            f"{times[1][0] / times[0][0]:.0f}× ({times[1][1] / times[0][1]:.0f}×)",
            f"{memory:.0f} MB",
            verdict(all(ours <= 3 * theirs for ours, theirs in times) and memory < 1000),
        )


def picture_rows(wanted):
    """The work behind one picture of decision regions: 80 × 80 queries in two dimensions."""
    random = np.random.default_rng(0)
    points, grid = random.random((100, 2)), random.random((6400, 2))
    labels = np.where(points.sum(axis=1) + random.normal(0, 0.2, 100) > 1, "cat", "dog")
    calls = {
        f"`knn_predict`, 30 points, k = 5, p = {p}": partial(models.knn_predict, points[:30], labels[:30], grid, 5, p)
        for p in (0.5, 1, 2, 3.5, np.inf)
    }
    calls["`grow_tree` on 100 points, and `predict`"] = lambda: models.grow_tree(points, labels).predict(grid)
    for name in (name for name in calls if wanted in name):
        yield name, duration(*best_times(calls[name], budget=0.5))


def main(wanted=""):
    sizes = ["10,000 rows, ours ÷ theirs", "100,000 rows", "Growth (theirs)", "Peak memory", "≤ 3, under 1 GB"]
    print_table(["Model", *sizes], large_rows(wanted))
    print_table(["6,400 queries", "Time"], picture_rows(wanted))


if __name__ == "__main__":
    main(*sys.argv[1:])
