"""Explorers for lesson 02: how the power p, the units and the dimension decide what is near."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.drawing.balls import ball_edge
from lessons_lib.explorers.engine import (
    Explorer,
    Point,
    Reading,
    Readout,
    Sheet,
    choice,
    distance_formula,
    number,
    own_numbers,
    plain_errors,
    slider,
    span_of,
    steps,
    style,
    switch,
    yours,
)
from lessons_lib.metrics import euclidean, minkowski
from lessons_lib.models import fit_scaler

ORIGIN = np.zeros(2)
POWERS = [*steps(0.5, 3, 0.1), 3.5, 4, 5, 6, 8, 10, 15, 30, math.inf]
FAMOUS = {
    1: ("Manhattan", style.MANHATTAN),
    2: ("Euclidean", style.EUCLIDEAN),
    math.inf: ("Chebyshev", style.CHEBYSHEV),
}
CUSTOMERS = ((1.92, 72), (1.71, 88), (1.64, 64), (1.55, 52))
DIMENSIONS = [*range(1, 11), 12, 15, 20, 25, 30, 40, 50, 70, 100, 150, 200, 300, 500, 700, 1000]


@plain_errors
def unit_ball(b: ArrayLike = (0.6, 0.8), distance: Callable | None = None) -> Explorer:
    """The points within 1 of the origin, for each p. Your own `distance(a, b, p)` gets a mark on the chart."""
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
    chart.key({name: (colour, shape) for (name, colour), shape in zip(FAMOUS.values(), "Dos", strict=True)})
    p, end = slider("p", POWERS, 1.5), Point("B", b, plane, side="right", step=0.04 if reach < 2 else None)

    @lru_cache(maxsize=1)
    def at_every_p(point: tuple[float, ...]) -> dict[float, float]:
        return {power: minkowski(ORIGIN, point, power) for power in POWERS}

    def draw() -> Readout:
        lengths = at_every_p(tuple(end.xy))
        length = lengths[p.value]
        plane.fill(ball_edge(p.value), style.MINKOWSKI, alpha=0.15, edge=2.5)
        plane.line([ORIGIN, end.xy], style.GREY, width=1.2)
        plane.dots(ORIGIN, style.GREY, size=6)
        chart.curve(places, list(lengths.values()), style.MINKOWSKI)
        for (power, (_, colour)), shape in zip(FAMOUS.items(), "Dos", strict=True):
            chart.dots((_dial(power), lengths[power]), colour, shape, size=9)
        chart.dots((_dial(p.value), length), style.MINKOWSKI, size=15, hollow=True)
        where = "on the edge of" if round(length, 2) == 1 else "inside" if length < 1 else "outside"
        name = f" With this p, Minkowski is {FAMOUS[p.value][0]}." if p.value in FAMOUS else ""
        readout: list[Reading | str] = [
            Reading("Minkowski", distance_formula(end.xy, p.value), length, style.MINKOWSKI),
            f"B is {where} the unit ball.{name}",
        ]
        if distance and p.value == math.inf:
            readout.append(
                "Your function is not used here: ∞ is where p heads, and not a number to put in the formula."
            )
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
        "The unit ball for one value of p is drawn over a dashed diamond, circle and square. Beside it, a curve "
        "shows point B's distance from the origin falling as p grows, from Manhattan through Euclidean to Chebyshev.",
    )


@plain_errors
def detour(a: ArrayLike = (0, 0), b: ArrayLike = (1, 1), c: ArrayLike = (1, 0)) -> Explorer:
    """From A to B directly, and by way of C. Every stop that would shorten the trip is shaded."""
    span = span_of([own_numbers(a, "a", (2,)), own_numbers(b, "b", (2,)), own_numbers(c, "c", (2,))], (-0.5, 1.5))
    sheet = Sheet(1, 1, height=370)
    plane, chart = sheet.panels
    plane.setup("Two ways from A to B", span, span, "x", "y", equal=True)
    plane.key({"direct": (style.MINKOWSKI, "solid"), "detour": (style.GREY, "dashed"), "short cuts": (style.GOLD, "s")})
    chart.setup("Which is longer?", ["direct", "by way of C"], (0, 1.1))
    chart.ax.set_yticks([])
    plane.ax.locator_params(nbins=5)
    p, places = slider("p", steps(0.3, 3, 0.1), 0.5), plane.grid(45)
    step = (span[1] - span[0]) / 40
    points = [
        Point("A", a, plane, step=step),
        Point("B", b, plane, step=step, side="right"),
        Point("C", c, plane, step=step, side=None),
    ]

    def draw() -> Readout:
        a, b, c = (point.xy for point in points)
        direct, first, second = minkowski([a, a, c], [b, c, b], p.value)
        if p.value < 1:  # from 1 upwards there is never anything to shade
            plane.shade(saving(a, b, places, p.value), 1e-9 * direct + 1e-300, style.GOLD, alpha=0.25)
        plane.line([a, c, b], style.GREY, width=2.5, dash="dashed")
        plane.line([a, b], style.MINKOWSKI, width=2.5)
        plane.label(c, "C", offset=(13, -11), bold=True, halo=True)
        longer = max(direct, first + second) or 1
        for x, low, high, colour in [
            (0, 0, direct, style.MINKOWSKI),
            (1, 0, first, style.GREY),
            (1, first, first + second, style.GREY),
        ]:
            chart.box((x - 0.32, low / longer), (x + 0.32, high / longer), colour, alpha=0.55, edge=1.5)
        chart.label((0, direct / longer), f"{direct:.2f}", offset=(0, 9))
        chart.label((1, (first + second) / longer), f"{first + second:.2f}", offset=(0, 9))
        return [
            Reading("Direct", distance_formula(b - a, p.value), direct, style.MINKOWSKI),
            Reading(
                "By way of C",
                f"{distance_formula(c - a, p.value)} + {distance_formula(b - c, p.value)}",
                first + second,
                style.GREY,
            ),
            _verdict(direct, first + second),
        ]

    return Explorer(
        sheet,
        [*points, p],
        draw,
        "A direct route from A to B and a detour by way of C, with a bar for the length of each. "
        "At p = 0.5 the detour is the shorter, and a shaded region shows every stop that would be a short cut.",
    )


def _verdict(direct: float, by_detour: float) -> str:
    if math.isclose(by_detour, direct):
        return "The detour is just as long."
    barely = " by less than 0.01" if f"{by_detour:.2f}" == f"{direct:.2f}" else ""
    if by_detour > direct:
        return f"The detour is longer{barely}."
    return f"The detour is shorter{barely}, which no true distance allows."


def saving(a: ArrayLike, b: ArrayLike, stops: ArrayLike, p: float) -> np.ndarray:
    """How much shorter the trip from a to b becomes by calling at each stop. A true distance never gives above 0."""
    return minkowski(a, b, p) - minkowski(a, stops, p) - minkowski(stops, b, p)


@plain_errors
def changing_units(
    points: ArrayLike = CUSTOMERS, new: ArrayLike = (1.7, 70), features: Sequence[str] = ("height (m)", "weight (kg)")
) -> Explorer:
    """Which of up to 8 points is nearest to a new one, as the first of their two features changes its unit?"""
    known = own_numbers(points, "points", (None, 2), most=8)
    if isinstance(features, str) or len(features) != 2:
        raise ValueError(f"`features` must be a list of 2 names, but it is {features!r:.60}.")
    everyone, names = np.vstack([known, own_numbers(new, "new", (2,))]), "ABCDEFGH"[: len(known)]
    sheet = Sheet(1, 1)
    table, seen = sheet.panels
    table.setup("What you see", span_of(everyone[:, 0]), span_of(everyone[:, 1]), *features)
    seen.setup("What the distance sees", (-1.15, 1.15), (-1.15, 1.15), equal=True)
    seen.ax.set(xticks=[0], yticks=[0], xticklabels=[], yticklabels=[], ylabel=features[1])
    newcomer = Point("new", new, table)
    factor = slider("multiply x by", [1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000], 1)
    standardise, circle, spreads = switch("standardise", False), ball_edge(2), fit_scaler(known).scale

    def draw() -> Readout:
        stretch = np.array([factor.value, 1])  # a standard deviation stretches with its feature
        offsets = (known - newcomer.xy) * stretch / (spreads * stretch if standardise.value else 1)
        distances = euclidean(ORIGIN, offsets)
        is_nearest = np.isclose(distances, distances.min(), rtol=1e-9, atol=0)
        zoom = 1 / (distances.max() or 1)
        seen.fill(circle * distances.min() * zoom, style.EUCLIDEAN, alpha=0.1, edge=1)
        for panel, centre, places in ((table, newcomer.xy, known), (seen, ORIGIN, offsets * zoom)):
            panel.segments(centre, places[is_nearest], style.EUCLIDEAN)
            panel.dots(places[~is_nearest], style.GREY, "s", size=17)
            panel.dots(places[is_nearest], style.EUCLIDEAN, size=17)
            if panel is seen:
                panel.dots(centre, style.INK, size=7)  # under the names, so that it cannot hide the nearest's
            for name, place in zip(names, places, strict=True):
                panel.label(place, name, style.PAPER, size=9.5, bold=True)
        caption = f"{features[0]} × {factor.value:g}{', both standardised' * standardise.value}"
        seen.label((0, -1.2), caption, halo=True)
        readings = [
            Reading(f"To {name}", f"√({number(x)}² + {number(y)}²)", far, style.EUCLIDEAN if near else style.GREY)
            for name, (x, y), far, near in zip(names, np.abs(offsets), distances, is_nearest, strict=True)
        ]
        return [*readings, Reading("Nearest", "", " and ".join(np.array(list(names))[is_nearest]), style.EUCLIDEAN)]

    return Explorer(
        sheet,
        [factor, standardise, newcomer],
        draw,
        "A chart of two features shows a new point among some known ones. Beside it the same points are drawn with "
        "one scale for both axes: with height in metres they fall on an upright line, so that only weight counts.",
    )


@plain_errors
def many_dimensions(points: ArrayLike | None = None) -> Explorer:
    """Distances from the first point to all the others, using more and more features. The usual points are random."""
    cloud = np.random.RandomState(0).rand(200, 1000) if points is None else own_numbers(points, "points", (None, None))
    if len(cloud) < 3 or not 2 <= cloud.shape[1] <= 1000:
        raise ValueError(
            f"`points` needs at least 3 rows, of 2 to 1,000 features each, but its shape is {cloud.shape}."
        )
    counts = [count for count in DIMENSIONS if count < cloud.shape[1]] + [cloud.shape[1]]
    sheet = Sheet(1, 1.15)
    rings, chart = sheet.panels
    rings.setup("Each point at its distance", (-1, 1), (-1, 1), equal=True, axes=False)
    chart.setup("Nearest ÷ farthest", (0, math.log10(counts[-1])), (0, 1), "dimension")
    ticks = [count for count in (1, 3, 10, 30, 100, 300, 1000) if count <= counts[-1]]
    chart.ax.set_xticks(np.log10(ticks), labels=map(str, ticks))
    dimension = slider("dimension", counts, 2)
    measure = choice("distance", {FAMOUS[power][0]: power for power in (2, 1, math.inf)})
    turns = np.arange(len(cloud) - 1) * math.pi * (3 - math.sqrt(5))  # a sunflower's angle spreads the dots evenly
    directions, circle = np.column_stack([np.cos(turns), np.sin(turns)]), ball_edge(2)

    @lru_cache(maxsize=len(FAMOUS))
    def survey(p: float) -> tuple[np.ndarray, np.ndarray]:
        """A row of distances for each number of features, and each row's nearest as a share of its farthest."""
        rows = np.array([minkowski(cloud[0, :count], cloud[1:, :count], p) for count in counts])
        return rows, rows.min(axis=1) / np.where(rows.any(axis=1), rows.max(axis=1), np.nan)

    def draw() -> Readout:
        (rows, ratios), colour = survey(measure.value), FAMOUS[measure.value][1]
        distances, ratio = rows[dimension.index], ratios[dimension.index]
        near, far = distances.min(), distances.max()
        chart.curve(np.log10(counts), ratios, colour)
        rings.line(circle, style.GREY, width=1)
        if far == 0:
            return ["With these features, every point is in the same place."]
        rings.line(circle * ratio, style.GREY, width=1, dash="dashed")
        rings.dots(directions * distances[:, None] / far, colour, size=4.5)
        rings.dots(ORIGIN, style.INK, "X", size=11)
        chart.dots((math.log10(dimension.value), ratio), colour, size=11)
        return [Reading("Nearest ÷ farthest", f"{number(near, 3)} ÷ {number(far, 3)}", ratio, colour)]

    return Explorer(
        sheet,
        [dimension, measure],
        draw,
        "Dots surround one point, each at its distance from that point. In two dimensions some are close and some far. "
        "A curve shows the nearest distance as a share of the farthest, which climbs towards 1 as the dimension grows.",
    )


def _dial(p: float) -> float:
    """Where p goes on an axis that has room for infinity, at 1."""
    return 1 - 2 / (p + 2)
