"""Gradient descent, as a walk across the map of the loss."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Point,
    Reading,
    Readout,
    Sheet,
    number,
    own_numbers,
    plain_errors,
    slider,
    steps,
    style,
    your_result,
)
from lessons_lib.explorers.learning_a_line.loss_map import (
    DELIVERIES,
    RING_WIDTH,
    LossMap,
    draw_line,
    loss_of,
    name_sliders,
)
from lessons_lib.learner_code import LearnerError
from lessons_lib.metrics import euclidean
from lessons_lib.models import Line, gradient_descent
from lessons_lib.models.line import gradient

MOST_STEPS = 60
NARROW_VALLEY = "These x are far from 0, so the valley is narrow and slow. Standardise x first."


@plain_errors
def walk_downhill(
    points: ArrayLike = DELIVERIES,
    start: ArrayLike | None = None,
    step: Callable | None = None,
) -> Explorer:
    """Gradient descent from a (slope, intercept).

    Your own `step(slope, intercept, x, y, rate)` can take the steps.
    """
    sheet = Sheet(1, 1.2, 1, height=370)
    data, surface, history = sheet.panels
    loss_map = LossMap(data, surface, points, start)
    x, y = loss_map.points.T
    landscape = loss_map.landscape(x, y)
    for places in landscape.rings.values():
        surface.ax.plot(*places.T, color=style.SKY, linewidth=RING_WIDTH)
    top = 1.2 * loss_of(Line(*loss_map.start), x, y) or 1
    history.setup("The loss so far", (0, MOST_STEPS), (0, top), "steps taken")

    limit = highest_safe_rate(x)
    notch = 10.0 ** math.floor(math.log10(limit / 10))
    rates = steps(notch, 1.25 * limit, notch)
    count = slider("steps", range(MOST_STEPS + 1), 10, play=True)
    rate = slider("learning rate", rates, rates[2 * len(rates) // 7])
    origin = Point("start", loss_map.start, surface, side=None, colour=style.GREY)
    name_sliders(origin, "first slope", "first intercept")

    def draw() -> Readout:
        first = Line(*origin.xy)
        if step:
            lines, notes = own_walk(step, first, x, y, rate.value, count.value)
        else:
            lines, notes = list(gradient_descent(x, y, rate.value, first, count.value)), []
        slopes, intercepts = np.transpose(lines)
        predictions = np.outer(slopes, x) + intercepts[:, None]
        losses = euclidean(y, predictions) ** 2 / len(x)
        runaways = np.flatnonzero(losses > max(100 * top, losses[0]))
        if runaways.size:
            last = runaways[0]
            lines, losses = lines[: last + 1], losses[: last + 1]
            notes = [f"The walk is running away, so it was stopped at step {last}."]

        loss_map.draw_landmarks(landscape)
        readout = draw_line(data, lines[-1], x, y)
        data.dots(loss_map.points, style.INK, size=8)
        _draw_trail(surface, lines)
        _draw_history(history, losses)
        if not step:
            readout += _next_step(lines[-1], gradient(lines[-1], x, y), rate.value)
        rounding = 1e-9 * losses[-1] + 1e-12 * top
        if len(losses) > 1 and losses[-1] > losses[-2] + rounding:
            readout.append("The last step made the loss go up.")
        if abs(x.mean()) > 5 * x.std():
            notes.append(NARROW_VALLEY)
        return [*readout, *notes]

    return Explorer(
        sheet,
        [count, rate, origin],
        draw,
        "A trail of steps crosses the rings of the loss map, then turns along the valley towards "
        "the best line. A chart shows the loss falling quickly at first and then slowly.",
    )


def highest_safe_rate(x: np.ndarray) -> float:
    """Above this learning rate, each step overshoots the valley's floor by more than the last."""
    curvatures = np.linalg.eigvalsh([[np.mean(x**2), x.mean()], [x.mean(), 1]])
    return float(1 / curvatures.max())


def own_walk(
    step: Callable,
    start: Line,
    x: np.ndarray,
    y: np.ndarray,
    rate: float,
    count: int,
) -> tuple[list[Line], list[str]]:
    """The lines that a learner's function steps through, and a sentence if it could not go on."""
    lines = [start]
    for _ in range(count):
        try:
            result = your_result(step, *lines[-1], x, y, rate)
            lines.append(Line(*own_numbers(result, "(slope, intercept)", (2,))))
        except (LearnerError, ValueError) as error:
            return lines, [f"Your walk stopped at step {len(lines)}. {error}"]
    return lines, []


def _draw_trail(surface: Panel, lines: list[Line]) -> None:
    surface.dots(lines, style.MODEL, size=4.5)
    surface.line(lines, style.MODEL, width=1)  # on top, or the rims of crowded dots would hide it
    surface.dots(lines[-1], style.MODEL, "D", size=9)


def _draw_history(history: Panel, losses: np.ndarray) -> None:
    history.curve(range(len(losses)), losses, style.SQUARED_ERROR)
    top = history.y[1]
    shape = "^" if losses[-1] > top else "o"
    history.dots((len(losses) - 1, min(losses[-1], top)), style.SQUARED_ERROR, shape, size=9)


def _next_step(line: Line, gradients: tuple[float, float], rate: float) -> list[Reading]:
    readings = []
    for name, value, rise in zip(Line._fields, line, gradients, strict=True):
        formula = f"{number(value, 3)} − {rate:g} × {number(rise, 3)}"
        readings.append(Reading(f"Next {name}", formula, value - rate * rise))
    return readings
