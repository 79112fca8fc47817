"""The two pictures of a tree that asks about x and y: boxes on the plane, and a diagram of its questions."""

import numpy as np

from lessons_lib.explorers.engine import Panel, style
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
    """Each node's place in a diagram: across from 0 to 1, with the leaves evenly spread, and down by its depth."""
    across, waiting, leaves = np.zeros(len(tree.nodes)), [0], 0
    while waiting:
        place = waiting.pop()
        waiting += tree.nodes[place].children[::-1]
        if not tree.nodes[place].children:
            across[place], leaves = (leaves + 0.5) / tree.leaf_count, leaves + 1
    for place, node in reversed(list(enumerate(tree.nodes))):
        if node.children:
            across[place] = across[list(node.children)].mean()
    return np.column_stack([across, [-node.depth for node in tree.nodes]])


def question_of(node: Node) -> str:
    return f"{'xy'[node.feature or 0]} ≤ {node.threshold:z.5g}".replace("-", "−")


def view_of(plane: Panel) -> np.ndarray:
    """The lowest and highest corners of what the plane shows."""
    return np.transpose([plane.ax.get_xlim(), plane.ax.get_ylim()])


def draw_regions(plane: Panel, tree: Tree, whole: np.ndarray) -> list[np.ndarray]:
    """Tint each leaf's box by its label, and rule each question's cut. Gives back every node's box."""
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


def draw_diagram(diagram: Panel, tree: Tree, query: np.ndarray) -> None:
    """The questions and the leaves, with the query's path through them in bold."""
    path = path_of(tree, query)
    places = layout_of(tree)
    clearance = np.array([0, 0.04 * (diagram.y[1] - diagram.y[0])])
    branches = np.array([(i, child) for i, node in enumerate(tree.nodes) for child in node.children], int)
    parents, children = branches.reshape(-1, 2).T
    starts, ends, taken = places[parents] - clearance, places[children] + clearance, np.isin(children, path)
    diagram.segments(starts, ends, style.GREY, width=1)
    diagram.segments(starts[taken], ends[taken], style.INK, width=2.5)
    leaves = [place for place, node in enumerate(tree.nodes) if not node.children]
    diagram.classes(places[leaves], [tree.nodes[leaf].label for leaf in leaves], size=min(11, 220 / len(leaves)))
    for place in range(len(tree.nodes)) if len(leaves) <= ROOMY else path:
        node, bold = tree.nodes[place], place in path
        if node.children:
            diagram.label(places[place], question_of(node), size=9, bold=bold)
        else:
            diagram.label(places[place], ",".join(map(str, node.counts)), offset=(0, -13), size=8, bold=bold)
