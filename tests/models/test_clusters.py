import numpy as np
import pytest
from sklearn.cluster import KMeans

from lessons_lib.models import kmeans, kmeans_steps

pytestmark = pytest.mark.filterwarnings("error")
POINTS = np.random.default_rng(0).normal(size=(200, 3))


@pytest.mark.parametrize("k", [1, 3, 6])
def test_sse_falls_to_scikit_learns_answer(k):
    steps = list(kmeans_steps(POINTS, POINTS[:k]))
    peer = KMeans(k, init=POINTS[:k], tol=0).fit(POINTS)
    assert np.all(np.diff([step.sse for step in steps]) < 0)
    assert np.array_equal(steps[-1].labels, peer.labels_)
    assert steps[-1].centers == pytest.approx(peer.cluster_centers_)
    assert steps[-1].sse == pytest.approx(peer.inertia_)


@pytest.mark.parametrize("moved", [POINTS + 1.7e9, POINTS * 1e90, POINTS * 1e-90])
def test_a_seed_gives_the_same_clusters_at_any_place_and_scale(moved):
    assert np.array_equal(kmeans(moved, 4).labels, kmeans(POINTS, 4).labels)


def test_an_empty_cluster_stays_and_integer_points_get_real_means():
    *_, last = kmeans_steps(np.uint8([[200], [255]]), [[0], [0], [-999]])
    assert last.centers.tolist() == [[227.5], [0], [-999]]


def test_k_and_the_number_of_different_points():
    points = [[0.1]] * 3 + [[0.7]] * 3
    assert kmeans(points, 2).sse == 0
    with pytest.raises(ValueError, match="at most 2"):
        kmeans(points, 3)


@pytest.mark.parametrize("k", [2, 255, 256, 300])
def test_a_tie_goes_to_the_lowest_centre_however_many_there_are(k):
    centers = np.repeat(np.arange(k), 2)[:k, None]
    first = next(kmeans_steps(centers, centers))
    assert first.labels.tolist() == [2 * (row // 2) for row in range(k)]
