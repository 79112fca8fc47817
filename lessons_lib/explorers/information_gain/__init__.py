"""Explorers for lesson 05: how much does a question unmix a group?"""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache, partial

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.data import weather
from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Point,
    Points,
    Reading,
    Readout,
    Sheet,
    choice,
    number,
    own_labels,
    own_numbers,
    plain_errors,
    shortened,
    slider,
    span_of,
    style,
    switch,
)
from lessons_lib.explorers.engine.own_data import MOST_POINTS
from lessons_lib.explorers.information_gain.children import (
    MEASURE_COLOURS,
    counts_by_group,
    draw_children,
    gain_readings,
    gain_steps,
    setup_children,
    unweighted_gain,
)
from lessons_lib.learner_code import LearnerError, call_for_number
from lessons_lib.metrics import entropy, gain_ratio, gini, information_gain
from lessons_lib.metrics.impurity import Impurity, impurity_of_each
from lessons_lib.models.splits import children_at

SWEETNESS = (0.8, 1.6, 2.3, 3.1, 3.8, 4.6, 5.5, 6.3, 7.0, 7.8, 8.6, 9.3)  # made up
FRUIT = tuple(("plum", "satsuma")[kind] for kind in (0, 1, 0, 0, 0, 0, 1, 1, 1, 0, 1, 1))
MOST_FEATURES = 10
DEALS = 30


@plain_errors
def threshold_split(
    values: ArrayLike = SWEETNESS, labels: ArrayLike = FRUIT, impurity: Callable | None = None
) -> Explorer:
    """Split points at a threshold. Your own `impurity(counts)` joins the menu of measures."""
    xs = own_numbers(values, "values", (None,))
    class_names, classes = own_labels(labels, "labels", len(xs))
    parent, every_class, top = np.bincount(classes), np.unique(classes), _most_entropy(class_names)
    lowest = (entropy(parent) - top) / 2  # a plain average of the children can exceed the parent
    own = {"yours": partial(call_for_number, impurity)} if impurity else {}
    if own:
        with suppress(LearnerError):  # `draw` explains it
            tried = children_at(xs, xs, classes, every_class)
            top = max(top, impurity_of_each(tried, own["yours"]).max())
            lowest = min(lowest, information_gain(parent, tried, own["yours"]).min())
    sheet = Sheet(1.25, 1, height=380)
    line, blocks = sheet.panels
    line.setup(
        "The gain at every threshold", span_of(xs), (lowest, 1.5 * top), "sweetness" if values is SWEETNESS else "value"
    )
    line.ax.set_yticks([y for y in line.ax.get_yticks() if lowest <= round(y, 9) <= top])
    line.ax.set_ylabel("gain", y=0.37, fontsize=style.TEXT_SIZE, color=style.INK)
    line.ax.axhspan(1.08 * top, 1.4 * top, color="#f4f5f7", zorder=1)
    setup_children(blocks, "The two children", top, class_names)
    rows = top * (1.4 - 0.32 * (classes + 0.5) / len(class_names))
    points = Points("point", np.column_stack([xs, rows]), line, classes=classes, move="x")
    start = (line.x[0] + 0.35 * (line.x[1] - line.x[0]), 1.48 * top)
    threshold = Point("threshold", start, line, colour=style.GAIN, shape="v", move="x", side=None)
    measure, weighted = choice("measure", own | {"entropy": entropy, "Gini": gini}), switch("weight by size", True)

    @lru_cache(maxsize=1)
    def gain_curve(xs: tuple[float, ...], impurity: Impurity, weighted: bool) -> tuple[np.ndarray, np.ndarray]:
        """The places where the gain changes, and the gain from each of them onwards."""
        edges = np.unique([*line.x, *xs])
        gain_of = information_gain if weighted else unweighted_gain
        return edges, gain_of(parent, children_at(edges, np.array(xs), classes, every_class), impurity)

    def draw() -> Readout:
        xs, cut = points.xy[:, 0], threshold.xy[0]
        [children] = children_at(np.array([cut]), xs, classes, every_class)
        try:
            edges, gains = gain_curve(tuple(xs), measure.value, weighted.value)
            split = gain_steps(children, measure.value, weighted.value)
        except LearnerError as error:
            return [str(error)]
        line.curve(np.repeat(edges, 2)[1:], np.repeat(gains, 2)[:-1], style.GAIN)
        line.line([(cut, lowest), threshold.xy], style.GREY, width=1.3, dash="dashed")
        line.dots((cut, split.gain), style.GAIN, size=10)
        members = [np.sort(classes[side]) for side in (xs <= cut, xs > cut)]
        draw_children(blocks, split, members, ["left", "right"], MEASURE_COLOURS.get(measure.value, style.YOURS))
        sizes = children.sum(axis=1)
        left, right = children.tolist()
        return [
            f"Counts of each class ({', '.join(class_names)}): {left} on the left and {right} on the right.",
            *gain_readings(split, sizes if weighted.value else np.sign(sizes), measure.value),
            *["This is not the true gain: the children's sizes are being ignored."] * (not weighted.value),
        ]

    return Explorer(
        sheet,
        [threshold, measure, points, weighted],
        draw,
        "Points of different classes lie along a line, cut by a threshold, above a stepped curve of the gain at "
        "every threshold. Each child is drawn as a block, as wide as its share and as tall as its impurity.",
    )


