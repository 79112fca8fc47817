"""Explorers for lesson 06: fitting a line by hand, walking downhill, and bending too far."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.data import noisy_curve
from lessons_lib.explorers.engine import (
    Explorer,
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
    steps,
    style,
    summed,
)
from lessons_lib.explorers.learning_a_line.loss_map import DELIVERIES, LossMap, loss_of
from lessons_lib.learner_code import LearnerError, call
from lessons_lib.metrics import euclidean
from lessons_lib.models import Line, gradient_descent
from lessons_lib.models.line import gradient

MOST_STEPS = 60
HIGHEST_DEGREE = 11


@plain_errors
def fit_by_hand(points: ArrayLike = DELIVERIES, start: ArrayLike | None = None) -> Explorer:
    """Move a line's (slope, intercept) over the map of its loss. The (x, y) `points` can be dragged too."""
    sheet = Sheet(1, 1.1)
    data, surface = sheet.panels
    view = LossMap(data, surface, points, start)
    examples = Points("example", view.points, data)
    knobs = Point("line", view.start, surface, side=None, colour=style.MODEL, shape="D")
    for control, name in zip(knobs.widgets, Line._fields, strict=True):
        control.description = name

    def draw() -> Readout:
        line, (x, y) = Line(*knobs.xy), examples.xy.T
        best, lowest = view.draw_rings(x, y)
        readings = [*view.draw_line(line, x, y), Reading("Lowest possible loss", "", lowest, style.GOLD)]
        if not np.ptp(x):
            return [*readings, "Every x is the same, so every line through the mean of the examples is best."]
        if not (surface.x[0] <= best.slope <= surface.x[1] and surface.y[0] <= best.intercept <= surface.y[1]):
            return [*readings, f"The best line is off the map: slope {best.slope:.2f}, intercept {best.intercept:.2f}."]
        return readings

    return Explorer(
        sheet,
        [knobs, examples],
        draw,
        "A line misses a few examples. Beside it is a map with slope across and intercept up, on which the line "
        "is one point. Rings of equal loss close in around a star, which marks the best line.",
    )


