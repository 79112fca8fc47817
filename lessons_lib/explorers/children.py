"""The picture of a split: each child is a block, as wide as its weight and as tall as its impurity."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lessons_lib.explorers.engine import Panel, Reading, number, shortened, style, summed
from lessons_lib.metrics import entropy, gini, proportions
from lessons_lib.metrics.impurity import Impurity, impurity_of_each

MEASURE_COLOURS: dict[Impurity, str] = {entropy: style.ENTROPY, gini: style.GINI}


class Working(NamedTuple):
    """The numbers on the way to a gain. Given many splits of one parent, each number becomes an array."""

    before: float
    weights: np.ndarray
    impurities: np.ndarray
    after: np.ndarray
    gain: np.ndarray


def working(children: np.ndarray, impurity: Impurity = entropy, weighted: bool = True) -> Working:
    """`children` has a row of class counts for each child. Unless `weighted`, every filled child counts the same."""
    sizes = children.sum(axis=-1)
    parent = children.sum(axis=-2).reshape(-1, children.shape[-1])[0]
    before = float(impurity_of_each(parent, impurity))
    weights, impurities = (
        proportions(sizes if weighted else sizes > 0),
        np.asarray(impurity_of_each(children, impurity)),
    )
    after = np.sum(weights * impurities, axis=-1)
    return Working(before, weights, impurities, after, before - after)


def counts_by_group(groups: np.ndarray, classes: np.ndarray) -> np.ndarray:
    """A row of class counts for each group, given each example's group and class as 0, 1, 2, ..."""
    counts = np.zeros((groups.max() + 1, classes.max() + 1), int)
    np.add.at(counts, (groups, classes), 1)
    return counts


def setup_children(panel: Panel, title: str, top: float, class_names: Sequence[str], target: str = "") -> None:
    """Leave room under the blocks for their members and names, and to their right for the gain and its labels."""
    panel.setup(title, (0.03, 1.24), (-0.17 * top, 1.03 * top), ylabel="impurity")
    panel.ax.set(xticks=[], yticks=[y for y in panel.ax.get_yticks() if 0 <= y <= 1.03 * top])
    panel.ax.grid(False)
    is_yes_or_no = target and len(class_names) == 2  # those say little on their own
    panel.class_key([f"{shortened(target, 8)}: {name}" if is_yes_or_no else name for name in class_names])


def draw_children(
    panel: Panel, split: Working, members: Sequence[np.ndarray], names: Sequence[str], colour: str
) -> None:
    """The blocks, with each child's `members` (their classes) under it, and the drop from before to after."""
    floor, edges = panel.y[0], np.cumsum([0, *split.weights])
    width, height = np.ptp(panel.to_pixels([(0, 0), (1, 1)]), axis=0) * 72 / panel.ax.figure.dpi  # a unit, in points
    places = [
        left + weight * (np.arange(len(group)) + 0.5) / max(len(group), 1)
        for left, weight, group in zip(edges, split.weights, members, strict=False)
    ]
    skyline = np.column_stack([np.repeat(edges, 2), [0, *np.repeat(split.impurities, 2), 0]])
    panel.fill(skyline, colour, alpha=0.2, edge=1.5)
    walls = np.maximum([0, *split.impurities], [*split.impurities, 0])
    feet = np.column_stack([edges, np.full(len(edges), 1.2 * floor)])
    panel.segments(feet, np.column_stack([edges, walls]), colour, width=0.8)
    xs = np.concatenate(places)
    marks = np.column_stack([xs, np.full(len(xs), 0.33 * floor)])
    panel.classes(marks, np.concatenate(members), size=float(np.clip(0.6 * width / len(xs), 3, 10)))
    for left, weight, name in zip(edges, split.weights, names, strict=False):
        if (room := int(weight * width / 6.2)) >= min(len(name), 3):
            panel.label((left + weight / 2, 0.92 * floor), shortened(name, room))
    before, after = split.before, float(split.after)
    panel.curve([0, 1.06], before, style.INK, width=1.5)
    panel.curve([0, 1.06], after, colour, width=1.8, dash="dashed")
    panel.box((1.02, after), (1.06, before), style.GAIN, alpha=1)
    middle, reach = (1.06, (before + after) / 2), max(abs(before - after) * height / 2, style.TEXT_SIZE + 1)
    up = reach if before >= after - 1e-9 else -reach
    panel.label(middle, "before", offset=(3, up), align="left")
    panel.label(middle, "gain", style.GAIN, offset=(3, 0), align="left", bold=True)
    panel.label(middle, "after", colour, offset=(3, -up), align="left")


def gain_readings(split: Working, sizes: np.ndarray, impurity: Impurity) -> list[Reading]:
    """Before, after and gain, with each child's weight written as its size over the total."""
    colour, unit = MEASURE_COLOURS.get(impurity, style.YOURS), "bits" * (impurity is entropy)
    total, after = sizes.sum(), float(split.after)
    terms = [
        f"{size}/{total} × {number(value, 3)}" for size, value in zip(sizes, split.impurities, strict=True) if size
    ]
    formula = summed(terms, most=5)
    return [
        Reading("Impurity before", "", split.before, style.INK, 3, unit),
        Reading("Impurity after", formula, after, colour, 3, unit),
        Reading("Gain", f"{number(split.before, 4)} − {number(after, 4)}", float(split.gain), style.GAIN, 3, unit),
    ]
