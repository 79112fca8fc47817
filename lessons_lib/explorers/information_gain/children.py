"""The picture of a split: each child is a block, as wide as its weight and as tall as its impurity."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from lessons_lib.explorers.drawing.gain_formulas import weighted_sum
from lessons_lib.explorers.engine import Panel, Reading, number, shortened, style
from lessons_lib.metrics import entropy, gini, information_gain, proportions
from lessons_lib.metrics.floats import Measure
from lessons_lib.metrics.impurity import Impurity, impurity_of_each

MEASURE_COLOURS: dict[Impurity, str] = {entropy: style.ENTROPY, gini: style.GINI}


def unweighted_gain(parent: np.ndarray, children: np.ndarray, impurity: Impurity = entropy) -> Measure:
    """What the gain would be if every filled child counted alike: the mistake that lesson 05 warns of."""
    filled = children.any(axis=-1).sum(axis=-1)
    return impurity_of_each(parent, impurity) - impurity_of_each(children, impurity).sum(axis=-1) / filled


class GainSteps(NamedTuple):
    """The numbers on the way to one split's gain."""

    before: float
    weights: np.ndarray
    impurities: np.ndarray
    after: float
    gain: float


def gain_steps(children: np.ndarray, impurity: Impurity = entropy, weighted: bool = True) -> GainSteps:
    """`children` has a row of class counts for each child. Unless `weighted`, all filled children count alike."""
    parent, sizes = children.sum(axis=0), children.sum(axis=1)
    impurities = impurity_of_each(np.vstack([parent, children]), impurity)
    before, of_children = float(impurities[0]), impurities[1:]
    weights = proportions(sizes if weighted else np.sign(sizes))
    gain_of = information_gain if weighted else unweighted_gain
    gain = float(gain_of(parent, children, impurity))
    return GainSteps(before, weights, of_children, before - gain, gain)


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
    panel: Panel, split: GainSteps, members: Sequence[np.ndarray], names: Sequence[str], colour: str
) -> None:
    """The blocks, with each child's `members` (their classes) under it, and the drop from before to after."""
    floor, edges = panel.y[0], np.cumsum([0, *split.weights])
    width, height = np.ptp(panel.to_sheet([(0, 0), (1, 1)]), axis=0)  # a unit, in points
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
    before, after = split.before, split.after
    panel.curve([0, 1.06], before, style.INK, width=1.5)
    panel.curve([0, 1.06], after, colour, width=1.8, dash="dashed")
    panel.box((1.02, after), (1.06, before), style.GAIN, alpha=1)
    middle, reach = (1.06, (before + after) / 2), max(abs(before - after) * height / 2, style.TEXT_SIZE + 1)
    up = reach if before >= after - 1e-9 else -reach
    panel.label(middle, "before", offset=(3, up), align="left")
    panel.label(middle, "gain", style.GAIN, offset=(3, 0), align="left", bold=True)
    panel.label(middle, "after", colour, offset=(3, -up), align="left")


def gain_readings(split: GainSteps, sizes: np.ndarray, impurity: Impurity) -> list[Reading]:
    """Before, after and gain, with each child's weight written as its size over the total."""
    colour = MEASURE_COLOURS.get(impurity, style.YOURS)
    unit = "bits" if impurity is entropy else ""
    after, formula = split.after, weighted_sum(sizes, split.impurities, digits=3)
    return [
        Reading("Impurity before", "", split.before, style.INK, 3, unit),
        Reading("Impurity after", formula, after, colour, 3, unit),
        Reading("Gain", f"{number(split.before, 4)} − {number(after, 4)}", split.gain, style.GAIN, 3, unit),
    ]
