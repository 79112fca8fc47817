"""Explorers for lesson 09: k-means, the choice of k, and the line that keeps the most variance."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.data import blobs, moons, tilted_cloud
from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Points,
    Reading,
    Readout,
    Sheet,
    choice,
    number,
    own_numbers,
    plain_errors,
    slider,
    span_of,
    steps,
    style,
    yours,
)
from lessons_lib.metrics import sum_of_squared_errors
from lessons_lib.models import Clustering, kmeans, kmeans_plus_plus, kmeans_steps

MOST_CLUSTERS = len(style.CLASS_COLOURS)
STEPS_SHOWN = 10
TRIES = 5  # starts for each k
KEPT, LOST = style.GREEN, style.SQUARED_ERROR


@plain_errors
def moving_centres(
    points: ArrayLike | None = None, centres: ArrayLike | None = None, sse: Callable | None = None
) -> Explorer:
    """k-means, a step at a time, from up to 8 starting `centres`. Your `sse(points, centres, labels)` is charted."""
    data = blobs()[0] if points is None else own_numbers(points, "points", (None, 2))
    if centres is None:
        centres = [(2, 9), (8, 9), (6, 1)] if points is None else kmeans_plus_plus(data, min(3, different_points(data)))
    centres = own_numbers(centres, "centres", (None, 2), most=MOST_CLUSTERS)
    top = max(next(kmeans_steps(data, centres)).sse, one_cluster_sse(data)) or 1
    sheet = Sheet(1, 1.1, height=380)
    plane, chart = sheet.panels
    _setup_plane(plane, "Points and centres", np.vstack([data, centres]))
    plane.key({"start (drag it)": (style.INK, "o"), "path": (style.INK, "solid"), "centre now": (style.INK, "*")})
    chart.setup("SSE at each step", (0, STEPS_SHOWN), (0, 1.1 * top), "step")
    if sse:
        chart.key({"SSE": (style.SQUARED_ERROR, "solid"), "your function": (style.YOURS, "dotted")})
    step, starts = slider("step", range(STEPS_SHOWN + 1), 0), Points("start", centres, plane, size=6)

    @lru_cache(maxsize=1)
    def run_from(places: tuple[float, ...]) -> list[Clustering]:
        return list(kmeans_steps(data, np.reshape(places, (-1, 2))))

    def draw() -> Readout:
        run = run_from(tuple(starts.xy.flat))
        states = [run[min(count, len(run) - 1)] for count in range(STEPS_SHOWN + 1)]
        now, heights = states[step.value], [state.sse for state in states]
        trails = np.array([state.centers for state in states[: step.value + 1]])
        _draw_clusters(plane, data, now, trails)
        _draw_sse_curve(chart, np.arange(STEPS_SHOWN + 1), heights, step.value)
        shares = " + ".join(number(share, 1) for share in cluster_sses(data, now))
        readout: list[Reading | str] = [
            Reading("SSE now", f"{shares} (cluster by cluster)", now.sse, style.SQUARED_ERROR, 1),
            Reading("SSE at the end", "", run[-1].sse, digits=1),
            f"From step {len(run) - 1} on, nothing moves.",
        ]
        if len(np.unique(now.labels)) < len(now.centers):
            readout[-1] = f"{readout[-1]} A centre with no points stays where it is."
        if sse:
            results = [yours(sse, data, state.centers, state.labels, digits=1) for state in states]
            values = np.array([value for value, _ in results], float)
            chart.curve(range(STEPS_SHOWN + 1), values, style.YOURS, width=4, dash="dotted")
            readout.append(results[step.value][1])
        return readout

    return Explorer(
        sheet,
        [step, starts],
        draw,
        "Each point is joined to its nearest centre, and the centres move from their starting places step by step. "
        "A chart shows the SSE falling at every step until it levels off.",
    )


@plain_errors
def choosing_k(points: ArrayLike | None = None, names: Sequence[str] = ("x", "y")) -> Explorer:
    """The best of five runs of k-means for each k. `names` label the axes."""
    sets = _shapes() if points is None else {"yours": own_numbers(points, "points", (None, 2))}
    most = min(MOST_CLUSTERS, *map(different_points, sets.values()))
    sheet = Sheet(1, 1.1)
    plane, chart = sheet.panels
    _setup_plane(plane, "The clusters found", np.vstack(list(sets.values())), names)
    chart.setup("SSE for each k", (1, MOST_CLUSTERS), (0, 1.1 * max(map(one_cluster_sse, sets.values())) or 1), "k")
    k = slider("k", range(1, most + 1), min(2, most))
    menus = [choice("data", list(sets))] if points is None else []

    @lru_cache(maxsize=len(sets))
    def clusterings(name: str) -> list[Clustering]:
        return [best_kmeans(sets[name], count) for count in range(1, most + 1)]

    def draw() -> Readout:
        name = menus[0].value if menus else "yours"
        found = clusterings(name)
        now, heights = found[k.value - 1], [clustering.sse for clustering in found]
        _draw_clusters(plane, sets[name], now)
        _draw_sse_curve(chart, np.arange(1, most + 1), heights, k.value - 1)
        total = Reading("SSE", "", now.sse, style.SQUARED_ERROR, 1)
        if k.value == 1:
            return [total, "With one cluster, the centre is the mean of all the points."]
        before = heights[k.value - 2]
        formula = f"{number(before, 2)} − {number(now.sse, 2)}"
        return [total, Reading("Saved by the last centre", formula, before - now.sse, digits=1)]

    return Explorer(
        sheet,
        [k, *menus],
        draw,
        "Points are coloured by the cluster that k-means puts them in. Beside them is the SSE for each number of "
        "clusters k, which falls steeply at first and then flattens.",
    )


@plain_errors
def turning_line(points: ArrayLike | None = None, variance: Callable | None = None) -> Explorer:
    """Shadows on a line through the mean. Your own `variance(points, direction)` gets a curve of its own."""
    data = tilted_cloud(30, spreads=(2.4, 0.9)) if points is None else own_numbers(points, "points", (None, 2))
    if different_points(data) < 2:
        raise ValueError("`points` needs at least two different points, because one point does not vary.")
    mean, total, angles = data.mean(axis=0), data.var(axis=0, ddof=1).sum(), steps(0, 180, 1)
    kept, lost = np.transpose([kept_and_lost(data, direction_at(degrees)) for degrees in angles])
    sheet = Sheet(1, 1.1, height=380)
    plane, chart = sheet.panels
    _setup_plane(plane, "Shadows on the line", data)
    plane.key({"point": (style.GREY, "o"), "shadow": (KEPT, "D"), "error": (LOST, "solid")})
    chart.setup("Kept and lost at every angle", (0, 180), (0, 1.1 * total), "angle of the line (degrees)")
    chart.ax.set_xticks(range(0, 181, 30))
    looks = {"kept": (KEPT, "solid"), "lost": (LOST, "dashed"), "their sum": (style.GREY, "solid")}
    for heights, (colour, dash) in zip([kept, lost, kept + lost], looks.values(), strict=True):
        chart.ax.plot(angles, heights, color=colour, linestyle=dash, linewidth=2)
    results = [yours(variance, data, direction_at(degrees)) for degrees in angles] if variance else []
    own_curve = np.array([value for value, _ in results], float)
    chart.key(looks | ({"yours": (style.YOURS, "dotted")} if variance else {}))
    angle, reach = slider("angle", angles, 0), 2 * (plane.x[1] - plane.x[0])

    def draw() -> Readout:
        at, direction = angle.index, direction_at(angle.value)
        shadows = shadows_on(data, direction)
        plane.line([mean - reach * direction, mean + reach * direction], KEPT, width=1.2)
        plane.segments(data, shadows, LOST, width=1)
        plane.dots(data, style.GREY, size=6)
        plane.dots(shadows, KEPT, "D", size=5.5)
        chart.curve(angle.value, [0, total], style.GREY, width=1, dash="dotted")
        chart.dots((angle.value, kept[at]), KEPT, "D", size=10)
        chart.dots((angle.value, lost[at]), LOST, size=10)
        if variance:
            chart.curve(angles, own_curve, style.YOURS, width=4, dash="dotted")
        n = len(data) - 1
        return [
            Reading("Variance kept", f"squared positions {number(kept[at] * n, 1)} / {n}", kept[at], KEPT),
            Reading("Variance lost", f"squared errors {number(lost[at] * n, 1)} / {n}", lost[at], LOST),
            Reading("Their sum", f"{number(kept[at], 3)} + {number(lost[at], 3)}", kept[at] + lost[at], style.GREY),
            Reading("Share kept", "", 100 * kept[at] / total, digits=1, unit="%"),
            *(line for _, line in results[at : at + 1]),
        ]

    return Explorer(
        sheet,
        [angle],
        draw,
        "A line passes through a tilted cloud of points, and each point is joined to its shadow on the line. "
        "As the line turns, the variance kept and the variance lost mirror each other, so their sum is level.",
    )


def different_points(points: np.ndarray) -> int:
    return len(np.unique(points, axis=0))


def one_cluster_sse(points: np.ndarray) -> float:
    return kmeans(points, 1).sse


def cluster_sses(points: np.ndarray, clustering: Clustering) -> np.ndarray:
    """What each cluster adds to the SSE."""
    centres, labels, _ = clustering
    return np.bincount(labels, np.sum((points - centres[labels]) ** 2, axis=1), minlength=len(centres))


def best_kmeans(points: np.ndarray, k: int) -> Clustering:
    """The run with the lowest SSE, with its clusters numbered from left to right so that colours change little."""
    best = min((kmeans(points, k, seed) for seed in range(TRIES)), key=lambda run: run.sse)
    order = np.argsort(best.centers[:, 0], kind="stable")
    return Clustering(best.centers[order], np.argsort(order)[best.labels], best.sse)


def direction_at(degrees: float) -> np.ndarray:
    """An arrow of length 1, turned anticlockwise from the x axis."""
    return np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])


def shadows_on(points: np.ndarray, direction: np.ndarray) -> np.ndarray:
    """The nearest place to each point on the line that runs through the points' mean in this direction."""
    mean = points.mean(axis=0)
    return mean + np.outer((points - mean) @ direction, direction)


