"""Explorers for lesson 01: the crow, the taxi and the king."""

import math
from collections.abc import Callable
from itertools import combinations, islice, product

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.distances.readings import AXIS_COLOURS, COLOURS, NAMES, distance_readings, gap_reading
from lessons_lib.explorers.distances.turned_views import three_dimensions, turning_grid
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
    slider,
    style,
    yours,
)
from lessons_lib.metrics import chebyshev, euclidean

__all__ = ["king_on_a_board", "pythagoras", "taxi_routes", "three_dimensions", "three_routes", "turning_grid"]


@plain_errors
def pythagoras(a: ArrayLike = (2, 2), b: ArrayLike = (5, 6)) -> Explorer:
    """The straight line between two points is the long side of a right-angled triangle."""
    sheet = Sheet(1, 1)
    plane, areas = sheet.panels
    start, end = _two_points(plane, "The line and the two gaps", a, b)
    side = plane.x[1] - plane.x[0]
    areas.setup("A square on each side", (-side, side), (-side, side), equal=True, axes=False)
    beside: list[dict] = [
        {"offset": (0, -9)},
        {"offset": (4, 0), "align": "left"},
        {"offset": (-3, 7), "align": "right"},
    ]

    def draw() -> Readout:
        gaps, distance = np.abs(end.xy - start.xy), euclidean(start.xy, end.xy)
        corner = (end.xy[0], start.xy[1])
        plane.line([start.xy, corner], AXIS_COLOURS[0], dash="dashed")
        plane.line([corner, end.xy], AXIS_COLOURS[1], dash="dashed")
        plane.line([start.xy, end.xy], style.EUCLIDEAN, width=3)
        zoom = 2 * side / max(gaps.sum() + gaps.max(), side * 2.2)  # shrinks only when the squares would not fit
        squares = np.array(squares_on_sides(*gaps * zoom))
        squares -= squares.max(axis=(0, 1)) / 2
        colours = [*AXIS_COLOURS[:2], style.EUCLIDEAN]
        for square, length, colour, outside in zip(squares, [*gaps, distance], colours, beside, strict=True):
            areas.fill(square, colour, edge=1.5)
            area = number(length**2)
            if length * zoom > side * (len(area) + 1) / 16:  # there is room for its digits
                areas.label(square.mean(axis=0), area)
            else:
                areas.label(square[2:].mean(axis=0), area, **outside)
        return [
            *(gap_reading(axis, start.xy, end.xy) for axis in range(2)),
            distance_readings(start.xy, end.xy)[0],
        ]

    return Explorer(
        sheet,
        [start, end],
        draw,
        "A straight line from A to B is the long side of a right-angled triangle. "
        "The squares on the two short sides have the same total area as the square on the long side.",
    )


def squares_on_sides(across: float, up: float) -> list[np.ndarray]:
    """The corners of the squares on a right-angled triangle's base, upright and long side, all at x, y >= 0."""
    a, corner, b = np.array([(up, across), (up + across, across), (up + across, across + up)])
    outward = [(0, -across), (up, 0), (-up, across)]
    return [
        np.array([p, q, q + out, p + out])
        for (p, q), out in zip([(a, corner), (corner, b), (a, b)], outward, strict=True)
    ]


@plain_errors
def taxi_routes(b: ArrayLike = (3, 4)) -> Explorer:
    """Every shortest route along the streets from (0, 0) to `b`, whose coordinates are whole numbers up to 6."""
    sheet = Sheet(1, 1.15)
    city, strips = sheet.panels
    city.setup("One route through the city", (0, 6), (0, 6), "blocks east", "blocks north", equal=True)
    city.ax.set(xticks=range(7), yticks=range(7))  # the grid lines are the streets
    city.ax.grid(linewidth=5, color=style.FAINT)
    strips.setup("The blocks it drives", (0, 12), (0, 10), axes=False)
    strips.ax.text(0, 8.2, "in the order driven", color=style.GREY)
    strips.ax.text(0, 4.2, "sorted: east first, then north", color=style.GREY)
    end = Point("B", _whole_point(b, "b", 0, 6), city, step=1, side="right")
    route = slider("route", [1], 1).add_class("explorer-wide")  # it has up to 924 stops

    def count_routes(_change: object = None) -> None:
        east, north = end.xy.astype(int)
        route.offer(range(1, math.comb(east + north, east) + 1))

    def draw() -> Readout:
        east, north = end.xy.astype(int)
        moves = taxi_moves(east, north, route.index)
        corners = np.cumsum([(0, 0), *moves], axis=0)
        for axis, arrow in enumerate("→↑"):
            along = moves[:, axis] == 1
            city.segments(corners[:-1][along], corners[1:][along], AXIS_COLOURS[axis], width=4)
            for y, places in ((6.5, np.flatnonzero(along)), (2.5, np.arange(along.sum()) + axis * east)):
                tiles = np.column_stack([places + 0.5, np.full(len(places), y + 0.5)])
                strips.dots(tiles, AXIS_COLOURS[axis], "s", size=24)
                strips.label(tiles, arrow, style.PAPER, size=14, bold=True)
        city.dots((0, 0), style.INK, size=9)
        city.label((0, 0), "A", offset=(-10, 10), bold=True, halo=True)
        unit = "block" if len(moves) == 1 else "blocks"
        return [
            Reading("Length of this route", f"{east} east + {north} north", len(moves), style.MANHATTAN, 0, unit),
            Reading("Number of shortest routes", "", len(route.options), digits=0),
        ]

    count_routes()
    east, north = end.xy.astype(int)
    every_route = [taxi_moves(east, north, which) for which in range(len(route.options))]
    route.index = int(np.argmax([np.count_nonzero(np.diff(moves[:, 0])) for moves in every_route]))  # the most turns
    for control in end.widgets:
        control.observe(count_routes, "value")
    return Explorer(
        sheet,
        [route, end],
        draw,
        "A taxi route zigzags along a street grid from A to B. Beside it, its blocks are laid in a row, "
        "first in the order driven and then sorted into east and north. The two rows have the same length.",
    )


