import numpy as np
import pytest
from sklearn.metrics import pairwise

from lessons_lib.metrics import cosine_similarity

pytestmark = pytest.mark.filterwarnings("error")


def test_the_table_of_all_pairs_agrees_with_scikit_learn():
    a, b = np.random.default_rng(0).normal(size=(2, 6, 20))
    assert cosine_similarity(a[:, None], b) == pytest.approx(pairwise.cosine_similarity(a, b))


def test_large_small_and_whole_numbers():
    arrows = [[3e70, 4e70], [3, 4], [3e-70, 4e-70]]
    assert cosine_similarity(arrows, [1e70, 0]) == pytest.approx([0.6] * 3)
    assert repr(cosine_similarity(np.uint8([150, 200]), np.uint8([250, 0]))) == "0.6"
    assert repr(cosine_similarity([-1, 0], [0, -1])) == "0.0"


@pytest.mark.parametrize(
    ("b", "message"),
    [
        ([0, 0], "b is all zeros"),
        ([[1, 2], [0, 0]], r"b\[1\] is all zeros"),
        ([1, np.nan], r"b\[1\] is missing"),
        ([1, np.inf], "infinite"),
        ([1], r"\(2,\).*\(1,\)"),
        ([], "empty"),
        ([3e200, 4e200], "beyond"),
        ([3e-200, 4e-200], "length from 1e-75"),
    ],
)
def test_bad_arrows_are_refused(b, message):
    with pytest.raises(ValueError, match=message):
        cosine_similarity([1, 2], b)
