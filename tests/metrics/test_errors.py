import numpy as np
import pandas as pd
import pytest
from sklearn import metrics as sk

from lessons_lib import metrics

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
        assert metrics.root_mean_squared_error([0, 0], [size, 7 * size]) == pytest.approx(5 * size, rel=1e-15, abs=0)
    assert metrics.mean_absolute_error([0, 0], [1e308, 1e308]) == 1e308
    assert metrics.mean_squared_error([0, 0], [1e154, 1e154]) == pytest.approx(1e308)
    assert metrics.sum_of_squared_errors([0], [1e200]) == np.inf


@pytest.mark.parametrize("name", [*NAMES, "sum_of_squared_errors", "residuals", "accuracy"])
@pytest.mark.parametrize(
    ("expected", "predicted", "message"),
    [([1, 2], [[1], [2]], r"\(2,\).*\(2, 1\)"), ([], [], "empty"), ([1, 2], [1, np.nan], r"predicted\[1\] is missing")],
)
def test_bad_pairs_are_refused(name, expected, predicted, message):
    with pytest.raises(ValueError, match=message):
        getattr(metrics, name)(expected, predicted)


def test_accuracy():
    expected, predicted = np.random.default_rng(1).choice(["a", "bb", "c"], size=(2, 50))
    assert metrics.accuracy(pd.Series(expected), list(predicted)) == sk.accuracy_score(expected, predicted)
    with pytest.raises(TypeError, match="text"):
        metrics.accuracy(["1"], [1])
