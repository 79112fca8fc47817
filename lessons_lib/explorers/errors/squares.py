"""Explorers that stand a square on each residual."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Points,
    Reading,
    Readout,
    Sheet,
    number,
    plain_errors,
    span_of,
    style,
    summed,
    yours,
)
from lessons_lib.explorers.engine.style import SQUARED_ERROR
from lessons_lib.explorers.errors.deliveries import (
    LOOKS,
    NEW_PROMISED,
    NEW_TOOK,
    PROMISED,
    TOOK,
    own_answers,
    target_name,
)
from lessons_lib.metrics import (
    mean_squared_error,
    r_squared,
    residuals,
    root_mean_squared_error,
    sum_of_squared_errors,
)

MOST_SQUARES = 8
DIGIT_WIDTH = 6.5  # points
UNIT_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)])


@plain_errors
def residual_squares(expected: ArrayLike = TOOK, predicted: ArrayLike = PROMISED) -> Explorer:
    """Up to 8 predictions to drag, each with a square standing on its residual."""
    sheet = Sheet(1, height=400)
    [row] = sheet.panels
    answers, predictions = _row_of_examples(row, expected, predicted)

    def draw() -> Readout:
        _draw_squares(row, answers, predictions.xy, SQUARED_ERROR)
        heights = predictions.xy[:, 1]
        misses = residuals(answers, heights)
        return [
            Reading("Sum of residuals", summed(misses), misses.sum()),
            _sse_reading("Sum of squares", answers, heights, SQUARED_ERROR),
        ]

    return Explorer(
        sheet,
        [predictions],
        draw,
        "Each example's right answer is joined to its prediction by an upright line, the residual. "
        "A square stands on each residual, so the largest miss has by far the largest area.",
    )


@plain_errors
def average_square(
    expected: ArrayLike = TOOK,
    predicted: ArrayLike = PROMISED,
    error: Callable | None = None,
) -> Explorer:
    """The squares and their average. Your own `error(expected, predicted)` gets a dashed square."""
    sheet = Sheet(1, height=350)
    [row] = sheet.panels
    answers, predictions = _row_of_examples(row, expected, predicted, last_place="average")
    corner = np.array([row.ax.get_xticks()[-1], row.y[0]])

    def draw() -> Readout:
        _draw_squares(row, answers, predictions.xy, SQUARED_ERROR)
        heights = predictions.xy[:, 1]
        sse = _sse_reading("SSE", answers, heights, SQUARED_ERROR)
        mse = mean_squared_error(answers, heights)
        rmse = root_mean_squared_error(answers, heights)

        top = (corner[0], corner[1] + rmse)
        _draw_square(row, corner, rmse, SQUARED_ERROR, alpha=0.4)
        row.line([corner, top], SQUARED_ERROR, width=4)
        row.label(top, f"side {number(rmse)}", SQUARED_ERROR, offset=(0, 9), align="left")
        readout: list[Reading | str] = [
            sse,
            Reading("MSE", f"{number(float(sse.value))} / {len(answers)}", mse, SQUARED_ERROR),
            Reading("RMSE", f"√{number(mse)}", rmse, SQUARED_ERROR),
        ]
        if error:
            your_side, your_reading = yours(error, answers, heights)
            readout.append(your_reading)
            if your_side is not None:
                row.line(corner + your_side * UNIT_SQUARE, style.YOURS, dash="dashed")
        return readout

    return Explorer(
        sheet,
        [predictions],
        draw,
        "A square stands on each residual. Beside them is one more square, whose area is their "
        "average, the MSE. The length of its side is the RMSE.",
    )


@plain_errors
def against_the_mean(
    expected: ArrayLike = NEW_TOOK,
    predicted: ArrayLike = NEW_PROMISED,
) -> Explorer:
    """R²: the squares of up to 8 predictions, beside the squares of always guessing the mean."""
    answers, starts = own_answers(expected, predicted, MOST_SQUARES)
    r_squared(answers, starts)  # refuses answers that are all the same
    means = np.full(len(answers), answers.mean())
    low, high = span_of([answers, starts])
    spacing = 1.1 * np.abs([answers - means, answers - starts]).max()
    places = spacing * np.arange(len(answers))
    across = (0, places[-1] + 0.9 * max(high - answers[-1], answers[-1] - low))

    sheet = Sheet(1, 1, height=290)
    baseline, model = sheet.panels
    for row, title in [(baseline, "Always guess the mean"), (model, "The model")]:
        row.setup(title, across, (low, high), "example", equal=True)
        row.ax.set_xticks(places, labels=_numbered(answers))
    baseline.ax.set_ylabel(target_name(expected), fontsize=style.TEXT_SIZE, color=style.INK)
    baseline.ax.axhline(answers.mean(), color=style.GREY, linestyle="dashed", linewidth=1.5)
    baseline.key({"expected": LOOKS["expected"], "mean": (style.GREY, "dashed")})
    model.key(LOOKS)
    predictions = _draggable_predictions(model, places, starts)

    def draw() -> Readout:
        heights = predictions.xy[:, 1]
        _draw_squares(baseline, answers, np.column_stack([places, means]), style.GREY)
        _draw_squares(model, answers, predictions.xy, SQUARED_ERROR)
        of_mean = _sse_reading("SSE of the mean", answers, means, style.GREY)
        of_model = _sse_reading("SSE of the model", answers, heights, SQUARED_ERROR)
        for row, sse in [(baseline, of_mean), (model, of_model)]:
            total = f"total {number(float(sse.value))}"
            row.label((across[1], high), total, sse.colour, align="right", bold=True, halo=True)
        formula = f"1 − {number(float(of_model.value))} / {number(float(of_mean.value))}"
        return [of_mean, of_model, Reading("R²", formula, r_squared(answers, heights), style.MODEL)]

    return Explorer(
        sheet,
        [predictions],
        draw,
        "The same examples are drawn twice: with a square on each miss of their mean, and with a "
        "square on each miss of a model. Comparing the two total areas gives R squared.",
    )


def _row_of_examples(
    row: Panel,
    expected: ArrayLike,
    predicted: ArrayLike,
    last_place: str = "",
) -> tuple[np.ndarray, Points]:
    """Lay the examples side by side, with room for their squares and for a named `last_place`."""
    answers, starts = own_answers(expected, predicted, MOST_SQUARES)
    low, high = span_of([answers, starts])
    largest_side = max(high - answers.min(), answers.max() - low)
    spacing = min(1.05 * largest_side, 2.6 * (high - low) / len(answers))
    places = spacing * np.arange(len(answers))

    ticks, names = list(places), _numbered(answers)
    if last_place:
        ticks.append(places[-1] + 1.05 * largest_side)
        names.append(last_place)
    across = (0, max(ticks[-1] + largest_side, 2.5 * (high - low)))
    title = "A square on each residual"
    row.setup(title, across, (low, high), "example", target_name(expected), equal=True)
    row.ax.set_xticks(ticks, labels=names)
    row.key(LOOKS)
    return answers, _draggable_predictions(row, places, starts)


def _numbered(answers: np.ndarray) -> list[str]:
    return [str(example + 1) for example in range(len(answers))]


def _draggable_predictions(row: Panel, places: np.ndarray, starts: np.ndarray) -> Points:
    colour, shape = LOOKS["predicted"]
    points = np.column_stack([places, starts])
    return Points("prediction", points, row, move="y", colour=colour, shape=shape)


def _sse_reading(name: str, answers: np.ndarray, heights: np.ndarray, colour: str) -> Reading:
    formula = summed(residuals(answers, heights), "{}²")
    return Reading(name, formula, sum_of_squared_errors(answers, heights), colour)


def _draw_squares(row: Panel, answers: np.ndarray, predictions: np.ndarray, colour: str) -> None:
    """Each residual with its square. `predictions` has a (place, height) for each example."""
    for answer, (place, height) in zip(answers, predictions, strict=True):
        corner = np.array([place, min(answer, height)])
        _draw_square(row, corner, abs(answer - height), colour, alpha=0.15)
    truths = np.column_stack([predictions[:, 0], answers])
    row.segments(truths, predictions, style.INK, width=2.5)
    row.dots(truths, *LOOKS["expected"], size=9)


def _draw_square(row: Panel, corner: np.ndarray, side: float, colour: str, alpha: float) -> None:
    """A square, with its area written inside if there is room."""
    row.box(corner, corner + side, colour, alpha, edge=1.2)
    area = number(side**2)
    left, right = row.to_sheet([corner, corner + side])[:, 0]
    if right - left > DIGIT_WIDTH * (len(area) + 1):
        row.label(corner + side / 2, area)
