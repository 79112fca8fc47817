import math
from functools import cache, partial
from types import SimpleNamespace

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score

from lessons_lib.data import blobs, iris, moons, tilted_cloud
from lessons_lib.exercises import Workbook
from lessons_lib.explorers import clusters_and_components as explore
from lessons_lib.explorers.clusters_and_components import clusters, components
from lessons_lib.explorers.engine import remembered
from lessons_lib.models import kmeans, kmeans_steps, pca
from tests.lessons.running import Add
from tests.lessons.support import assert_shows, picture_of, put, shown

BLOBS, CLOUD = blobs()[0], tilted_cloud(30, spreads=(2.4, 0.9))
TAKE_A_FUNCTION = [(explore.moving_centres, "sse"), (explore.turning_line, "variance")]


def lloyd(points, centres, count):
    for _ in range(count):
        labels = cdist(points, centres).argmin(axis=1)
        centres = [
            points[labels == i].mean(axis=0) if i in labels else old
            for i, old in enumerate(centres)
        ]
    return cdist(points, centres, "sqeuclidean").min(axis=1).sum()


def stepping(explorer, points=BLOBS):
    starts, step = explorer.points["start"].xy, explorer.controls["step"].value
    return {"SSE now": lloyd(points, starts, step), "SSE at the end": lloyd(points, starts, 40)}


@cache
def polished_sse(name, k):
    """scikit-learn must find nothing to improve in the explorer's centres."""
    points = clusters.point_sets()[name]
    return KMeans(k, init=clusters.best_kmeans(points, k).centers, n_init=1).fit(points).inertia_


def choosing(explorer):
    sse, k = partial(polished_sse, explorer.controls["data"].value), explorer.controls["k"].value
    return {"SSE": sse(k)} | ({"Saved by the last centre": sse(k - 1) - sse(k)} if k > 1 else {})


def turning(explorer, points=CLOUD):
    (xx, xy), (_, yy) = np.cov(np.transpose(points))
    angle = math.radians(explorer.controls["angle"].value)
    kept = xx * math.cos(angle) ** 2 + xy * math.sin(2 * angle) + yy * math.sin(angle) ** 2
    total = xx + yy
    return {
        "Variance kept": kept,
        "Variance lost": total - kept,
        "Their sum": total,
        "Share kept": 100 * kept / total,
    }


ORACLES = {
    explore.moving_centres: stepping,
    explore.choosing_k: choosing,
    explore.turning_line: turning,
}

line, variances = Workbook(9).given("step"), Workbook(9).given("share").variances
spot = Workbook(9).given("shadow")
offset = np.subtract(spot.point, spot.mean)
position = offset @ (0.6, 0.8)
INSTRUCTIONS = [
    Add("explore.moving_centres(sse=my_sse)", "explore.moving_centres(sse=my_sse)"),
    Add("(variance=my_variance)", "explore.turning_line(variance=my_variance)"),
]
SAME_RESULT = {"move": ["sqrt to array", "sum to mean"]}  # the nearest centre stays the same
WRONG = {
    "move": [
        (lambda points, centres: cdist(points, centres).argmin(axis=1), "Now move"),
        (lambda points, centres: centres, "not moved"),
    ],
    "shadow": [
        ([position, offset @ offset - position**2], "square root"),
        ([position, math.hypot(*offset) - position], "squares of the sides"),
    ],
    "step": [
        ([sum(line.points[:3]), sum(line.points[3:])], "totals"),
        (np.mean(line.points), "a list of 2 numbers"),
        (
            [np.mean(line.points[:4]), np.mean(line.points[4:])],
            f"Check the point {line.points[3]}.",
        ),
        (
            [np.mean(line.points[:2]), np.mean(line.points[2:])],
            f"Check the point {line.points[2]}.",
        ),
    ],
    "sse": [
        (lambda p, c, labels: np.linalg.norm(p - c[labels], axis=1).sum(), "no square root"),
        (lambda p, c, labels: ((p - c[labels]) ** 2).mean(), "SSE is a sum"),
        (lambda p, c, labels: ((p - c[labels]) ** 2).sum(axis=1), "Add them up"),
    ],
    "stuck": [
        ([(0, 0), (10, 99)], "inside the picture"),
        ([(2.5, 3), (6.5, 6)], "ends with an SSE of 8"),
    ],
    "spread": [
        (lambda p, d: np.var(p @ d), "divides by n"),
        (lambda p, d: sum((p @ d) ** 2) / (len(p) - 1), "from the origin"),
    ],
    "share": [
        (sum(variances[:2]) / sum(variances), "fraction"),
        (100 * sum(variances[2:]) / sum(variances), "lost"),
    ],
}


