"""Explorers for lesson 03: how far the predictions are from the expected values."""

from collections.abc import Callable
from functools import lru_cache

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
    number,
    own_numbers,
    plain_errors,
    slider,
    span_of,
    style,
    summed,
    yours,
)
from lessons_lib.metrics import (
    euclidean,
    manhattan,
    mean_absolute_error,
    mean_squared_error,
    residuals,
    root_mean_squared_error,
    sum_of_squared_errors,
)

TOOK, PROMISED = (6, 4, 5, 6), (4, 8, 2, 7)  # minutes
FIRST_TWO = TOOK[:2]
WITH_OUTLIER = (15, 2, 3, 4, 6)
SQUARED, ABSOLUTE = style.SQUARED_ERROR, style.ABSOLUTE_ERROR
KEY = {"expected": (style.INK, "o"), "predicted": (style.MODEL, "D")}


@plain_errors
def residual_squares(expected: ArrayLike = TOOK, predicted: ArrayLike = PROMISED) -> Explorer:
    """Up to 8 predictions to drag, each with a square standing on its residual."""
    sheet = Sheet(1, height=400)
    wanted, guesses = _row_of_examples(sheet.panels[0], expected, predicted)

    def draw() -> Readout:
        misses = _draw_squares(wanted, guesses)
        return [
            Reading("Sum of residuals", summed(misses), misses.sum()),
            Reading("Sum of squares", summed(misses, "{}²"), sum_of_squared_errors(wanted, guesses.xy[:, 1]), SQUARED),
        ]

    return Explorer(
        sheet,
        [guesses],
        draw,
        "Each example's expected value is joined to its prediction by an upright line, the residual. "
        "A square stands on each residual, so the largest miss has by far the largest area.",
    )


@plain_errors
def average_square(
    expected: ArrayLike = TOOK, predicted: ArrayLike = PROMISED, error: Callable | None = None
) -> Explorer:
    """The squares and their average. Your own `error(expected, predicted)` is the side of a dashed square."""
    sheet = Sheet(1, height=350)
    row = sheet.panels[0]
    wanted, guesses = _row_of_examples(row, expected, predicted, extra="average")
    corner = np.array([row.ax.get_xticks()[-1], row.y[0]])

    def draw() -> Readout:
        given, misses = guesses.xy[:, 1], _draw_squares(wanted, guesses)
        sse, mse = sum_of_squared_errors(wanted, given), mean_squared_error(wanted, given)
        rmse = root_mean_squared_error(wanted, given)
        _square(row, corner, rmse, alpha=0.4)
        row.line([corner, (corner[0], corner[1] + rmse)], SQUARED, width=4)
        side, line = yours(error, wanted, given) if error else (None, None)
        if side is not None:
            row.line(corner + side * np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]), style.YOURS, dash="dashed")
        row.label(
            (corner[0], corner[1] + rmse), f"side {number(rmse)}", SQUARED, offset=(0, 9), align="left", halo=True
        )
        readings = [
            Reading("SSE", summed(misses, "{}²"), sse, SQUARED),
            Reading("MSE", f"{number(sse)} / {len(wanted)}", mse, SQUARED),
            Reading("RMSE", f"√{number(mse)}", rmse, SQUARED),
        ]
        return [*readings, line] if line else readings

    return Explorer(
        sheet,
        [guesses],
        draw,
        "A square stands on each residual. Beside them is one more square, whose area is their average, "
        "the MSE. The length of its side is the RMSE.",
    )


@plain_errors
def more_examples(expected: ArrayLike | None = None, predicted: ArrayLike | None = None) -> Explorer:
    """Score more and more of one model's predictions: 100 made-up ones, or up to 200 of your own."""
    if expected is None and predicted is None:
        misses = np.random.RandomState(26).normal(0, 2, 100).round(1)
    else:
        misses = residuals(*_answers(expected, predicted, most=200))
    counts = np.arange(1, len(misses) + 1)
    totals = np.cumsum(misses**2)
    sheet = Sheet(1, 1, 1, height=290)
    stems, *charts = sheet.panels
    reach, across = np.abs(misses).max() or 1, (0, len(misses))
    stems.setup("The residuals", across, (-reach, reach), "example")
    for chart, title, heights in zip(
        charts, ["Total square", "Average square"], [totals, totals / counts], strict=True
    ):
        chart.setup(title, across, (0, 1.1 * heights.max() or 1), "number of examples")
    count = slider("examples", counts, min(40, len(misses)))

    def draw() -> Readout:
        n = count.value
        tips = np.column_stack([counts, misses])[:n]
        stems.segments(tips * (1, 0), tips, style.GREY, width=1)
        stems.dots(tips, style.MODEL, "D", size=4.5)
        for chart, heights in zip(charts, [totals, totals / counts], strict=True):
            chart.curve(counts[:n], heights[:n], SQUARED)
            chart.dots((n, heights[n - 1]), SQUARED, size=9)
        return [
            Reading("Total square", summed(misses[:n], "{}²"), totals[n - 1], SQUARED),
            Reading("Average square", f"{number(totals[n - 1])} / {n}", totals[n - 1] / n, SQUARED),
        ]

    return Explorer(
        sheet,
        [count],
        draw,
        "The residuals of one model are added one at a time. Two charts follow the total of their squares, "
        "which keeps climbing, and the average of their squares, which settles.",
    )


