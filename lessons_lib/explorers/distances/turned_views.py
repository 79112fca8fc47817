"""Explorers for lesson 01 in which something turns: a room in three dimensions, and a street grid."""

import math

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.distances.readings import AXIS_COLOURS, COLOURS, NAMES, distance_readings
from lessons_lib.explorers.engine import (
    Explorer,
    Numbers,
    Point,
    Readout,
    Sheet,
    number,
    own_numbers,
    plain_errors,
    slider,
    span_of,
    steps,
    style,
)
from lessons_lib.metrics import chebyshev, euclidean, manhattan


@plain_errors
def three_dimensions(a: ArrayLike = (1, 1, 1), b: ArrayLike = (5, 5, 8)) -> Explorer:
    """Two points in space. Each is dragged over the floor plan, and raised in the side view."""
    ends = np.array([own_numbers(a, "a", (3,)), own_numbers(b, "b", (3,))])
    span = span_of(ends)
    sheet = Sheet(1.7, 1.1, 0.35, height=340)
    room, floor, heights = sheet.panels
    room.setup("In space", (-0.75, 0.75), (-0.72, 0.72), equal=True, axes=False)
    floor.setup("From above", span, span, "x", "y", equal=True)
    floor.ax.set_anchor("N")  # keeps its title level with the others
    floor.ax.locator_params(nbins=6, steps=[1, 2, 5, 10])
    heights.setup("Height", ["A", "B"], span, ylabel="z")
    plans = [Point("A", ends[0, :2], floor), Point("B", ends[1, :2], floor, side="right")]
    lifts = [Point(f"{'AB'[i]} z", (i, ends[i, 2]), heights, move="y", side=None) for i in range(2)]
    turn = slider("turn view", steps(10, 60, 1), 24)

    def seen(points: Numbers) -> np.ndarray:
        return on_paper((np.asarray(points) - span[0]) / (span[1] - span[0]) - 0.5, turn.value)

    def draw() -> Readout:
        a, b = (np.append(plan.xy, lift.xy[1]) for plan, lift in zip(plans, lifts, strict=True))
        origin, tips = np.full(3, span[0]), np.where(np.eye(3), span[1], span[0])
        room.fill(seen([origin, tips[0], (span[1], span[1], span[0]), tips[1]]), style.FAINT, alpha=0.4)
        room.segments(seen(origin), seen(tips), style.GREY, width=0.8)
        room.segments(seen([a, b]), seen([(*a[:2], span[0]), (*b[:2], span[0])]), style.GREY, width=1.2, dash="dotted")
        corners = np.where(np.tri(4, 3, -1), b, a)  # from a to b, changing one coordinate at a time
        for axis, colour in enumerate(AXIS_COLOURS):
            room.label(seen(tips[axis]), "xyz"[axis], colour, offset=(7, -5) if axis == 0 else (0, 9), bold=True)
            room.line(seen(corners[axis : axis + 2]), colour, width=3.5)
            floor.line(corners[axis : axis + 2, :2], colour, width=3)
        heights.line([(0, a[2]), (1, a[2])], style.GREY, width=1.2, dash="dotted")
        heights.line([(1, a[2]), (1, b[2])], AXIS_COLOURS[2], width=3)
        places = seen([a, b])
        room.line(places, style.EUCLIDEAN, width=2.5)
        room.dots(places, style.INK, size=9)
        outward = 10 if places[0, 0] <= places[1, 0] else -10  # each name keeps away from the other point
        room.label(places[0], "A", offset=(-outward, 8), bold=True, halo=True)
        room.label(places[1], "B", offset=(outward, 8), bold=True, halo=True)
        gaps = ", ".join(f"{name} {number(gap)}" for name, gap in zip("xyz", np.abs(b - a), strict=True))
        return [*distance_readings(a, b), f"The gaps: {gaps}."]

    return Explorer(
        sheet,
        [*plans, *lifts, turn],
        draw,
        "Two points in a room are joined by a straight line and by three legs, one along each of x, y and z. "
        "A floor plan shows the x and y legs, and a height scale shows the z leg.",
    )


def rotated(points: ArrayLike, degrees: float) -> np.ndarray:
    """The (x, y) points, turned anticlockwise about the origin."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.asarray(points) @ np.array([(cos, sin), (-sin, cos)])


def on_paper(points: np.ndarray, degrees: float) -> np.ndarray:
    """Points in space as seen from a little above, after turning the floor."""
    floor, tilt = rotated(points[..., :2], -degrees), math.radians(22)
    return np.stack([floor[..., 0], floor[..., 1] * math.sin(tilt) + points[..., 2] * math.cos(tilt)], axis=-1)


@plain_errors
def turning_grid(b: ArrayLike = (4, 0)) -> Explorer:
    """A stays at the origin and B stays put while the street grid turns under them."""
    reach = max(np.abs(span_of([0, *own_numbers(b, "b", (2,))], (-5, 5))))
    sheet = Sheet(1, 1.15)
    plane, chart = sheet.panels
    plane.setup("The streets turn", (-reach, reach), (-reach, reach), equal=True, axes=False)
    plane.ax.set(xlim=(-1.25 * reach, 1.25 * reach), ylim=(-1.25 * reach, 1.25 * reach))  # room for the taxi's corner
    chart.setup("Distance at every angle", (0, 90), (0, 2 * reach), "angle of the streets (degrees)")
    chart.ax.set_xticks(range(0, 91, 15))
    dashes = dict(zip(NAMES, zip(COLOURS, ["solid", "dashed", "dotted"], strict=True), strict=True))
    chart.key(dashes)
    end, angle = Point("B", b, plane, side="right"), slider("angle", steps(0, 90, 1), 20)
    origin, angles = np.zeros(2), range(0, 91, 3)
    streets = np.array([[(x, -2 * reach), (x, 2 * reach)] for x in np.arange(-4, 5) * reach / 2.5])
    streets = np.concatenate([streets, streets[..., ::-1]])

    def draw() -> Readout:
        along_streets = rotated(end.xy, -angle.value)
        plane.segments(rotated(streets[:, 0], angle.value), rotated(streets[:, 1], angle.value), style.FAINT, width=1)
        plane.line([origin, rotated((along_streets[0], 0), angle.value), end.xy], style.MANHATTAN, 2.5, "dashed")
        plane.line([origin, end.xy], style.EUCLIDEAN, width=2.5)
        plane.dots(origin, style.INK, size=9)
        plane.label(origin, "A", offset=(-10, 10), bold=True, halo=True)
        every_view = np.array([rotated(end.xy, -degrees) for degrees in angles])
        readings = distance_readings(origin, along_streets)
        for measure, reading in zip((euclidean, manhattan, chebyshev), readings, strict=True):
            chart.curve(angles, measure(origin, every_view), reading.colour, dash=dashes[reading.name][1])
            chart.dots((angle.value, reading.value), reading.colour, size=9)
        return readings

    return Explorer(
        sheet,
        [end, angle],
        draw,
        "A street grid is turned at an angle under two fixed points. A chart of distance against the angle "
        "shows a flat line for Euclidean distance, a hump for Manhattan and a dip for Chebyshev.",
    )
