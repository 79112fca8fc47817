"""The gain of a feature that means nothing."""

import math
from collections import Counter
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.data import weather
from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Reading,
    Readout,
    Sheet,
    own_labels,
    plain_errors,
    slider,
    style,
)
from lessons_lib.explorers.information_gain.children import (
    counts_by_group,
    draw_children,
    gain_readings,
    gain_steps,
    most_entropy,
    setup_children,
)
from lessons_lib.metrics import entropy

DEALS = range(1, 31)


@plain_errors
def random_groups(labels: ArrayLike | None = None) -> Explorer:
    """The gain by luck, when the rows are shuffled and dealt into groups, like cards."""
    class_names, classes = own_labels(weather()["play"] if labels is None else labels, "labels")
    rows = len(classes)
    top = most_entropy(class_names)
    group_counts = range(1, rows + 1)
    averages = []
    for group_count in group_counts:
        sizes = np.bincount(np.arange(rows) % group_count)
        averages.append(gain_by_luck(np.bincount(classes), sizes))

    sheet = Sheet(1.3, 1)
    blocks, chart = sheet.panels
    setup_children(blocks, "One random deal", top, class_names, "play" if labels is None else "")
    chart.setup("Gain by luck alone", (0, rows), (0, top), "number of groups", "gain (bits)")
    chart.ax.locator_params(axis="x", integer=True)
    chart.ax.plot(group_counts, averages, color=style.GREY, linewidth=2)
    if labels is None:
        _mark_outlook(chart, classes)
    chart.key({"this deal": (style.GAIN, "o"), "average of all deals": (style.GREY, "solid")})
    count = slider("groups", group_counts, min(4, rows))
    deal = slider("deal", DEALS, 1, play=True)
    shuffles = [np.random.RandomState(seed).permutation(classes) for seed in DEALS]

    def draw() -> Readout:
        shuffled = shuffles[deal.index]
        groups = np.arange(rows) % count.value
        children = counts_by_group(groups, shuffled)
        split = gain_steps(children)
        members = [shuffled[groups == group] for group in range(count.value)]
        draw_children(blocks, split, members, [], style.ENTROPY)
        chart.dots((count.value, split.gain), style.GAIN, size=10)
        return [
            *gain_readings(split, children.sum(axis=1), entropy),
            Reading("Average gain of all deals", "", averages[count.index], style.GREY, 3, "bits"),
        ]

    return Explorer(
        sheet,
        [count, deal],
        draw,
        "The rows are dealt at random into groups. A curve shows that the average gain climbs with "
        "the number of groups, until it equals the whole entropy when every row is alone.",
    )


def gain_by_luck(parent: np.ndarray, sizes: np.ndarray) -> float:
    """The information gain, averaged over every deal of the parent into children of these sizes."""
    rows = int(parent.sum())
    children_of_size = Counter(sizes.tolist())
    after = 0.0
    for size, in_class in product(children_of_size, parent.tolist()):
        for held in range(1, min(size, in_class) + 1):  # how many of this class one child holds
            ways = math.comb(in_class, held) * math.comb(rows - in_class, size - held)
            chance = ways / math.comb(rows, size)
            part = held / rows * math.log2(size / held)
            after += children_of_size[size] * chance * part
    return float(entropy(parent)) - after


def _mark_outlook(chart: Panel, classes: np.ndarray) -> None:
    """A level line at the gain of the weather table's best real feature."""
    _, outlooks = own_labels(weather()["outlook"], "outlook")
    gain = gain_steps(counts_by_group(outlooks, classes)).gain
    chart.ax.axhline(gain, color=style.INK, linewidth=1, linestyle="dashed")
    end = (chart.x[1], gain)
    chart.ax.annotate("outlook", end, (0, 4), textcoords="offset points", ha="right")
