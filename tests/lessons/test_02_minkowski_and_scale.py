import math
import statistics

import numpy as np
import pytest
from scipy.spatial import KDTree, distance
from scipy.stats import zscore

from lessons_lib.exercises import Workbook
from lessons_lib.explorers import minkowski_and_scale as explore
from lessons_lib.explorers.drawing.balls import ball_edge
from lessons_lib.explorers.engine import Panel
from lessons_lib.explorers.minkowski_and_scale.powers import POWERS, saving
from tests.lessons.running import Add
from tests.lessons.support import assert_shows, put, shown

CUSTOMERS = [(1.92, 72), (1.71, 88), (1.64, 64), (1.55, 52)]
CLOUD = np.random.RandomState(0).rand(200, 1000)


def apart(a, b, p):
    gaps = [abs(x - y) for x, y in zip(a, b, strict=True)]
    return max(gaps) if p == math.inf else math.fsum(gap**p for gap in gaps) ** (1 / p)


def two_ways(explorer):
    (a, b, c), p = (explorer.points[name].xy for name in "ABC"), explorer.controls["p"].value
    return {"Direct": apart(a, b, p), "By way of C": apart(a, c, p) + apart(c, b, p)}


def rescaled(explorer, known=CUSTOMERS):
    table = np.array([explorer.points["new"].xy, *known]) * (
        explorer.controls["multiply x by"].value,
        1,
    )
    if explorer.controls["standardise"].value:
        table /= [statistics.pstdev(column) for column in table[1:].T]
    far = {name: math.dist(table[0], row) for name, row in zip("ABCD", table[1:], strict=False)}
    return {f"To {name}": value for name, value in far.items()} | {"Nearest": min(far, key=far.get)}


def contrast(explorer, points=CLOUD):
    points, p = (
        np.array(points)[:, : explorer.controls["dimension"].value],
        explorer.controls["distance"].value,
    )
    distances = distance.cdist(
        points[:1], points[1:], {1: "cityblock", 2: "euclidean", math.inf: "chebyshev"}[p]
    )
    return {"Nearest ÷ farthest": distances.min() / distances.max()}


def good_matches(explorer):
    table = np.random.RandomState(0).uniform(-(3**0.5), 3**0.5, (50, 202))
    used = 2 + explorer.controls["extra features"].value
    good, found = (set(KDTree(table[:, :n]).query(np.zeros(n), 10)[1]) for n in (2, used))
    return {"Features used": used, "Good matches found": len(good & found)}


def nearest_row(new, table):
    return np.argmin([math.dist(new, row) for row in table])


INSTRUCTIONS = [
    Add("Once it passes", "explore.unit_ball(distance=my_minkowski)"),
    Add("Exercise 2: on the edge", "explore.unit_ball(b={{edge.b}})"),
]
SAME_RESULT = {"jacket": ["sum to mean", "sqrt to array"]}

ORACLES = {
    explore.irrelevant_features: good_matches,
    explore.unit_ball: lambda e: {
        "Minkowski": apart((0, 0), e.points["B"].xy, e.controls["p"].value)
    },
    explore.detour: two_ways,
    explore.changing_units: rescaled,
    explore.many_dimensions: contrast,
}

trip, noise = map(Workbook(2).given, ["shortcut", "drowned"])
WRONG = {
    "family": [
        (lambda a, b, p: sum((a - b) ** p) ** (1 / p), "absolute value"),
        (lambda a, b, p: (sum(abs(a - b)) ** p) ** (1 / p), "added before"),
        (lambda a, b, p: sum(abs(a - b) ** p) ** 1 / p, "brackets"),
        (lambda a, b, p: sum(abs(a - b) ** p), "root is missing"),
    ],
    "edge": [(1, "must grow"), (10, "must shrink"), (0, "starts at")],
    "shortcut": [
        (sum(trip.b), "That is the detour"),
        (apart((0, 0), trip.b, 0.5), "the direct trip"),
        (0, "square the total"),
        (sum(np.sqrt(trip.b)), "Square that"),
    ],
    "scale": [
        (lambda t: (t - t.mean(axis=0)) / t.std(), "share one standard deviation"),
        (lambda t: (t - t.mean()) / t.std(axis=0), "share one mean"),
    ],
    "drowned": [
        (noise.gap, "no extra features"),
        (noise.gap**2, "square roots are missing"),
        (math.sqrt(noise.extras / (noise.extras + noise.gap**2)), "divided by"),
        (math.sqrt(1 + noise.gap**2 / noise.extras), "times as far"),
    ],
    "jacket": [
        (nearest_row, "widest still decides"),
        (lambda new, table: nearest_row(new, zscore(table)), "new one was not"),
        (lambda new, table: nearest_row(zscore(new), zscore(table)), "its own mean"),
    ],
}


