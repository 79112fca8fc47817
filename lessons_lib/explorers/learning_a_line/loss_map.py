"""Lesson 06's pair of plots: a line through the examples, and a map on which that line is one point."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import Panel, Reading, Readout, number, own_numbers, span_of, style, summed
from lessons_lib.metrics import mean_squared_error
from lessons_lib.models import Line, fit_line

DELIVERIES = ((0.5, 3), (1, 5), (1.5, 5), (2, 8), (2.5, 9))  # kilometres, minutes
RINGS = (32, 16, 8, 4, 1)  # the losses that get a ring, when y varies by a few units
OVER_STAR, UNDER_STAR = 18, 54  # the places on a `ring` that have the best line's slope


def best_line(x: np.ndarray, y: np.ndarray) -> Line:
    """The line with the lowest loss. If every x is the same, many lines tie, and this is the level one."""
    return fit_line(x, y) if np.ptp(x) else Line(0, float(y.mean()))


def loss_of(line: Line, x: np.ndarray, y: np.ndarray) -> float:
    return mean_squared_error(y, line.slope * x + line.intercept)


def ring(best: Line, x: np.ndarray, extra: float) -> np.ndarray:
    """The (slope, intercept) pairs whose loss is `extra` more than that of the `best` line.

    Tilting the best line about its middle adds (tilt × the spread of x)² to the loss, and lifting it adds lift².
    """
    angles = np.linspace(0, 2 * np.pi, 73)
    tilt = math.sqrt(extra) * np.cos(angles) / (x.std() if np.ptp(x) else 1e-3)  # no spread: a very long ring
    lift = math.sqrt(extra) * np.sin(angles)
    return np.column_stack([best.slope + tilt, best.intercept + lift - tilt * x.mean()])


@lru_cache(maxsize=4)
def landscape(x: tuple[float, ...], y: tuple[float, ...], unit: float) -> tuple[Line, float, dict[float, np.ndarray]]:
    """The best line, its loss, and the ring of each level above that."""
    xs, ys = np.array([x, y])
    best = best_line(xs, ys)
    lowest, levels = loss_of(best, xs, ys), [unit * level for level in RINGS]
    return best, lowest, {level: ring(best, xs, level - lowest) for level in levels if level > lowest}


class LossMap:
    """Sets up two panels around these (x, y) `points`, and draws on them. `start` is a poor line that is in view."""

    def __init__(self, data: Panel, surface: Panel, points: ArrayLike, start: ArrayLike | None) -> None:
        self.data, self.surface = data, surface
        self.points = own_numbers(points, "points", (None, 2))
        x, y = self.points.T
        best = fit_line(x, y)
        if points is DELIVERIES:
            data.setup("The line", (0, 3), (0, 10), "distance (km)", "time (minutes)")
            corners, self._unit = np.array([(-2, -5), (8, 8)]), 1.0
        else:
            data.setup("The line", span_of(x), span_of(y), "x", "y")
            self._unit = 10.0 ** round(math.log10(y.var() / 5)) if np.ptp(y) else 1.0
            corners = ring(best, x, 8 * self._unit)
        poor = (-1, 3) if points is DELIVERIES else ring(best, x, 16 * self._unit)[45]
        if start is None:
            start = [float(f"{value:.6g}") for value in poor]
        self.start = own_numbers(start, "start", (2,))
        usual = zip(*corners, strict=True) if points is DELIVERIES else [(0, 0)] * 2
        slopes, intercepts = map(span_of, np.vstack([corners, self.start]).T, usual)
        surface.setup("The loss of every line", slopes, intercepts, "slope", "intercept")
        surface.ax.locator_params(steps=[1, 2, 5, 10])
        surface.ax.grid(False)

    def draw_rings(self, x: np.ndarray, y: np.ndarray) -> tuple[Line, float]:
        """The map for these examples. Gives back the best line and its loss."""
        best, lowest, rings = landscape(tuple(x), tuple(y), self._unit)
        if rings:
            apart = np.concatenate([np.vstack([points, (np.nan, np.nan)]) for points in rings.values()])
            self.surface.line(apart, style.SKY, width=1.2)
        if np.ptp(x):
            last, (low, high) = best.intercept, self.surface.y
            side = UNDER_STAR if last - low > 0.4 * (high - low) else OVER_STAR  # the lesson's walks come from above
            for level in sorted(rings):
                place = rings[level][side]
                if abs(place[1] - last) > (high - low) / 17:  # else its number would touch the last one
                    self.surface.label(place, f"{level:g}", style.SQUARED_ERROR, size=9, halo=True)
                    last = place[1]
            self.surface.dots(best, style.GOLD, "*", size=14)
        return best, lowest

    def draw_line(self, line: Line, x: np.ndarray, y: np.ndarray) -> Readout:
        """The line with its residuals. Gives back its formula and its loss."""
        predicted, edges = line.predict(x), np.array(self.data.ax.get_xlim())
        self.data.segments(np.column_stack([x, y]), np.column_stack([x, predicted]), style.SQUARED_ERROR, width=1.5)
        self.data.curve(edges, line.predict(edges), style.PURPLE, width=2.5)
        formula = f"({summed(y - predicted, '{}²')}) / {len(x)}"
        return [
            Reading("Prediction", "", f"{number(line.slope)} × x + {number(line.intercept)}", style.PURPLE),
            Reading("Loss (MSE)", formula, mean_squared_error(y, predicted), style.SQUARED_ERROR),
        ]
