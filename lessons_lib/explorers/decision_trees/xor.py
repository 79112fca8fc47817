"""A pattern that no single question can see, and that two questions solve."""

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.data import blobs
from lessons_lib.explorers.drawing.gain_formulas import gain_formula
from lessons_lib.explorers.drawing.labelled_points import LabelledPoints, labelled_points
from lessons_lib.explorers.engine import (
    Explorer,
    Point,
    Reading,
    Readout,
    Sheet,
    plain_errors,
    style,
)
from lessons_lib.explorers.tree_pictures import draw_regions, view_of
from lessons_lib.metrics import entropy, information_gain
from lessons_lib.models import Tree, grow_tree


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
    handle = Point("threshold", (start, plane.y[0]), plane, move="x", side=None)
    whole = view_of(plane)

    # From one edge to the next the children stay the same, so each stretch is worked out once.
    edges = np.array([-np.inf, *np.unique(data.points[:, 0])])
    outcomes = [second_questions(data, edge) for edge in edges]
    groups = [groups_of(trees, data) for trees in outcomes]
    gains = np.array([[information_gain(parent, level) for level in both] for both in groups])
    corners = [plane.x[0], *edges[1:], plane.x[1]]
    for heights, dash in zip(gains.T, ["solid", "dashed"], strict=True):
        chart.ax.stairs(heights, corners, baseline=None, color=style.GAIN, ls=dash, linewidth=2)

    def draw() -> Readout:
        threshold = handle.xy[0]
        index = int(np.searchsorted(edges, threshold, side="right")) - 1
        for side, tree in outcomes[index].items():
            part = whole.copy()
            part[1 - side, 0] = threshold
            draw_regions(plane, tree, part)
        plane.line([(threshold, whole[0, 1]), (threshold, whole[1, 1])], style.INK, width=2)
        plane.classes(data.points, data.codes)
        chart.dots([(threshold, gain) for gain in gains[index]], style.GAIN, size=9)
        names = ["Gain of the first question", "With the second"]
        return [
            Reading(name, gain_formula(children, entropy, digits=2), gain, style.GAIN, 2, "bits")
            for name, children, gain in zip(names, groups[index], gains[index], strict=True)
        ]

    return Explorer(
        sheet,
        [handle],
        draw,
        "Four clouds of points, with opposite corners in the same class, are cut by an upright "
        "line and then again on each side. The first cut gains nothing wherever it is. Two "
        "levels of cuts gain a whole bit in the middle.",
    )


def second_questions(data: LabelledPoints, threshold: float) -> dict[int, Tree]:
    """A tree of one question for each side that has any points: 0 is left, and 1 is right."""
    sides = (data.points[:, 0] > threshold).astype(int)
    return {
        side: grow_tree(data.points[sides == side], data.codes[sides == side], 1)
        for side in set(sides.tolist())
    }


def groups_of(trees: dict[int, Tree], data: LabelledPoints) -> tuple[np.ndarray, np.ndarray]:
    """The class counts of the trees' roots, and of their leaves, with a column for every class."""
    roots: list[np.ndarray] = []
    leaves: list[np.ndarray] = []
    for tree in trees.values():
        counts = np.zeros((len(tree.nodes), len(data.names)), int)
        counts[:, tree.classes] = [node.counts for node in tree.nodes]
        roots.append(counts[0])
        leaves.extend(counts[1:] if tree.depth else counts)
    return np.array(roots), np.array(leaves)
