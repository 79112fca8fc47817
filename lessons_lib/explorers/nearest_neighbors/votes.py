"""One query, the ball around it, and the votes of the points inside."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from ipywidgets import SelectionSlider
from numpy.typing import ArrayLike

from lessons_lib.data import blobs, wine
from lessons_lib.explorers.drawing.balls import ball_edge
from lessons_lib.explorers.drawing.labelled_points import LabelledPoints, labelled_points
from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Point,
    Reading,
    Readout,
    Sheet,
    distance_formula,
    own_numbers,
    plain_errors,
    remembered,
    shortened,
    slider,
    style,
    switch,
    your_result,
)
from lessons_lib.learner_code import LearnerError, call_for_number
from lessons_lib.metrics import euclidean, minkowski
from lessons_lib.models import fit_scaler
from lessons_lib.models.neighbours import majority_vote

POWERS = [1, 1.25, 1.5, 2, 3, 4, 8, math.inf]
MOST_VOTERS = 15
TIED_VOTE = "The vote is tied, so it goes to the tied class with the nearest voter."
TIED_DISTANCE = "Several points are on the edge of the ball. The earlier rows get to vote."


def voters() -> tuple[np.ndarray, np.ndarray]:
    """The points and labels that `the_vote` starts with."""
    return blobs(30, spread=1.7, seed=19)


@plain_errors
def the_vote(
    points: ArrayLike | None = None,
    labels: ArrayLike | None = None,
    query: ArrayLike | None = None,
    distance: Callable | None = None,
) -> Explorer:
    """A ball grows around the query until it holds k points. Your `distance(a, b)` replaces p."""
    data = labelled_points(points, labels, voters())
    if query is None:
        query = (4.2, 4.9) if points is None else data.points.mean(axis=0)
    sheet = Sheet(1.5, 1, height=430)
    plane, tally = sheet.panels
    data.set_up(plane, "The k nearest points", equal=True, also=own_numbers(query, "query", (2,)))
    star = Point("query", query, plane, shape="*", size=13, side=None)
    k = _set_up_tally(tally, data, start=5)
    p = slider("p", POWERS, 2)

    def draw_minkowski() -> Readout:
        distances = minkowski(star.xy, data.points, p.value)
        chosen = _nearest_rows(distances, k.value)
        radius = distances[chosen[-1]]
        _draw_ball(plane, star.xy + radius * ball_edge(p.value))
        formula = distance_formula(star.xy - data.points[chosen[-1]], p.value)
        votes = _draw_vote(plane, tally, data, star.xy, chosen)
        return _radius_and(votes, formula, distances, chosen)

    @remembered
    def own_distances(measure: Callable, x: float, y: float) -> list[np.ndarray]:
        """From the query to the points, and to a grid on which to trace the ball."""
        return [
            np.array([measure(np.array([x, y]), place) for place in places])
            for places in (data.points, plane.grid(36))
        ]

    def draw_own(measure: Callable) -> Readout:
        try:
            distances, to_grid = own_distances(measure, *star.xy)
        except LearnerError as error:
            plane.classes(data.points, data.codes)
            return [str(error)]
        chosen = _nearest_rows(distances, k.value)
        plane.shade(-to_grid, -distances[chosen[-1]], style.GREY)
        votes = _draw_vote(plane, tally, data, star.xy, chosen)
        return _radius_and(votes, "your distance", distances, chosen)

    description = (
        "A query sits among labelled points. A ball around it is just large enough to hold its "
        "k nearest neighbours. Their votes are stacked by class, and the tallest stack wins."
    )
    if distance is None:
        return Explorer(sheet, [star, k, p], draw_minkowski, description)
    measure = partial(your_result, distance, caller=call_for_number)
    return Explorer(sheet, [star, k], partial(draw_own, measure), description)


@plain_errors
def wine_vote() -> Explorer:
    """The vote among 90 wines on two features, measured in their own units or standardised."""
    wines = wine()
    rows = np.arange(len(wines.targets)) % 4 < 2
    features = ("flavanoids", "proline")
    columns = [wines.feature_names.index(name) for name in features]
    grapes = ["grape 0", "grape 1", "grape 2"]
    data = LabelledPoints(wines.points[rows][:, columns], wines.targets[rows], grapes)
    deviations = fit_scaler(data.points).scale
    sheet = Sheet(1.6, 1, height=430)
    plane, tally = sheet.panels
    plane.setup("The k nearest wines", (0, 5.2), (200, 1500), *features)
    plane.ax.set_aspect(deviations[0] / deviations[1])  # a deviation is as long on either axis
    plane.class_key(data.names)
    star = Point("wine", (0.5, 460), plane, shape="*", size=13, side=None)
    for control, name in zip(star.widgets, features, strict=True):
        control.description = name
    k = _set_up_tally(tally, data, start=7)
    standardise = switch("standardise", False)

    def draw() -> Readout:
        units = deviations if standardise.value else np.ones(2)
        points, query = data.points / units, star.xy / units  # the mean would change no gap
        distances = euclidean(query, points)
        chosen = _nearest_rows(distances, k.value)
        _draw_ball(plane, star.xy + distances[chosen[-1]] * units * ball_edge(2))
        formula = distance_formula(query - points[chosen[-1]], 2)
        votes = _draw_vote(plane, tally, data, star.xy, chosen)
        return _radius_and(votes, formula, distances, chosen)

    return Explorer(
        sheet,
        [star, k, standardise],
        draw,
        "Wines from three grapes are plotted by flavanoids and proline. In the original units "
        "the ball around a new wine is a flat band across the whole plot, so it catches wines "
        "with any amount of flavanoids.",
    )


def _nearest_rows(distances: np.ndarray, k: int) -> np.ndarray:
    return np.argsort(distances, kind="stable")[:k]


def _set_up_tally(tally: Panel, data: LabelledPoints, start: int) -> SelectionSlider:
    """Set up the panel of votes, and give back the slider for k."""
    letters = 30 // len(data.names)
    tally.setup("Their votes", [shortened(name, letters) for name in data.names], (0, 1.08))
    tally.ax.set_yticks([])
    most = min(MOST_VOTERS, len(data.codes))
    return slider("k", range(1, most + 1), min(start, most), play=True)


def _draw_ball(plane: Panel, outline: np.ndarray) -> None:
    plane.fill(outline, style.GREY, alpha=0.14, edge=1.2)


def _draw_stacks(tally: Panel, counts: np.ndarray, winner: int) -> None:
    """A block for each vote. The blocks are sized so that the tallest stack fills the panel."""
    block = 1 / counts.max()
    size = min(26, 150 * block, 90 / len(counts))
    for code, count in enumerate(counts):
        colour, wins = style.CLASS_COLOURS[code], code == winner
        tally.label((code, count * block), str(count), offset=(0, 11), size=14, bold=wins)
        if count == 0:
            continue
        left, right = code - 0.42, code + 0.42
        floors = block * np.arange(count)
        tally.box((left, 0), (right, count * block), colour, alpha=0.16)
        starts = [(left, floor) for floor in floors]
        tally.segments(starts, [(right, floor) for floor in floors], style.PAPER)
        middles = [(code, floor + block / 2) for floor in floors]
        tally.dots(middles, colour, style.CLASS_SHAPES[code], size)
        if wins:
            tally.box((left, 0), (right, 1), colour, alpha=0, edge=2)


def _draw_vote(
    plane: Panel,
    tally: Panel,
    data: LabelledPoints,
    query: np.ndarray,
    chosen: np.ndarray,
) -> Readout:
    """The `chosen` points, nearest first, joined to the query and stacked by class."""
    votes = data.codes[chosen]
    counts = np.bincount(votes, minlength=len(data.names))
    winner = majority_vote(votes)
    plane.classes(data.points, data.codes, size=7, alpha=0.6)
    plane.segments(query, data.points[chosen], style.GREY, width=1)
    plane.classes(data.points[chosen], votes, size=10)
    _draw_stacks(tally, counts, winner)

    # "3 for 0" would read badly, so a numbered class is called "class 0".
    names = [f"class {name}" if name.isdigit() else name for name in data.names]
    in_words = ", ".join(f"{count} for {name}" for name, count in zip(names, counts, strict=True))
    lines: list[Reading | str] = [
        Reading("Votes", "", in_words),
        Reading("Prediction", "", names[winner], style.CLASS_COLOURS[winner]),
    ]
    if np.sum(counts == counts.max()) > 1:
        lines.append(TIED_VOTE)
    return lines


def _radius_and(votes: Readout, formula: str, distances: np.ndarray, chosen: np.ndarray) -> Readout:
    """The whole readout: the ball's radius, the lines about the `votes`, and a note on any tie."""
    radius = distances[chosen[-1]]
    lines = [Reading("Radius of the ball", formula, radius, style.GREY), *votes]
    if np.sum(distances <= radius) > len(chosen):
        lines.append(TIED_DISTANCE)
    return lines
