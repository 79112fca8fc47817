"""Resampling a test set, to see how far its score could have strayed."""

from functools import cache
from math import isqrt

import numpy as np

from lessons_lib.data.apples import checked_apples
from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Reading,
    Readout,
    Sheet,
    plain_errors,
    slider,
    style,
)

SIZES = (25, 100, 225, 400)  # square numbers, so that the apples fill a square tray
COUNTS = (*range(1, 11), 15, 20, 30, 40, 60, 100, 150, 200, 300, 500, 700, 1000)
ENOUGH = 40  # with fewer resamples, 2.5% of them is less than one
LOOKS = {"wrong": (style.ORANGE, "X"), "right": (style.GREEN, "o")}


@cache
def resamples_of(size: int) -> np.ndarray:
    """A row for each resample, which holds the places of the apples that were drawn."""
    return np.random.RandomState(0).choice(size, size=(max(COUNTS), size))


@plain_errors
def resampling() -> Explorer:
    """Draw new test sets from the one that we have, and pile up their accuracies."""
    sheet = Sheet(1, 1.25)
    tray, chart = sheet.panels
    tray.setup("The newest resample", (0, 1), (0, 1), equal=True, axes=False)
    tray.key({**LOOKS, "not drawn": (style.FAINT, "o")})
    chart.setup("The accuracy of every resample", (0.6, 1), (0, 1.15), "accuracy", "how often")
    chart.ax.set_yticks([])
    chart.key({"newest": (style.INK, "^"), "the middle 95%": (style.MODEL, "solid")})
    rights = {size: checked_apples(size).right for size in SIZES}
    accuracies = {size: rights[size][resamples_of(size)].mean(axis=1) for size in SIZES}
    count = slider("resamples", COUNTS, 1000, play=True)
    apples = slider("test apples", SIZES, 100)

    def draw() -> Readout:
        size, right = apples.value, rights[apples.value]
        so_far = accuracies[size][: count.value]
        draw_tray(tray, right, resamples_of(size)[count.value - 1])
        values, repeats = np.unique(so_far, return_counts=True)
        tops = np.column_stack([values, repeats / max(repeats.max(), 5)])
        bar_width = min(14, 450 / size)
        chart.segments(tops * (1, 0), tops, style.SKY, width=bar_width)
        chart.dots((so_far[-1], -0.03), style.INK, "^", size=10)
        readout = [
            Reading("The test set's accuracy", f"{right.sum()} / {size}", right.mean(), digits=3),
            Reading("The newest resample's", "", so_far[-1], digits=3),
        ]
        if count.value < ENOUGH:
            return [*readout, f"The middle 95% is marked once there are {ENOUGH} resamples."]
        low, high = np.percentile(so_far, [2.5, 97.5])
        chart.line([(low, 1.07), (low, 1.12), (high, 1.12), (high, 1.07)], style.MODEL, width=2.5)
        return [
            *readout,
            Reading("The middle 95% starts at", "", low, style.MODEL, digits=3),
            Reading("It ends at", "", high, style.MODEL, digits=3),
        ]

    return Explorer(
        sheet,
        [count, apples],
        draw,
        "A square tray of test apples, marked right or wrong, each larger the more often it was "
        "drawn. The accuracies of many such resamples form a hill, with its middle 95% marked.",
    )


def draw_tray(tray: Panel, right: np.ndarray, drawn: np.ndarray) -> None:
    """Each apple's area shows how many times it was drawn."""
    side = isqrt(len(right))
    rows, columns = np.divmod(np.arange(len(right)), side)
    places = (np.column_stack([columns, rows]) + 0.5) / side
    times_drawn = np.bincount(drawn, minlength=len(right))
    once = 95 / side
    tray.dots(places[times_drawn == 0], style.FAINT, size=once)
    for times in np.unique(times_drawn[drawn]):
        for is_right, (colour, shape) in enumerate(LOOKS.values()):
            alike = (times_drawn == times) & (right == is_right)
            tray.dots(places[alike], colour, shape, size=once * np.sqrt(times))
