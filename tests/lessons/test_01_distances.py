import math

import numpy as np
import pytest
from scipy.spatial import distance

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import distances as explore
from lessons_lib.explorers.distances.grids import taxi_moves
from lessons_lib.explorers.distances.two_points import squares_on_sides
from lessons_lib.explorers.engine import Panel
from tests.lessons.running import Add
from tests.lessons.support import assert_shows, put, shown


def where(explorer, name, axes="xy"):
    return [explorer.controls[f"{name} {axis}"].value for axis in axes]


def three(a, b):
    return {
        "Euclidean": math.dist(a, b),
        "Manhattan": distance.cityblock(a, b),
        "Chebyshev": distance.chebyshev(a, b),
    }


def gaps_and(measure, a, b):
    return {
        "Gap along x": abs(a[0] - b[0]),
        "Gap along y": abs(a[1] - b[1]),
        measure: three(a, b)[measure],
    }


def count_routes(east, north):
    return count_routes(east - 1, north) + count_routes(east, north - 1) if east and north else 1


def turned(explorer):
    b = complex(*where(explorer, "B")) * np.exp(-1j * np.radians(explorer.controls["angle"].value))
    return three((0, 0), (b.real, b.imag))


ORACLES = {
    explore.pythagoras: lambda e: gaps_and("Euclidean", where(e, "A"), where(e, "B")),
    explore.taxi_routes: lambda e: {
        "Length of this route": sum(where(e, "B")),
        "Number of shortest routes": count_routes(*where(e, "B")),
    },
    explore.king_on_a_board: lambda e: gaps_and("Chebyshev", where(e, "king"), where(e, "flag")),
    explore.three_routes: lambda e: three(where(e, "A"), where(e, "B")),
    explore.three_dimensions: lambda e: three(where(e, "A", "xyz"), where(e, "B", "xyz")),
    explore.turning_grid: turned,
}

INSTRUCTIONS = [
    Add("add a fourth bar", "explore.three_routes(a=(-20, 5), b=(40, 30), distance=my_euclidean)"),
]
SAME_RESULT = {"playlist": ["sum to mean"]}

ride, goal, songs = map(Workbook(1).given, ["taxi", "twice", "songs"])
WRONG = {
    "crow": [
        (lambda a, b: sum((a - b) ** 2), "square root is missing"),
        (lambda a, b: np.sqrt(sum(a - b) ** 2), "added before they were squared"),
        (lambda a, b: math.hypot(a[0] - b[0], a[1] - b[1]), "Only two coordinates"),
        (lambda a, b: sum((a - b) ** 2) ** 1 / 2, "Python reads"),
        (lambda a, b: 5, "`a = [2, 2]`, `b = [2, 2]`, expected `0` but got `5`"),
    ],
    "taxi": [
        (sum(ride.b) - sum(ride.a), "absolute value"),
        (math.dist(ride.a, ride.b), "straight line"),
    ],
    "king": [
        (lambda a, b: abs(max(a - b)), "too late"),
        (lambda a, b: sum(abs(a - b)), "as the taxi does"),
    ],
    "twice": [
        ((goal.a[0] + goal.moves, goal.a[1]), "Manhattan is"),
        (goal.moves, "a list of 2 numbers"),
    ],
    "songs": [
        (sum((songs.a - songs.b) ** 2), "square root"),
        (sum(abs(songs.a - songs.b)), "Manhattan"),
    ],
    "playlist": [
        (lambda song, rows: np.argmin([math.dist(song, row) for row in rows]), "Euclidean"),
        (lambda song, rows: min(sum(abs(song - row)) for row in rows), "smallest distance"),
        (lambda song, rows: np.argmin([sum(song - row) for row in rows]), "absolute value"),
        (lambda song, rows: 0, "inside the loop"),
    ],
}


def test_own_points_are_kept_exactly_and_an_own_function_gets_a_reading():
    a, b = (-20.123, 5), (40, 3000.5)
    explorer = explore.three_routes(a, b, distance=lambda a, b: b[0] - a[0])
    assert_shows(explorer, three(a, b) | {"Your function": 60.123})


def test_an_unwritten_function_is_explained_and_the_rest_still_shows():
    explorer = explore.three_routes(distance=lambda a, b: ...)
    assert shown(explorer)["Manhattan"] == "11.00"
    assert "gives nothing back yet" in explorer.readout[-1]


def test_all_35_taxi_routes_differ_and_arrive():
    routes = [taxi_moves(3, 4, which) for which in range(35)]
    assert len({route.tobytes() for route in routes}) == 35
    assert all(route.sum(axis=0).tolist() == [3, 4] for route in routes)


