"""The total square and the average square, as the examples pile up."""

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import (
    Explorer,
    Reading,
    Readout,
    Sheet,
    number,
    plain_errors,
    slider,
    style,
    summed,
)
from lessons_lib.explorers.engine.style import SQUARED_ERROR
from lessons_lib.explorers.errors.deliveries import own_answers
from lessons_lib.metrics import residuals


@plain_errors
def more_examples(
    expected: ArrayLike | None = None,
    predicted: ArrayLike | None = None,
) -> Explorer:
    """Score more and more of one model's predictions: 100 made up, or up to 200 of your own."""
    if expected is None and predicted is None:
        misses = np.random.RandomState(26).normal(0, 2, 100).round(1)
    else:
        misses = residuals(*own_answers(expected, predicted, most=200))
    counts = np.arange(1, len(misses) + 1)
    totals = np.cumsum(misses**2)
    averages = totals / counts

    sheet = Sheet(1, 1, 1, height=290)
    stems, total_chart, average_chart = sheet.panels
    across = (0, len(misses))
    largest_miss = np.abs(misses).max() or 1
    stems.setup("The residuals", across, (-largest_miss, largest_miss), "example")
    charts = {"Total square": (total_chart, totals), "Average square": (average_chart, averages)}
    for title, (chart, heights) in charts.items():
        chart.setup(title, across, (0, 1.1 * heights.max() or 1), "number of examples")
        chart.ax.plot(counts, heights, color=style.FAINT, linewidth=2)  # the path still to come
    count = slider("examples", counts, min(40, len(misses)), play=True)

    def draw() -> Readout:
        n = count.value
        tips = np.column_stack([counts, misses])[:n]
        stems.segments(tips * (1, 0), tips, style.GREY, width=1)
        stems.dots(tips, style.MODEL, "D", size=4.5)
        for chart, heights in charts.values():
            chart.curve(counts[:n], heights[:n], SQUARED_ERROR)
            chart.dots((n, heights[n - 1]), SQUARED_ERROR, size=9)
        total, average = totals[n - 1], averages[n - 1]
        return [
            Reading("Total square", summed(misses[:n], "{}²"), total, SQUARED_ERROR),
            Reading("Average square", f"{number(total)} / {n}", average, SQUARED_ERROR),
        ]

    return Explorer(
        sheet,
        [count],
        draw,
        "The residuals of one model are added one at a time. Two charts follow the total of their "
        "squares, which keeps climbing, and the average of their squares, which settles.",
    )
