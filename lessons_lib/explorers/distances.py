"""Explorers for lesson 01: the crow, the taxi and the king."""

import math
from collections.abc import Callable
from itertools import combinations, islice, product

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import (
    Explorer,
    Numbers,
    Panel,
    Point,
    Reading,
    Readout,
    Sheet,
    distance_formula,
    number,
    own_numbers,
    slider,
    span_of,
    steps,
    style,
    yours,
)
from lessons_lib.metrics import chebyshev, euclidean, manhattan

NAMES = ["Euclidean", "Manhattan", "Chebyshev"]
COLOURS = [style.EUCLIDEAN, style.MANHATTAN, style.CHEBYSHEV]
AXIS_COLOURS = [style.PURPLE, style.GOLD, style.GREY]  # the gaps along x, y and z


def pythagoras(a: ArrayLike = (2, 2), b: ArrayLike = (5, 6)) -> Explorer:
    """The straight line between two points is the long side of a right-angled triangle."""
    sheet = Sheet(1, 1)
    plane, areas = sheet.panels
    start, end = _two_points(plane, "The line and the two gaps", a, b)
    side = plane.x[1] - plane.x[0]
    areas.setup("A square on each side", (0, 2 * side), (0, 2 * side), equal=True, axes=False)

    def draw() -> Readout:
        gaps, distance = np.abs(end.xy - start.xy), euclidean(start.xy, end.xy)
        corner = (end.xy[0], start.xy[1])
        plane.line([start.xy, corner], AXIS_COLOURS[0], dash="dashed")
        plane.line([corner, end.xy], AXIS_COLOURS[1], dash="dashed")
        plane.line([start.xy, end.xy], style.EUCLIDEAN, width=3)
        zoom = 2 * side / max(gaps.sum() + gaps.max(), side * 1.2)  # shrinks only when the squares would not fit
        for square, length, colour in zip(
            squares_on_sides(*gaps * zoom), [*gaps, distance], [*AXIS_COLOURS[:2], style.EUCLIDEAN], strict=True
        ):
            areas.fill(square, colour, edge=1.5)
            if length * zoom > side / 4:
                areas.label(square.mean(axis=0), number(length**2))
        return [
            *(_gap_reading(axis, start.xy, end.xy) for axis in range(2)),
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


def taxi_routes(b: ArrayLike = (3, 4)) -> Explorer:
    """Every shortest route along the streets from (0, 0) to `b`, whose coordinates are whole numbers up to 6."""
    sheet = Sheet(1, 1.15)
    city, strips = sheet.panels
    city.setup("One route through the city", (0, 6), (0, 6), "blocks east", "blocks north", equal=True)
    city.ax.grid(linewidth=5, color=style.FAINT)
    strips.setup("The blocks it drives", (0, 12), (0, 10), axes=False)
    strips.ax.text(0, 8.2, "in the order driven", color=style.GREY)
    strips.ax.text(0, 4.2, "sorted: east first, then north", color=style.GREY)
    end = Point("B", _whole_point(b, "b", 0, 6), city, step=1, side="right")
    route = slider("route", [1], 1)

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
        return [
            Reading("Length of this route", f"{east} east + {north} north", len(moves), style.MANHATTAN, 0, "blocks"),
            Reading("Number of shortest routes", "", len(route.options), digits=0),
        ]

    count_routes()
    route.index = len(route.options) // 2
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
        gaps = [_gap_reading(axis, start.xy, end.xy)._replace(colour="transparent", digits=0) for axis in range(2)]
        return [*gaps, distance_readings(start.xy, end.xy)[2]._replace(digits=0, unit="moves")]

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


def three_routes(a: ArrayLike = (1, 2), b: ArrayLike = (8, 6), distance: Callable | None = None) -> Explorer:
    """Three distances between the same two points. Your own `distance(a, b)` gets a fourth bar."""
    sheet = Sheet(1, 1.1, height=370)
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


def three_dimensions(a: ArrayLike = (1, 1, 1), b: ArrayLike = (5, 5, 8)) -> Explorer:
    """Two points in space. Each is dragged over the floor plan, and raised in the side view."""
    ends = np.array([own_numbers(a, "a", (3,)), own_numbers(b, "b", (3,))])
    span = span_of(ends)
    sheet = Sheet(1.5, 1.15, 0.4, height=310)
    room, floor, heights = sheet.panels
    room.setup("In space", (-0.75, 0.75), (-0.72, 0.72), equal=True, axes=False)
    floor.setup("From above", span, span, "x", "y", equal=True)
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
            room.label(seen(tips[axis]), "xyz"[axis], colour, offset=(7, -5), bold=True)
            room.line(seen(corners[axis : axis + 2]), colour, width=3.5)
            floor.line(corners[axis : axis + 2, :2], colour, width=3)
        heights.line([(0, a[2]), (1, a[2])], style.GREY, width=1.2, dash="dotted")
        heights.line([(1, a[2]), (1, b[2])], AXIS_COLOURS[2], width=3)
        room.line(seen([a, b]), style.EUCLIDEAN, width=2.5)
        room.dots(seen([a, b]), style.INK, size=9)
        room.label(seen(a), "A", offset=(-10, 8), bold=True, halo=True)
        room.label(seen(b), "B", offset=(10, 8), bold=True, halo=True)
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


def distance_readings(a: np.ndarray, b: np.ndarray) -> list[Reading]:
    """The three formulas, with the gaps between `a` and `b` written into them."""
    formulas = [distance_formula(b - a, p) for p in (2, 1, math.inf)]
    values = [euclidean(a, b), manhattan(a, b), chebyshev(a, b)]
    return [Reading(*line) for line in zip(NAMES, formulas, values, COLOURS, strict=True)]


def _gap_reading(axis: int, a: np.ndarray, b: np.ndarray) -> Reading:
    formula = f"|{number(a[axis])} − {number(b[axis])}|"
    return Reading(f"Gap along {'xy'[axis]}", formula, abs(a[axis] - b[axis]), AXIS_COLOURS[axis])


def _two_points(plane: Panel, title: str, a: ArrayLike, b: ArrayLike) -> tuple[Point, Point]:
    span = span_of([own_numbers(a, "a", (2,)), own_numbers(b, "b", (2,))])
    plane.setup(title, span, span, "x", "y", equal=True)
    return Point("A", a, plane), Point("B", b, plane, side="right")


def _whole_point(point: ArrayLike, name: str, low: int, high: int) -> np.ndarray:
    xy = own_numbers(point, name, (2,))
    if not np.isin(xy, range(low, high + 1)).all():
        raise ValueError(f"`{name}` must be two whole numbers from {low} to {high}, but it is {point!r}.")
    return xy
