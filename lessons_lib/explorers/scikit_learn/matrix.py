"""The confusion matrix, and the percentages that are read from it."""

from collections.abc import Sequence

import numpy as np

from lessons_lib.explorers.engine import (
    Panel,
    Reading,
    style,
)

RIGHT, WRONG = style.GREEN, style.WINE
NO, YES = style.CLASS_COLOURS[:2]


def confusion(expected: np.ndarray, predicted: np.ndarray) -> np.ndarray:
    """Counts for classes 0 and 1: a row for each expected class, a column for each predicted."""
    return np.bincount(2 * expected + predicted, minlength=4).reshape(2, 2)


def percent(name: str, formula: str, part: int, whole: int, colour: str) -> Reading:
    if not whole:
        return Reading(name, formula, "undefined", colour, unit="(there is nobody to count)")
    return Reading(name, formula, 100 * part / whole, colour, 1, "%")


def set_up_matrix(table: Panel, title: str, names: Sequence[str]) -> None:
    table.setup(title, names, (1.5, -0.5), "predicted", "expected", equal=True)
    table.ax.set_yticks([0, 1], labels=names, rotation=90, va="center", color=style.INK)
    table.ax.set_anchor("N")
    table.ax.grid(False)


def draw_matrix(table: Panel, counts: np.ndarray) -> None:
    for (row, column), count in np.ndenumerate(counts):
        corner = np.array([column, row]) - 0.47
        table.box(corner, corner + 0.94, RIGHT if row == column else WRONG, alpha=0.16)
        table.label((column, row), str(count), size=13, bold=True)
