import numpy as np
import pytest
from hypothesis import given
from scipy import special, stats
from sklearn.metrics import log_loss

from lessons_lib.metrics import cross_entropy, kl_divergence, perplexity, softmax
from tests.properties import groups, repeatable

pytestmark = pytest.mark.filterwarnings("error")


@repeatable
@given(groups(3))
def test_agrees_with_scipy_for_one_truth_and_many_guesses(rows):
    truth, guesses = rows[0], rows[1:]
    extra = np.array([stats.entropy(truth, guess, base=2) for guess in guesses])
    assert kl_divergence(truth, guesses) == pytest.approx(extra)
    assert cross_entropy(truth, guesses) == pytest.approx(extra + stats.entropy(truth, base=2))


def test_an_impossible_outcome_costs_everything_but_only_if_it_happens():
    assert cross_entropy([1, 1], [1, 0]) == kl_divergence([1, 1], [1, 0]) == np.inf
    assert repr(cross_entropy([1, 0], [1, 0])) == "0.0"
    assert perplexity([0.5, 0]) == np.inf


def test_perplexity_is_the_exponential_of_log_loss_however_long_the_text():
    given_to_truth = np.random.default_rng(0).uniform(0.01, 0.99, 50_000)
    loss = log_loss(np.ones(50_000), given_to_truth, labels=[0, 1])
    assert perplexity(given_to_truth) == pytest.approx(np.exp(loss))


@pytest.mark.parametrize("temperature", [0.1, 1, 30])
def test_softmax_agrees_with_scipy(temperature):
    scores = np.random.default_rng(0).normal(size=(4, 5))
    expected = special.softmax(scores / temperature, axis=-1)
    assert softmax(scores, temperature) == pytest.approx(expected)


def test_softmax_of_extreme_scores():
    assert softmax([1.7e9, 1.7e9 + 1]) == pytest.approx([1 / (1 + np.e), np.e / (1 + np.e)])
    assert softmax([1e308, -1e308], temperature=1e-300).tolist() == [1, 0]
    assert softmax([-np.inf, -1000, -1000]).tolist() == [0, 0.5, 0.5]
    assert softmax(np.uint8([0, 1])) == pytest.approx(softmax([0, 1]))


@pytest.mark.parametrize(
    ("measure", "arguments", "message"),
    [
        (cross_entropy, ([1, 1], [1]), r"\(2,\).*\(1,\)"),
        (cross_entropy, (np.ones((2, 2)), np.ones((3, 2))), r"\(2, ?2\).*\(3, ?2\)"),
        (kl_divergence, ([1, 1], [1, -1]), r"guessed_counts\[1\].*negative"),
        (kl_divergence, ([0, 0], [1, 1]), "true_counts is all zeros"),
        (perplexity, ([0.5, 2],), r"probabilities\[1\] must be from 0 to 1"),
        (perplexity, ([[0.5, 0.5]],), "each thing that happened"),
        (perplexity, ([],), "empty"),
        (softmax, ([1, np.nan],), r"scores\[1\] is missing"),
        (softmax, ([1, np.inf],), "finite"),
        (softmax, ([[0, 1], [-np.inf, -np.inf]],), r"scores\[1\] needs a finite"),
        (softmax, (3,), "Give a list"),
        (softmax, ([],), "Give a list"),
        *[(softmax, ([1, 2], bad), "temperature must") for bad in (0, -1, np.nan, np.inf)],
    ],
)
def test_bad_input_is_refused(measure, arguments, message):
    with pytest.raises(ValueError, match=message):
        measure(*arguments)
