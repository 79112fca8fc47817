"""What the explorers of lessons 07, 08 and 10 share: labelled points on a plane, and a chart of two error rates."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import Panel, Reading, own_labels, own_numbers, span_of, style
from lessons_lib.explorers.engine.panel import Dash

SHAPE_NAMES = np.array(["circle", "square", "triangle"])  # how classes 0, 1 and 2 are drawn
ERROR_LOOKS: dict[str, tuple[str, Dash]] = {
    "Training": (style.TRAINING, "dashed"),
    "Validation": (style.VALIDATION, "solid"),
}


class Examples(NamedTuple):
    """Points on a plane. Each has a code, 0, 1, 2, ..., which is its class's place in `names`."""

    points: np.ndarray
    codes: np.ndarray
    names: list[str]

    def add_key(self, plane: Panel) -> None:
        plane.class_key(self.names)

    def set_up(self, plane: Panel, title: str, *, equal: bool, also: ArrayLike = ()) -> None:
        """Fit the plane around the points, and any others that it must `also` show."""
        every = np.concatenate([self.points, np.reshape(also, (-1, 2))])
        x, y = (span_of(every if equal else every[:, axis]) for axis in range(2))
        plane.setup(title, x, y, "x", "y", equal=equal)
        self.add_key(plane)


def examples_of(points: ArrayLike | None, labels: ArrayLike | None, usual: tuple[np.ndarray, np.ndarray]) -> Examples:
    """The learner's own points and labels, checked; or the `usual` ones, whose classes are named by their shapes."""
    if points is None and labels is None:
        points, labels = usual[0], SHAPE_NAMES[usual[1]]
    if points is None or labels is None:
        raise ValueError("Give both `points` and `labels`, with one label for each point.")
    points = own_numbers(points, "points", (None, 2))
    names, codes = own_labels(labels, "labels", len(points))
    return Examples(points, codes, names)


def scored_examples(
    points: ArrayLike | None, labels: ArrayLike | None, usual: tuple[np.ndarray, np.ndarray], spare: tuple
) -> dict[str, Examples]:
    """Training and validation data: the `usual` and the `spare`; or the learner's own, less every third point."""
    given = examples_of(points, labels, usual)
    if points is None:
        return {"Training": given, "Validation": Examples(spare[0], spare[1], given.names)}
    if len(given.points) < 3:
        raise ValueError("Give at least 3 points, because every third one is kept back for validation.")
    kept_back = np.zeros(len(given.codes), bool)
    kept_back[np.argsort(given.codes, kind="stable")[2::3]] = True  # counted class by class, so that each has its share
    parts = {"Training": ~kept_back, "Validation": kept_back}
    return {name: Examples(given.points[rows], given.codes[rows], given.names) for name, rows in parts.items()}


def set_up_errors(chart: Panel, knob: str, settings: Sequence[int], highest: float) -> None:
    chart.setup("Error rate", (settings[0], max(settings[-1], 2)), (0, highest), knob)
    chart.ax.set_xticks(settings[:: 1 + len(settings) // 8])
    chart.key({name.lower(): look for name, look in ERROR_LOOKS.items()})


def draw_errors(
    chart: Panel, settings: Sequence[int], index: int, mistakes: dict[str, np.ndarray], data: dict[str, Examples]
) -> list[Reading]:
    """The error rates at every setting, with setting number `index` marked, and their readings there."""
    chart.line([(settings[index], 0), (settings[index], chart.y[1])], style.MODEL, width=1)
    readings = []
    for name, (colour, dash) in ERROR_LOOKS.items():
        wrong, n = mistakes[name], len(data[name].codes)
        chart.curve(settings, wrong / n, colour, dash=dash)
        chart.dots((settings[index], wrong[index] / n), colour, "D", size=8)
        readings.append(Reading(f"{name} error", f"{wrong[index]} wrong / {n}", wrong[index] / n, colour, 3))
    return readings
