"""The straight line with the lowest squared error: found exactly, or step by step."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..metrics import residuals
from ..metrics.floats import Measure, plain
from .centring import centred, unit_of
from .checks import as_column, as_rate, as_values, as_whole, as_xy


class Line(NamedTuple):
    """y = slope × x + intercept."""

    slope: float
    intercept: float

    @np.errstate(over="ignore")
    def predict(self, x: ArrayLike) -> Measure:
        """The line's height at x, or at each of many x.

        >>> Line(slope=2, intercept=1).predict(10)
        21.0
        """
        return plain(self.slope * as_values(x, "x") + self.intercept)


def fit_line(x: ArrayLike, y: ArrayLike) -> Line:
    """The line with the lowest SSE. It passes through the means of x and y.

    >>> fit_line([0, 1, 2, 3], [1, 3, 5, 7])
    Line(slope=2.0, intercept=1.0)
    """
    x, y = as_xy(x, y)
    dx, mean_x = centred(x)
    dy, mean_y = centred(y)
    if not dx.any():
        raise ValueError("Every x is the same. A line needs two different x.")
    unit = unit_of(dx)  # cancels out, but keeps the products from overflowing
    slope = plain(np.sum(dx / unit * dy)) / plain(np.sum(dx / unit * dx))
    return finite(Line(slope, intercept=plain(mean_y) - slope * plain(mean_x)))


def gradient_descent(
    x: ArrayLike,
    y: ArrayLike,
    rate: float,
    start: tuple[float, float] = (0, 0),
    steps: int = 1000,
) -> Iterator[Line]:
    """Yield the starting line, then the line after each step downhill on the MSE.

    With too high a rate the error grows, and the steps end when it overflows.

    >>> list(gradient_descent([-1, 1], [-1, 3], rate=0.25, steps=1))
    [Line(slope=0.0, intercept=0.0), Line(slope=1.0, intercept=0.5)]
    """
    x, y = as_xy(x, y)
    rate, line = as_rate(rate), as_line(start)
    yield line
    for _ in range(as_whole(steps, "steps", 0)):
        by_slope, by_intercept = gradient(line, x, y)
        line = Line(line.slope - rate * by_slope, line.intercept - rate * by_intercept)
        if has_diverged(line, x, y):
            return
        yield line


@np.errstate(all="ignore")
def gradient(line: Line, x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """How fast the mean squared error rises with the line's slope, and with its intercept."""
    misses = residuals(y, line.predict(x))
    return float(-2 * np.mean(misses * x)), float(-2 * np.mean(misses))


@np.errstate(all="ignore")
def has_diverged(line: Line, x: np.ndarray, y: np.ndarray) -> bool:
    return not np.isfinite(np.sum((line.slope * x + line.intercept - y) ** 2))


def as_line(start: tuple[float, float]) -> Line:
    numbers = as_column(start, "start").tolist()
    if len(numbers) != 2:
        raise ValueError(
            f"start must be a slope and an intercept, such as (0, 0), not {start!r}."
        )
    return Line(*numbers)


def finite(line: Line) -> Line:
    if not np.isfinite(line).all():
        raise ValueError(
            "The best line is too steep for a float to hold. Measure x or y in other units."
        )
    return line