def test_the_step_is_scikit_learns():
    def one_step(points, centres):
        return KMeans(len(centres), init=centres, n_init=1, max_iter=1).fit(points).cluster_centers_

    assert Workbook(9).exercises["move"].judge(one_step).status == "right"


def test_the_numbers_quoted_about_the_explorers():
    assert list(shown(explore.moving_centres()).values()) == ["707.8", "80.5"]
    stuck = explore.moving_centres(centres=[(2, 6), (2, 8), (4, 9)])
    assert shown(stuck)["SSE at the end"] == "348.7"
    explorer = explore.turning_line()
    kept = [shown(put(explorer, {"angle": angle}))["Share kept"] for angle in (0, 90, 40, 130)]
    assert kept == ["58.2", "41.8", "93.1", "6.9"]
    assert shown(explorer)["Their sum"] == "5.84"


def test_the_species_can_be_shown_and_change_no_cluster():
    flowers = iris()
    species = np.array(flowers.class_names)[flowers.targets]
    explorer = explore.choosing_k(pca(flowers.points).project(flowers.points, 2), classes=species)
    before = shown(explorer)
    assert "setosa" not in picture_of(explorer)
    assert shown(put(explorer, {"colour by class": True})) == before
    assert "setosa" in picture_of(explorer)
    with pytest.raises(ValueError, match="Give the `points`"):
        explore.choosing_k(classes=species)


@pytest.mark.parametrize(("make", "name"), TAKE_A_FUNCTION)
def test_a_corrected_function_shows_at_once(make, name, monkeypatch):
    shell = SimpleNamespace(execution_count=1)
    monkeypatch.setitem(remembered.__globals__, "get_ipython", lambda: shell)
    notebook = {"__name__": "__main__"}
    exec("def mine(*_): return 1", notebook)
    explorer = make(**{name: notebook["mine"]})
    assert float(shown(explorer)["Your function"]) == 1
    exec("def mine(*_): return 2", notebook)
    shell.execution_count += 1
    assert float(shown(explorer)["Your function"]) == 2


@pytest.mark.parametrize(("scale", "shift"), [(1e-3, 0), (1e-3, (51.507, -0.128)), (1e3, 0)])
def test_own_points_in_any_units_get_enough_digits(scale, shift):
    points = BLOBS * scale + shift
    sse = shown(put(explore.choosing_k(points), {"k": 3}))["SSE"]
    assert float(sse) == pytest.approx(80.5 * scale**2, rel=0.02)
    kept = shown(explore.turning_line(points))["Variance kept"]
    assert float(kept) == pytest.approx(points[:, 0].var(ddof=1), rel=0.02)


def test_the_sse_never_rises_from_any_start():
    for starts in np.random.default_rng(0).uniform(0, 10, (30, 3, 2)):
        assert (np.diff([state.sse for state in kmeans_steps(BLOBS, starts)]) <= 1e-9).all()


def test_the_first_start_finds_the_blobs_and_the_suggested_one_gets_stuck():
    *_, end = kmeans_steps(BLOBS, explore.moving_centres().points["start"].xy)
    assert adjusted_rand_score(blobs()[1], end.labels) > 0.9
    assert lloyd(BLOBS, [(2, 6), (2, 8), (4, 9)], 40) > 4 * end.sse


