import numpy as np
import pytest
from scipy.stats import linregress

from lessons_lib.metrics import mean_squared_error
from lessons_lib.models import fit_line, gradient_descent

pytestmark = pytest.mark.filterwarnings("error")
X, Y = np.random.default_rng(0).normal(size=(2, 40))


def test_exact_fit_and_descent_agree_with_scipy():
    expected = pytest.approx(linregress(X, Y)[:2])
    assert fit_line(X, Y) == expected
    assert list(gradient_descent(X, Y, 0.1, start=(3, -2)))[-1] == expected


def test_far_huge_and_tiny_values():
    x, y = np.arange(4), np.array([1, 3, 5, 7])
    assert fit_line(1.7e9 + x, y) == (2, 1 - 3.4e9)
    for scale in (1e90, 1e-90):
        assert fit_line(x * scale, y * scale).slope == pytest.approx(2)


def test_divergence_ends_quietly():
    errors = [mean_squared_error(Y, line.predict(X)) for line in gradient_descent(X, Y, rate=50)]
    assert 2 < len(errors) < 1000 and np.isfinite(errors).all() and errors[-1] > 1e200


@pytest.mark.parametrize(
    ("x", "message"),
    [
        ([0.1] * 3, "same"),
        ([1, 2], r"\(2,\).*\(3,\)"),
        ([1, np.nan, 2], "missing"),
        ([0, 1, 2**60 + 1], "digits"),
    ],
)
def test_bad_x_is_refused(x, message):
    with pytest.raises(ValueError, match=message):
        fit_line(x, [1, 2, 3])
