"""Lesson 06's pair of plots: a line through the examples, and a map on which it is one point."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import (
    Panel,
    Point,
    Reading,
    number,
    own_numbers,
    span_of,
    style,
    summed,
)
from lessons_lib.metrics import mean_squared_error
from lessons_lib.models import Line, fit_line

DELIVERIES = ((0.5, 3), (1, 5), (1.5, 5), (2, 8), (2.5, 9))  # kilometres, minutes
RINGS = (1, 4, 8, 16, 32)  # the losses that get a ring, when y varies by a few units
RING_WIDTH = 1.2
ANGLES = np.radians(np.arange(0, 361, 5))
OVER_STAR, LOWER_LEFT, UNDER_STAR = 18, 45, 54  # the places on a `ring` at 90°, 225° and 270°


class Landscape(NamedTuple):
    best: Line
    lowest_loss: float
    rings: dict[float, np.ndarray]  # each loss, and the (slope, intercept) pairs that have it


def loss_of(line: Line, x: np.ndarray, y: np.ndarray) -> float:
    return mean_squared_error(y, line.slope * x + line.intercept)


def ring(best: Line, x: np.ndarray, extra: float) -> np.ndarray:
    """The (slope, intercept) pairs whose loss is `extra` more than that of the `best` line.

    Tilting the best line about its middle adds (tilt × the spread of x)² to the loss, and lifting
    it adds lift².
    """
    spread = x.std() if np.ptp(x) else 1e-3  # with no spread, the ring is very long
    tilt = math.sqrt(extra) * np.cos(ANGLES) / spread
    lift = math.sqrt(extra) * np.sin(ANGLES)
    return np.column_stack([best.slope + tilt, best.intercept + lift - tilt * x.mean()])


@lru_cache(maxsize=4)
def _landscape(xs: tuple[float, ...], ys: tuple[float, ...], unit: float) -> Landscape:
    x, y = np.array([xs, ys])
    # If every x is the same, many lines tie. The level one stands for them.
    best = fit_line(x, y) if np.ptp(x) else Line(0, float(y.mean()))
    lowest = loss_of(best, x, y)
    levels = [unit * level for level in RINGS]
    rings = {level: ring(best, x, level - lowest) for level in levels if level > lowest}
    return Landscape(best, lowest, rings)


def set_up_deliveries(data: Panel) -> None:
    data.setup("The line", (0, 3), (0, 10), "distance (km)", "time (minutes)")


def draw_line(data: Panel, line: Line, x: np.ndarray, y: np.ndarray) -> list[Reading | str]:
    """The line with its residuals. Gives back its formula and its loss."""
    predicted = line.predict(x)
    on_the_line = np.column_stack([x, predicted])
    data.segments(np.column_stack([x, y]), on_the_line, style.SQUARED_ERROR, width=1.5)
    edges = np.array(data.ax.get_xlim())
    data.curve(edges, line.predict(edges), style.MODEL, width=2.5)
    rule = f"{number(line.slope)} × x + {number(line.intercept)}"
    formula = f"({summed(y - predicted, '{}²')}) / {len(x)}"
    return [
        Reading("Prediction", "", rule, style.MODEL),
        Reading("Loss (MSE)", formula, loss_of(line, x, y), style.SQUARED_ERROR),
    ]


def name_sliders(place: Point, slope: str, intercept: str) -> None:
    """Name the two sliders of a point on the map."""
    across, up = place.widgets
    across.description = slope
    up.description = intercept


class LossMap:
    """Sets up two panels around these (x, y) `points`. Its `start` is a poor line, in view."""

    def __init__(
        self,
        data: Panel,
        surface: Panel,
        points: ArrayLike,
        start: ArrayLike | None,
    ) -> None:
        self.surface = surface
        self.points = own_numbers(points, "points", (None, 2))
        x, y = self.points.T
        best = fit_line(x, y)
        if points is DELIVERIES:
            set_up_deliveries(data)
            self._unit = 1.0
            usual_slopes, usual_intercepts = (-2, 8), (-5, 8)
            corners = np.column_stack([usual_slopes, usual_intercepts])
            poor_line = [-1.0, 3.0]
        else:
            data.setup("The line", span_of(x), span_of(y), "x", "y")
            self._unit = 10.0 ** round(math.log10(y.var() / 5)) if np.ptp(y) else 1.0
            usual_slopes = usual_intercepts = (0, 0)
            corners = ring(best, x, 8 * self._unit)
            poor_place = ring(best, x, 16 * self._unit)[LOWER_LEFT]
            poor_line = [float(f"{value:.6g}") for value in poor_place]
        self.start = own_numbers(poor_line if start is None else start, "start", (2,))

        in_view = np.vstack([corners, self.start])
        slopes = span_of(in_view[:, 0], usual_slopes)
        intercepts = span_of(in_view[:, 1], usual_intercepts)
        surface.setup("The loss of every line", slopes, intercepts, "slope", "intercept")
        surface.ax.locator_params(steps=[1, 2, 5, 10])
        surface.ax.grid(False)

    def landscape(self, x: np.ndarray, y: np.ndarray) -> Landscape:
        return _landscape(tuple(x), tuple(y), self._unit)

    def draw_landmarks(self, landscape: Landscape) -> None:
        """The star, and the number on each ring."""
        low, high = self.surface.y
        last_height = landscape.best.intercept
        has_room_below = last_height - low > 0.4 * (high - low)
        side = UNDER_STAR if has_room_below else OVER_STAR  # the lesson's walks come from above
        for level, places in landscape.rings.items():
            place = places[side]
            if abs(place[1] - last_height) > (high - low) / 17:  # clear of the last number
                self.surface.label(place, f"{level:g}", style.SQUARED_ERROR, size=9, halo=True)
                last_height = place[1]
        self.surface.dots(landscape.best, style.GOLD, "*", size=14)
