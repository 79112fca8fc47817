from itertools import pairwise

import numpy as np
import pytest
from scipy import stats

from lessons_lib.data import blobs, moons
from lessons_lib.exercises import Workbook
from lessons_lib.explorers import decision_trees as explore
from lessons_lib.explorers.decision_trees.growth import answered
from lessons_lib.explorers.tree_pictures import boxes_of, layout_of
from lessons_lib.metrics import entropy, gini
from lessons_lib.models import grow_tree
from tests.lessons.running import Add, Edit
from tests.lessons.support import assert_shows, put, shown, visit_states


def bits(labels):
    shares = np.bincount(labels)[np.unique(labels)] / len(labels)
    return -shares @ np.log2(shares)


def misses(labels):
    return np.mean(labels[:, None] != labels)


def gain(labels, groups, impurity=bits):
    return impurity(labels) - sum(
        len(group) / len(labels) * impurity(group) for group in groups if len(group)
    )


def best_question(points, labels, impurity):
    """By trying them all: the gain, feature and threshold of the first of the best questions."""
    questions = [
        (
            gain(labels, [labels[column <= low], labels[column > low]], impurity),
            feature,
            (low + high) / 2,
        )
        for feature, column in enumerate(points.T)
        for low, high in pairwise(np.unique(column))
    ]
    return max(questions, key=lambda question: round(question[0], 10))


def leaves(points, labels, queries, depth, impurity=bits):
    """Each leaf's training labels, and the rows of `queries` that reach it."""
    if depth == 0 or len(set(labels)) < 2:
        return [(labels, queries)]
    _, feature, threshold = best_question(points, labels, impurity)
    yes, asked = points[:, feature] <= threshold, queries[:, feature] <= threshold
    sides = [(yes, asked), (~yes, ~asked)]
    return [
        leaf
        for a, b in sides
        for leaf in leaves(points[a], labels[a], queries[b], depth - 1, impurity)
    ]


def growing(explorer):
    data, depth = explore.three_classes(), explorer.controls["depth limit"].value
    impurity = misses if explorer.controls["impurity"].label == "Gini" else bits
    [labels] = [
        own
        for own, rows in leaves(*data, explorer.points["query"].xy[None], depth, impurity)
        if len(rows)
    ]
    first = {"Gain of the first question": best_question(*data, impurity)[0]} if depth else {}
    return first | {"Prediction": ["circle", "square", "triangle"][stats.mode(labels).mode]}


def depth_errors(explorer):
    validation = np.column_stack(moons(500, 1.2, 100))
    found = leaves(*moons(150, 1.2, 2), validation, explorer.controls["depth limit"].value)
    return {
        "Training error": sum(np.sum(own != np.bincount(own).argmax()) for own, _ in found) / 150,
        "Validation error": sum(
            np.sum(rows[:, 2] != np.bincount(own).argmax()) for own, rows in found
        )
        / 500,
        "Leaves": len(found),
    }


def xor_gains(explorer):
    points, labels = explore.mirrored_xor()
    yes = points[:, 0] <= explorer.controls["threshold"].value
    grandchildren = [
        own for side in (yes, ~yes) for own, _ in leaves(points[side], labels[side], points, 1)
    ]
    return {
        "Gain of the first question": gain(labels, [labels[yes], labels[~yes]]),
        "With the second": gain(labels, grandchildren),
    }


ORACLES = {
    explore.growing_tree: growing,
    explore.choosing_depth: depth_errors,
    explore.two_questions: xor_gains,
}

counts = Workbook(8).given("leaf_errors").counts
INSTRUCTIONS = [
    Edit("Then change `0.001`", "* 0.001", "* 1000"),
    Add("In a new cell", 'explore.growing_tree([(1, 2), (2, 1), (8, 9)], ["cat", "cat", "dog"])'),
]


def first_question(values, labels):
    return best_question(values[:, None], labels, bits)