def kept_and_lost(points: np.ndarray, direction: np.ndarray) -> tuple[float, float]:
    """The variance of the shadows, and their squared distances from the points, with the same divisor."""
    shadows = shadows_on(points, direction)
    return shadows.var(axis=0, ddof=1).sum(), sum_of_squared_errors(points, shadows) / (len(points) - 1)


def _shapes() -> dict[str, np.ndarray]:
    return {
        "three blobs": blobs()[0],
        "five blobs": blobs(60, ((2, 2), (8, 2.5), (5, 5), (2, 7.5), (7.5, 8)), 0.55)[0],
        "two moons": moons(80, 0.2)[0],
        "random scatter": np.random.default_rng(0).uniform(0.5, 9.5, (60, 2)),
    }


def _setup_plane(plane: Panel, title: str, points: np.ndarray, names: Sequence[str] = ("x", "y")) -> None:
    """Equal axes of equal length, each centred on its own coordinates."""
    if span_of(points) == (0, 10):
        side, middles = 10, (5, 5)
    else:
        side = 1.1 * np.ptp(points, axis=0).max() or np.ptp(span_of(points))
        middles = (points.min(axis=0) + points.max(axis=0)) / 2
    x, y = ((middle - side / 2, middle + side / 2) for middle in middles)
    plane.setup(title, x, y, *names, equal=True)


