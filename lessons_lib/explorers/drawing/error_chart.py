"""A chart of the training and validation error rates against one setting of a classifier."""

from collections.abc import Sequence

import numpy as np

from lessons_lib.explorers.drawing.labelled_points import LabelledPoints
from lessons_lib.explorers.engine import Panel, Reading, style
from lessons_lib.explorers.engine.panel import Dash

ERROR_LOOKS: dict[str, tuple[str, Dash]] = {
    "Training": (style.TRAINING, "dashed"),
    "Validation": (style.VALIDATION, "solid"),
}


def set_up_errors(chart: Panel, knob: str, settings: Sequence[int], highest: float) -> None:
    chart.setup("Error rate", (settings[0], max(settings[-1], 2)), (0, highest), knob)
    chart.ax.set_xticks(settings[:: 1 + len(settings) // 8])
    chart.key({name.lower(): look for name, look in ERROR_LOOKS.items()})


def draw_errors(
    chart: Panel,
    settings: Sequence[int],
    index: int,
    mistakes: dict[str, np.ndarray],
    data: dict[str, LabelledPoints],
) -> list[Reading]:
    """The error rates at every setting, and a mark and a reading for setting number `index`."""
    chosen = settings[index]
    chart.line([(chosen, 0), (chosen, chart.y[1])], style.MODEL, width=1)
    readings = []
    for name, (colour, dash) in ERROR_LOOKS.items():
        total = len(data[name].codes)
        rates = mistakes[name] / total
        chart.curve(settings, rates, colour, dash=dash)
        chart.dots((chosen, rates[index]), colour, "D", size=8)
        formula = f"{mistakes[name][index]} wrong / {total}"
        readings.append(Reading(f"{name} error", formula, rates[index], colour, 3))
    return readings