def thresholds_in(values, labels, levels):
    """The library's tree on one feature, read from the root, with "yes" before "no"."""
    nodes = grow_tree(values[:, None], labels, levels).nodes

    def below(node):
        if node.children:
            yield node.threshold
        for child in node.children:
            yield from below(nodes[child])

    return list(below(nodes[0]))


WRONG = {
    "search": [
        (lambda values, labels, _: first_question(values, labels)[0], "highest gain"),
        (lambda values, labels, thresholds: thresholds[0], "inside the loop"),
    ],
    "grow": [
        (lambda values, labels, _: thresholds_in(values, labels, 1), "root alone"),
        (lambda values, labels, _: thresholds_in(values, labels, None), "ignores its limit"),
        (lambda *case: sorted(thresholds_in(*case)), "a node's own before"),
    ],
    "leaf": [([(0, 0), (0, 0)], "the counts [9, 0, 0]"), ((4, 4), "2 lists of 2 numbers")],
    "thresholds": [
        (lambda v: [(a + b) / 2 for a, b in pairwise(v)], "not sorted"),
        (lambda v: [(a + b) / 2 for a, b in pairwise(sorted(v))], "repeated"),
        (lambda v: [a + b / 2 for a, b in pairwise(sorted(set(v)))], "brackets"),
        (lambda v: [b + a / 2 for a, b in pairwise(sorted(set(v)))], "brackets"),
    ],
    "leaf_errors": [
        (sum(map(max, counts)) / counts.sum(), "rightly"),
        (sum(min(leaf) / sum(leaf) for leaf in counts) / 3, "differ in size"),
    ],
    "best_depth": [
        (lambda d, t, v: np.argmin(v), "a place"),
        (lambda d, t, v: d[np.argmin(t)], "deepest"),
    ],
}


@pytest.mark.parametrize("seed", range(5))
def test_the_leaves_boxes_tile_the_plane_and_hold_the_trees_predictions(seed):
    tree = grow_tree(*blobs(40, spread=2, seed=seed))
    boxes = boxes_of(tree, np.array([(0.0, 0), (10, 10)]))
    tiles = [
        (node.label, box) for node, box in zip(tree.nodes, boxes, strict=True) if not node.children
    ]
    places = np.random.default_rng(seed).uniform(0, 10, (100, 2))
    for place, predicted in zip(places, tree.predict(places), strict=True):
        assert [
            label for label, (low, high) in tiles if all(low < place) and all(place <= high)
        ] == [predicted]
    across = layout_of(tree)[:, 0]
    assert all(
        across[n.children[0]] < across[i] < across[n.children[1]]
        for i, n in enumerate(tree.nodes)
        if n.children
    )


def test_the_search_and_the_recursion_agree_with_other_ways():
    exercises = Workbook(8).exercises
    assert exercises["search"].judge(lambda v, y, _: first_question(v, y)[2]).status == "right"
    assert exercises["grow"].judge(thresholds_in).status == "right"


@pytest.mark.parametrize("limit", [1, 3, 4])
def test_the_tree_fills_its_panel(limit):
    diagram = put(explore.growing_tree(), {"depth limit": limit}).sheet.panels[1]
    branches = next(mark.path for mark in diagram.marks if hasattr(mark, "path"))
    assert branches.get_extents().height > 0.75 * diagram.plot_area.height


def test_the_first_questions_quoted_in_the_lesson():
    points, labels = explore.three_classes()
    roots = [grow_tree(points, labels, 1, impurity).nodes[0] for impurity in (entropy, gini)]
    assert [(root.feature, root.threshold) for root in roots] == [(1, 5.5), (1, 6)]


def test_a_corrected_impurity_shows_at_once():
    notebook = {"__name__": "__main__"}
    exec("def mine(counts): return ...", notebook)
    explorer = explore.growing_tree(impurity=notebook["mine"])
    assert not shown(explorer)
    exec("def mine(counts): return 1 - sum((counts / sum(counts)) ** 2)", notebook)
    assert shown(explorer)["Gain of the first question"] == "0.257"