@plain_errors
def rank_features(table: Mapping | None = None, target: str = "play", id_column: bool = False) -> Explorer:
    """Split the weather table, or your own table of categories, by each feature.

    `id_column` adds a feature that numbers the rows. With it, or with your own table, the scores include gain ratio.
    """
    if table is not None and not hasattr(table, "items"):
        raise TypeError(f"`table` must be a dictionary of columns or a pandas table, but it is {table!r:.60}.")
    columns = {str(name): column for name, column in (weather() if table is None else table).items()}
    if target not in columns:
        raise ValueError(f"`target` must be one of the columns {list(columns)}, but it is {target!r}.")
    class_names, classes = own_labels(columns.pop(target), target)
    if id_column:
        columns = {"row ID" if "ID" in columns else "ID": np.arange(len(classes)) + 1} | columns
    if not 1 <= len(columns) <= MOST_FEATURES:
        raise ValueError(f"The table needs 1 to {MOST_FEATURES} columns besides the target, but has {len(columns)}.")
    features = {name: own_labels(column, name, len(classes), most=MOST_POINTS) for name, column in columns.items()}
    splits = {name: counts_by_group(groups, classes) for name, (_, groups) in features.items()}
    parent, top = np.bincount(classes), _most_entropy(class_names)
    scorers: dict[str, Callable] = {
        "information gain": information_gain,
        "Gini gain": partial(information_gain, impurity=gini),
    }
    scorers |= {"gain ratio": gain_ratio} if id_column or table is not None else {}
    scores = {how: {name: scorer(parent, splits[name]) for name in splits} for how, scorer in scorers.items()}
    sheet = Sheet(1.6, 1, height=max(350, 56 * len(splits)))
    blocks, ranking = sheet.panels
    setup_children(blocks, "One child for each value", top, class_names, target)
    highest = max(max(by_feature.values()) for by_feature in scores.values()) or 1
    ranking.setup("The features, ranked", (0, 1.25 * highest), (max(len(splits), 4), 0), axes=False)
    feature, score = choice("feature", list(splits)), choice("score", list(scores))

    def draw() -> Readout:
        (values, groups), children = features[feature.value], splits[feature.value]
        impurity = gini if score.value == "Gini gain" else entropy
        split, sizes = gain_steps(children, impurity), children.sum(axis=1)
        members = [np.sort(classes[groups == group]) for group in range(len(values))]
        draw_children(blocks, split, members, values, MEASURE_COLOURS[impurity])
        _draw_ranking(ranking, scores[score.value], feature.value)
        readings = gain_readings(split, sizes, impurity)
        if score.value == "gain ratio":
            spread = entropy(sizes)
            ratio = f"{number(split.gain, 4)} / {number(spread, 4)}" if spread else ""
            readings += [
                Reading("Split information", "entropy of the children's sizes", spread, digits=3, unit="bits"),
                Reading("Gain ratio", ratio, scores[score.value][feature.value], style.GAIN, 3),
            ]
        return readings

    return Explorer(
        sheet,
        [feature, score],
        draw,
        "The rows of a table are sorted into one child for each value of a feature, each under a block as tall "
        "as its impurity. Beside them, a bar for each feature ranks them all by gain.",
    )


