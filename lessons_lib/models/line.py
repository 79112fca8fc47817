"""The straight line with the lowest squared error: found exactly, or step by step."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..metrics.checks import as_numbers
from ..metrics.floats import Measure, centred, float_or_array, mean_of
from .checks import as_rate, as_start, as_whole, as_xy, check_spread


class Line(NamedTuple):
    """y = slope × x + intercept."""

    slope: float
    intercept: float

    @np.errstate(over="ignore")
    def predict(self, x: ArrayLike) -> Measure:
        """The line's height at x, or at each of many x."""
        return float_or_array(self.slope * as_numbers(x, "x") + self.intercept)


def fit_line(x: ArrayLike, y: ArrayLike) -> Line:
    """The line with the lowest SSE. It passes through the means of x and y.

    >>> fit_line([0, 1, 2, 3], [1, 3, 5, 7])
    Line(slope=2.0, intercept=1.0)
    """
    x, y = as_xy(x, y)
    check_spread(x, "x")
    check_spread(y, "y")
    if x.min() == x.max():
        raise ValueError("Every x is the same. A line needs two different x.")

    slope = np.sum(centred(x) * centred(y)) / np.sum(centred(x) ** 2)
    intercept = mean_of(y) - slope * mean_of(x)
    return Line(float(slope), float(intercept))


def gradient_descent(
    x: ArrayLike,
    y: ArrayLike,
    rate: float,
    start: tuple[float, float] = (0, 0),
    steps: int = 1000,
) -> Iterator[Line]:
    """Yield the starting line, then the line after each step downhill on the MSE.

    >>> list(gradient_descent([-1, 1], [-1, 3], rate=0.25, steps=1))
    [Line(slope=0.0, intercept=0.0), Line(slope=1.0, intercept=0.5)]
    """
    x, y = as_xy(x, y)
    rate = as_rate(rate)
    steps = as_whole(steps, "steps", least=0)
    slope, intercept = as_start(start)

    yield Line(slope, intercept)
    for _ in range(steps):
        by_slope, by_intercept = gradient(Line(slope, intercept), x, y)
        slope = slope - rate * by_slope
        intercept = intercept - rate * by_intercept
        if has_run_away(Line(slope, intercept), x, y):
            return
        yield Line(slope, intercept)


def gradient(line: Line, x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """How fast the MSE rises with the line's slope, and with its intercept."""
    residuals = y - (line.slope * x + line.intercept)
    by_slope = -2 * np.mean(residuals * x)
    by_intercept = -2 * np.mean(residuals)
    return float(by_slope), float(by_intercept)


@np.errstate(all="ignore")
def has_run_away(line: Line, x: np.ndarray, y: np.ndarray) -> bool:
    """Has too high a rate made the squared error too large for a float?"""
    residuals = y - (line.slope * x + line.intercept)
    return not np.isfinite(np.sum(residuals**2))