@plain_errors
def walk_downhill(
    points: ArrayLike = DELIVERIES, start: ArrayLike | None = None, step: Callable | None = None
) -> Explorer:
    """Gradient descent from a (slope, intercept). Your own `step(slope, intercept, x, y, rate)` can take the steps."""
    sheet = Sheet(1, 1.2, 1, height=370)
    data, surface, history = sheet.panels
    view = LossMap(data, surface, points, start)
    x, y = view.points.T
    history.setup("The loss so far", (0, MOST_STEPS), (0, 1.4 * loss_of(Line(*view.start), x, y) or 1), "steps taken")
    limit = highest_safe_rate(x)
    notch = 10.0 ** math.floor(math.log10(limit / 10))
    rates = steps(notch, 1.25 * limit, notch)
    count, rate = slider("steps", range(MOST_STEPS + 1), 10), slider("learning rate", rates, rates[2 * len(rates) // 7])
    origin = Point("start", view.start, surface, side=None, colour=style.GREY)
    for control, name in zip(origin.widgets, Line._fields, strict=True):
        control.description = f"first {name}"

    def draw() -> Readout:
        if step:
            lines, trouble = own_walk(step, Line(*origin.xy), x, y, rate.value, count.value)
        else:
            lines, trouble = list(gradient_descent(x, y, rate.value, Line(*origin.xy), count.value)), []
        path = np.array(lines)
        losses = euclidean(y, path[:, :1] * x + path[:, 1:]) ** 2 / len(x)
        if (runaway := np.flatnonzero(losses > max(100 * history.y[1], losses[0]))).size:
            last = runaway[0]
            lines, path, losses = lines[: last + 1], path[: last + 1], losses[: last + 1]
            trouble = [f"The walk is running away, so it was stopped at step {last}."]
        view.draw_rings(x, y)
        readings = [*view.draw_line(lines[-1], x, y)]
        data.dots(view.points, style.INK, size=8)
        surface.dots(path, style.MODEL, size=4.5)
        surface.line(path, style.MODEL, width=1)  # on top, or the white rims of crowded dots would hide it
        surface.dots(path[-1], style.MODEL, "D", size=9)
        history.curve(range(len(path)), losses, style.SQUARED_ERROR)
        shape = "^" if losses[-1] > history.y[1] else "o"
        history.dots((len(path) - 1, min(losses[-1], history.y[1])), style.SQUARED_ERROR, shape, size=9)
        if not step:
            for name, value, rise in zip(Line._fields, lines[-1], gradient(lines[-1], x, y), strict=True):
                formula = f"{number(value, 3)} − {rate.value:g} × {number(rise, 3)}"
                readings.append(Reading(f"Next {name}", formula, value - rate.value * rise))
        if abs(x.mean()) > 5 * x.std():
            trouble.append("These x are far from 0, so the valley is narrow and slow. Standardising x cures that.")
        rising = len(path) > 1 and losses[-1] > losses[-2] * (1 + 1e-9) + 1e-12 * history.y[1]
        return [*readings, *["The last step made the loss go up."] * bool(rising), *trouble]

    return Explorer(
        sheet,
        [count, rate, origin],
        draw,
        "A trail of steps crosses the rings of the loss map, then turns along the valley towards the best line. "
        "A chart shows the loss falling quickly at first and then slowly.",
    )


def highest_safe_rate(x: np.ndarray) -> float:
    """Above this learning rate, each step overshoots the valley's steepest direction by more than the last."""
    return float(1 / np.linalg.eigvalsh([[np.mean(x**2), x.mean()], [x.mean(), 1]]).max())


def own_walk(
    step: Callable, start: Line, x: np.ndarray, y: np.ndarray, rate: float, count: int
) -> tuple[list[Line], list[str]]:
    """The lines that a learner's function steps through, and a sentence if it could not go on."""
    lines = [start]
    for _ in range(count):
        try:
            lines.append(Line(*own_numbers(call(step, *lines[-1], x, y, rate), "(slope, intercept)", (2,))))
        except (LearnerError, ValueError) as error:
            return lines, [f"Your walk stopped at step {len(lines)}. {error}"]
    return lines, []


@plain_errors
def bendy_curves(training: ArrayLike | None = None, validation: ArrayLike | None = None, seed: int = 6) -> Explorer:
    """Polynomials fitted to `training` points and scored on `validation` points: your own, or made from a `seed`."""
    made_up = training is None and validation is None
    if made_up:
        training, validation = (points.tolist() for points in waiting_times(seed))
    if training is None or validation is None:
        raise ValueError("Give both `training` and `validation`, each as a list of (x, y) points.")
    start, unseen = own_numbers(training, "training", (None, 2)), own_numbers(validation, "validation", (None, 2))
    across, up = (span_of(values) for values in np.vstack([start, unseen]).T)
    sheet = Sheet(1.25, 1, height=370)
    plane, chart = sheet.panels
    plane.setup("The fitted curve", across, up, *(("hours since opening", "wait (minutes)") if made_up else ("x", "y")))
    plane.key(
        {"training": (style.TRAINING, "o"), "validation": (style.VALIDATION, "s"), "model": (style.MODEL, "solid")}
    )
    chart.setup("RMSE at every degree", (0, HIGHEST_DEGREE), (0, 0.3 * (up[1] - up[0])), "degree")
    chart.ax.set_xticks(range(HIGHEST_DEGREE + 1))
    chart.key({"training": (style.TRAINING, "o"), "validation": (style.VALIDATION, "s")})
    examples = Points("example", start, plane, colour=style.TRAINING, size=8)
    degree, smooth = slider("degree", range(HIGHEST_DEGREE + 1), 1), np.linspace(*plane.ax.get_xlim(), 220)

    @lru_cache(maxsize=1)
    def fitted(x: tuple[float, ...], y: tuple[float, ...]) -> list[np.ndarray]:
        heights = polynomial_fits(np.array(x), np.array(y), np.concatenate([x, unseen[:, 0], smooth]))
        return np.split(heights, np.cumsum([len(x), len(unseen)]), axis=1)

    def draw() -> Readout:
        *predictions, curves = fitted(*map(tuple, examples.xy.T))
        used, readings = min(degree.value, len(curves) - 1), []
        plane.dots(unseen, style.VALIDATION, "s", size=5.5, alpha=0.8)
        plane.curve(smooth, curves[used], style.MODEL, width=2.2)
        chart.curve(degree.value, chart.y, style.MODEL, width=9, alpha=0.18)
        looks = [("Training", examples.xy, style.TRAINING, "o"), ("Validation", unseen, style.VALIDATION, "s")]
        for (name, points, colour, shape), predicted in zip(looks, predictions, strict=True):
            errors = euclidean(points[:, 1], predicted) / math.sqrt(len(points))
            marks, fits = np.column_stack([range(len(errors)), np.minimum(errors, chart.y[1])]), errors <= chart.y[1]
            chart.curve(marks[:, 0], errors, colour)
            chart.dots(marks[fits], colour, shape)
            chart.dots(marks[~fits], colour, "^", hollow=True)
            formula = f"√(({summed(points[:, 1] - predicted[used], '{}²')}) / {len(points)})"
            readings.append(Reading(f"{name} RMSE", formula, errors[used], colour))
        spare = f"The training examples have too few different x for this degree, so degree {used} is shown."
        return readings if used == degree.value else [*readings, spare]

    return Explorer(
        sheet,
        [degree, examples],
        draw,
        "A curve is fitted to training examples, with validation examples around it. A chart of RMSE against "
        "degree shows the training error falling all the way, while the validation error falls and then soars.",
    )


def waiting_times(seed: int) -> tuple[np.ndarray, np.ndarray]:
    """12 training points and 30 validation points, scattered about the same wave."""
    if not isinstance(seed, int | np.integer) or seed < 0:
        raise ValueError(f"`seed` must be a whole number, 0 or more, but it is {seed!r}.")
    return np.column_stack(noisy_curve(12, seed=seed)), np.column_stack(noisy_curve(30, seed=seed + 1))


def polynomial_fits(x: np.ndarray, y: np.ndarray, at: np.ndarray) -> np.ndarray:
    """The heights `at` these places of the best polynomial of each degree that x allows, a row for each degree.

    High powers of x look so alike that fitting them directly loses digits. So each new shape is x times the last,
    less whatever the earlier shapes cover. Then each degree just adds one shape to the fit before it.
    """
    n, places = len(x), (np.concatenate([x, at]) - x.mean()) / (np.ptp(x) or 1)
    shapes = np.full((min(len(np.unique(places[:n])), HIGHEST_DEGREE + 1), len(places)), n**-0.5)
    for degree in range(1, len(shapes)):
        new, earlier = places * shapes[degree - 1], shapes[:degree]
        for _ in range(2):  # the second pass removes what rounding left behind
            new -= (earlier[:, :n] @ new[:n]) @ earlier
        shapes[degree] = new / np.linalg.norm(new[:n])
    return np.cumsum((shapes[:, :n] @ y)[:, None] * shapes[:, n:], axis=0)
