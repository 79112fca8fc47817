"""What a plain algorithm would get wrong is refused."""

import numpy as np
import pytest

from lessons_lib import models

pytestmark = pytest.mark.filterwarnings("error")
X = np.array([0.0, 1, 2, 4])
SQUARING = {
    "fit_line": lambda x: models.fit_line(x, X),
    "standardize": models.standardize,
    "pca": models.pca,
    "kmeans": lambda x: models.kmeans(x, 2),
}
OTHERS = {
    "gradient_descent": lambda x: next(models.gradient_descent(x, X, 0.1)),
    "nearest": lambda x: models.nearest(x, x, 1),
    "grow_tree": lambda x: models.grow_tree(x, X),
}


@pytest.mark.parametrize("name", SQUARING | OTHERS)
def test_huge_values_are_refused_by_place(name):
    with pytest.raises(ValueError, match=r"\[1\] is beyond ±1e\+100"):
        (SQUARING | OTHERS)[name](X * -1e200)


@pytest.mark.parametrize("name", SQUARING)
def test_differences_too_small_to_square_are_refused(name):
    with pytest.raises(ValueError, match="1e-100"):
        SQUARING[name](X * 1e-200)


def test_the_steepest_line_within_the_limits():
    assert models.fit_line([0, 1e-100], [-1e100, 1e100]) == pytest.approx((2e200, -1e100))
