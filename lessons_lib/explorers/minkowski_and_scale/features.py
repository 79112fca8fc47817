"""Explorers for lesson 02 in which features are added."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.drawing.balls import ball_edge
from lessons_lib.explorers.engine import (
    Explorer,
    Reading,
    Readout,
    Sheet,
    choice,
    number,
    own_numbers,
    plain_errors,
    slider,
    style,
)
from lessons_lib.explorers.minkowski_and_scale.powers import FAMOUS, ORIGIN
from lessons_lib.metrics import euclidean, minkowski

DIMENSIONS = [*range(1, 11), 12, 15, 20, 25, 30, 40, 50, 70, 100, 150, 200, 300, 500, 700, 1000]
EXTRA_FEATURES = [0, 1, 2, 3, 5, 10, 20, 50, 100, 200]
SEED = 0  # its curve is close to the average over many seeds
CUSTOMERS, MATCHES = 50, 10


@plain_errors
def many_dimensions(points: ArrayLike | None = None) -> Explorer:
    """Distances from the first point to all the others, using more and more features.

    The usual points are random.
    """
    if points is None:
        points = np.random.RandomState(0).rand(200, 1000)
    cloud = own_numbers(points, "points", (None, None))
    if len(cloud) < 3 or not 2 <= cloud.shape[1] <= 1000:
        wanted = "at least 3 rows, of 2 to 1,000 features each"
        raise ValueError(f"`points` needs {wanted}, but its shape is {cloud.shape}.")
    counts = [count for count in DIMENSIONS if count < cloud.shape[1]] + [cloud.shape[1]]
    sheet = Sheet(1, 1.15)
    rings, chart = sheet.panels
    rings.setup("Each point at its distance", (-1, 1), (-1, 1), equal=True, axes=False)
    chart.setup("Nearest ÷ farthest", (0, math.log10(counts[-1])), (0, 1), "dimension")
    ticks = [count for count in (1, 3, 10, 30, 100, 300, 1000) if count <= counts[-1]]
    chart.ax.set_xticks(np.log10(ticks), labels=map(str, ticks))
    dimension = slider("dimension", counts, 2, play=True)
    measure = choice("distance", {FAMOUS[power][0]: power for power in (2, 1, math.inf)})
    sunflower_angle = math.pi * (3 - math.sqrt(5))  # it spreads the dots evenly
    turns = np.arange(len(cloud) - 1) * sunflower_angle
    directions = np.column_stack([np.cos(turns), np.sin(turns)])
    circle = ball_edge(2)[::4]
    rings.ax.plot(*ball_edge(2).T, color=style.GREY, linewidth=1)
    rings.key(
        {
            "you": (style.INK, "X"),
            "nearest": (style.GREY, "dashed"),
            "farthest": (style.GREY, "solid"),
        }
    )

    @lru_cache(maxsize=len(FAMOUS))
    def survey(p: float) -> tuple[np.ndarray, np.ndarray]:
        """A row of distances for each number of features, and each row's nearest ÷ farthest."""
        rows = np.array([minkowski(cloud[0, :count], cloud[1:, :count], p) for count in counts])
        return rows, rows.min(axis=1) / np.where(rows.any(axis=1), rows.max(axis=1), np.nan)

    def draw() -> Readout:
        rows, ratios = survey(measure.value)
        _, colour = FAMOUS[measure.value]
        distances, ratio = rows[dimension.index], ratios[dimension.index]
        near, far = distances.min(), distances.max()
        chart.curve(np.log10(counts), ratios, colour)
        if far == 0:
            return ["With these features, every point is in the same place."]
        rings.line(circle * ratio, style.GREY, width=1, dash="dashed")
        rings.dots(directions * distances[:, None] / far, colour, size=4.5)
        rings.dots(ORIGIN, style.INK, "X", size=11)
        chart.dots((math.log10(dimension.value), ratio), colour, size=11)
        return [
            Reading("Nearest ÷ farthest", f"{number(near, 3)} ÷ {number(far, 3)}", ratio, colour)
        ]

    return Explorer(
        sheet,
        [dimension, measure],
        draw,
        "Dots surround one point, each at its distance from that point. In two dimensions some "
        "are close and some far. A curve shows the nearest distance as a share of the farthest, "
        "which climbs towards 1 as the dimension grows.",
    )


@plain_errors
def irrelevant_features() -> Explorer:
    """Which customers seem nearest to a new one, as features that mean nothing are added?"""
    # Each column is a standardised feature. The new customer is average in every one.
    reach = math.sqrt(3)  # numbers spread evenly up to here have a standard deviation of 1
    size = (CUSTOMERS, 2 + EXTRA_FEATURES[-1])
    table = np.random.RandomState(SEED).uniform(-reach, reach, size)
    bodies = table[:, :2]
    found = [_nearest_to_average(table[:, : 2 + extra]) for extra in EXTRA_FEATURES]
    most_alike = found[0]
    still_found = [np.isin(rows, most_alike).sum() for rows in found]

    sheet = Sheet(1, 1.1, height=380)
    shop, chart = sheet.panels
    span = (-reach, reach)
    shop.setup(
        "The good matches are ringed",
        span,
        span,
        "height (standardised)",
        "weight (standardised)",
        equal=True,
    )
    shop.ax.plot(*bodies.T, "o", color=style.GREY, markersize=5, alpha=0.6)
    heights, weights = bodies[most_alike].T
    shop.ax.scatter(heights, weights, s=170, facecolor="none", edgecolor=style.INK)
    shop.key({"you": (style.INK, "X"), "found": (style.EUCLIDEAN, "o")})
    stops = range(len(EXTRA_FEATURES))
    chart.setup("Good matches found", (0, stops[-1]), (0, MATCHES), "irrelevant features")
    chart.ax.set_xticks(stops, labels=map(str, EXTRA_FEATURES))
    chart.ax.plot(stops, still_found, color=style.EUCLIDEAN, linewidth=2)
    extras = slider("extra features", EXTRA_FEATURES, 0, play=True)

    def draw() -> Readout:
        matches, good = bodies[found[extras.index]], still_found[extras.index]
        shop.segments(ORIGIN, matches, style.EUCLIDEAN, width=1, alpha=0.6)
        shop.dots(matches, style.EUCLIDEAN, size=8)
        shop.dots(ORIGIN, style.INK, "X", size=10)
        chart.dots((extras.index, good), style.EUCLIDEAN, size=11)
        return [
            Reading("Features used", f"2 + {extras.value}", 2 + extras.value, digits=0),
            Reading("Good matches found", "", good, style.EUCLIDEAN, 0, f"of {MATCHES}"),
        ]

    return Explorer(
        sheet,
        [extras],
        draw,
        "Fifty customers are plotted by height and weight, with rings round the ten who "
        "are most like a new one. A curve shows how few of those ten are still found by a search "
        "as irrelevant features are added.",
    )


def _nearest_to_average(table: np.ndarray) -> np.ndarray:
    """The rows of a standardised table that are nearest to its middle."""
    distances = euclidean(np.zeros(table.shape[1]), table)
    return np.argsort(distances)[:MATCHES]
