"""Explorers for lesson 01 in which something turns: a room in space, and a street grid."""

import math

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.distances.readings import (
    AXIS_COLOURS,
    COLOURS,
    DASHES,
    NAMES,
    distance_readings,
)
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
        room.fill(
            seen([origin, tips[0], (span[1], span[1], span[0]), tips[1]]), style.FAINT, alpha=0.4
        )
        room.segments(seen(origin), seen(tips), style.GREY, width=0.8)
        shadows = [(a[0], a[1], span[0]), (b[0], b[1], span[0])]
        room.segments(seen([a, b]), seen(shadows), style.GREY, width=1.2, dash="dotted")
        corners = np.array([a, (b[0], a[1], a[2]), (b[0], b[1], a[2]), b])
        for axis, colour in enumerate(AXIS_COLOURS):
            room.label(
                seen(tips[axis]),
                "xyz"[axis],
                colour,
                offset=(7, -5) if axis == 0 else (0, 9),
                bold=True,
            )
            room.line(seen(corners[axis : axis + 2]), colour, width=3.5)
            floor.line(corners[axis : axis + 2, :2], colour, width=3)
        heights.line([(0, a[2]), (1, a[2])], style.GREY, width=1.2, dash="dotted")
        heights.line([(1, a[2]), (1, b[2])], AXIS_COLOURS[2], width=3)
        places = seen([a, b])
        room.line(places, style.EUCLIDEAN, width=2.5)
        room.dots(places, style.INK, size=9)
        # Each name keeps away from the other point.
        outward = 10 if places[0, 0] <= places[1, 0] else -10
        room.label(places[0], "A", offset=(-outward, 8), bold=True, halo=True)
        room.label(places[1], "B", offset=(outward, 8), bold=True, halo=True)
        gaps = ", ".join(
            f"{name} {number(gap)}" for name, gap in zip("xyz", np.abs(b - a), strict=True)
        )
        return [*distance_readings(a, b), f"The gaps: {gaps}."]

    return Explorer(
        sheet,
        [*plans, *lifts, turn],
        draw,
        "Two points in a room are joined by a straight line and by three legs, one along each of "
        "x, y and z. A floor plan shows the x and y legs, and a height scale shows the z leg.",
    )


def rotated(points: ArrayLike, degrees: float) -> np.ndarray:
    """The (x, y) points, turned anticlockwise about the origin."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.asarray(points) @ np.array([(cos, sin), (-sin, cos)])


def on_paper(points: np.ndarray, degrees: float) -> np.ndarray:
    """Points in space as seen from a little above, after turning the floor."""
    floor, tilt = rotated(points[..., :2], -degrees), math.radians(22)
    up_the_page = floor[..., 1] * math.sin(tilt) + points[..., 2] * math.cos(tilt)
    return np.stack([floor[..., 0], up_the_page], axis=-1)


@plain_errors
def turning_grid(b: ArrayLike = (4, 0)) -> Explorer:
    """A stays at the origin and B stays put while the street grid turns under them."""
    origin, first_b = np.zeros(2), own_numbers(b, "b", (2,))
    block = euclidean(origin, first_b) / 4 or 1  # B starts four blocks from A
    (middle_x, middle_y), reach = first_b / 2, 2.5 * block
    x, y = (middle_x - reach, middle_x + reach), (middle_y - reach, middle_y + reach)
    farthest = euclidean(origin, np.abs(first_b) / 2 + reach)

    sheet = Sheet(1, 1.1, height=380)
    plane, chart = sheet.panels
    plane.setup("The streets turn", x, y, equal=True, axes=False)
    plane.key(zip(["crow", "taxi", "larger gap"], zip(COLOURS, DASHES, strict=True), strict=True))
    heights = (0, math.sqrt(2) * farthest)
    chart.setup("Distance at every angle", (0, 90), heights, "angle of the streets (degrees)")
    chart.ax.set_xticks(range(0, 91, 15))
    chart.key(zip(NAMES, zip(COLOURS, DASHES, strict=True), strict=True))
    end = Point("B", b, plane, side="right")
    angle = slider("angle", steps(0, 90, 1), 20, play=True)

    angles = range(0, 91, 3)
    turns = np.array([rotated(np.eye(2), -degrees) for degrees in angles])
    avenues = block * np.array([[(place, -7), (place, 7)] for place in range(-6, 7)])
    streets = np.concatenate([avenues, avenues[..., ::-1]])

    def draw() -> Readout:
        along_streets = rotated(end.xy, -angle.value)
        turned = rotated(streets, angle.value)
        plane.segments(turned[:, 0], turned[:, 1], style.FAINT, width=2)
        corner = rotated((along_streets[0], 0), angle.value)
        plane.fill([origin, corner, end.xy, end.xy - corner], style.MANHATTAN, alpha=0.08)
        plane.line([origin, corner, end.xy], style.MANHATTAN, width=3, dash="dashed")
        # The larger gap is marked on the far side of the rectangle, clear of the taxi's route.
        is_first_larger = abs(along_streets[0]) >= abs(along_streets[1])
        larger_gap = [end.xy - corner, end.xy if is_first_larger else origin]
        plane.line(larger_gap, style.CHEBYSHEV, width=3.5, dash="dotted")
        plane.line([origin, end.xy], style.EUCLIDEAN, width=3)
        plane.dots(origin, style.INK, size=9)
        plane.label(origin, "A", offset=(-10, 10), bold=True, halo=True)

        at_every_angle = end.xy @ turns
        readings = distance_readings(origin, along_streets)
        measures = (euclidean, manhattan, chebyshev)
        for measure, reading, dash in zip(measures, readings, DASHES, strict=True):
            chart.curve(angles, measure(origin, at_every_angle), reading.colour, dash=dash)
            chart.dots((angle.value, reading.value), reading.colour, size=9)
        return readings

    return Explorer(
        sheet,
        [end, angle],
        draw,
        "A street grid is turned at an angle under two fixed points. A chart of distance against "
        "the angle shows a flat line for Euclidean distance, a hump for Manhattan and a dip for "
        "Chebyshev.",
    )
