"""Each model beside scikit-learn's, on data whose size, shape and seed Hypothesis chooses."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.linear_model import LinearRegression
from sklearn.neighbors import KNeighborsClassifier, NearestNeighbors
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

from lessons_lib import models
from lessons_lib.metrics import entropy, gini
from lessons_lib.models.tree import path_of
from tests.properties import repeatable, seeds

pytestmark = pytest.mark.filterwarnings("error")


@st.composite
def clouds(draw):
    """Points with no ties, in columns of different sizes and places."""
    random = np.random.default_rng(draw(seeds))
    rows, columns = draw(st.integers(8, 40)), draw(st.integers(2, 5))
    means, spreads = random.normal(0, 9, columns), random.uniform(1, 9, columns)
    return random.normal(means, spreads, (rows, columns))


@repeatable
@given(clouds())
def test_the_best_line_and_the_end_of_descent(points):
    x, y = models.standardize(points[:, 0]) + 0.5, points[:, 1]
    peer = LinearRegression().fit(x[:, None], y)
    expected = pytest.approx((peer.coef_[0], peer.intercept_))
    assert models.fit_line(x, y) == expected
    assert list(models.gradient_descent(x, y, rate=0.4, steps=100))[-1] == expected


@repeatable
@given(clouds(), st.sampled_from([1, 3, 5]), st.sampled_from([1, 1.5, 2, np.inf]), seeds)
def test_neighbours_and_their_vote(cloud, k, p, seed):
    queries, points = cloud[:3], cloud[3:]
    labels = np.random.default_rng(seed).choice(["cat", "dog"], len(points))
    _, rows = NearestNeighbors(n_neighbors=k, p=p).fit(points).kneighbors(queries)
    assert np.array_equal(models.nearest(points, queries, k, p), rows)
    expected = KNeighborsClassifier(k, p=p).fit(points, labels).predict(queries)
    assert np.array_equal(models.knn_predict(points, labels, queries, k, p), expected)


@repeatable
@given(clouds(), st.sampled_from([entropy, gini]), seeds)
def test_every_question_in_a_tree_gains_as_much_as_scikit_learns(cloud, impurity, seed):
    """Trees may differ where gains tie, so compare the gains. Rounding makes many of them tie."""
    points = cloud.round()
    labels = np.random.default_rng(seed).integers(3, size=len(points))
    tree = models.grow_tree(points, labels, 3, impurity)
    paths = [path_of(tree, point) for point in points]
    for place, node in enumerate(tree.nodes):
        rows = [place in path for path in paths]
        stump = DecisionTreeClassifier(criterion=impurity.__name__, max_depth=1)
        peer = stump.fit(points[rows], labels[rows]).tree_
        assert bool(node.children) == (node.depth < 3 and peer.node_count > 1)
        if node.children:
            after = np.average(peer.impurity[1:], weights=peer.n_node_samples[1:])
            assert node.gain == pytest.approx(peer.impurity[0] - after)


@repeatable
@given(clouds(), st.integers(1, 4), seeds)
def test_k_means_from_the_same_start(points, k, seed):
    start = models.kmeans_plus_plus(points, k, seed)
    ours, peer = models.kmeans(points, k, seed), KMeans(k, init=start, tol=0).fit(points)
    assert np.array_equal(ours.labels, peer.labels_)
    assert ours.centers == pytest.approx(peer.cluster_centers_)
    assert ours.sse == pytest.approx(peer.inertia_)


@repeatable
@given(clouds())
def test_components_and_scaling(points):
    ours, peer = models.pca(points), PCA(svd_solver="full").fit(points)
    assert ours.variances == pytest.approx(peer.explained_variance_)
    assert ours.project(points) == pytest.approx(peer.transform(points))
    assert models.standardize(points) == pytest.approx(StandardScaler().fit_transform(points))
