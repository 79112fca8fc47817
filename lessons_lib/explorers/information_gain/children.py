"""A split: each child is a block, as wide as its weight and as tall as its impurity."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from matplotlib.ticker import MaxNLocator

from lessons_lib.explorers.drawing.gain_formulas import weighted_sum
from lessons_lib.explorers.engine import Panel, Reading, number, shortened, style
from lessons_lib.metrics import entropy, gini, information_gain, proportions
from lessons_lib.metrics.floats import Measure
from lessons_lib.metrics.impurity import Impurity, impurity_of_each

MEASURE_COLOURS: dict[Impurity, str] = {entropy: style.ENTROPY, gini: style.GINI}
LETTER_WIDTH = 6.2  # points


def unweighted_gain(
    parent: np.ndarray, children: np.ndarray, impurity: Impurity = entropy
) -> Measure:
    """The gain if every filled child counted alike: the mistake that lesson 05 warns of."""
    filled = children.any(axis=-1).sum(axis=-1)
    plain_average = impurity_of_each(children, impurity).sum(axis=-1) / filled
    return impurity_of_each(parent, impurity) - plain_average


class GainSteps(NamedTuple):
    """The numbers on the way to one split's gain."""

    before: float
    weights: np.ndarray
    impurities: np.ndarray
    after: float
    gain: float


def gain_steps(
    children: np.ndarray, impurity: Impurity = entropy, weighted: bool = True
) -> GainSteps:
    """`children` has a row of counts for each. Unless `weighted`, the filled ones count alike."""
    parent, sizes = children.sum(axis=0), children.sum(axis=1)
    impurities = impurity_of_each(np.vstack([parent, children]), impurity)
    before, of_children = float(impurities[0]), impurities[1:]
    weights = proportions(sizes if weighted else np.sign(sizes))
    gain_of = information_gain if weighted else unweighted_gain
    gain = float(gain_of(parent, children, impurity))
    return GainSteps(before, weights, of_children, before - gain, gain)


def counts_by_group(groups: np.ndarray, classes: np.ndarray) -> np.ndarray:
    """A row of class counts for each group. Groups and classes are numbered from 0."""
    counts = np.zeros((groups.max() + 1, classes.max() + 1), int)
    np.add.at(counts, (groups, classes), 1)
    return counts


def most_entropy(class_names: Sequence[str]) -> float:
    return math.log2(max(len(class_names), 2))


def round_ticks(low: float, high: float) -> np.ndarray:
    """About six round numbers from `low` to `high`."""
    ticks = np.round(MaxNLocator(7, steps=[1, 2, 5, 10]).tick_values(low, high), 9)
    return ticks[(low <= ticks) & (ticks <= high)]


def setup_children(
    panel: Panel,
    title: str,
    top: float,
    class_names: Sequence[str],
    target: str = "",
) -> None:
    """Leave room under the blocks for their members, and beside them for the gain."""
    panel.setup(title, (0.03, 1.24), (-0.17 * top, 1.03 * top), ylabel="impurity")
    panel.ax.set(xticks=[], yticks=round_ticks(0, top))
    panel.ax.grid(False)
    if target and len(class_names) == 2:  # "yes" and "no" say little on their own
        class_names = [f"{shortened(target, 8)}: {name}" for name in class_names]
    panel.class_key(class_names)


def draw_children(
    panel: Panel,
    split: GainSteps,
    members: Sequence[np.ndarray],
    names: Sequence[str],
    colour: str,
) -> None:
    """The blocks, each child's `members` (their classes), and the drop from before to after."""
    edges = np.cumsum([0, *split.weights])
    skyline = np.column_stack([np.repeat(edges, 2), [0, *np.repeat(split.impurities, 2), 0]])
    panel.fill(skyline, colour, alpha=0.2, edge=1.5)
    wall_heights = np.maximum([0, *split.impurities], [*split.impurities, 0])
    feet = np.column_stack([edges, np.full(len(edges), 1.2 * panel.y[0])])
    panel.segments(feet, np.column_stack([edges, wall_heights]), colour, width=0.8)
    _draw_members(panel, edges, members, names)
    _draw_drop(panel, split.before, split.after, colour)


def _draw_members(
    panel: Panel,
    edges: np.ndarray,
    members: Sequence[np.ndarray],
    names: Sequence[str],
) -> None:
    """Spread each child's members evenly under its block, with its name if that fits."""
    floor = panel.y[0]
    width, _ = _points_in_a_unit(panel)
    places = []
    for (left, right), group in zip(pairwise(edges), members, strict=True):
        for seat in range(len(group)):
            places.append((left + (right - left) * (seat + 0.5) / len(group), 0.33 * floor))
    size = float(np.clip(0.6 * width / len(places), 3, 10))
    panel.classes(places, np.concatenate(members), size=size)

    for (left, right), name in zip(pairwise(edges), names, strict=False):
        letters = int((right - left) * width / LETTER_WIDTH)
        if letters >= min(len(name), 3):
            panel.label(((left + right) / 2, 0.92 * floor), shortened(name, letters))


def _draw_drop(panel: Panel, before: float, after: float, colour: str) -> None:
    panel.curve([0, 1.06], before, style.INK, width=1.5)
    panel.curve([0, 1.06], after, colour, width=1.8, dash="dashed")
    panel.box((1.02, after), (1.06, before), style.GAIN, alpha=1)

    _, height = _points_in_a_unit(panel)
    up = max(abs(before - after) * height / 2, style.TEXT_SIZE + 1)  # the words must not touch
    if after > before + 1e-9:
        up = -up
    middle = (1.06, (before + after) / 2)
    panel.label(middle, "before", offset=(3, up), align="left")
    panel.label(middle, "gain", style.GAIN, offset=(3, 0), align="left", bold=True)
    panel.label(middle, "after", colour, offset=(3, -up), align="left")


def _points_in_a_unit(panel: Panel) -> np.ndarray:
    """How long one unit of each axis is on the sheet."""
    return np.ptp(panel.to_sheet([(0, 0), (1, 1)]), axis=0)


def gain_readings(split: GainSteps, sizes: np.ndarray, impurity: Impurity) -> list[Reading]:
    """Before, after and gain, with each child's weight written as its size over the total."""
    colour = MEASURE_COLOURS.get(impurity, style.YOURS)
    unit = "bits" if impurity is entropy else ""
    after, formula = split.after, weighted_sum(sizes, split.impurities, digits=3)
    return [
        Reading("Impurity before", "", split.before, style.INK, 3, unit),
        Reading("Impurity after", formula, after, colour, 3, unit),
        Reading(
            "Gain",
            f"{number(split.before, 4)} − {number(after, 4)}",
            split.gain,
            style.GAIN,
            3,
            unit,
        ),
    ]
