"""Explorers for lesson 01 in which two points move freely over a map."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.distances.grids import king_path
from lessons_lib.explorers.distances.readings import (
    AXIS_COLOURS,
    COLOURS,
    DASHES,
    NAMES,
    distance_readings,
    gap_reading,
)
from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Point,
    Reading,
    Readout,
    Sheet,
    equal_spans_of,
    number,
    own_numbers,
    plain_errors,
    style,
    yours,
)
from lessons_lib.metrics import euclidean

MOST_TILES = 15  # along one side of a square: more could not be counted
SIDE_COLOURS = [*AXIS_COLOURS[:2], style.EUCLIDEAN]
LABELS_OUTSIDE: list[dict] = [  # where each square's area goes, if it does not fit inside
    {"offset": (0, -9)},
    {"offset": (4, 0), "align": "left"},
    {"offset": (-3, 7), "align": "right"},
]


@plain_errors
def pythagoras(a: ArrayLike = (2, 2), b: ArrayLike = (5, 6)) -> Explorer:
    """The straight line between two points is the long side of a right-angled triangle."""
    sheet = Sheet(1, 1.1, height=390)
    plane, areas = sheet.panels
    start, end = _two_points(plane, "The line and the two gaps", a, b)
    areas.setup("A square on each side, in close-up", (-1, 1), (-1, 1), equal=True, axes=False)

    def draw() -> Readout:
        a, b = start.xy, end.xy
        corner = (b[0], a[1])
        plane.fill([a, corner, b], style.GREY, alpha=0.15)
        plane.line([a, corner], AXIS_COLOURS[0], width=2.5, dash="dashed")
        plane.line([corner, b], AXIS_COLOURS[1], width=2.5, dash="dashed")
        plane.line([a, b], style.EUCLIDEAN, width=3)
        _draw_squares(areas, np.abs(b - a))
        return [gap_reading(0, a, b), gap_reading(1, a, b), distance_readings(a, b)[0]]

    return Explorer(
        sheet,
        [start, end],
        draw,
        "A straight line from A to B is the long side of a right-angled triangle. The squares on "
        "the two short sides have the same total area as the square on the long side.",
    )


def squares_on_sides(across: float, up: float) -> np.ndarray:
    """The corners of the squares on a right-angled triangle's base, upright and long side."""
    a, corner, b = np.array([(up, across), (up + across, across), (up + across, across + up)])
    sides = [(a, corner, (0, -across)), (corner, b, (up, 0)), (a, b, (-up, across))]
    return np.array([[first, last, last + out, first + out] for first, last, out in sides])


def _draw_squares(panel: Panel, gaps: np.ndarray) -> None:
    """The three squares with their areas, zoomed to fill a panel that runs from -1 to 1."""
    if not gaps.any():
        panel.label((0, 0), "A and B are in the same place.")
        return
    squares = squares_on_sides(*gaps)
    extent = squares.max(axis=(0, 1))
    zoom = 2 / extent.max()
    squares = (squares - extent / 2) * zoom
    lengths = [*gaps, euclidean((0, 0), gaps)]
    panel.fill([squares[0, 0], *squares[1, :2]], style.GREY, alpha=0.15)
    for side, (square, length) in enumerate(zip(squares, lengths, strict=True)):
        panel.fill(square, SIDE_COLOURS[side], edge=1.5)
        if lengths[-1] <= MOST_TILES:
            _rule_tiles(panel, square, length, SIDE_COLOURS[side])
        area = number(length**2)
        has_room = length * zoom > (len(area) + 1) / 13
        if has_room:
            panel.label(square.mean(axis=0), area, size=14, bold=True, halo=True)
        else:
            panel.label(square[2:].mean(axis=0), area, **LABELS_OUTSIDE[side])


def _rule_tiles(panel: Panel, square: np.ndarray, length: float, colour: str) -> None:
    """Rule a square into tiles of 1 by 1, so that its area can be counted."""
    shares = np.arange(1, length)[:, None] / length
    along, across = square[1] - square[0], square[3] - square[0]
    starts = square[0] + np.vstack([shares * along, shares * across])
    ends = square[0] + np.vstack([shares * along + across, shares * across + along])
    if len(starts):
        panel.segments(starts, ends, colour, width=0.6, alpha=0.5)


@plain_errors
def three_routes(
    a: ArrayLike = (1, 2), b: ArrayLike = (8, 6), distance: Callable | None = None
) -> Explorer:
    """Three distances between the same two points. Your own `distance(a, b)` gets a fourth bar."""
    sheet = Sheet(1, 1.35 if distance else 1.1, height=370)
    plane, chart = sheet.panels
    start, end = _two_points(plane, "Three routes", a, b)
    plane.key(zip(["crow", "taxi", "king"], zip(COLOURS, DASHES, strict=True), strict=True))
    bar_names = [*NAMES, "yours"] if distance else NAMES
    chart.setup("Three distances", bar_names, (0, 2.1 * (plane.x[1] - plane.x[0])))

    def draw() -> Readout:
        a, b = start.xy, end.xy
        plane.line([a, (b[0], a[1]), b], style.MANHATTAN, width=2.5, dash="dashed")
        plane.line([a, b], style.EUCLIDEAN, width=2.5)
        plane.line(king_path(a, b), style.CHEBYSHEV, width=3.5, dash="dotted")
        readout: list[Reading | str] = [*distance_readings(a, b)]
        if distance:
            readout.append(yours(distance, a, b)[1])
        bars = [line for line in readout if isinstance(line, Reading)]
        chart.bars([bar.value for bar in bars], [bar.colour for bar in bars])
        return readout

    return Explorer(
        sheet,
        [start, end],
        draw,
        "Points A and B are joined by a straight line, by a taxi's right-angled route and by a "
        "king's route. A bar chart compares the Euclidean, Manhattan and Chebyshev distances.",
    )


def _two_points(plane: Panel, title: str, a: ArrayLike, b: ArrayLike) -> tuple[Point, Point]:
    x, y = equal_spans_of([own_numbers(a, "a", (2,)), own_numbers(b, "b", (2,))])
    plane.setup(title, x, y, "x", "y", equal=True)
    return Point("A", a, plane), Point("B", b, plane, side="right")
