"""The explorer for lesson 02 in which a feature changes its unit."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.drawing.balls import ball_edge
from lessons_lib.explorers.engine import (
    Explorer,
    Point,
    Reading,
    Readout,
    Sheet,
    distance_formula,
    own_numbers,
    plain_errors,
    slider,
    span_of,
    style,
    switch,
)
from lessons_lib.metrics import euclidean
from lessons_lib.models import fit_scaler

ORIGIN = np.zeros(2)
CUSTOMERS = ((1.92, 72), (1.71, 88), (1.64, 64), (1.55, 52))
FACTORS = [1, 2, 3, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000]


@plain_errors
def changing_units(
    points: ArrayLike = CUSTOMERS,
    new: ArrayLike = (1.7, 70),
    features: Sequence[str] = ("height (m)", "weight (kg)"),
) -> Explorer:
    """Which of up to 8 points is nearest to a new one, as the first feature changes its unit?"""
    known = own_numbers(points, "points", (None, 2), most=8)
    if isinstance(features, str) or len(features) != 2:
        raise ValueError(f"`features` must be a list of 2 names, but it is {features!r:.60}.")
    everyone = np.vstack([known, own_numbers(new, "new", (2,))])
    names = np.array(list("ABCDEFGH"[: len(known)]))
    sheet = Sheet(1, 1)
    table, seen = sheet.panels
    table.setup("What you see", span_of(everyone[:, 0]), span_of(everyone[:, 1]), *features)
    seen.setup("What the distance sees", (-1.15, 1.15), (-1.15, 1.15), equal=True)
    seen.ax.set(xticks=[0], yticks=[0], xticklabels=[], yticklabels=[], ylabel=features[1])
    newcomer = Point("new", new, table)
    factor = slider("multiply x by", FACTORS, 1)
    standardise = switch("standardise", False)
    circle = ball_edge(2)[::5]
    spreads = fit_scaler(known).scale

    def draw() -> Readout:
        stretch = np.array([factor.value, 1])
        offsets = (known - newcomer.xy) * stretch
        caption = f"{features[0]} × {factor.value:g}"
        if standardise.value:
            offsets /= spreads * stretch  # a standard deviation stretches with its feature
            caption += ", both standardised"
        distances = euclidean(ORIGIN, offsets)
        is_nearest = np.isclose(distances, distances.min(), rtol=1e-9, atol=0)
        zoom = 1 / (distances.max() or 1)
        seen.fill(circle * distances.min() * zoom, style.EUCLIDEAN, alpha=0.1, edge=1)
        for panel, centre, places in ((table, newcomer.xy, known), (seen, ORIGIN, offsets * zoom)):
            panel.segments(centre, places[is_nearest], style.EUCLIDEAN)
            panel.dots(places[~is_nearest], style.GREY, "s", size=17)
            panel.dots(places[is_nearest], style.EUCLIDEAN, size=17)
            if panel is seen:  # under the names, so that it cannot hide the nearest one's
                panel.dots(centre, style.INK, size=7)
            for name, place in zip(names, places, strict=True):
                panel.label(place, name, style.PAPER, size=9.5, bold=True)
        seen.label((0, -1.2), caption, halo=True)

        readings = []
        for row, name in enumerate(names):
            colour = style.EUCLIDEAN if is_nearest[row] else style.GREY
            formula = distance_formula(offsets[row], 2)
            readings.append(Reading(f"To {name}", formula, distances[row], colour))
        return [*readings, Reading("Nearest", "", " and ".join(names[is_nearest]), style.EUCLIDEAN)]

    return Explorer(
        sheet,
        [factor, standardise, newcomer],
        draw,
        "A chart of two features shows a new point among some known ones. Beside it the same "
        "points are drawn with one scale for both axes: with height in metres they fall on an "
        "upright line, so that only weight counts.",
    )