def test_the_drawn_squares_have_the_areas_of_their_labels():
    def area(corners):
        return math.dist(corners[0], corners[1]) * math.dist(corners[1], corners[2])

    assert [area(square) for square in squares_on_sides(3, 4)] == pytest.approx([9, 16, 25])


def drawn(monkeypatch, explorer, method):
    """The arguments of each call to one drawing method, for one picture."""
    calls = []
    monkeypatch.setattr(Panel, method, lambda _, *given, **look: calls.append((*given, look)))
    assert shown(explorer)
    return calls


@pytest.mark.parametrize(("b", "areas"), [((5, 6), "9 16 25"), ((8, 10), "36 64 100")])
def test_the_squares_fill_their_panel_and_hold_as_many_tiles_as_they_say(monkeypatch, b, areas):
    explorer = explore.pythagoras(b=b)
    squares = [corners for corners, *_ in drawn(monkeypatch, explorer, "fill")[-3:]]
    assert np.abs(squares).max() == pytest.approx(1)
    rulings = [len(starts) for starts, *_ in drawn(monkeypatch, explorer, "segments")]
    assert [str((lines // 2 + 1) ** 2) for lines in rulings] == areas.split()
    assert [text for _, text, *_ in drawn(monkeypatch, explorer, "label")[:3]] == areas.split()


def test_even_a_tiny_square_shows_its_area(monkeypatch):
    labels = drawn(monkeypatch, explore.pythagoras(b=(2.3, 7.2)), "label")
    assert {"0.09", "27.04", "27.13"} <= {text for _, text, *_ in labels}


def test_the_taxi_starts_on_the_zigzag_and_has_a_street_at_every_block():
    explorer = explore.taxi_routes()
    assert taxi_moves(3, 4, explorer.controls["route"].index)[:, 0].tolist() == [
        0,
        1,
        0,
        1,
        0,
        1,
        0,
    ]
    city = explorer.sheet.panels[0].ax
    assert list(city.get_xticks()) == list(city.get_yticks()) == list(range(7))


@pytest.mark.parametrize(("far", "ending"), [(0, "s"), (1, ""), (2, "s")])
def test_one_block_and_one_move_are_singular(far, ending):
    assert put(explore.taxi_routes((far, 0)), {}).readout[0].unit == "block" + ending
    assert (
        put(explore.king_on_a_board((1, 1), (1 + far, 1 + far)), {}).readout[-1].unit
        == "move" + ending
    )


@pytest.mark.parametrize("b", [(4, 5, 5), (6, 5, 5)])
def test_the_names_in_space_point_away_from_each_other(monkeypatch, b):
    labels = drawn(monkeypatch, explore.three_dimensions((5, 5, 5), b), "label")
    left, right = sorted(
        (at[0], look["offset"][0]) for at, text, *_, look in labels[3:5] if text in "AB"
    )
    assert left[1] < 0 < right[1]


def test_a_king_off_the_board_is_refused():
    with pytest.raises(ValueError, match="whole numbers from 1 to 8"):
        explore.king_on_a_board(king=(0, 2.5))


def test_the_kings_moves_change_only_in_the_top_row():
    explorer = explore.king_on_a_board()
    moves = [shown(put(explorer, {"flag y": row}))["Chebyshev"] for row in range(1, 9)]
    assert "".join(moves) == "55555556"


def test_the_taxi_is_worst_off_at_45_degrees_where_the_king_is_best_off():
    explorer = explore.turning_grid()
    screens = [shown(put(explorer, {"angle": angle})) for angle in range(0, 91, 5)]
    at_45 = {"Euclidean": "4.00", "Manhattan": "5.66", "Chebyshev": "2.83"}
    assert max(screens, key=lambda screen: float(screen["Manhattan"])) == at_45
    assert min(screens, key=lambda screen: float(screen["Chebyshev"])) == at_45


@pytest.mark.parametrize("b", [(4, 0), (0.001, 0.002), (51.507, -0.128), (-3e6, 4e6)])
def test_own_points_of_any_size_are_measured_and_the_turning_grid_is_filled(b):
    for make in (explore.pythagoras, explore.three_routes):
        explorer = make(a=np.multiply(b, 0.999), b=b)
        assert_shows(explorer, ORACLES[make](explorer))
        assert float(shown(explorer)["Euclidean"]) > 0
    explorer = explore.turning_grid(b)
    assert_shows(explorer, turned(explorer))
    assert math.hypot(*b) / np.ptp(explorer.sheet.panels[0].x) == pytest.approx(0.8)