@plain_errors
def errors_as_distances(expected: ArrayLike = FIRST_TWO, predicted: ArrayLike = PROMISED[:2]) -> Explorer:
    """Two expected values make one point, and their two predictions make another."""
    both = [own_numbers(expected, "expected", (2,)), own_numbers(predicted, "predicted", (2,))]
    span = span_of(both)
    sheet = Sheet(0.45, 1.3, 1.4, height=345)
    pair, plane, chart = sheet.panels
    pair.setup("Examples", ["1", "2"], span, "example", _unit(expected))
    plane.setup("As two points", span, span, "example 1", "example 2", equal=True)
    plane.ax.locator_params(nbins=6, steps=[1, 2, 5, 10])
    plane.key(KEY)
    chart.setup("Distance and error", ["Euclidean", "RMSE", "Manhattan", "MAE"], (0, 2.1 * (span[1] - span[0])))
    chart.ax.tick_params(axis="x", labelsize=style.TEXT_SIZE - 1.5)
    wanted = Point("expected", both[0], plane, side=None)
    given = Point("predicted", both[1], plane, side=None, colour=style.MODEL, shape="D")
    for point in (wanted, given):
        for example, control in enumerate(point.widgets, 1):
            control.description = f"{point.name} {example}"

    def draw() -> Readout:
        a, b = wanted.xy, given.xy
        pair.segments(list(enumerate(a)), list(enumerate(b)), ABSOLUTE, width=2.5, dash="dashed")
        pair.dots(list(enumerate(a)), *KEY["expected"], size=9)
        pair.dots(list(enumerate(b)), *KEY["predicted"], size=9)
        plane.line([a, (b[0], a[1]), b], ABSOLUTE, width=2.5, dash="dashed")
        plane.line([a, b], SQUARED, width=2.5)
        gaps, crow, taxi = np.abs(a - b), euclidean(a, b), manhattan(a, b)
        readings = [
            Reading("Euclidean", f"√({summed(gaps, '{}²')})", crow, SQUARED),
            Reading("RMSE", f"√(({summed(gaps, '{}²')}) / 2)", root_mean_squared_error(a, b), SQUARED),
            Reading("Manhattan", summed(gaps), taxi, ABSOLUTE),
            Reading("MAE", f"({summed(gaps)}) / 2", mean_absolute_error(a, b), ABSOLUTE),
        ]
        chart.bars([reading.value for reading in readings], [reading.colour for reading in readings])
        return readings

    return Explorer(
        sheet,
        [given, wanted],
        draw,
        "Two examples' expected values are plotted as one point and their predictions as another. The residuals "
        "are the gaps between the points. Bars set Euclidean distance beside RMSE, and Manhattan beside MAE.",
    )


