"""A decision tree: ask the question with the highest gain, then do the same in each child."""

from collections import deque
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..metrics import entropy
from ..metrics.impurity import Impurity
from .checks import as_classes, as_points, as_whole
from .splits import first_best, gains_in_order, halfway


class Node(NamedTuple):
    """A group of training points. Unless it is a leaf, it asks: is `point[feature] <= threshold`?"""

    depth: int  # questions asked on the way here
    counts: tuple[int, ...]  # one for each of the tree's classes
    label: Any  # the commonest class, or the first in sorted order if several tie
    feature: int | None = None
    threshold: float | None = None
    gain: float | None = None
    children: tuple[int, ...] = ()  # the places in Tree.nodes of "yes" and "no"


class Tree(NamedTuple):
    """The nodes, level by level from the root at `nodes[0]`. Being a flat list, they need no recursion."""

    nodes: tuple[Node, ...]
    classes: np.ndarray
    feature_count: int

    @property
    def depth(self) -> int:
        """The most questions that any point is asked."""
        return self.nodes[-1].depth

    @property
    def leaf_count(self) -> int:
        return sum(not node.children for node in self.nodes)

    def predict(self, points: ArrayLike) -> np.ndarray:
        """Send each point down the tree, and give it the label of the leaf that it reaches."""
        points = as_points(points, columns=self.feature_count)
        labels = np.empty(len(points), dtype=self.classes.dtype)
        waiting = [(self.nodes[0], np.arange(len(points)))]
        while waiting:
            node, rows = waiting.pop()
            if not node.children:
                labels[rows] = node.label
            elif len(rows):
                yes = points[rows, node.feature] <= node.threshold
                left, right = node.children
                waiting += [
                    (self.nodes[left], rows[yes]),
                    (self.nodes[right], rows[~yes]),
                ]
        return labels

    def __repr__(self) -> str:
        return f"Tree(depth={self.depth}, leaf_count={self.leaf_count}, classes={self.classes.tolist()})"


def grow_tree(
    points: ArrayLike,
    labels: ArrayLike,
    max_depth: int | None = None,
    impurity: Impurity = entropy,
) -> Tree:
    """Split each group until it is pure, cannot be split, or is `max_depth` deep.

    >>> switches = [[0, 0], [0, 1], [1, 0], [1, 1]]
    >>> grow_tree(switches, ["same", "differ", "differ", "same"])
    Tree(depth=2, leaf_count=4, classes=['differ', 'same'])
    """
    points = as_points(points)
    classes, codes = as_classes(labels, points)
    deepest = np.inf if max_depth is None else as_whole(max_depth, "max_depth", 0)
    nodes: list[Node] = []
    waiting = deque([(points, codes, 0)])
    while waiting:
        group, codes, depth = waiting.popleft()
        counts = np.bincount(codes, minlength=len(classes))
        node = Node(depth, tuple(counts.tolist()), label=classes.item(counts.argmax()))
        may_split = np.count_nonzero(counts) > 1 and depth < deepest
        question = may_split and best_question(group, codes, len(classes), impurity)
        if question:
            feature, threshold, gain = question
            yes = group[:, feature] <= threshold
            left = len(nodes) + len(waiting) + 1  # children join the back of the queue
            node = Node(*node[:3], feature, threshold, gain, children=(left, left + 1))
            waiting += [(group[side], codes[side], depth + 1) for side in (yes, ~yes)]
        nodes.append(node)
    return Tree(tuple(nodes), classes, points.shape[1])


def best_question(
    points: np.ndarray, codes: np.ndarray, class_count: int, impurity: Impurity
) -> tuple[int, float, float] | None:
    """`best_split` for every feature at once: the winning feature, threshold and gain. The first feature wins a tie.

    A gain of 0 still counts, because a useless question can lead to useful ones, as in XOR.
    """
    in_order, gains = gains_in_order(
        np.ascontiguousarray(points.T), codes, class_count, impurity
    )
    feature, cut = divmod(first_best(gains), gains.shape[1])
    if gains[feature, cut] == -np.inf:
        return None
    return (
        feature,
        float(halfway(in_order[feature, cut], in_order[feature, cut + 1])),
        float(gains[feature, cut]),
    )
