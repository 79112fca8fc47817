from functools import cache

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial import distance

from lessons_lib.metrics import edit_distance, hamming, jaccard_distance
from tests.properties import repeatable, rows_of

pytestmark = pytest.mark.filterwarnings("error")


@cache
def by_definition(a, b):
    if not a or not b:
        return len(a + b)
    replace = by_definition(a[1:], b[1:]) + (a[0] != b[0])
    return min(replace, by_definition(a[1:], b) + 1, by_definition(a, b[1:]) + 1)


@repeatable
@given(st.text("abé ", max_size=9), st.text("abé ", max_size=9))
def test_edit_distance_agrees_with_its_recursive_definition(a, b):
    assert edit_distance(a, b) == by_definition(a, b)


@repeatable
@given(rows_of(2, st.booleans(), bool))
def test_hamming_and_jaccard_agree_with_scipy(rows):
    a, b = rows
    assert hamming(a, b) == pytest.approx(len(a) * distance.hamming(a, b))
    ours = jaccard_distance(np.flatnonzero(a), np.flatnonzero(b))
    assert ours == pytest.approx(distance.jaccard(a, b))


def test_well_known_values():
    assert hamming("karolin", "kathrin") == 3
    assert edit_distance("intention", "execution") == 5
    assert edit_distance("form", "from") == 2


def test_containers():
    assert repr(hamming(pd.Series(["a", "b"], index=[1, 0]), "ab")) == "0"
    assert hamming(np.uint8([0, 1]), [256, 1]) == 1
    assert hamming("", []) == 0
    assert edit_distance(["the", "cat", "sat"], ("the", "sat")) == 1
    assert jaccard_distance(pd.Series([7, 7, 8]), {8, 9}) == 2 / 3
    assert jaccard_distance(zip("ab", "bc", strict=True), [("a", "b")]) == 0.5


def test_a_long_text_is_measured_or_refused():
    assert edit_distance("ab" * 600, "ba" * 600) == 2
    assert hamming("ab" * 100_000, "aa" * 100_000) == 100_000
    with pytest.raises(ValueError, match="25,000,000"):
        edit_distance("a" * 5001, "b" * 5000)


@pytest.mark.parametrize(
    ("measure", "a", "b", "error", "message"),
    [
        (hamming, "cat", "cart", ValueError, "3 and 4"),
        (hamming, "101", [1, 0, 1], TypeError, "text"),
        (hamming, [1, np.nan], [1, 2], ValueError, r"a\[1\] is missing"),
        (hamming, 101, 111, ValueError, "flat list"),
        (edit_distance, "ab", {"a", "b"}, TypeError, "not set"),
        (edit_distance, [[1, 2]], [1, 2], ValueError, "flat list"),
        (jaccard_distance, [1], [1, np.nan], ValueError, "b holds a missing"),
        (jaccard_distance, 3, [3], TypeError, "must be a set"),
        (jaccard_distance, pd.DataFrame({"x": [1]}), "x", TypeError, "must be a set"),
        (jaccard_distance, [[1, 2]], [1], TypeError, "unhashable"),
    ],
)
def test_bad_input_is_refused(measure, a, b, error, message):
    with pytest.raises(error, match=message):
        measure(a, b)
