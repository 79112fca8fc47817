"""Explorers for lesson 02 in which the power p changes."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.drawing.balls import ball_edge
from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Point,
    Reading,
    Readout,
    Sheet,
    distance_formula,
    equal_spans_of,
    number,
    own_numbers,
    plain_errors,
    slider,
    steps,
    style,
    yours,
)
from lessons_lib.metrics import minkowski

ORIGIN = np.zeros(2)
POWERS = [*steps(0.5, 3, 0.1), 3.5, 4, 5, 6, 8, 10, 15, 30, math.inf]
FAMOUS = {
    1: ("Manhattan", style.MANHATTAN),
    2: ("Euclidean", style.EUCLIDEAN),
    math.inf: ("Chebyshev", style.CHEBYSHEV),
}
SHAPES = ("D", "o", "s")  # each famous p is marked by the shape of its ball
NOT_AT_INFINITY = "Your function is not used here: ∞ is where p heads, and not a number to use."


@plain_errors
def unit_ball(b: ArrayLike = (0.6, 0.8), distance: Callable | None = None) -> Explorer:
    """The points within 1 of the origin, for each p.

    Your own `distance(a, b, p)` gets a mark on the chart.
    """
    reach = max(1.2, np.abs(own_numbers(b, "b", (2,))).max())
    sheet = Sheet(1, 1.1, height=370)
    plane, chart = sheet.panels
    plane.setup("Within 1 of the origin", (-reach, reach), (-reach, reach), "x", "y", equal=True)
    for power, (_, colour) in FAMOUS.items():
        plane.ax.plot(*ball_edge(power).T, color=colour, linewidth=1, linestyle="dashed")
    places = [_dial(power) for power in POWERS]
    chart.setup("B's distance from the origin", (places[0], 1), (0, 4 * reach), "p")
    ticks = {"0.5": 0.5, "1": 1, "2": 2, "3": 3, "5": 5, "10": 10, "∞": math.inf}
    chart.ax.set_xticks([_dial(power) for power in ticks.values()], labels=ticks)
    chart.ax.axhline(1, color=style.GREY, linewidth=1, linestyle="dotted")
    names, colours = zip(*FAMOUS.values(), strict=True)
    chart.key(zip(names, zip(colours, SHAPES, strict=True), strict=True))
    p = slider("p", POWERS, 1.5, play=True)
    end = Point("B", b, plane, side="right", step=0.04 if reach < 2 else None)

    @lru_cache(maxsize=1)
    def at_every_p(point: tuple[float, ...]) -> dict[float, float]:
        return {power: minkowski(ORIGIN, point, power) for power in POWERS}

    def draw() -> Readout:
        lengths = at_every_p(tuple(end.xy))
        length = lengths[p.value]
        plane.fill(ball_edge(p.value)[::3], style.MINKOWSKI, alpha=0.15, edge=2.5)
        plane.line([ORIGIN, end.xy], style.GREY, width=1.2)
        plane.dots(ORIGIN, style.GREY, size=6)
        chart.curve(places, list(lengths.values()), style.MINKOWSKI)
        for power, colour, shape in zip(FAMOUS, colours, SHAPES, strict=True):
            chart.dots((_dial(power), lengths[power]), colour, shape, size=9)
        chart.dots((_dial(p.value), length), style.MINKOWSKI, size=15, hollow=True)
        where = "inside" if length < 1 else "outside"
        if round(length, 2) == 1:
            where = "on the edge of"
        name = f" With this p, Minkowski is {FAMOUS[p.value][0]}." if p.value in FAMOUS else ""
        readout: list[Reading | str] = [
            Reading("Minkowski", distance_formula(end.xy, p.value), length, style.MINKOWSKI),
            f"B is {where} the unit ball.{name}",
        ]
        if distance and p.value == math.inf:
            readout.append(NOT_AT_INFINITY)
        elif distance:
            value, line = yours(distance, ORIGIN, end.xy, p.value)
            readout.append(line)
            if value is not None:
                chart.dots((_dial(p.value), value), style.YOURS, "X", size=10)
        return readout

    return Explorer(
        sheet,
        [end, p],
        draw,
        "The unit ball for one value of p is drawn over a dashed diamond, circle and square. "
        "Beside it, a curve shows point B's distance from the origin falling as p grows, from "
        "Manhattan through Euclidean to Chebyshev.",
    )


@plain_errors
def detour(a: ArrayLike = (0, 0), b: ArrayLike = (1, 1), c: ArrayLike = (1, 0)) -> Explorer:
    """From A to B directly, and by way of C. Every stop that would be a short cut is shaded."""
    starts = [own_numbers(a, "a", (2,)), own_numbers(b, "b", (2,)), own_numbers(c, "c", (2,))]
    x, y = equal_spans_of(starts, (-0.5, 1.5))
    sheet = Sheet(1, 1, height=370)
    plane, chart = sheet.panels
    plane.setup("Two ways from A to B", x, y, "x", "y", equal=True)
    plane.key(
        {
            "direct": (style.MINKOWSKI, "solid"),
            "detour": (style.GREY, "dashed"),
            "short cuts": (style.GOLD, "s"),
        }
    )
    chart.setup("Which is longer?", ["direct", "by way of C"], (0, 1.1))
    chart.ax.set_yticks([])
    plane.ax.locator_params(nbins=5)
    p = slider("p", steps(0.3, 3, 0.1), 0.5)
    places = plane.grid(45)
    step = (x[1] - x[0]) / 40
    points = [
        Point("A", a, plane, step=step),
        Point("B", b, plane, step=step, side="right"),
        Point("C", c, plane, step=step, side=None),
    ]

    def draw() -> Readout:
        a, b, c = (point.xy for point in points)
        direct, first, second = minkowski([a, a, c], [b, c, b], p.value)
        if p.value < 1:  # from 1 upwards there is never anything to shade
            rounding_error = 1e-9 * direct + 1e-300
            plane.shade(saving(a, b, places, p.value), rounding_error, style.GOLD, alpha=0.25)
        plane.line([a, c, b], style.GREY, width=2.5, dash="dashed")
        plane.line([a, b], style.MINKOWSKI, width=2.5)
        plane.label(c, "C", offset=(13, -11), bold=True, halo=True)
        _draw_trips(chart, direct, first, second)
        legs = f"{distance_formula(c - a, p.value)} + {distance_formula(b - c, p.value)}"
        return [
            Reading("Direct", distance_formula(b - a, p.value), direct, style.MINKOWSKI),
            Reading("By way of C", legs, first + second, style.GREY),
            _verdict(direct, first + second),
        ]

    return Explorer(
        sheet,
        [*points, p],
        draw,
        "A direct route from A to B and a detour by way of C, with a bar for the length of each. "
        "At p = 0.5 the detour is the shorter, and a shaded region shows every stop that "
        "would be a short cut.",
    )


def _draw_trips(chart: Panel, direct: float, first_leg: float, second_leg: float) -> None:
    """A bar for each trip, with the longer one as tall as the chart."""
    longer = max(direct, first_leg + second_leg) or 1
    trips = [([direct], style.MINKOWSKI), ([first_leg, second_leg], style.GREY)]
    for x, (legs, colour) in enumerate(trips):
        top = 0.0
        for leg in legs:
            bottom, top = top, top + leg / longer
            chart.box((x - 0.32, bottom), (x + 0.32, top), colour, alpha=0.55, edge=1.5)
        chart.label((x, top), number(sum(legs)), offset=(0, 9))


def _verdict(direct: float, by_detour: float) -> str:
    if math.isclose(by_detour, direct):
        return "The detour is just as long."
    barely = " by less than 0.01" if number(by_detour) == number(direct) else ""
    if by_detour > direct:
        return f"The detour is longer{barely}."
    return f"The detour is shorter{barely}, which no true distance allows."


def saving(a: ArrayLike, b: ArrayLike, stops: ArrayLike, p: float) -> np.ndarray:
    """How much shorter the trip from a to b becomes by calling at each stop.

    A true distance never saves anything.
    """
    return minkowski(a, b, p) - minkowski(a, stops, p) - minkowski(stops, b, p)


def _dial(p: float) -> float:
    """Where p goes on an axis that has room for infinity, at 1."""
    return 1 - 2 / (p + 2)
