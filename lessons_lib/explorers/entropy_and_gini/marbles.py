"""A bag of marbles: the sliders that fill it, and its picture."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import Panel, own_numbers, slider, style

COLOUR_NAMES = ("blue", "orange", "green", "purple", "gold", "sky", "indigo", "wine")
MOST_OF_A_COLOUR = 200
OUTLINE = [  # the right half of the bag, from the middle of its base to its rim
    (0.5, -0.07), (0.9, -0.07), (1.0, -0.055), (1.06, -0.01), (1.09, 0.08), (1.1, 0.5),
    (1.08, 0.9), (1.03, 1.02), (0.92, 1.12), (0.66, 1.24), (0.76, 1.4),
]  # fmt: skip


def count_sliders(counts: ArrayLike) -> list[Any]:
    """One slider for each colour, starting at these counts."""
    starts = own_numbers(counts, "counts", (None,), most=len(COLOUR_NAMES))
    if not np.isin(starts, range(MOST_OF_A_COLOUR + 1)).all():
        rule = f"`counts` must be whole numbers from 0 to {MOST_OF_A_COLOUR}"
        raise ValueError(f"{rule}, but it is {counts!r}.")
    stops = range(max(20, int(starts.max())) + 1)
    return [
        slider(name, stops, int(start)) for name, start in zip(COLOUR_NAMES, starts, strict=False)
    ]


class Bag:
    """A bag with room for `capacity` marbles. They fill it from the bottom, colour by colour."""

    def __init__(self, panel: Panel, capacity: int) -> None:
        self._panel = panel.setup("The bag", (-0.05, 1.05), (-0.05, 1.35), equal=True, axes=False)
        half = np.array(OUTLINE)
        outline = np.concatenate([half, (1, 0) + half[::-1] * (-1, 1)])
        panel.ax.fill(
            *outline.T, facecolor="#f4f5f7", edgecolor=style.GREY, linewidth=1.5, clip_on=False
        )
        panel.ax.plot(
            [0.33, 0.67], [1.24, 1.24], color=style.GREY, linewidth=4, solid_capstyle="round"
        )
        self._across = math.ceil(math.sqrt(capacity))
        rows, columns = np.divmod(np.arange(capacity), self._across)
        self._places = (np.column_stack([columns, rows]) + 0.5) / self._across

    def draw(self, counts: ArrayLike) -> None:
        colours = np.repeat(np.arange(np.size(counts)), np.asarray(counts))
        self._panel.classes(self._places[: len(colours)], colours, size=105 / self._across)
