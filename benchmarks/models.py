"""Time each model beside scikit-learn's: python -m benchmarks.models [part of a model's name]"""

import sys
from functools import partial
from itertools import islice

from sklearn.cluster import KMeans, kmeans_plusplus
from sklearn.datasets import make_classification
from sklearn.decomposition import PCA
from sklearn.linear_model import LinearRegression, SGDRegressor
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

from lessons_lib import models

from .timing import best_times, duration, peak_megabytes, print_table

# How many times the work of 1,000 rows the textbook algorithm needs for 10,000.
LINEAR, SORTING, FULL_TREE = "n: 10×", "n log n: 13×", "n log² n: 18×"


def cases(n):
    """Each model's textbook growth, our call and scikit-learn's, on n rows in 3 mixed classes."""
    shape = {"n_features": 10, "n_informative": 6, "n_redundant": 0, "n_classes": 3}
    points, labels = make_classification(11_000, **shape, random_state=0)
    points, labels, queries = points[:n], labels[:n], points[-1000:]
    x, y, start = points[:, 0].copy(), points[:, 1].copy(), points[:8]
    tree = partial(DecisionTreeClassifier, criterion="entropy", random_state=0)
    return {
        "`fit_line`": (
            LINEAR,
            lambda: models.fit_line(x, y),
            lambda: LinearRegression().fit(x[:, None], y),
        ),
        "`gradient_descent`, 100 passes": (
            LINEAR,
            lambda: list(models.gradient_descent(x, y, 0.01, steps=100)),
            lambda: SGDRegressor(max_iter=100, tol=None, random_state=0).fit(x[:, None], y),
        ),
        "`knn_predict`, 1,000 queries, k = 5": (
            SORTING,
            lambda: models.knn_predict(points, labels, queries, 5),
            lambda: KNeighborsClassifier(5).fit(points, labels).predict(queries),
        ),
        "`best_split`": (
            SORTING,
            lambda: models.best_split(x, labels),
            lambda: tree(max_depth=1).fit(x[:, None], labels),
        ),
        "`grow_tree`, depth 5": (
            SORTING,
            lambda: models.grow_tree(points, labels, 5),
            lambda: tree(max_depth=5).fit(points, labels),
        ),
        "`grow_tree`, in full": (
            FULL_TREE,
            lambda: models.grow_tree(points, labels),
            lambda: tree().fit(points, labels),
        ),
        "`kmeans_plus_plus`, k = 8": (
            SORTING,  # it sorts the points to count the different ones
            lambda: models.kmeans_plus_plus(points, 8),
            lambda: kmeans_plusplus(points, 8, random_state=0),
        ),
        "`kmeans_steps`, k = 8, 10 steps": (
            LINEAR,
            lambda: list(islice(models.kmeans_steps(points, start), 11)),
            lambda: KMeans(8, init=start, tol=0, max_iter=10).fit(points),
        ),
        "`pca`, by SVD": (
            LINEAR,
            lambda: models.pca(points),
            lambda: PCA(svd_solver="full").fit(points),
        ),
        "`standardize`": (
            LINEAR,
            lambda: models.standardize(points),
            lambda: StandardScaler().fit_transform(points),
        ),
    }


def beside(ours, theirs):
    return f"{duration(ours)} ÷ {duration(theirs)} = {ours / theirs:.2f}"


def rows(wanted):
    small, large = cases(1000), cases(10_000)
    for name, (textbook, ours, theirs) in large.items():
        if wanted in name:
            few, many = best_times(*small[name][1:]), best_times(ours, theirs, budget=3)
            growth = f"{many[0] / few[0]:.1f}×"
            memory = f"{peak_megabytes(ours):.1f} MB"
            yield name, beside(*few), beside(*many), growth, textbook, memory


def main(wanted=""):
    sizes = ["1,000 rows, ours ÷ theirs", "10,000 rows"]
    print_table(["Model", *sizes, "Growth", "Textbook growth", "Peak memory"], rows(wanted))


if __name__ == "__main__":
    main(*sys.argv[1:])