def _draw_clusters(plane: Panel, points: np.ndarray, clustering: Clustering, trails: np.ndarray | None = None) -> None:
    for label, centre in enumerate(clustering.centers):
        plane.segments(points[clustering.labels == label], centre, style.CLASS_COLOURS[label], width=0.7, alpha=0.3)
    plane.classes(points, clustering.labels, size=6.5 if len(points) <= 100 else 5)
    if trails is not None:
        plane.segments(trails[:-1], trails[1:], style.INK, width=1.4)
    for centre, colour in zip(clustering.centers, style.CLASS_COLOURS, strict=False):
        plane.dots(centre, colour, "*", size=17)
    plane.dots(clustering.centers, style.INK, "*", size=17, hollow=True)


def _draw_sse_curve(chart: Panel, xs: np.ndarray, heights: Sequence[float], at: int) -> None:
    """The whole curve, with a ring and a number at position `at`. A ring above the chart waits at its top."""
    chart.curve(xs, heights, style.SQUARED_ERROR)
    chart.dots(np.column_stack([xs, heights]), style.SQUARED_ERROR, size=6)
    place, above = (xs[at], min(heights[at], chart.y[1])), heights[at] > chart.y[1]
    chart.dots(place, style.INK, "^" if above else "o", size=13, hollow=True)
    on_right = xs[at] > 0.8 * chart.x[1]
    offset = (4, 15) if on_right else (9, 10)
    chart.label(place, f"{heights[at]:.1f}", offset=offset, align="right" if on_right else "left", halo=True)
