import numpy as np
import pytest

from lessons_lib.explorers.engine import equal_spans_of, number
from lessons_lib.explorers.engine.digits import digits_for


@pytest.mark.parametrize("scale", 10.0 ** np.arange(-7, 4))
def test_a_sum_and_its_squares_read_true_at_any_scale(scale):
    with digits_for(10 * scale):
        for value in (3 * scale, 4 * scale, 7 * scale, (3 * scale) ** 2):
            assert float(number(value)) == pytest.approx(value, rel=0.05)
        assert number(scale * 1e-15) == "0"


@pytest.mark.parametrize("seed", range(50))
def test_equal_spans_hold_the_points_and_set_them_apart(seed):
    random = np.random.default_rng(seed)
    points = random.normal(size=2) * 100 + random.normal(size=(3, 2)) * 10 ** random.uniform(-4, 3)
    lows, highs = np.transpose(equal_spans_of(points))
    assert (lows <= points).all() and (points <= highs).all()
    width, height = highs - lows
    assert width == pytest.approx(height) and np.ptp(points, axis=0).max() >= width / 20