def taxi_moves(east: int, north: int, which: int) -> np.ndarray:
    """The one-block moves of a shortest route. Routes differ only in which of their moves go east."""
    eastward = next(islice(combinations(range(east + north), east), which, None))
    return np.array([(1, 0) if move in eastward else (0, 1) for move in range(east + north)]).reshape(-1, 2)


@plain_errors
def king_on_a_board(king: ArrayLike = (2, 2), flag: ArrayLike = (7, 5)) -> Explorer:
    """How many moves a chess king needs to reach each square. Columns and rows run from 1 to 8."""
    sheet = Sheet(1, height=400)
    board = sheet.panels[0].setup(
        "Moves from the king to each square", (0.85, 8.15), (0.85, 8.15), "x", "y", equal=True
    )
    board.ax.set(xticks=range(1, 9), yticks=range(1, 9))
    board.ax.grid(False)
    squares = np.array(list(product(range(1, 9), repeat=2)))
    edges = np.arange(0.5, 9)
    board.ax.pcolormesh(edges, edges, squares.sum(axis=1).reshape(8, 8) % 2, cmap="Greys_r", vmin=-7, vmax=1.2)
    start = Point("king", _whole_point(king, "king", 1, 8), board, step=1, symbol="♚")
    end = Point("flag", _whole_point(flag, "flag", 1, 8), board, step=1, symbol="⚑")

    def draw() -> Readout:
        path, moves = king_path(start.xy, end.xy), chebyshev(start.xy, squares)
        board.line(path, style.CHEBYSHEV, width=3)
        board.dots(path, style.CHEBYSHEV, size=19)
        on_path = (squares[:, None] == path).all(axis=2).any(axis=1)
        for count in range(1, 8):
            board.label(squares[(moves == count) & ~on_path], str(count))
            board.label(squares[(moves == count) & on_path], str(count), style.PAPER, bold=True)
        gaps = [gap_reading(axis, start.xy, end.xy)._replace(colour="transparent", digits=0) for axis in range(2)]
        unit = "move" if len(path) == 2 else "moves"
        return [*gaps, distance_readings(start.xy, end.xy)[2]._replace(digits=0, unit=unit)]

    return Explorer(
        sheet,
        [start, end],
        draw,
        "A chessboard with each square numbered by the moves a king needs to reach it. Equal numbers form "
        "square rings around the king. One shortest path to a flag goes diagonally and then straight.",
    )


def king_path(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Where a king stands after each move, closing both gaps at once for as long as it can."""
    moves = chebyshev(a, b)
    made = np.union1d(np.linspace(0, math.floor(moves), min(math.floor(moves), 50) + 1), [moves, np.abs(b - a).min()])
    return a + np.sign(b - a) * np.minimum(made[:, None], np.abs(b - a))


@plain_errors
def three_routes(a: ArrayLike = (1, 2), b: ArrayLike = (8, 6), distance: Callable | None = None) -> Explorer:
    """Three distances between the same two points. Your own `distance(a, b)` gets a fourth bar."""
    sheet = Sheet(1, 1.35 if distance else 1.1, height=370)
    plane, chart = sheet.panels
    start, end = _two_points(plane, "Three routes", a, b)
    plane.key({"crow": (COLOURS[0], "solid"), "taxi": (COLOURS[1], "dashed"), "king": (COLOURS[2], "dotted")})
    chart.setup("Three distances", NAMES + ["yours"] * bool(distance), (0, 2.1 * (plane.x[1] - plane.x[0])))

    def draw() -> Readout:
        a, b = start.xy, end.xy
        plane.line([a, (b[0], a[1]), b], style.MANHATTAN, width=2.5, dash="dashed")
        plane.line([a, b], style.EUCLIDEAN, width=2.5)
        plane.line(king_path(a, b), style.CHEBYSHEV, width=3.5, dash="dotted")
        readings = distance_readings(a, b)
        value, line = yours(distance, a, b) if distance else (None, None)
        heights = [reading.value for reading in readings] + [value] * (value is not None)
        chart.bars(heights, [*COLOURS, style.YOURS][: len(heights)])
        return [*readings, line] if line else readings

    return Explorer(
        sheet,
        [start, end],
        draw,
        "Points A and B are joined by a straight line, by a taxi's right-angled route and by a king's route. "
        "A bar chart compares the Euclidean, Manhattan and Chebyshev distances.",
    )


def _two_points(plane: Panel, title: str, a: ArrayLike, b: ArrayLike) -> tuple[Point, Point]:
    x, y = equal_spans_of([own_numbers(a, "a", (2,)), own_numbers(b, "b", (2,))])
    plane.setup(title, x, y, "x", "y", equal=True)
    return Point("A", a, plane), Point("B", b, plane, side="right")


def _whole_point(point: ArrayLike, name: str, low: int, high: int) -> np.ndarray:
    xy = own_numbers(point, name, (2,))
    if not np.isin(xy, range(low, high + 1)).all():
        raise ValueError(f"`{name}` must be two whole numbers from {low} to {high}, but it is {point!r}.")
    return xy
