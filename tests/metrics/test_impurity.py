import math
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import mutual_info_score

from lessons_lib.metrics import (
    class_counts,
    entropy,
    gain_ratio,
    gini,
    information_gain,
    proportions,
    surprise,
)

pytestmark = pytest.mark.filterwarnings("error")
TABLES = np.random.default_rng(0).integers(0, 6, size=(30, 3, 4))


def test_impurities_agree_with_references_over_leading_axes():
    groups = TABLES.sum(axis=1)
    assert entropy(groups) == pytest.approx(stats.entropy(groups, base=2, axis=1))
    assert entropy(proportions(groups)) == pytest.approx(entropy(groups * 1e200))
    exact = [1 - sum(Fraction(c, sum(g)) ** 2 for c in g) for g in groups.tolist()]
    assert gini(groups) == pytest.approx(exact)


def test_gain_is_mutual_information():
    for table in TABLES:
        bits = mutual_info_score(None, None, contingency=table) / math.log(2)
        assert information_gain(table.sum(axis=0), table) == pytest.approx(bits)
        ratio = bits / stats.entropy(table.sum(axis=1), base=2)
        assert gain_ratio(table.sum(axis=0), table) == pytest.approx(ratio)


def test_zero_is_never_negative():
    zeros = [
        entropy([7]),
        entropy([5, 0]),
        gini([7]),
        gini([5, 0]),
        surprise(1),
        gain_ratio([2, 3], [[2, 3], [0, 0]]),
    ]
    zeros.append(information_gain([6, 18], [[1, 3], [5, 15]]))
    for group in TABLES.sum(axis=1):
        for impurity in (entropy, gini):
            zeros.append(information_gain(8 * group, [group, 7 * group], impurity))
    assert set(map(repr, zeros)) == {"0.0"}


def test_surprise():
    assert surprise([0.25, 0]).tolist() == [2, np.inf]
    with pytest.raises(ValueError, match="from 0 to 1"):
        surprise(2)


@pytest.mark.parametrize("impurity", [entropy, gini])
def test_bad_counts_are_refused(impurity):
    for counts, message in [
        ([1, -1], "negative"),
        ([0, 0], "all zeros"),
        ([], "empty"),
        (3, "single number"),
    ]:
        with pytest.raises(ValueError, match=message):
            impurity(counts)
    for labels in (["yes", "no"], [True, False, True], np.array([True, True], dtype=object)):
        with pytest.raises(TypeError, match="class_counts"):
            impurity(labels)


def test_children():
    assert information_gain([2, 2], [[2, 0], [0, 0], [0, 2]]) == 1
    with pytest.raises(ValueError, match="add up"):
        information_gain([2, 2], [[2, 0], [1, 2]])


@pytest.mark.parametrize(("left", "right", "gain"), [("aa", "bb", 1), ("a", "abb", 0.311278)])
def test_children_that_lack_a_class_are_refused_until_lined_up(left, right, gain):
    labels, children = list(left + right), [list(left), list(right)]
    with pytest.raises(ValueError, match="classes="):
        information_gain(class_counts(labels), [class_counts(child) for child in children])
    lined_up = [class_counts(child, classes=labels) for child in children]
    assert information_gain(class_counts(labels), lined_up) == pytest.approx(gain)


def test_bad_labels_are_refused():
    with pytest.raises(ValueError, match=r"labels\[1\] is missing"):
        class_counts(["a", np.nan])
    with pytest.raises(TypeError, match="mixes"):
        class_counts([1, "1"])
    with pytest.raises(ValueError, match="not one of the classes"):
        class_counts(["c"], classes=["a"])


def test_a_plain_function_serves_as_the_impurity():
    gain = information_gain([3, 3], [[3, 1], [0, 0], [0, 2]], lambda c: 1 - max(c) / sum(c))
    assert gain == pytest.approx(1 / 3)
    with pytest.raises(ValueError, match="count of 0"):
        information_gain([1, 1], [[1, 0], [0, 1]], lambda c: math.nan if 0 in c else 1)