@pytest.mark.parametrize("p", [0.5, 1, 1.5, 2, 30, math.inf])
def test_the_drawn_edge_is_at_distance_one(p):
    assert [apart((0, 0), point, p) for point in ball_edge(p)] == pytest.approx([1] * 241)


@pytest.mark.parametrize(("p", "words"), [(1, "outside"), (2, "on the edge"), (math.inf, "inside")])
def test_the_ball_swells_past_b(p, words):
    assert words in put(explore.unit_ball(), {"p": p}).readout[-1]


def test_a_point_on_an_axis_has_one_distance_for_every_p():
    explorer = put(explore.unit_ball(), {"B x": 0})
    assert {shown(put(explorer, {"p": p}))["Minkowski"] for p in POWERS} == {"0.80"}


def test_an_own_distance_gets_a_reading_or_an_explanation():
    length = apart((0, 0), (30, -40.5), 1.5)
    assert_shows(
        explore.unit_ball((30, -40.5), apart), {"Minkowski": length, "Your function": length}
    )
    explorer = explore.unit_ball(distance=lambda a, b, p: ...)
    assert shown(explorer) == {"Minkowski": "1.12"}
    assert "gives nothing back yet" in explorer.readout[-1]


def test_an_own_distance_is_excused_at_infinity():
    assert "not used here" in put(explore.unit_ball(distance=apart), {"p": math.inf}).readout[-1]


def test_the_edge_goal_is_met_on_a_stop_and_the_readout_agrees_with_the_check():
    for seed in range(21):
        exercise = Workbook(2, seed).exercises["edge"]
        on_edge = [
            p for p in POWERS[:-1] if f"{apart((0, 0), exercise.given['b'], p):.2f}" == "1.00"
        ]
        assert on_edge
        assert on_edge == [p for p in POWERS[:-1] if exercise.judge(p).status == "right"]


def test_short_cuts_exist_only_below_one():
    a, b, *stops = np.random.default_rng(0).uniform(-1, 1, (500, 2))
    for p in (0.3, 0.5, 0.9, 1, 1.1, 2, 3):
        savings = saving(a, b, stops, p)
        assert savings == pytest.approx(
            [apart(a, b, p) - apart(a, c, p) - apart(c, b, p) for c in stops]
        )
        assert (savings.max() > 1e-9) == (p < 1)


@pytest.mark.parametrize(
    ("p", "c", "words"),
    [
        (0.9, (1, 0), "shorter"),
        (1, (0.3, 0.8), "just as long"),
        (1, (1.2, 0), "longer"),
        (2, (0.4, 0.4), "just as"),
        (1.1, (0.5, 0.55), "longer by less than 0.01"),
        (0.9, (0.5, 0.55), "shorter by less than 0.01"),
    ],
)
def test_the_detour_is_judged(p, c, words):
    assert words in put(explore.detour(c=c), {"p": p}).readout[-1]


def test_equal_trips_have_equal_labels_on_their_bars(monkeypatch):
    explorer, texts = put(explore.detour(c=(0.5, 0.5)), {"p": 2}), []
    monkeypatch.setattr(Panel, "label", lambda _, at, text, **look: texts.append(text))
    explorer.refresh()
    assert [text for text in texts if text not in "ABC"] == ["1.41", "1.41"]


def test_a_detour_takes_own_points():
    explorer = explore.detour((-200, 5), (40, 3000.5), (7, 7))
    assert explorer.points["B"].xy.tolist() == [40, 3000.5]
    assert_shows(explorer, two_ways(explorer))