@pytest.mark.parametrize(("scale", "shift"), [(1e-3, 0), (1e-3, (51.507, -0.128)), (1e6, 0)])
@pytest.mark.parametrize("make", [explore.growing_tree, explore.choosing_depth])
def test_own_points_in_any_units_give_the_same_tree(make, scale, shift):
    points, labels = blobs(30, spread=1.6)
    usual, moved = make(points, labels), make(points * scale + shift, labels)
    assert shown(usual) and shown(moved)
    assert moved.readout[1].value == usual.readout[1].value


def test_the_star_never_starts_in_a_leaf_that_the_exercise_asks_for():
    explorer = explore.growing_tree()
    starts = [
        put(explorer, {"depth limit": 4, "impurity": f}).readout[1].formula for f in (entropy, gini)
    ]
    for seed in range(12):
        task = Workbook(8, seed).given("leaf")
        assert not any(
            start.endswith(str(goal)) for start in starts for goal in (task.first, task.second)
        )


def test_entropy_and_gini_start_differently_and_mostly_agree():
    trees = [
        grow_tree(*explore.three_classes()),
        grow_tree(*explore.three_classes(), impurity=gini),
    ]
    places = np.random.default_rng(0).uniform(0, 10, (2000, 2))
    assert trees[0].nodes[0].threshold != trees[1].nodes[0].threshold
    assert np.mean(trees[0].predict(places) == trees[1].predict(places)) > 0.85


def test_the_errors_quoted_in_the_lesson():
    explorer = explore.choosing_depth()
    rows = [list(shown(put(explorer, {"depth limit": depth})).values()) for depth in range(12)]
    assert (rows[2][1:], rows[11]) == (["0.158", "4"], ["0.000", "0.220", "23"])
    assert min(rows, key=lambda row: row[1]) is rows[2]
    two, three = (grow_tree(*moons(150, 1.2, 2), depth) for depth in (2, 3))
    cut = [node for node in three.nodes if node.depth == 2 and node.children]
    assert three.leaf_count > two.leaf_count
    assert all(
        node.gain > 0 and three.nodes[child].label == node.label
        for node in cut
        for child in node.children
    )


def test_no_first_question_gains_on_xor_and_two_solve_it():
    explorer = explore.two_questions()
    assert best_question(*explore.mirrored_xor(), bits)[0] == pytest.approx(0)
    for threshold in (3.7, 5, 6.2):
        assert list(shown(put(explorer, {"threshold": threshold})).values()) == ["0.00", "1.00"]


def test_own_points_and_an_own_impurity_grow_the_tree():
    points, labels = [(100, -1), (200, -1), (300, -1), (900, -1)], ["cat", "cat", "cat", "dog"]
    explorer = explore.growing_tree(points, labels, lambda counts: 1 - max(counts) / sum(counts))
    assert_shows(explorer, {"Gain of the first question": 0.25, "Prediction": "cat"})


def test_an_unwritten_impurity_is_explained():
    explorer = put(explore.growing_tree(impurity=lambda counts: ...), {})
    assert "gives nothing back yet" in explorer.readout[0]


def test_a_value_just_over_a_threshold_is_not_shown_as_equal_to_it():
    root = grow_tree([[0.1], [0.5]], [0, 1]).nodes[0]
    assert answered(root, [0.3]) == "Is x = 0.3 at most 0.3? Yes."
    assert answered(root, [0.1 + 0.2]) == "Is x = 0.30000000000000004 at most 0.3? No."


@pytest.mark.parametrize(
    "make", [explore.growing_tree, explore.choosing_depth, explore.two_questions]
)
@pytest.mark.parametrize(
    ("points", "labels"), [([(2, 2)] * 3, "aab"), ([(1, 5), (2, 3), (40, 3)], "aaa")]
)
def test_coincident_points_and_a_single_class_are_drawn(make, points, labels):
    explorer = make(points, list(labels))
    assert all(shown(explorer) for _ in visit_states(explorer))
