"""An error is a distance: from the point of the predictions to the point of the right answers."""

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Point,
    Reading,
    Readout,
    Sheet,
    own_numbers,
    plain_errors,
    span_of,
    style,
    summed,
)
from lessons_lib.explorers.engine.style import ABSOLUTE_ERROR, SQUARED_ERROR
from lessons_lib.explorers.errors.deliveries import FIRST_TWO, LOOKS, PROMISED, target_name
from lessons_lib.metrics import euclidean, manhattan, mean_absolute_error, root_mean_squared_error


@plain_errors
def errors_as_distances(
    expected: ArrayLike = FIRST_TWO,
    predicted: ArrayLike = PROMISED[:2],
) -> Explorer:
    """Two right answers make one point, and their two predictions make another."""
    answers = own_numbers(expected, "expected", (2,))
    starts = own_numbers(predicted, "predicted", (2,))
    span = span_of([answers, starts])
    sheet = Sheet(0.45, 1.3, 1.4, height=345)
    pair, plane, chart = sheet.panels
    pair.setup("Examples", ["1", "2"], span, "example", target_name(expected))
    plane.setup("As two points", span, span, "example 1", "example 2", equal=True)
    plane.ax.locator_params(nbins=6, steps=[1, 2, 5, 10])
    plane.key(LOOKS)
    chart.setup("Distance and error", ["Euclidean", "RMSE", "Manhattan", "MAE"], (0, 1.05))
    chart.ax.set_yticks([])
    chart.ax.tick_params(axis="x", labelsize=style.TEXT_SIZE - 1.5)
    truth = Point("expected", answers, plane, side=None)
    prediction = Point("predicted", starts, plane, side=None, colour=style.MODEL, shape="D")
    for point in (truth, prediction):
        for example, control in enumerate(point.widgets, 1):
            control.description = f"{point.name} {example}"

    def draw() -> Readout:
        a, b = truth.xy, prediction.xy
        dots, diamonds = list(enumerate(a)), list(enumerate(b))
        pair.segments(dots, diamonds, ABSOLUTE_ERROR, width=2.5, dash="dashed")
        pair.dots(dots, *LOOKS["expected"], size=9)
        pair.dots(diamonds, *LOOKS["predicted"], size=9)
        plane.line([a, (b[0], a[1]), b], ABSOLUTE_ERROR, width=2.5, dash="dashed")
        plane.line([a, b], SQUARED_ERROR, width=2.5)
        gaps = np.abs(a - b)
        squares = summed(gaps, "{}²")
        readings = [
            Reading("Euclidean", f"√({squares})", euclidean(a, b), SQUARED_ERROR),
            Reading("RMSE", f"√(({squares}) / 2)", root_mean_squared_error(a, b), SQUARED_ERROR),
            Reading("Manhattan", summed(gaps), manhattan(a, b), ABSOLUTE_ERROR),
            Reading("MAE", f"({summed(gaps)}) / 2", mean_absolute_error(a, b), ABSOLUTE_ERROR),
        ]
        _draw_bars(chart, readings, full_height=0.8 * (span[1] - span[0]))
        return readings

    return Explorer(
        sheet,
        [prediction, truth],
        draw,
        "Two examples' right answers are plotted as one point and their predictions as another. "
        "The residuals are the gaps between the points. Bars set Euclidean distance beside RMSE, "
        "and Manhattan beside MAE.",
    )


def _draw_bars(chart: Panel, readings: list[Reading], full_height: float) -> None:
    """A bar for each reading. If one is above `full_height`, they all shrink to fit."""
    tallest = max(full_height, *(float(reading.value) for reading in readings))
    for place, reading in enumerate(readings):
        height = float(reading.value) / tallest
        chart.box((place - 0.32, 0), (place + 0.32, height), reading.colour, alpha=0.9)
        chart.label((place, height), reading.with_fitted_digits().shown, offset=(0, 8))
