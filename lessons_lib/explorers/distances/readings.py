"""How the gaps between two points, and the three distances, are coloured and written out."""

import math

import numpy as np

from lessons_lib.explorers.engine import Reading, distance_formula, number, style
from lessons_lib.explorers.engine.marks import Dash
from lessons_lib.metrics import chebyshev, euclidean, manhattan

NAMES = ["Euclidean", "Manhattan", "Chebyshev"]
COLOURS = [style.EUCLIDEAN, style.MANHATTAN, style.CHEBYSHEV]
DASHES: list[Dash] = ["solid", "dashed", "dotted"]
AXIS_COLOURS = [style.PURPLE, style.GOLD, style.GREY]  # the gaps along x, y and z


def distance_readings(a: np.ndarray, b: np.ndarray) -> list[Reading]:
    """The three formulas, with the gaps between `a` and `b` written into them."""
    formulas = [distance_formula(b - a, p) for p in (2, 1, math.inf)]
    values = [euclidean(a, b), manhattan(a, b), chebyshev(a, b)]
    return [Reading(*line) for line in zip(NAMES, formulas, values, COLOURS, strict=True)]


def gap_reading(axis: int, a: np.ndarray, b: np.ndarray) -> Reading:
    """The gap along x (axis 0) or y (axis 1), as a subtraction."""
    formula = f"|{number(a[axis])} − {number(b[axis])}|"
    return Reading(f"Gap along {'xy'[axis]}", formula, abs(a[axis] - b[axis]), AXIS_COLOURS[axis])