def test_the_first_start_escapes_by_keeping_a_stray_point():
    run = list(kmeans_steps(BLOBS, explore.moving_centres().points["start"].xy))
    strays = [np.sum((state.labels != 2) & (blobs()[1] != 2)) for state in run]
    assert 1 <= min(strays) <= max(strays[1:3]) <= 2
    assert strays[2:] == sorted(strays[2:])


def test_the_elbows_are_where_the_lesson_says():
    falls = {
        name: -np.diff([clusters.best_kmeans(points, k).sse for k in range(1, 9)])
        for name, points in clusters.point_sets().items()
    }
    assert falls["three blobs"][1:3].round().tolist() == [272, 14]
    assert falls["five blobs"][3] > 5 * falls["five blobs"][4]
    assert all((fall > 0).all() for fall in falls.values())


def test_two_clusters_cut_through_the_moons():
    assert (
        adjusted_rand_score(
            moons(80)[1], clusters.best_kmeans(clusters.point_sets()["two moons"], 2).labels
        )
        < 0.5
    )


def test_two_clusters_of_flowers_are_one_species_against_two():
    flowers = iris()
    found = kmeans(pca(flowers.points).project(flowers.points, 2), 2)
    assert adjusted_rand_score(flowers.targets == 0, found.labels) > 0.9


def test_the_best_angle_is_the_first_component_and_the_worst_is_at_right_angles():
    kept = [
        components.kept_and_lost(CLOUD, components.direction_at(degrees))[0]
        for degrees in range(180)
    ]
    assert components.direction_at(np.argmax(kept)) == pytest.approx(
        pca(CLOUD).components[0], abs=0.01
    )
    assert np.argmin(kept) - np.argmax(kept) == 90


def test_own_points_and_functions_are_used():
    points = np.array([(150, 50), (152, 55), (180, 90), (185, 80.5)])
    explorer = put(
        explore.moving_centres(points, [(150, 60), (160, 60)], lambda p, c, labels: c[0, 0]),
        {"step": 1},
    )
    assert_shows(explorer, stepping(explorer, points) | {"Your function": 151})
    explorer = put(explore.turning_line(points, lambda p, d: d[0]), {"angle": 60})
    assert_shows(explorer, turning(explorer, points) | {"Your function": 0.5})
    assert shown(explore.choosing_k(points))["SSE"] == "72.1"


@pytest.mark.parametrize(("make", "name"), TAKE_A_FUNCTION)
def test_an_unwritten_function_is_explained(make, name):
    explorer = make(**{name: lambda *_: ...})
    assert "Your function" not in shown(explorer)
    assert "gives nothing back yet" in explorer.readout[-1]


def test_own_points_fill_the_picture():
    flat = pca(iris().points).project(iris().points, 2)
    plane = explore.choosing_k(flat).sheet.panels[0]
    assert plane.ax.get_aspect() == 1
    assert (np.ptp(flat, axis=0) > (0.9 * np.ptp(plane.x), 0.5 * np.ptp(plane.y))).all()
    assert (flat > (plane.x[0], plane.y[0])).all() and (flat < (plane.x[1], plane.y[1])).all()
    assert shown(explore.moving_centres([(-300, 70)] * 4))["SSE now"] == "0.0"


def test_coincident_points_and_centres():
    same = [(3, 3)] * 4
    assert (
        shown(explore.moving_centres(same))["SSE now"]
        == shown(explore.choosing_k(same))["SSE"]
        == "0.0"
    )
    explorer = explore.moving_centres(centres=[(5, 5), (5, 5)])
    assert_shows(explorer, stepping(explorer))
    assert "no points stays" in explorer.readout[-1]
    with pytest.raises(ValueError, match="two different points"):
        explore.turning_line(same)