@plain_errors
def random_groups(labels: ArrayLike | None = None) -> Explorer:
    """The gain of a feature that means nothing: the rows are shuffled and dealt into groups, like cards."""
    class_names, classes = own_labels(weather()["play"] if labels is None else labels, "labels")
    parent, top, rows = np.bincount(classes), _most_entropy(class_names), len(classes)
    sheet = Sheet(1.3, 1)
    blocks, chart = sheet.panels
    setup_children(blocks, "One random deal", top, class_names, "play" if labels is None else "")
    chart.setup("Gain by luck alone", (0, rows), (0, top), "number of groups", "gain (bits)")
    chart.ax.locator_params(axis="x", integer=True)
    choices = range(1, rows + 1)
    averages = [gain_by_luck(parent, np.bincount(np.arange(rows) % count)) for count in choices]
    chart.ax.plot(choices, averages, color=style.GREY, linewidth=2)
    if labels is None:
        outlook = information_gain(parent, counts_by_group(own_labels(weather()["outlook"], "outlook")[1], classes))
        chart.ax.axhline(outlook, color=style.INK, linewidth=1, linestyle="dashed")
        chart.ax.annotate("outlook", (rows, outlook), (0, 4), textcoords="offset points", ha="right", color=style.INK)
    chart.key({"this deal": (style.GAIN, "o"), "average of all deals": (style.GREY, "solid")})
    count, deal = slider("groups", choices, min(4, rows)), slider("deal", range(1, DEALS + 1), 1)
    shuffles = [np.random.RandomState(seed).permutation(classes) for seed in range(1, DEALS + 1)]

    def draw() -> Readout:
        shuffled, groups = shuffles[deal.index], np.arange(rows) % count.value
        children = counts_by_group(groups, shuffled)
        split, members = gain_steps(children), [shuffled[groups == group] for group in range(count.value)]
        draw_children(blocks, split, members, [], style.ENTROPY)
        chart.dots((count.value, split.gain), style.GAIN, size=10)
        average = Reading("Average gain of all deals", "", averages[count.index], style.GREY, 3, "bits")
        return [*gain_readings(split, children.sum(axis=1), entropy), average]

    return Explorer(
        sheet,
        [count, deal],
        draw,
        "The rows are dealt at random into groups. A curve shows that the average gain of such a deal climbs "
        "with the number of groups, until it equals the whole entropy when every row is alone.",
    )


def gain_by_luck(parent: np.ndarray, sizes: np.ndarray) -> float:
    """The information gain, averaged over every way to deal the parent into children of these sizes."""
    rows, after = int(parent.sum()), 0.0
    for size, children in enumerate(np.bincount(sizes).tolist()):
        for in_class in parent.tolist() if children else []:
            for held in range(1, min(size, in_class) + 1):  # how many of this class one child holds
                chance = math.comb(in_class, held) * math.comb(rows - in_class, size - held) / math.comb(rows, size)
                after += children * chance * held / rows * math.log2(size / held)
    return float(entropy(parent)) - after


def _draw_ranking(panel: Panel, scores: Mapping[str, float], chosen: str) -> None:
    for row, name in enumerate(sorted(scores, key=lambda name: -round(scores[name], 12))):
        colour, bold = (style.GAIN, True) if name == chosen else (style.GREY, False)
        panel.label((0, row + 0.22), shortened(name, 26), align="left", bold=bold)
        panel.box((0, row + 0.48), (scores[name], row + 0.84), colour, alpha=1 if bold else 0.5)
        panel.label((scores[name], row + 0.66), f"{scores[name]:.3f}", colour, offset=(4, 0), align="left", bold=bold)


def _most_entropy(class_names: list[str]) -> float:
    return math.log2(max(len(class_names), 2))
