"""One guess for every example: RMSE is lowest at the mean, and MAE at the median."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import (
    Explorer,
    Numbers,
    Panel,
    Point,
    Points,
    Reading,
    Readout,
    Sheet,
    own_numbers,
    plain_errors,
    remembered,
    span_of,
    style,
    summed,
    yours,
)
from lessons_lib.explorers.engine.style import ABSOLUTE_ERROR, SQUARED_ERROR
from lessons_lib.explorers.errors.deliveries import WITH_OUTLIER, target_name
from lessons_lib.metrics import euclidean, manhattan, mean_absolute_error, root_mean_squared_error

MOST_EXAMPLES = 20


@plain_errors
def one_guess(expected: ArrayLike = WITH_OUTLIER, error: Callable | None = None) -> Explorer:
    """One prediction for up to 20 examples. Your own `error(expected, predicted)` gets a curve."""
    starts = own_numbers(expected, "expected", (None,), MOST_EXAMPLES)
    n = len(starts)
    rows = np.arange(1, n + 1)
    low, high = span = span_of(starts, (0, 20))

    sheet = Sheet(1, 1.2, height=360)
    examples, chart = sheet.panels
    examples.setup("One guess for them all", span, (0.5, n + 0.5), target_name(expected), "example")
    examples.ax.set_yticks(rows if n <= 10 else rows[::2])
    chart.setup("The error of every guess", span, (0, high - low), "guess", "error")
    chart.ax.locator_params(nbins=6, steps=[1, 2, 5, 10])
    looks = {"RMSE": (SQUARED_ERROR, "solid"), "MAE": (ABSOLUTE_ERROR, "dashed")}
    if error:
        looks["yours"] = (style.YOURS, "dotted")
    chart.key(looks)
    values = Points("example", np.column_stack([starts, rows]), examples, move="x")
    first_guess = ((2 * low + 3 * high) / 5, 0)
    guess = Point("guess", first_guess, chart, move="x", side=None, colour=style.MODEL, shape="D")

    @remembered
    def your_errors(answers: tuple[float, ...], tried: tuple[float, ...]) -> np.ndarray:
        assert error
        heights = [yours(error, np.array(answers), np.full(n, value))[0] for value in tried]
        return np.array(heights, float)

    def draw() -> Readout:
        answers = values.xy[:, 0]
        guessed = guess.xy[0]
        predicted = np.full(n, guessed)
        examples.segments(values.xy, np.column_stack([predicted, rows]), style.GREY, width=1.5)
        examples.curve(guessed, examples.y, style.MODEL)

        tried = np.union1d(np.linspace(low, high, 61), answers)  # MAE bends at each answer
        rmses, maes = errors_of_guesses(answers, tried)
        chart.curve(tried, rmses, SQUARED_ERROR)
        chart.curve(tried, maes, ABSOLUTE_ERROR, dash="dashed")
        mean, median = answers.mean(), float(np.median(answers))
        _draw_signpost(chart, "mean", mean, SQUARED_ERROR, share_of_height=0.97)
        _draw_signpost(chart, "median", median, ABSOLUTE_ERROR, share_of_height=0.88)

        rmse = root_mean_squared_error(answers, predicted)
        mae = mean_absolute_error(answers, predicted)
        chart.curve(guessed, (0, rmse), style.MODEL)
        chart.dots((guessed, rmse), SQUARED_ERROR, size=9)
        chart.dots((guessed, mae), ABSOLUTE_ERROR, "s", size=8)
        misses = np.abs(answers - predicted)
        in_order = summed(np.sort(answers), between=", ", most=MOST_EXAMPLES)
        readout: list[Reading | str] = [
            Reading("RMSE", f"√(({summed(misses, '{}²')}) / {n})", rmse, SQUARED_ERROR),
            Reading("MAE", f"({summed(misses)}) / {n}", mae, ABSOLUTE_ERROR),
            Reading("Mean", f"({summed(answers)}) / {n}", mean),
            Reading("Median", f"middle of {in_order}", median),
        ]
        if error:
            heights = your_errors(tuple(answers), tuple(tried))
            chart.curve(tried, heights, style.YOURS, width=3, dash="dotted")
            readout.append(yours(error, answers, predicted)[1])
        return readout

    return Explorer(
        sheet,
        [guess, values],
        draw,
        "Several values are all predicted by one guess. A chart of error against the guess shows "
        "that RMSE is lowest at the mean of the values, and MAE at their median.",
    )


def errors_of_guesses(expected: Numbers, guesses: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The RMSE and the MAE of each guess, when that guess is the prediction for every example."""
    n = np.size(expected)
    predicted = np.outer(guesses, np.ones(n))
    return euclidean(expected, predicted) / np.sqrt(n), manhattan(expected, predicted) / n


def _draw_signpost(
    chart: Panel,
    name: str,
    place: float,
    colour: str,
    share_of_height: float,
) -> None:
    """An upright line with a name on top. The name moves inwards at either end, to stay in view."""
    top = share_of_height * chart.y[1]
    chart.curve(place, (0, top), colour, width=1, alpha=0.6)
    low, high = chart.x
    margin = (high - low) / 20
    in_view = np.clip(place, low + margin, high - margin)
    chart.label((in_view, top), name, colour, offset=(0, 6), halo=True)
