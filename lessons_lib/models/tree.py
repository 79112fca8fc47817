"""A decision tree: ask the question with the highest gain, then do the same in each child."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..metrics import class_counts, entropy
from ..metrics.checks import as_labels
from ..metrics.impurity import Impurity
from .checks import as_classes, as_points, as_whole
from .splits import ROUNDING, best_split

DEEPEST = 500  # Python lets a function call itself only about 1,000 deep


class Question(NamedTuple):
    """Is `point[feature] <= threshold`?"""

    feature: int
    threshold: float
    gain: float


class Branch(NamedTuple):
    """A group's class counts and, unless it is a leaf, its question and a branch per answer."""

    counts: np.ndarray
    question: Question | None = None
    children: tuple["Branch", ...] = ()


class Node(NamedTuple):
    """One group of training points in a finished tree. A leaf has no question and no children."""

    depth: int  # questions asked on the way here
    counts: tuple[int, ...]  # one for each of the tree's classes
    label: Any  # the commonest class, or the first in sorted order if several tie
    feature: int | None = None
    threshold: float | None = None
    gain: float | None = None
    children: tuple[int, ...] = ()  # the places in Tree.nodes of "yes" and "no"


class Tree(NamedTuple):
    """The nodes, level by level from the root at `nodes[0]`."""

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
        leaves = [self.nodes[path_of(self, point)[-1]] for point in points]
        return np.array([leaf.label for leaf in leaves], dtype=self.classes.dtype)

    def __repr__(self) -> str:
        classes = self.classes.tolist()
        return f"Tree(depth={self.depth}, leaf_count={self.leaf_count}, classes={classes})"


def grow_tree(
    points: ArrayLike,
    labels: ArrayLike,
    max_depth: int | None = None,
    impurity: Impurity = entropy,
) -> Tree:
    """Split each group until it is pure, cannot be split, or is `max_depth` deep."""
    points = as_points(points)
    labels = as_labels(labels, count=len(points))
    classes = as_classes(None, labels)
    levels = DEEPEST + 1  # one too many, so that a tree that is too deep shows itself
    if max_depth is not None:
        levels = min(levels, as_whole(max_depth, "max_depth", least=0))

    root = grow_branch(points, labels, classes, levels, impurity)
    tree = Tree(level_by_level(root, classes), classes, points.shape[1])
    if tree.depth > DEEPEST:
        raise ValueError(f"This tree is too deep. Set max_depth to {DEEPEST} or less.")
    return tree


def grow_branch(
    points: np.ndarray,
    labels: np.ndarray,
    classes: np.ndarray,
    levels: int,
    impurity: Impurity,
) -> Branch:
    """Ask the best question, then grow a branch for "yes" and a branch for "no"."""
    counts = class_counts(labels, classes)
    is_pure = counts.max() == len(labels)
    if is_pure or levels == 0:
        return Branch(counts)
    question = best_question(points, labels, classes, impurity)
    if question is None:
        return Branch(counts)

    yes = points[:, question.feature] <= question.threshold
    no = points[:, question.feature] > question.threshold
    left = grow_branch(points[yes], labels[yes], classes, levels - 1, impurity)
    right = grow_branch(points[no], labels[no], classes, levels - 1, impurity)
    return Branch(counts, question, (left, right))


def best_question(
    points: np.ndarray,
    labels: np.ndarray,
    classes: np.ndarray,
    impurity: Impurity,
) -> Question | None:
    """The best split of any feature, even if it gains 0. The first feature wins a tie."""
    best = None
    for feature in range(points.shape[1]):
        split = best_split(points[:, feature], labels, impurity, classes)
        if split is None:
            continue
        if best is None or split.gain > best.gain + ROUNDING:
            best = Question(feature, split.threshold, split.gain)
    return best


def path_of(tree: Tree, point: np.ndarray) -> list[int]:
    """The places in `tree.nodes` that a point visits, from the root to its leaf."""
    path = [0]
    node = tree.nodes[0]
    while node.children:
        yes, no = node.children
        place = yes if point[node.feature] <= node.threshold else no
        path.append(place)
        node = tree.nodes[place]
    return path


def level_by_level(root: Branch, classes: np.ndarray) -> tuple[Node, ...]:
    """List a branch and all that grows from it: the root, its children, their children, ..."""
    nodes = []
    found = [(root, 0)]
    for branch, depth in found:  # the list grows as the loop adds each branch's children
        node = Node(depth, tuple(branch.counts.tolist()), classes.item(branch.counts.argmax()))
        if branch.question is not None:
            places = (len(found), len(found) + 1)
            node = node._replace(children=places, **branch.question._asdict())
            found.extend((child, depth + 1) for child in branch.children)
        nodes.append(node)
    return tuple(nodes)
