"""Explorers for lesson 08: a tree of questions, each chosen for its gain."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.data import blobs, moons
from lessons_lib.explorers.drawing.error_chart import draw_errors, set_up_errors
from lessons_lib.explorers.drawing.gain_formulas import gain_formula
from lessons_lib.explorers.drawing.labelled_points import LabelledPoints, labelled_points, training_and_validation
from lessons_lib.explorers.engine import Explorer, Point, Reading, Readout, Sheet, choice, plain_errors, slider, style
from lessons_lib.explorers.tree_pictures import draw_diagram, draw_regions, view_of
from lessons_lib.learner_code import LearnerError, call_for_number
from lessons_lib.metrics import entropy, gini, information_gain
from lessons_lib.models import Node, Tree, grow_tree
from lessons_lib.models.tree import path_of

DEEPEST_DRAWN, DEEPEST_SCORED = 5, 11


def three_classes() -> tuple[np.ndarray, np.ndarray]:
    """The points and labels that `growing_tree` starts with."""
    points, labels = blobs(36, spread=1.6, seed=8)
    return points.round(1), labels


@plain_errors
def growing_tree(
    points: ArrayLike | None = None, labels: ArrayLike | None = None, impurity: Callable | None = None
) -> Explorer:
    """A tree's regions beside its questions. Your own `impurity(counts)` joins entropy and Gini in the menu."""
    data = labelled_points(points, labels, three_classes())
    sheet = Sheet(1, 1.45, height=380)
    plane, diagram = sheet.panels
    data.set_up(plane, "A box for each leaf", equal=False)
    plane.ax.grid(False)
    diagram.setup("Yes goes left, no goes right", (0.03, 0.97), (-DEEPEST_DRAWN - 0.45, 0), "", "depth")
    diagram.ax.set_yticks(-np.arange(DEEPEST_DRAWN + 1), labels=map(str, range(DEEPEST_DRAWN + 1)))
    diagram.ax.set_xticks([])
    diagram.ax.grid(False)
    own = {"yours": partial(call_for_number, impurity)} if impurity else {}
    depth = slider("depth limit", range(DEEPEST_DRAWN + 1), 3)
    measure = choice("impurity", {**own, "entropy": entropy, "Gini": gini})
    query = Point("query", (8, 2) if points is None else data.points.mean(axis=0), plane, shape="*", size=13, side=None)
    grown, whole = cache(partial(grow_tree, data.points, data.codes)), view_of(plane)
    for limit in range(DEEPEST_DRAWN + 1):  # grown ahead, so that the slider only has to look a tree up
        grown(limit, entropy)
        grown(limit, gini)

    def draw() -> Readout:
        try:
            tree = grown(depth.value, measure.value)
        except LearnerError as error:
            plane.classes(data.points, data.codes)
            return [str(error)]
        path = path_of(tree, query.xy)
        box, leaf = draw_regions(plane, tree, whole)[path[-1]], tree.nodes[path[-1]]
        plane.box(box[0], box[1], style.INK, alpha=0, edge=2)
        plane.classes(data.points, data.codes)
        diagram.line([(-1, -depth.value - 0.66), (2, -depth.value - 0.66)], style.FAINT, width=1.5, dash="dashed")
        draw_diagram(diagram, tree, query.xy)
        asked = [answered(tree.nodes[place], query.xy) for place in path[:-1]]
        return [
            *([first_gain(tree, measure.value)] if tree.depth else []),
            Reading(
                "Prediction",
                f"commonest class of {list(leaf.counts)}",
                data.names[leaf.label],
                style.CLASS_COLOURS[leaf.label],
            ),
            " ".join(asked) or "With no questions, every query gets the same answer.",
        ]

    return Explorer(
        sheet,
        [depth, measure, query],
        draw,
        "A plane of labelled points is cut into tinted boxes by level and upright lines. Beside it, a tree diagram "
        "shows the question behind each cut. The path of a query, from the root to its leaf, is bold.",
    )


def answered(node: Node, point: np.ndarray) -> str:
    """A node's question about a point, and its answer."""
    name, value, threshold = "xy"[node.feature or 0], float(point[node.feature]), node.threshold or 0.0
    texts = [f"{value:z.6g}", f"{threshold:z.6g}"]
    if value > threshold and texts[0] == texts[1]:  # only more digits can tell them apart
        texts = [str(value), str(threshold)]
    return f"Is {name} = {texts[0]} at most {texts[1]}? {'Yes' if value <= threshold else 'No'}."


def first_gain(tree: Tree, impurity: Callable) -> Reading:
    root = tree.nodes[0]
    children = np.array([tree.nodes[place].counts for place in root.children])
    formula = gain_formula(children, impurity, digits=3)
    return Reading("Gain of the first question", formula, root.gain or 0.0, style.GAIN, 3)