def test_three_units_give_three_answers_and_standardising_gives_one():
    explorer = explore.changing_units()
    for standardise, winners in [(False, "ACB"), (True, "CCC")]:
        states = [
            {"multiply x by": factor, "standardise": standardise} for factor in (1, 100, 1000)
        ]
        assert "".join(shown(put(explorer, state))["Nearest"] for state in states) == winners


def test_own_customers_ties_and_coincident_points():
    flats = [(2, 900), (5, 1250.5), (3, 2000)]
    explorer = put(
        explore.changing_units(flats, (3, 1200), ("rooms", "rent in $ ($)")), {"standardise": True}
    )
    assert_shows(explorer, rescaled(explorer, flats))
    explorer = put(explore.changing_units([(1, 1), (1, 1)], (1, 1)), {"standardise": True})
    assert_shows(explorer, {"To A": 0, "To B": 0, "Nearest": "A and B"})


def test_every_distance_concentrates():
    explorer = explore.many_dimensions()
    for p in (1, 2, math.inf):
        few, many = (
            float(*shown(put(explorer, {"distance": p, "dimension": n})).values())
            for n in (2, 1000)
        )
        assert few < 0.05
        assert 0.85 < many < 0.95


def test_own_points_that_coincide_at_first_get_a_sentence():
    points = [(1, 1, 0), (1, 1, 2), (1, 1, 8)]
    explorer = explore.many_dimensions(points)
    assert shown(explorer) == {}
    assert "same place" in explorer.readout[0]
    assert_shows(put(explorer, {"dimension": 3}), {"Nearest ÷ farthest": 0.25})


def test_unusable_data_is_refused():
    with pytest.raises(ValueError, match="at least 3 rows"):
        explore.many_dimensions([(1, 2), (3, 4)])
    with pytest.raises(ValueError, match="2 names"):
        explore.changing_units(features="xy")


def test_the_balls_numbers_in_the_prose():
    explorer = explore.unit_ball()
    lengths = [shown(put(explorer, {"p": p}))["Minkowski"] for p in (1, 2, math.inf)]
    assert lengths == ["1.40", "1.00", "0.80"]


def test_in_metres_no_height_changes_who_is_nearest():
    explorer = explore.changing_units()
    heights = [height for _, height in explorer.controls["new x"].options]
    assert {shown(put(explorer, {"new x": height}))["Nearest"] for height in heights} == {"A"}


def test_irrelevant_features_bring_the_search_down_to_a_blind_pick():
    explorer = explore.irrelevant_features()
    screens = [shown(put(explorer, {"extra features": extras})) for extras in (0, 5, 200)]
    assert [screen["Good matches found"] for screen in screens] == ["10", "4", "2"]


@pytest.mark.parametrize(
    ("p", "dimension", "ratio"),
    [
        (2, 2, "0.03"),
        (2, 20, "0.45"),
        (2, 25, "0.54"),
        (2, 1000, "0.92"),
        (1, 1000, "0.90"),
        (math.inf, 1000, "0.93"),
    ],
)
def test_the_concentration_in_the_prose(p, dimension, ratio):
    explorer = put(explore.many_dimensions(), {"distance": p, "dimension": dimension})
    assert shown(explorer) == {"Nearest ÷ farthest": ratio}


@pytest.mark.parametrize(("place", "size"), [((0, 0), 0.001), ((51.507, -0.128), 0.01), (0, 1e6)])
def test_own_points_of_any_size_stand_apart_and_are_measured(place, size):
    a, b, c = np.add(place, size * np.array([(0, 0), (3, 4), (2, 1)]))
    explorer = explore.detour(a, b, c)
    assert_shows(explorer, two_ways(explorer))
    assert np.ptp(explorer.sheet.panels[0].x) < 10 * size
    explorer = explore.changing_units([a, b], c)
    assert_shows(explorer, rescaled(explorer, [a, b]))
    assert float(shown(explorer)["To A"]) > 0
    assert_shows(explore.unit_ball(b), {"Minkowski": apart((0, 0), b, 1.5)})
