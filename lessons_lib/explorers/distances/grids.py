"""Explorers for lesson 01 that move in whole steps: a taxi's streets and a king's board."""

import math
from itertools import combinations, islice, product

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.distances.readings import AXIS_COLOURS, distance_readings, gap_reading
from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Point,
    Reading,
    Readout,
    Sheet,
    own_numbers,
    plain_errors,
    slider,
    style,
)
from lessons_lib.metrics import chebyshev

EAST, NORTH = (1, 0), (0, 1)
MOST_KING_STEPS = 50  # a longer path is drawn through this many places


@plain_errors
def taxi_routes(b: ArrayLike = (3, 4)) -> Explorer:
    """Every shortest route along the streets from (0, 0) to `b`: two whole numbers up to 6."""
    sheet = Sheet(1, 1.15)
    city, strips = sheet.panels
    city.setup(
        "One route through the city", (0, 6), (0, 6), "blocks east", "blocks north", equal=True
    )
    city.ax.set(xticks=range(7), yticks=range(7))  # the grid lines are the streets
    city.ax.grid(linewidth=5, color=style.FAINT)
    strips.setup("The blocks it drives", (0, 12), (0, 10), axes=False)
    strips.ax.text(0, 8.4, "in the order driven", color=style.GREY)
    strips.ax.text(0, 3.9, "sorted: east first, then north", color=style.GREY)
    end = Point("B", _whole_point(b, "b", 0, 6), city, step=1, side="right")
    route = slider("route", [1], 1, play=True).add_class("explorer-wide")  # up to 924 stops

    def count_routes(_change: object = None) -> None:
        east, north = end.xy.astype(int)
        route.offer(range(1, math.comb(east + north, east) + 1))

    def draw() -> Readout:
        east, north = end.xy.astype(int)
        moves = taxi_moves(east, north, route.index)
        corners = np.cumsum([(0, 0), *moves], axis=0)
        axis_of_move = moves[:, 1]
        for axis in (0, 1):
            along = axis_of_move == axis
            city.segments(corners[:-1][along], corners[1:][along], AXIS_COLOURS[axis], width=4)
        city.dots((0, 0), style.INK, size=9)
        city.label((0, 0), "A", offset=(-10, 10), bold=True, halo=True)
        _draw_arrows(strips, axis_of_move, height=7)
        _draw_arrows(strips, np.sort(axis_of_move), height=2.5)

        unit = "block" if len(moves) == 1 else "blocks"
        formula = f"{east} east + {north} north"
        return [
            Reading("Length of this route", formula, len(moves), style.MANHATTAN, 0, unit),
            Reading("Number of shortest routes", "", len(route.options), digits=0),
        ]

    count_routes()
    east, north = end.xy.astype(int)
    route.index = _route_with_most_turns(east, north)
    for control in end.widgets:
        control.observe(count_routes, "value")
    return Explorer(
        sheet,
        [route, end],
        draw,
        "A taxi route zigzags along a street grid from A to B. Beside it, its blocks are laid in "
        "a row, first in the order driven and then sorted into east and north. The two rows have "
        "the same length.",
    )


def taxi_moves(east: int, north: int, which: int) -> np.ndarray:
    """The one-block moves of a shortest route. Routes differ only in which moves go east."""
    turns = range(east + north)
    eastward = next(islice(combinations(turns, east), which, None))
    return np.array([EAST if turn in eastward else NORTH for turn in turns]).reshape(-1, 2)


def _route_with_most_turns(east: int, north: int) -> int:
    routes = [taxi_moves(east, north, which) for which in range(math.comb(east + north, east))]
    return int(np.argmax([np.count_nonzero(np.diff(moves[:, 0])) for moves in routes]))


def _draw_arrows(strips: Panel, axis_of_move: np.ndarray, height: float) -> None:
    """A row of tiles, one for each move. They grow when there are few."""
    width = strips.x[1] / max(len(axis_of_move), 7)
    for axis, arrow in enumerate("→↑"):
        middles = (np.flatnonzero(axis_of_move == axis) + 0.5) * width
        tiles = np.column_stack([middles, np.full(len(middles), height)])
        strips.dots(tiles, AXIS_COLOURS[axis], "s", size=round(23 * width))
        strips.label(tiles, arrow, style.PAPER, size=round(13 * width), bold=True)


@plain_errors
def king_on_a_board(king: ArrayLike = (2, 2), flag: ArrayLike = (7, 5)) -> Explorer:
    """How many moves a chess king needs to reach each square. Columns and rows run from 1 to 8."""
    sheet = Sheet(1, height=400)
    [board] = sheet.panels
    span = (0.85, 8.15)  # with the panel's margin, this is just the board
    board.setup("Moves from the king to each square", span, span, "x", "y", equal=True)
    board.ax.set(xticks=range(1, 9), yticks=range(1, 9))
    board.ax.grid(False)
    squares = np.array(list(product(range(1, 9), repeat=2)))
    edges, chequers = np.arange(0.5, 9), squares.sum(axis=1).reshape(8, 8) % 2
    board.ax.pcolormesh(edges, edges, chequers, cmap="Greys_r", vmin=-7, vmax=1.2)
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

        gaps = [gap_reading(axis, start.xy, end.xy) for axis in (0, 1)]
        *_, distance = distance_readings(start.xy, end.xy)
        unit = "move" if distance.value == 1 else "moves"
        uncoloured = [gap._replace(colour="transparent", digits=0) for gap in gaps]
        return [*uncoloured, distance._replace(digits=0, unit=unit)]

    return Explorer(
        sheet,
        [start, end],
        draw,
        "A chessboard with each square numbered by the moves a king needs to reach it. Equal "
        "numbers form square rings around the king. One shortest path to a flag goes diagonally "
        "and then straight.",
    )


def king_path(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Where a king stands after each move, closing both gaps at once for as long as it can."""
    gaps = np.abs(b - a)
    whole_moves = math.floor(gaps.max())
    moves_made = np.linspace(0, whole_moves, min(whole_moves, MOST_KING_STEPS) + 1)
    moves_made = np.union1d(moves_made, gaps)  # the bend and the end may fall between whole moves
    return a + np.sign(b - a) * np.minimum(moves_made[:, None], gaps)


def _whole_point(point: ArrayLike, name: str, low: int, high: int) -> np.ndarray:
    xy = own_numbers(point, name, (2,))
    if not np.isin(xy, range(low, high + 1)).all():
        wanted = f"two whole numbers from {low} to {high}"
        raise ValueError(f"`{name}` must be {wanted}, but it is {point!r}.")
    return xy
