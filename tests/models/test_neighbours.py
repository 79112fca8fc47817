import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier

from lessons_lib.metrics import minkowski
from lessons_lib.models import knn_predict, nearest

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("p", [1, 2, 3, np.inf])
@pytest.mark.parametrize("n", [30, 3000])
def test_agrees_with_scikit_learn(p, n):
    random = np.random.default_rng(0)
    points, labels, queries = (
        random.random((n, 3)),
        random.choice(["cat", "dog"], n),
        random.random((200, 3)),
    )
    expected = KNeighborsClassifier(5, p=p).fit(points, labels).predict(queries)
    assert np.array_equal(knn_predict(points, labels, queries, 5, p), expected)


@pytest.mark.parametrize("p", [0.5, 1, 2, 3, 100, np.inf])
@pytest.mark.parametrize("scale", [2.0**-600, 1, 2.0**300])
@pytest.mark.parametrize("k", [1, 7])
def test_the_tie_rule_holds_at_any_scale(p, scale, k):
    points, queries = np.random.default_rng(1).integers(5, size=(2, 150, 2)) * scale
    table = minkowski(queries[:, None], points, p).tolist()
    expected = [sorted(range(150), key=lambda row: (far[row], row))[:k] for far in table]
    assert np.array_equal(nearest(points, queries, k, p), expected)


def test_ties():
    assert nearest([[1], [-1], [1]], [[0]], 3).tolist() == [[0, 1, 2]]
    assert knn_predict([[0], [3]], ["a", "b"], [[1], [2], [1.5]], 2).tolist() == ["a", "b", "a"]


def test_every_point_may_have_its_own_label():
    rows = np.arange(400)
    assert np.array_equal(knn_predict(rows, rows, rows, 3), rows)


@pytest.mark.parametrize(
    ("queries", "k", "message"),
    [([[0, 0]], 3, "at most 2"), ([[0]], 1, "shape")],
)
def test_bad_input_is_refused(queries, k, message):
    with pytest.raises(ValueError, match=message):
        nearest([[0, 0], [1, 1]], queries, k)
