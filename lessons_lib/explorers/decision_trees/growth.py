"""A tree as it grows deeper: its boxes, its questions and its errors."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.data import blobs, moons
from lessons_lib.explorers.drawing.error_chart import draw_errors, set_up_errors
from lessons_lib.explorers.drawing.gain_formulas import gain_formula
from lessons_lib.explorers.drawing.labelled_points import labelled_points, training_and_validation
from lessons_lib.explorers.engine import (
    Explorer,
    Point,
    Reading,
    Readout,
    Sheet,
    choice,
    plain_errors,
    remembered,
    slider,
    style,
    your_result,
)
from lessons_lib.explorers.tree_pictures import draw_diagram, draw_regions, set_up_diagram, view_of
from lessons_lib.learner_code import LearnerError, call_for_number
from lessons_lib.metrics import entropy, gini
from lessons_lib.models import Node, Tree, grow_tree
from lessons_lib.models.tree import path_of

DEEPEST_DRAWN, DEEPEST_SCORED = 5, 11


def three_classes() -> tuple[np.ndarray, np.ndarray]:
    """The points and labels that `growing_tree` starts with."""
    points, labels = blobs(36, spread=1.6, seed=8)
    return points.round(1), labels


@plain_errors
def growing_tree(
    points: ArrayLike | None = None,
    labels: ArrayLike | None = None,
    impurity: Callable | None = None,
) -> Explorer:
    """A tree's regions beside its questions. Your own `impurity(counts)` joins the menu."""
    data = labelled_points(points, labels, three_classes())
    sheet = Sheet(1, 1.4, height=380)
    plane, diagram = sheet.panels
    data.set_up(plane, "A box for each leaf", equal=False)
    plane.ax.grid(False)
    set_up_diagram(diagram)
    limits = range(DEEPEST_DRAWN + 1)
    depth = slider("depth limit", limits, 3, play=True)
    measures: dict[str, Callable] = {"entropy": entropy, "Gini": gini}
    if impurity:
        measures = {"yours": partial(your_result, impurity, caller=call_for_number), **measures}
    measure = choice("impurity", measures)
    start = (8, 2) if points is None else data.points.mean(axis=0)
    query = Point("query", start, plane, shape="*", size=13, side=None)
    whole = view_of(plane)

    def grow(limit: int, impurity: Callable) -> tuple[Tree, list[Reading]]:
        """The tree and, if it asks anything, the reading for its first question."""
        tree = grow_tree(data.points, data.codes, limit, impurity)
        return tree, [first_gain(tree, impurity)] if tree.depth else []

    grow_ours, grow_yours = cache(grow), remembered(grow)
    for limit in limits:  # grown ahead, so that the slider only has to look a tree up
        grow_ours(limit, entropy)
        grow_ours(limit, gini)

    def draw() -> Readout:
        look_up = grow_yours if measure.label == "yours" else grow_ours
        try:
            tree, gain = look_up(depth.value, measure.value)
        except LearnerError as error:
            plane.classes(data.points, data.codes)
            return [str(error)]
        *questions, end = path_of(tree, query.xy)
        corner, opposite = draw_regions(plane, tree, whole)[end]
        plane.box(corner, opposite, style.INK, alpha=0, edge=2)
        plane.classes(data.points, data.codes)
        draw_diagram(diagram, tree, query.xy, depth.value)
        leaf = tree.nodes[end]
        formula = f"commonest class of {list(leaf.counts)}"
        answers = [answered(tree.nodes[place], query.xy) for place in questions]
        return [
            *gain,
            Reading("Prediction", formula, data.names[leaf.label], style.CLASS_COLOURS[leaf.label]),
            " ".join(answers) or "With no questions, every query gets the same answer.",
        ]

    return Explorer(
        sheet,
        [depth, measure, query],
        draw,
        "A plane of labelled points is cut into tinted boxes by level and upright lines. A tree "
        "diagram shows the question behind each cut. The path of a query, from the root to its "
        "leaf, is bold.",
    )


def answered(node: Node, point: np.ndarray) -> str:
    """A node's question about a point, and its answer."""
    name, value, threshold = (
        "xy"[node.feature or 0],
        float(point[node.feature]),
        node.threshold or 0.0,
    )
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
    """A tree's regions and errors at every depth. A third of your own points validate."""
    data = training_and_validation(
        points, labels, moons(150, noise=1.2, seed=2), moons(500, noise=1.2, seed=100)
    )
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
    depth = slider("depth limit", depths, 7, play=True)
    whole = view_of(plane)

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
        "A deep tree cuts thin boxes around stray training points. A chart against depth shows "
        "the training error falling to zero, while the validation error falls and then rises.",
    )
