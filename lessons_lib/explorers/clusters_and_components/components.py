"""The shadows of some points on a line, and the variance that they keep."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.data import tilted_cloud
from lessons_lib.explorers.clusters_and_components.plane import different_points, set_up_plane
from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Reading,
    Readout,
    Sheet,
    number,
    own_numbers,
    plain_errors,
    remembered,
    slider,
    steps,
    style,
    yours,
)
from lessons_lib.metrics import euclidean, sum_of_squared_errors

KEPT, LOST = style.GREEN, style.SQUARED_ERROR
ANGLES = steps(0, 180, 1)


@plain_errors
def turning_line(points: ArrayLike | None = None, variance: Callable | None = None) -> Explorer:
    """Shadows on a line through the mean. Your `variance(points, direction)` gets its own curve."""
    if points is None:
        points = tilted_cloud(30, spreads=(2.4, 0.9))
    data = own_numbers(points, "points", (None, 2))
    if different_points(data) < 2:
        raise ValueError("`points` needs at least two different points: one does not vary.")
    mean = data.mean(axis=0)
    marked = np.argmax(np.sum(data, axis=1))  # towards the top right, where its labels have room
    total = data.var(axis=0, ddof=1).sum()
    kept, lost = np.transpose([kept_and_lost(data, direction_at(degrees)) for degrees in ANGLES])
    sheet = Sheet(1.15, 1, height=430)
    plane, chart = sheet.panels
    set_up_plane(plane, "Shadows on the line", data)
    plane.key({"point": (style.GREY, "o"), "shadow": (KEPT, "D"), "error": (LOST, "solid")})
    chart.setup("Variance at every angle", (0, 180), (0, 1.1 * total), "angle (degrees)")
    chart.ax.set_xticks(range(0, 181, 30))
    looks = {"kept": (KEPT, "solid"), "lost": (LOST, "dashed"), "their sum": (style.GREY, "solid")}
    for heights, (colour, dash) in zip([kept, lost, kept + lost], looks.values(), strict=True):
        chart.ax.plot(ANGLES, heights, color=colour, linestyle=dash, linewidth=2)
    if variance:
        looks["yours"] = (style.YOURS, "dotted")
    chart.key(looks)
    angle = slider("angle", ANGLES, 0)
    reach = 2 * (plane.x[1] - plane.x[0])

    @remembered
    def own_results(function: Callable) -> list:
        return [yours(function, data, direction_at(degrees)) for degrees in ANGLES]

    def draw() -> Readout:
        direction = direction_at(angle.value)
        shadows = shadows_on(data, direction)
        plane.line([mean - reach * direction, mean + reach * direction], KEPT, width=1.2)
        plane.segments(data, shadows, LOST, width=1, alpha=0.6)
        plane.dots(data, style.GREY, size=6)
        plane.dots(shadows, KEPT, "D", size=5.5)
        _draw_triangle(plane, mean, data[marked], shadows[marked])
        kept_now, lost_now = kept[angle.index], lost[angle.index]
        chart.curve(angle.value, [0, total], style.GREY, width=1, dash="dotted")
        chart.dots((angle.value, kept_now), KEPT, "D", size=10)
        chart.dots((angle.value, lost_now), LOST, size=10)
        readout: list[Reading | str] = [*_readings(kept_now, lost_now, len(data) - 1)]
        if variance:
            values, lines = zip(*own_results(variance), strict=True)
            chart.curve(ANGLES, np.array(values, float), style.YOURS, width=4, dash="dotted")
            readout.append(lines[angle.index])
        return readout

    return Explorer(
        sheet,
        [angle],
        draw,
        "A line passes through a tilted cloud of points, and each point is joined to its shadow "
        "on the line. One point, its shadow and the mean make a right-angled triangle. As the "
        "line turns, the variance kept and the variance lost mirror each other.",
    )


def direction_at(degrees: float) -> np.ndarray:
    """An arrow of length 1, turned anticlockwise from the x axis."""
    return np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])


def shadows_on(points: np.ndarray, direction: np.ndarray) -> np.ndarray:
    """The nearest place to each point on the line that runs this way through their mean."""
    mean = points.mean(axis=0)
    return mean + np.outer((points - mean) @ direction, direction)


def kept_and_lost(points: np.ndarray, direction: np.ndarray) -> tuple[float, float]:
    """The variance of the shadows, and their squared errors with the same divisor."""
    shadows = shadows_on(points, direction)
    kept = shadows.var(axis=0, ddof=1).sum()
    return kept, sum_of_squared_errors(points, shadows) / (len(points) - 1)


def _readings(kept: float, lost: float, divisor: int) -> list[Reading]:
    positions, errors = number(kept * divisor, 1), number(lost * divisor, 1)
    return [
        Reading("Variance kept", f"squared positions {positions} / {divisor}", kept, KEPT),
        Reading("Variance lost", f"squared errors {errors} / {divisor}", lost, LOST),
        Reading("Their sum", f"{number(kept, 3)} + {number(lost, 3)}", kept + lost, style.GREY),
        Reading("Share kept", "", 100 * kept / (kept + lost), digits=1, unit="%"),
    ]


def _draw_triangle(plane: Panel, mean: np.ndarray, point: np.ndarray, shadow: np.ndarray) -> None:
    """One point's position and error, as the short sides of a right-angled triangle."""
    plane.fill([mean, shadow, point], style.GOLD, alpha=0.2)
    plane.line([mean, point], style.INK, width=1.5, dash="dashed")
    plane.line([mean, shadow], KEPT, width=4)
    plane.line([shadow, point], LOST, width=4)
    plane.dots(mean, style.INK, "P", size=11)
    plane.label(mean, "mean", offset=(-8, 11), align="right", bold=True, halo=True)
    sides = [("position", mean, point, KEPT), ("error", point, mean, LOST)]
    for name, end, opposite, colour in sides:
        if euclidean(shadow, end) > 0.25 * euclidean(mean, point):  # there is room for its name
            across, up = shadow - opposite
            outwards = np.arctan2(up, across)
            offset = (len(name) * 4 * np.cos(outwards), 13 * np.sin(outwards))
            plane.label((shadow + end) / 2, name, colour, offset=offset, bold=True, halo=True)