@plain_errors
def one_guess(expected: ArrayLike = WITH_OUTLIER, error: Callable | None = None) -> Explorer:
    """One prediction for all of up to 20 examples. Your own `error(expected, predicted)` gets a curve."""
    start = own_numbers(expected, "expected", (None,), most=20)
    span, rows = span_of(start, (0, 20)), np.arange(1, len(start) + 1)
    sheet = Sheet(1, 1.2, height=360)
    examples, chart = sheet.panels
    examples.setup("One guess for them all", span, (0.5, len(start) + 0.5), _unit(expected), "example")
    examples.ax.set_yticks(rows[:: 1 + len(rows) // 11])
    chart.setup("The error of every guess", span, (0, span[1] - span[0]), "guess", "error")
    chart.ax.locator_params(nbins=6, steps=[1, 2, 5, 10])
    chart.key(
        {"RMSE": (SQUARED, "solid"), "MAE": (ABSOLUTE, "dashed")}
        | ({"yours": (style.YOURS, "dotted")} if error else {})
    )
    values = Points("example", np.column_stack([start, rows]), examples, move="x")
    guess = Point("guess", (np.dot(span, (2, 3)) / 5, 0), chart, move="x", side=None, colour=style.MODEL, shape="D")

    @lru_cache(maxsize=1)
    def curves(wanted: tuple[float, ...]) -> np.ndarray:
        tried = np.union1d(np.linspace(*span, 61), wanted)
        own = [yours(error, np.array(wanted), np.full(len(wanted), g))[0] if error else None for g in tried]
        return np.array([tried, *errors_of_guesses(wanted, tried), own], float)

    def draw() -> Readout:
        wanted, given = values.xy[:, 0], np.full(len(start), guess.xy[0])
        examples.segments(values.xy, np.column_stack([given, rows]), style.GREY, width=1.5)
        examples.curve(given[0], examples.y, style.MODEL)
        tried, *heights = curves(tuple(wanted))
        chart.curve(tried, heights[2], style.YOURS, width=3, dash="dotted")
        chart.curve(tried, heights[0], SQUARED)
        chart.curve(tried, heights[1], ABSOLUTE, dash="dashed")
        mean, median = wanted.mean(), float(np.median(wanted))
        for name, place, colour, top in (("mean", mean, SQUARED, 0.97), ("median", median, ABSOLUTE, 0.88)):
            chart.curve(place, (0, top * chart.y[1]), colour, width=1, alpha=0.6)
            inset = np.clip(place, span[0] + chart.y[1] / 20, span[1] - chart.y[1] / 20)  # the whole word stays in view
            chart.label((inset, top * chart.y[1]), name, colour, offset=(0, 6), halo=True)
        rmse, mae = root_mean_squared_error(wanted, given), mean_absolute_error(wanted, given)
        chart.curve(given[0], (0, rmse), style.MODEL)
        chart.dots((given[0], rmse), SQUARED, size=9)
        chart.dots((given[0], mae), ABSOLUTE, "s", size=8)
        gaps, n = np.abs(wanted - given), len(wanted)
        readings = [
            Reading("RMSE", f"√(({summed(gaps, '{}²')}) / {n})", rmse, SQUARED),
            Reading("MAE", f"({summed(gaps)}) / {n}", mae, ABSOLUTE),
            Reading("Mean", f"({summed(wanted)}) / {n}", mean),
            Reading("Median", f"middle of {summed(np.sort(wanted), between=', ', most=20)}", median),
        ]
        return [*readings, yours(error, wanted, given)[1]] if error else readings

    return Explorer(
        sheet,
        [guess, values],
        draw,
        "Several values are all predicted by one guess. A chart of error against the guess shows that RMSE "
        "is lowest at the mean of the values, and MAE at their median.",
    )


def errors_of_guesses(expected: Numbers, guesses: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The RMSE and the MAE of each guess, when that guess is the prediction for every example."""
    n = np.size(expected)
    predicted = np.outer(guesses, np.ones(n))
    return euclidean(expected, predicted) / np.sqrt(n), manhattan(expected, predicted) / n


def _answers(expected: ArrayLike | None, predicted: ArrayLike | None, most: int) -> tuple[np.ndarray, np.ndarray]:
    if expected is None or predicted is None:
        raise ValueError("Give both `expected` and `predicted`, with one prediction for each expected value.")
    wanted = own_numbers(expected, "expected", (None,), most)
    return wanted, own_numbers(predicted, "predicted", (len(wanted),), most)


def _unit(expected: ArrayLike) -> str:
    return "minutes" if any(expected is times for times in (TOOK, FIRST_TWO, WITH_OUTLIER)) else "target"


def _row_of_examples(
    row: Panel, expected: ArrayLike, predicted: ArrayLike, extra: str = ""
) -> tuple[np.ndarray, Points]:
    """Lay the examples side by side, with room for their squares, and an `extra` place at the end if it is named."""
    wanted, given = _answers(expected, predicted, most=8)
    low, high = span_of([wanted, given])
    largest = max(high - wanted.min(), wanted.max() - low)
    names = [str(i + 1) for i in range(len(wanted))]
    places = np.arange(len(names)) * min(1.05 * largest, 2.6 * (high - low) / len(wanted))
    if extra:
        names, places = [*names, extra], np.append(places, places[-1] + 1.05 * largest)
    across = (0, max(places[-1] + largest, 2.5 * (high - low)))
    row.setup("A square on each residual", across, (low, high), "example", _unit(expected), equal=True)
    row.ax.set_xticks(places, labels=names)
    row.key(KEY)
    starts = np.column_stack([places[: len(given)], given])
    return wanted, Points("prediction", starts, row, move="y", colour=style.MODEL, shape="D")


def _draw_squares(wanted: np.ndarray, guesses: Points) -> np.ndarray:
    """Draw each residual with its square, and give back the residuals."""
    row, (places, given) = guesses.panel, guesses.xy.T
    misses, truths = residuals(wanted, given), np.column_stack([places, wanted])
    for corner, miss in zip(np.column_stack([places, np.minimum(wanted, given)]), misses, strict=True):
        _square(row, corner, abs(miss), alpha=0.15)
    row.segments(truths, guesses.xy, style.INK, width=2.5)
    row.dots(truths, *KEY["expected"], size=9)
    return misses


def _square(row: Panel, corner: np.ndarray, side: float, alpha: float) -> None:
    row.box(corner, corner + side, SQUARED, alpha, edge=1.2)
    area = number(side**2)
    if side > (row.x[1] - row.x[0]) * (len(area) + 1) / 75:  # the area's digits fit inside
        row.label(corner + side / 2, area)
