"""The surprise of one draw, and the average surprise of a bag."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Reading,
    Readout,
    Sheet,
    number,
    plain_errors,
    slider,
    style,
)
from lessons_lib.explorers.entropy_and_gini.marbles import COLOUR_NAMES, Bag, count_sliders
from lessons_lib.explorers.entropy_and_gini.readings import EMPTY_BAG, HALF_A_BAR, draw_your_bar
from lessons_lib.metrics import entropy, proportions, surprise

SHARE_TICKS = {"0": 0, "1/8": 1 / 8, "1/4": 1 / 4, "1/2": 1 / 2, "3/4": 3 / 4, "1": 1}
NO_BLUE = "Blue cannot be drawn. As its share shrinks towards 0, its surprise grows without limit."


@plain_errors
def surprise_of_blue(blue: int = 16, total: int = 32) -> Explorer:
    """How surprising it is to draw a blue marble, from a bag of `total` marbles."""
    if total not in range(2, 201):
        raise ValueError("`total` must be a whole number from 2 to 200.")
    total = int(total)
    if blue not in range(total + 1):
        raise ValueError("`blue` must be a whole number from 0 to `total`.")
    sheet = Sheet(1, 2, height=320)
    bag, chart = Bag(sheet.panels[0], total), sheet.panels[1]
    top = math.ceil(math.log2(total)) + 1
    title = "The surprise of drawing blue"
    chart.setup(title, (0, 1), (0, top), "share of blue", "surprise (bits)")
    chart.ax.set_xticks(list(SHARE_TICKS.values()), labels=SHARE_TICKS)
    shares = np.geomspace(2.0 ** -(top + 1), 1, 200)
    chart.ax.plot(shares, surprise(shares), color=style.ENTROPY, linewidth=2)
    count = slider("blue", range(total + 1), int(blue))

    def draw() -> Readout:
        bag.draw([count.value, total - count.value])
        share = count.value / total
        of_share = Reading("Share of blue", f"{count.value} / {total}", share, style.BLUE, 3)
        if share == 0:
            return [of_share, NO_BLUE]
        bits = surprise(share)
        chart.line([(share, 0), (share, bits), (0, bits)], style.GREY, width=1.2, dash="dashed")
        chart.dots((share, bits), style.BLUE, size=11)
        formula = f"log_{{2}}({total} / {count.value})"
        return [of_share, Reading("Surprise", formula, bits, style.ENTROPY, unit="bits")]

    return Explorer(
        sheet,
        [count],
        draw,
        "A bag of blue and orange marbles, beside a curve of surprise against the share of blue. "
        "The curve is 0 at a share of 1, and rises by one bit each time the share halves.",
    )


@plain_errors
def bag_of_marbles(counts: ArrayLike = (12, 6, 6), impurity: Callable | None = None) -> Explorer:
    """Each of up to 8 colours' part of the entropy. Your own `impurity(counts)` gets a bar."""
    sliders = count_sliders(counts)
    capacity = sum(len(control.options) - 1 for control in sliders)
    most_surprise = math.log2(capacity)
    most_entropy = math.log2(max(len(sliders), 2))
    sheet = Sheet(1.05, 1.55, 0.75 if impurity else 0.55, height=330)
    bag_panel, blocks, stack = sheet.panels
    bag = Bag(bag_panel, capacity)
    axis_names = ("shares, side by side", "surprise (bits)")
    blocks.setup("Share × surprise", (0, 1), (0, most_surprise), *axis_names)
    bar_names = ["entropy", "yours"] if impurity else ["entropy"]
    stack.setup("Areas", bar_names, (0, most_entropy + 0.2))

    def draw() -> Readout:
        counts = np.array([control.value for control in sliders])
        bag.draw(counts)
        if not counts.any():
            return [EMPTY_BAG]
        parts, bits = entropy_parts(counts), entropy(counts)
        _draw_blocks(blocks, proportions(counts))
        blocks.curve([0, 1], bits, style.ENTROPY, dash="dashed")
        blocks.label((0.02, bits), "average", style.ENTROPY, offset=(0, 9), align="left", halo=True)
        _draw_stack(stack, parts)
        stack.label((0, bits), f"{bits:.3f}", style.ENTROPY, offset=(0, 9), bold=True)

        readout: list[Reading | str] = []
        for kind, part in enumerate(parts):
            readout.append(_part_reading(kind, counts, part))
        formula = " + ".join(number(part, 4) for part in parts)
        readout.append(Reading("Entropy", formula, bits, style.ENTROPY, 3, "bits"))
        if impurity:
            readout.append(draw_your_bar(stack, 1, impurity, counts))
        return readout

    return Explorer(
        sheet,
        sliders,
        draw,
        "A bag of marbles, and a block for each colour that is as wide as its share and as tall as "
        "its surprise. The areas of the blocks are stacked into one bar, as high as the entropy.",
    )


def entropy_parts(counts: ArrayLike) -> np.ndarray:
    """Each class's share times its surprise. A class that is absent adds nothing."""
    shares = proportions(counts)
    return shares * surprise(np.where(shares > 0, shares, 1))


def _draw_blocks(blocks: Panel, shares: np.ndarray) -> None:
    edges = np.cumsum([0, *shares])
    for kind in np.flatnonzero(shares):
        colour, height = style.CLASS_COLOURS[kind], surprise(shares[kind])
        left, right = edges[kind], edges[kind + 1]
        blocks.box((left, 0), (right, height), colour, alpha=0.35, edge=1.5)
        blocks.dots(((left + right) / 2, height / 2), colour, style.CLASS_SHAPES[kind], size=10)


def _draw_stack(stack: Panel, parts: np.ndarray) -> None:
    levels = np.cumsum([0, *parts])
    for kind in np.flatnonzero(parts):
        colour = style.CLASS_COLOURS[kind]
        bottom, top = levels[kind], levels[kind + 1]
        stack.box((-HALF_A_BAR, bottom), (HALF_A_BAR, top), colour, alpha=0.35, edge=1.5)
        if parts[kind] > stack.y[1] / 20:  # there is room for the class's shape
            stack.dots((0, (bottom + top) / 2), colour, style.CLASS_SHAPES[kind], size=9)


def _part_reading(kind: int, counts: np.ndarray, part: float) -> Reading:
    name, colour = f"Part from {COLOUR_NAMES[kind]}", style.CLASS_COLOURS[kind]
    count, total = counts[kind], counts.sum()
    if count == 0:
        return Reading(name, "", part, colour, 3, "bits, because it is never drawn")
    return Reading(name, f"{count}/{total} × log_{{2}}({total}/{count})", part, colour, 3, "bits")
