"""What more than one of lesson 04's explorers shows."""

from collections.abc import Callable

import numpy as np

from lessons_lib.explorers.engine import Panel, Reading, number, style, yours
from lessons_lib.metrics import gini

EMPTY_BAG = "The bag is empty, so there are no shares to measure. Add a marble."
HALF_A_BAR = 0.32


def gini_reading(shares: np.ndarray) -> Reading:
    squares = " + ".join(f"{number(share, 3)}²" for share in shares)
    return Reading("Gini", f"1 − ({squares})", gini(shares), style.GINI, 3)


def draw_your_bar(
    chart: Panel,
    place: int,
    impurity: Callable,
    counts: np.ndarray,
) -> Reading | str:
    """A bar for a learner's own impurity. Gives back its line for the readout."""
    value, reading = yours(impurity, counts, digits=3)
    if value is not None:
        chart.box((place - HALF_A_BAR, 0), (place + HALF_A_BAR, value), style.YOURS, alpha=0.9)
        chart.label((place, np.clip(value, *chart.y)), f"{value:z.3f}", offset=(0, 9), halo=True)
    return reading
