import pickle

import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier

from lessons_lib.metrics import class_counts, entropy, gini, information_gain
from lessons_lib.models import best_split, grow_tree, split_gains

pytestmark = pytest.mark.filterwarnings("error")
POINTS = np.random.default_rng(0).normal(size=(400, 3)).round(2)
LABELS = np.array(["a", "b", "c"])[np.digitize(POINTS.sum(axis=1), [-1, 1])]


@pytest.mark.parametrize("impurity", [entropy, gini])
def test_agrees_with_scikit_learn(impurity):
    peer = DecisionTreeClassifier(criterion=impurity.__name__, max_depth=3, random_state=0)
    peer.fit(POINTS, LABELS)
    tree = grow_tree(POINTS, LABELS, 3, impurity)
    assert np.array_equal(tree.predict(POINTS), peer.predict(POINTS))
    assert (tree.depth, tree.leaf_count) == (peer.get_depth(), peer.get_n_leaves())


def test_every_threshold_has_the_gain_of_its_children():
    values, labels = POINTS[:50, 0].round(1), LABELS[:50]
    thresholds, gains = split_gains(values, labels)
    assert len(thresholds) == len(set(values)) - 1
    for threshold, gain in zip(thresholds, gains, strict=True):
        left = values <= threshold
        children = [class_counts(labels[side], labels) for side in (left, ~left)]
        assert gain == pytest.approx(information_gain(class_counts(labels), children))


@pytest.mark.parametrize(
    "values",
    [[0.3, 0.1 + 0.2], [20240104, 20240105], [1 - 2**-53, 1], [0, 5e-324]],
)
def test_close_values_are_separated(values):
    assert values[0] <= best_split(values, ["a", "b"]).threshold < values[1]
    assert grow_tree(values, ["a", "b"]).predict(values).tolist() == ["a", "b"]


def test_ties_and_no_split():
    assert best_split([1, 2, 3], ["a", "b", "a"]).threshold == 1.5
    assert grow_tree([[0, 0], [1, 1]], [0, 1]).nodes[0].feature == 0
    assert best_split([1, 1], ["a", "b"]) is None and best_split([1], ["a"]) is None
    assert grow_tree([[1], [1]], ["b", "a"]).predict([[1]]).tolist() == ["a"]


def test_xor():
    points, labels = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    assert grow_tree(points, labels).predict(points).tolist() == labels


def test_a_plain_function_serves_as_the_impurity():
    def own(counts):
        return 1 - sum((count / sum(counts)) ** 2 for count in counts)

    split = best_split(POINTS[:, 0], LABELS, own)
    assert split == pytest.approx(best_split(POINTS[:, 0], LABELS, gini))
    assert [n[:5] for n in grow_tree(POINTS, LABELS, 2, own).nodes] == [
        n[:5] for n in grow_tree(POINTS, LABELS, 2, gini).nodes
    ]


def test_a_tree_may_be_500_deep_and_no_deeper():
    rows = np.arange(501)
    tree = pickle.loads(pickle.dumps(grow_tree(rows, rows % 2)))
    assert "depth=500" in repr(tree)
    assert np.array_equal(tree.predict(rows), rows % 2)
    rows = np.arange(1200)
    with pytest.raises(ValueError, match="max_depth to 500"):
        grow_tree(rows, rows % 2)
    assert grow_tree(rows, rows % 2, max_depth=500).depth == 500


def test_your_impurity_is_given_a_count_for_every_class_at_every_depth():
    lengths = set()

    def own(counts):
        lengths.add(len(counts))
        return gini(counts)

    tree = grow_tree(POINTS[:40], LABELS[:40], impurity=own)
    assert any(node.children and 0 in node.counts for node in tree.nodes)
    assert lengths == {3}


def test_too_many_classes_are_refused():
    with pytest.raises(ValueError, match="too many"):
        grow_tree(np.arange(5000), np.arange(5000))