@plain_errors
def choosing_depth(points: ArrayLike | None = None, labels: ArrayLike | None = None) -> Explorer:
    """A tree's regions and errors at every depth. Of your own points, a third are kept back for validation."""
    data = training_and_validation(points, labels, moons(150, noise=1.2, seed=2), moons(500, noise=1.2, seed=100))
    training, depths = data["Training"], range(DEEPEST_SCORED + 1)
    trees = [grow_tree(training.points, training.codes, depth) for depth in depths]
    mistakes = {
        name: np.array([np.sum(tree.predict(part.points) != part.codes) for tree in trees])
        for name, part in data.items()
    }
    sheet = Sheet(1.2, 1, height=400)
    plane, chart = sheet.panels
    training.set_up(plane, "The training points and the leaves", equal=False)
    plane.ax.grid(False)
    set_up_errors(chart, "depth limit", depths, 0.6 if points is None else 1)
    depth, whole = slider("depth limit", depths, 7), view_of(plane)

    def draw() -> Readout:
        tree = trees[depth.value]
        draw_regions(plane, tree, whole)
        plane.classes(training.points, training.codes, size=5.5)
        return [
            *draw_errors(chart, depths, depth.index, mistakes, data),
            Reading("Leaves", "", tree.leaf_count, digits=0),
        ]

    return Explorer(
        sheet,
        [depth],
        draw,
        "A deep tree cuts thin boxes around stray training points. A chart against depth shows the training error "
        "falling to zero, while the validation error falls at first and then rises.",
    )


def mirrored_xor() -> tuple[np.ndarray, np.ndarray]:
    """Four clouds, each the mirror image of the next. Opposite corners share a label."""
    cloud = blobs(8, centres=[(2.5, 2.5)], spread=0.9, seed=53)[0]
    flips = [(False, False), (True, False), (True, True), (False, True)]
    points = np.concatenate([np.where(flip, 10 - cloud, cloud) for flip in flips])
    return points.round(1), np.repeat([0, 1, 0, 1], len(cloud))


@plain_errors
def two_questions(points: ArrayLike | None = None, labels: ArrayLike | None = None) -> Explorer:
    """You choose a first question about x, and each child then asks its own best question."""
    data = labelled_points(points, labels, mirrored_xor())
    sheet = Sheet(1, 1.15, height=390)
    plane, chart = sheet.panels
    data.set_up(plane, "Your cut, then one in each child", equal=False)
    plane.ax.grid(False)
    parent = np.bincount(data.codes)
    chart.setup("Gain in bits", plane.x, (0, max(1, entropy(parent))), "your threshold")
    chart.key({"first question": (style.GAIN, "solid"), "with the second": (style.GAIN, "dashed")})
    start = 2.8 if points is None else data.points[:, 0].mean()
    handle, whole = Point("threshold", (start, plane.y[0]), plane, move="x", side=None), view_of(plane)
    edges = np.array([-np.inf, *np.unique(data.points[:, 0])])  # from one edge to the next, the children stay the same
    outcomes = [second_questions(data, edge) for edge in edges]
    gains = np.array([[information_gain(parent, groups) for groups in groups_of(trees, data)] for trees in outcomes])
    steps_x = np.repeat([plane.x[0], *edges[1:], plane.x[1]], 2)[1:-1]

    def draw() -> Readout:
        threshold = handle.xy[0]
        index = int(np.searchsorted(edges, threshold, side="right")) - 1
        for side, tree in outcomes[index].items():
            part = whole.copy()
            part[1 - side, 0] = threshold
            draw_regions(plane, tree, part)
        plane.line([(threshold, whole[0, 1]), (threshold, whole[1, 1])], style.INK, width=2)
        plane.classes(data.points, data.codes)
        chart.curve(steps_x, np.repeat(gains[:, 0], 2), style.GAIN)
        chart.curve(steps_x, np.repeat(gains[:, 1], 2), style.GAIN, dash="dashed")
        chart.dots([(threshold, gain) for gain in gains[index]], style.GAIN, size=9)
        names = ["Gain of the first question", "With the second"]
        return [
            Reading(name, gain_formula(groups, entropy, digits=2), gain, style.GAIN, 2, "bits")
            for name, groups, gain in zip(names, groups_of(outcomes[index], data), gains[index], strict=True)
        ]

    return Explorer(
        sheet,
        [handle],
        draw,
        "Four clouds of points, with opposite corners in the same class, are cut by an upright line and then again "
        "on each side. The first cut gains nothing wherever it is. Two levels of cuts gain a whole bit in the middle.",
    )


def second_questions(data: LabelledPoints, threshold: float) -> dict[int, Tree]:
    """A tree of one question for each side of the threshold (0 is left, 1 is right) that has any points."""
    sides = (data.points[:, 0] > threshold).astype(int)
    return {side: grow_tree(data.points[sides == side], data.codes[sides == side], 1) for side in set(sides.tolist())}


def groups_of(trees: dict[int, Tree], data: LabelledPoints) -> tuple[np.ndarray, np.ndarray]:
    """The class counts of the trees' roots, and of their leaves, with a column for every class in the data."""
    roots: list[np.ndarray] = []
    leaves: list[np.ndarray] = []
    for tree in trees.values():
        counts = np.zeros((len(tree.nodes), len(data.names)), int)
        counts[:, tree.classes] = [node.counts for node in tree.nodes]
        roots.append(counts[0])
        leaves.extend(counts[1:] if tree.depth else counts)
    return np.array(roots), np.array(leaves)
