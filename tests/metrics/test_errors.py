import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics as sk

from lessons_lib import metrics
from tests.properties import repeatable

pytestmark = pytest.mark.filterwarnings("error")
NAMES = ["mean_squared_error", "root_mean_squared_error", "mean_absolute_error"]


@pytest.mark.parametrize("name", NAMES)
def test_agrees_with_scikit_learn(name):
    pair = np.random.default_rng(0).normal(size=(2, 50))
    error = getattr(metrics, name)(*pair)
    assert type(error) is float and error == pytest.approx(getattr(sk, name)(*pair))


def test_small_integers_and_series():
    assert metrics.mean_squared_error(np.uint8([10, 20]), np.uint8([40, 60])) == 1250
    assert metrics.sum_of_squared_errors(np.uint8([10, 20]), np.uint8([40, 60])) == 2500
    assert metrics.residuals(pd.Series([1, 5], index=[1, 0]), pd.Series([2, 2])).tolist() == [-1, 3]


def test_huge_and_tiny_values():
    for size in (1e200, 1e-200):
        error = metrics.root_mean_squared_error([0, 0], [size, 7 * size])
        assert error == pytest.approx(5 * size, rel=1e-15, abs=0)
    assert metrics.mean_absolute_error([0, 0], [1e308, 1e308]) == 1e308
    table = np.array([[1, 1], [7, 7]]) * 1e200
    assert metrics.root_mean_squared_error(table, 0 * table) == pytest.approx(5e200)
    assert metrics.sum_of_squared_errors([0], [1e200]) == np.inf


@pytest.mark.parametrize("name", [*NAMES, "sum_of_squared_errors", "residuals", "accuracy"])
@pytest.mark.parametrize(
    ("expected", "predicted", "message"),
    [
        ([1, 2], [[1], [2]], r"\(2,\).*\(2, 1\)"),
        ([], [], "empty"),
        ([1, 2], [1, np.nan], r"predicted\[1\] is missing"),
    ],
)
def test_bad_pairs_are_refused(name, expected, predicted, message):
    with pytest.raises(ValueError, match=message):
        getattr(metrics, name)(expected, predicted)


def test_accuracy():
    expected, predicted = np.random.default_rng(1).choice(["a", "bb", "c"], size=(2, 50))
    share = metrics.accuracy(pd.Series(expected), list(predicted))
    assert share == sk.accuracy_score(expected, predicted)
    with pytest.raises(TypeError, match="text"):
        metrics.accuracy(["1"], [1])


def test_r_squared_agrees_with_scikit_learn_at_any_place_and_scale():
    expected, predicted = np.random.default_rng(0).integers(200, size=(2, 50), dtype=np.uint8)
    right = pytest.approx(sk.r2_score(expected.astype(float), predicted), rel=1e-12)
    assert metrics.r_squared(expected, predicted) == right
    assert metrics.r_squared(expected + 1.7e15, predicted + 1.7e15) == right
    assert metrics.r_squared(expected * 1e-200, predicted * 1e-200) == right


@repeatable
@given(st.lists(st.tuples(st.booleans(), st.integers(0, 4)), max_size=20))
def test_area_under_roc_agrees_with_scikit_learn_when_scores_tie(examples):
    expected, scores = zip((False, 2), (True, 2), *examples, strict=True)
    area = metrics.area_under_roc(expected, scores)
    assert type(area) is float and area == pytest.approx(sk.roc_auc_score(expected, scores))


@pytest.mark.parametrize(
    ("measure", "expected", "other", "message"),
    [
        (metrics.r_squared, [0.1] * 3, [1, 2, 3], "the same"),
        (metrics.r_squared, [1, 2], [[1], [2]], r"\(2,\).*\(2, 1\)"),
        (metrics.r_squared, [[1, 2]], [[1, 2]], "flat list"),
        (metrics.area_under_roc, [1, 1], [0.2, 0.4], "one 0 and one 1"),
        (metrics.area_under_roc, [1, 2], [0.2, 0.4], r"expected\[1\] must be 0 or 1"),
        (metrics.area_under_roc, [0, 1], [[0.8, 0.2], [0.6, 0.4]], r"flat list.*\(2, 2\)"),
        (metrics.area_under_roc, [0, 1], [0.2, np.nan], r"scores\[1\] is missing"),
    ],
)
def test_what_has_no_score_is_refused(measure, expected, other, message):
    with pytest.raises(ValueError, match=message):
        measure(expected, other)
