"""Two pictures of a tree that asks about x and y: boxes on the plane, and a diagram."""

from itertools import pairwise

import numpy as np

from lessons_lib.explorers.engine import Panel, number, style
from lessons_lib.models import Node, Tree
from lessons_lib.models.tree import path_of

ROOMY = 13  # the most leaves that leave room for every node's label


def boxes_of(tree: Tree, whole: np.ndarray) -> list[np.ndarray]:
    """Each node's part of the `whole` plane, as its lowest corner and its highest."""
    boxes = [whole]
    for place, node in enumerate(tree.nodes):  # children are listed in the order of their parents
        if node.children:
            yes, no = boxes[place].copy(), boxes[place].copy()
            yes[1, node.feature] = no[0, node.feature] = node.threshold
            boxes += [yes, no]
    return boxes


def layout_of(tree: Tree) -> np.ndarray:
    """Each node's place in a diagram: across from 0 to 1, and down by its depth.

    The leaves are evenly spread, and a parent is halfway between its children.
    """
    across = np.zeros(len(tree.nodes))
    free_places = iter((np.arange(tree.leaf_count) + 0.5) / tree.leaf_count)

    def settle(place: int) -> float:
        children = tree.nodes[place].children
        if children:
            yes, no = children
            across[place] = (settle(yes) + settle(no)) / 2
        else:
            across[place] = next(free_places)
        return across[place]

    settle(0)
    return np.column_stack([across, [-node.depth for node in tree.nodes]])


def question_of(node: Node) -> str:
    threshold = number(node.threshold or 0, 3).strip("()")
    return f"{'xy'[node.feature or 0]} ≤ {threshold}"


def view_of(plane: Panel) -> np.ndarray:
    """The lowest and highest corners of what the plane shows."""
    return np.transpose([plane.ax.get_xlim(), plane.ax.get_ylim()])


def draw_regions(plane: Panel, tree: Tree, whole: np.ndarray) -> list[np.ndarray]:
    """Tint each leaf's box by its label, and rule each cut. Gives back every node's box."""
    boxes, cuts = boxes_of(tree, whole), []
    for node, box in zip(tree.nodes, boxes, strict=True):
        if node.children:
            yes, no = node.children
            cuts.append((boxes[no][0], boxes[yes][1]))
        else:
            plane.box(box[0], box[1], style.CLASS_COLOURS[node.label], alpha=0.16)
    if cuts:
        starts, ends = zip(*cuts, strict=True)
        plane.segments(starts, ends, style.GREY, width=1)
    return boxes


def set_up_diagram(diagram: Panel) -> None:
    """The root is at a height of 0 and the depth limit at -1. Depths are written left of x = 0."""
    diagram.setup("Yes goes left, no goes right", (-0.03, 0.97), (-1.05, 0), axes=False)
    diagram.ax.text(-0.09, 0, "depth", color=style.GREY, size=9, va="center")


def draw_diagram(diagram: Panel, tree: Tree, query: np.ndarray, limit: int) -> None:
    """The questions and the leaves, stretched so that the depth `limit` is the bottom row.

    The query's path is bold.
    """
    path = path_of(tree, query)
    places = layout_of(tree) / (1, max(limit, 1))
    for depth in range(1, limit + 1):
        diagram.label((-0.06, -depth / limit), str(depth), style.GREY)
    _draw_branches(diagram, tree, places, path)
    leaves = [place for place, node in enumerate(tree.nodes) if not node.children]
    labels = [tree.nodes[leaf].label for leaf in leaves]
    diagram.classes(places[leaves], labels, size=min(14, 220 / len(leaves)))
    labelled = range(len(tree.nodes)) if len(leaves) <= ROOMY else path
    is_crowded = len(leaves) > 7
    size = 9 if is_crowded else style.TEXT_SIZE
    lowered = _every_second_in_a_row(leaves, places) if is_crowded else []
    for place in labelled:
        node, bold = tree.nodes[place], place in path
        if node.children:
            diagram.label(places[place], question_of(node), size=size, bold=bold)
        else:
            counts = ",".join(map(str, node.counts))
            drop = 28 if place in lowered else 16
            diagram.label(places[place], counts, offset=(0, -drop), size=size, bold=bold)


def _every_second_in_a_row(leaves: list[int], places: np.ndarray) -> list[int]:
    """Of leaves side by side at one depth, every second one: its counts go a line lower."""
    lowered: list[int] = []
    for before, leaf in pairwise(sorted(leaves, key=lambda leaf: places[leaf, 0])):
        if places[before, 1] == places[leaf, 1] and before not in lowered:
            lowered.append(leaf)
    return lowered


def _draw_branches(diagram: Panel, tree: Tree, places: np.ndarray, path: list[int]) -> None:
    pairs = [(parent, child) for parent, node in enumerate(tree.nodes) for child in node.children]
    parents, children = np.array(pairs, int).reshape(-1, 2).T
    clearance = np.array([0, 0.04])
    starts, ends = places[parents] - clearance, places[children] + clearance
    taken = np.isin(children, path)
    diagram.segments(starts, ends, style.GREY, width=1)
    diagram.segments(starts[taken], ends[taken], style.INK, width=2.5)
