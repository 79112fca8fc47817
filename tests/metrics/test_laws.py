"""The laws that each measure obeys, on inputs that Hypothesis chooses."""

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from lessons_lib import metrics
from tests.properties import groups, repeatable, rows_of

pytestmark = pytest.mark.filterwarnings("error")
SLACK = 1 + 1e-12


def assert_is_a_distance(distance, a, b, c, are_equal):
    assert distance(a, a) == 0
    assert (distance(a, b) == 0) == are_equal
    assert distance(a, b) == distance(b, a) >= 0
    assert distance(a, c) <= (distance(a, b) + distance(b, c)) * SLACK


@repeatable
@given(rows_of(3), st.floats(1, 500) | st.sampled_from([1, 2, np.inf]))
def test_minkowski_is_a_distance_between_chebyshev_and_manhattan(points, p):
    a, b, c = points
    assert_is_a_distance(lambda x, y: metrics.minkowski(x, y, p), a, b, c, np.array_equal(a, b))
    distance = metrics.minkowski(a, b, p)
    assert metrics.chebyshev(a, b) / SLACK <= distance <= metrics.manhattan(a, b) * SLACK


@repeatable
@given(st.lists(st.text("abc", max_size=7), min_size=3, max_size=3))
def test_edit_and_jaccard_distances_are_distances(words):
    a, b, c = words
    assert_is_a_distance(metrics.edit_distance, a, b, c, a == b)
    assert abs(len(a) - len(b)) <= metrics.edit_distance(a, b) <= max(len(a), len(b))
    assert_is_a_distance(metrics.jaccard_distance, a, b, c, set(a) == set(b))
    assert metrics.jaccard_distance(a, b) <= 1


@repeatable
@given(rows_of(3, st.integers(0, 2), int))
def test_hamming_is_a_distance_and_never_below_edit_distance(rows):
    a, b, c = rows
    assert_is_a_distance(metrics.hamming, a, b, c, np.array_equal(a, b))
    assert metrics.edit_distance(a, b) <= metrics.hamming(a, b) <= len(a)


@repeatable
@given(rows_of(2), st.floats(1, 1e50))
def test_cosine_is_bounded_and_ignores_length(arrows, stretch):
    assume(abs(arrows).max(axis=1).min() > 1e-70)
    a, b = arrows
    cosine = metrics.cosine_similarity(a, b)
    assert -1 <= cosine == metrics.cosine_similarity(b, a) <= 1
    assert metrics.cosine_similarity(-stretch * a, b) == pytest.approx(-cosine, abs=1e-12)
    assert metrics.cosine_similarity(a, a) == 1


@repeatable
@given(rows_of(2))
def test_rmse_lies_between_mae_and_the_worst_miss(pair):
    rmse = metrics.root_mean_squared_error(*pair)
    assert metrics.mean_absolute_error(*pair) / SLACK <= rmse <= metrics.chebyshev(*pair) * SLACK


@repeatable
@given(rows_of(2, st.integers(-1000, 1000)))
def test_r_squared_is_1_for_the_truth_and_0_for_the_mean(pair):
    expected, predicted = pair
    assume(np.ptp(expected) > 0)
    assert metrics.r_squared(expected, predicted) <= metrics.r_squared(expected, expected) == 1
    always_the_mean = np.full(len(expected), expected.mean())
    assert metrics.r_squared(expected, always_the_mean) == pytest.approx(0, abs=1e-12)


@repeatable
@given(groups(1))
def test_impurity_is_highest_for_an_even_mix_and_0_only_when_pure(rows):
    [counts] = rows
    present = np.count_nonzero(counts)
    assert 0 <= metrics.entropy(counts) <= np.log2(present) * SLACK
    assert 0 <= metrics.gini(counts) <= (1 - 1 / present) * SLACK
    assert (metrics.entropy(counts) == 0) == (metrics.gini(counts) == 0) == (present == 1)


@repeatable
@given(groups(3), st.sampled_from([metrics.entropy, metrics.gini]))
def test_gain_lies_between_0_and_the_parents_impurity(children, impurity):
    parent = children.sum(axis=0)
    assert 0 <= metrics.information_gain(parent, children, impurity) <= impurity(parent) * SLACK
    assert 0 <= metrics.gain_ratio(parent, children) <= SLACK


@repeatable
@given(groups(2))
def test_no_guess_is_less_surprised_than_the_truth(rows):
    truth, guess = rows
    assert metrics.cross_entropy(truth, guess) * SLACK >= metrics.entropy(truth)
    assert metrics.kl_divergence(truth, guess) >= 0
    assert repr(metrics.kl_divergence(truth, 0.1 * truth)) == "0.0"


@repeatable
@given(rows_of(1), st.floats(1e-300, 1e6))
def test_softmax_gives_probabilities_in_the_order_of_the_scores(rows, temperature):
    [scores] = rows
    probabilities = metrics.softmax(scores, temperature)
    assert probabilities.sum() == pytest.approx(1)
    assert np.all(np.diff(probabilities[np.argsort(scores)], prepend=0) >= 0)
