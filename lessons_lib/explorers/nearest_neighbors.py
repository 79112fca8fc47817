"""Explorers for lesson 07: the nearest points vote."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np
from ipywidgets import SelectionSlider
from numpy.typing import ArrayLike

from lessons_lib.data import blobs, moons, wine
from lessons_lib.explorers.drawing.balls import ball_edge
from lessons_lib.explorers.drawing.error_chart import draw_errors, set_up_errors
from lessons_lib.explorers.drawing.labelled_points import LabelledPoints, labelled_points, training_and_validation
from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Point,
    Points,
    Reading,
    Readout,
    Sheet,
    distance_formula,
    own_numbers,
    plain_errors,
    slider,
    style,
    switch,
)
from lessons_lib.learner_code import LearnerError, call_for_number
from lessons_lib.metrics import euclidean, minkowski
from lessons_lib.models import fit_scaler, nearest
from lessons_lib.models.neighbours import majority_vote

POWERS = [1, 1.25, 1.5, 2, 3, 4, 8, math.inf]
MOST_VOTERS = 15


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
    """A ball around the query grows until it holds k points. Your own `distance(a, b)` takes the place of p."""
    data = labelled_points(points, labels, voters())
    if query is None:
        query = (4.2, 4.9) if points is None else data.points.mean(axis=0)
    sheet = Sheet(1.5, 1, height=430)
    plane, tally = sheet.panels
    data.set_up(plane, "The k nearest points", equal=True, also=own_numbers(query, "query", (2,)))
    asker, k = Point("query", query, plane, shape="*", size=13, side=None), _set_up_tally(tally, data, 5)
    p = slider("p", POWERS, 2)

    def draw() -> Readout:
        if distance is None:
            distances = minkowski(asker.xy, data.points, p.value)
            chosen = nearest(data.points, [asker.xy], k.value, p.value)[0]
            _draw_ball(plane, asker.xy + distances[chosen[-1]] * ball_edge(p.value))
            formula = distance_formula(asker.xy - data.points[chosen[-1]], p.value)
        else:
            try:
                distances = distances_by(distance, asker.xy, data.points)
                around = distances_by(distance, asker.xy, plane.grid(36))
            except LearnerError as error:
                plane.classes(data.points, data.codes)
                return [str(error)]
            chosen, formula = np.argsort(distances, kind="stable")[: k.value], "your distance"
            plane.shade(-around, -distances[chosen[-1]], style.GREY)
        radius = Reading("Radius of the ball", formula, distances[chosen[-1]], style.GREY)
        return [radius, *_draw_vote(plane, tally, data, asker.xy, chosen, distances)]

    return Explorer(
        sheet,
        [asker, k] if distance else [asker, k, p],
        draw,
        "A query sits among labelled points. A ball around it is just large enough to hold its k nearest "
        "neighbours. Beside it, their votes are stacked by class, and the tallest stack wins.",
    )


def distances_by(distance: Callable, query: np.ndarray, points: np.ndarray) -> np.ndarray:
    return np.array([call_for_number(distance, query, point) for point in points])


@plain_errors
def decision_regions(points: ArrayLike | None = None, labels: ArrayLike | None = None) -> Explorer:
    """The prediction at every place, and the errors at every k. Of your own points, a third are for validation."""
    start, codes = moons(40, noise=1, seed=231)
    data = training_and_validation(points, labels, (start.round(2), codes), moons(200, noise=1, seed=100))
    training, validation = data.values()
    sheet = Sheet(1.15, 1, height=420)
    plane, chart = sheet.panels
    training.set_up(plane, "The prediction at every place", equal=True)
    plane.ax.grid(False)
    ks = range(1, min(len(training.codes), 40) + 1, 2)
    set_up_errors(chart, "k", ks, 0.6 if points is None else 1)
    movable = Points("point", training.points, plane, classes=training.codes, size=8)
    k, p = slider("k", ks, 1), slider("p", POWERS, 2)
    grid = np.asfortranarray(plane.grid(56))  # stored column by column, which makes measuring faster

    @lru_cache(maxsize=200)
    def to_grid(x: float, y: float, p: float) -> np.ndarray:
        return minkowski(grid, (x, y), p)

    @lru_cache(maxsize=8)
    def mistakes(xy: tuple, p: float) -> dict[str, np.ndarray]:
        votes = votes_at(np.concatenate([xy, validation.points]), np.array(xy), training.codes, p)
        wrong = winners_by_k(votes, np.array(ks)) != np.append(training.codes, validation.codes)
        return {"Training": wrong[:, : len(xy)].sum(axis=1), "Validation": wrong[:, len(xy) :].sum(axis=1)}

    fine_grid = np.asfortranarray(plane.grid(100))

    @lru_cache(maxsize=200)
    def to_fine_grid(x: float, y: float, p: float) -> np.ndarray:
        return minkowski(fine_grid, (x, y), p)

    def draw() -> Readout:
        xy = tuple(map(tuple, movable.xy.tolist()))
        if len(training.names) == 2 and np.bincount(training.codes, minlength=2).min() > k.value // 2:
            lead = lead_of_class_0(np.array([to_grid(x, y, p.value) for x, y in xy]), training.codes, k.value)
            plane.shade(lead, 0, style.CLASS_COLOURS[0])
            plane.shade(-lead, 0, style.CLASS_COLOURS[1])
        else:
            distances = np.array([to_fine_grid(x, y, p.value) for x, y in xy]).T.copy()
            votes = training.codes[take_nearest(distances, k.value)]
            plane.regions(winners_by_k(votes, np.array([k.value]))[0])
        return draw_errors(chart, ks, k.index, mistakes(xy, p.value), data)

    return Explorer(
        sheet,
        [k, p, movable],
        draw,
        "Training points lie on a plane that is tinted by the class predicted at each place. A chart shows the "
        "training and validation error for every k. At k = 1 only the training error is zero.",
    )


def votes_at(places: np.ndarray, points: np.ndarray, codes: np.ndarray, p: float) -> np.ndarray:
    """A row for each place: the points' codes, nearest first, as `nearest` would rank them."""
    distances = minkowski(places[:, None], points, p)
    return codes[np.argsort(distances, kind="stable")]


def take_nearest(distances: np.ndarray, k: int) -> np.ndarray:
    """The columns of each row's k smallest distances, found by striking out one at a time."""
    rows = np.arange(len(distances))
    taken = []
    for _ in range(k):
        columns = distances.argmin(axis=1)
        distances[rows, columns] = np.inf
        taken.append(columns)
    return np.column_stack(taken)


def winners_by_k(votes: np.ndarray, ks: np.ndarray) -> np.ndarray:
    """For each k, the `majority_vote` of the first k votes in every row. A slider needs them all at once."""
    votes = votes[:, : ks.max()]
    scores = []
    for code in range(votes.max() + 1):
        is_for_it = votes == code
        tallies = is_for_it.cumsum(axis=1)[:, ks - 1].T
        first_voter = is_for_it.argmax(axis=1)
        scores.append(tallies * votes.shape[1] - first_voter)  # the first voter only breaks ties
    return np.argmax(scores, axis=0)


def lead_of_class_0(distances: np.ndarray, codes: np.ndarray, k: int) -> np.ndarray:
    """Positive where class 0 of two wins a vote of odd k. `distances` has a row a point and a column a place.

    A class wins if a growing ball catches a majority from it first. The lead is the difference between the two radii
    at which that happens. Unlike the vote it changes smoothly, so a coarse grid of it gives a clean border.
    """
    handicaps = 1 + 1e-12 * np.arange(len(codes))  # at equal distance the earlier row wins
    radii = []
    for members in (codes == 0, codes == 1):
        by_place = np.multiply(distances[members].T, handicaps[members], order="C")
        by_place.sort()
        radii.append(by_place[:, k // 2])
    return radii[1] - radii[0]


@plain_errors
def wine_vote() -> Explorer:
    """The vote among 90 wines on two features, measured in their own units or standardised."""
    wines = wine()
    rows = np.arange(len(wines.targets)) % 4 < 2
    features = ("flavanoids", "proline")
    columns = [wines.feature_names.index(name) for name in features]
    data = LabelledPoints(wines.points[rows][:, columns], wines.targets[rows], ["grape 0", "grape 1", "grape 2"])
    scaler = fit_scaler(data.points)
    sheet = Sheet(1.6, 1, height=430)
    plane, tally = sheet.panels
    plane.setup("The k nearest wines", (0, 5.2), (200, 1500), *features)
    plane.ax.set_aspect(scaler.scale[0] / scaler.scale[1])  # a standard deviation is as long on either axis
    plane.class_key(data.names)
    asker, k = Point("wine", (0.5, 460), plane, shape="*", size=13, side=None), _set_up_tally(tally, data, 7)
    for control, name in zip(asker.widgets, features, strict=True):
        control.description = name
    standardise = switch("standardise", False)

    def draw() -> Readout:
        unit = scaler.scale if standardise.value else np.ones(2)
        points, query = data.points / unit, asker.xy / unit  # subtracting the mean as well would change no gap
        distances, chosen = euclidean(query, points), nearest(points, [query], k.value)[0]
        _draw_ball(plane, asker.xy + distances[chosen[-1]] * unit * ball_edge(2))
        formula = distance_formula(query - points[chosen[-1]], 2)
        radius = Reading("Radius of the ball", formula, distances[chosen[-1]], style.GREY)
        return [radius, *_draw_vote(plane, tally, data, asker.xy, chosen, distances)]

    return Explorer(
        sheet,
        [asker, k, standardise],
        draw,
        "Wines from three grapes are plotted by flavanoids and proline. In the original units the ball around a new "
        "wine is a flat band across the whole plot, so it catches wines with any amount of flavanoids.",
    )


def _set_up_tally(tally: Panel, data: LabelledPoints, start: int) -> SelectionSlider:
    """Set up the panel of votes, and give back the slider for k."""
    most = min(MOST_VOTERS, len(data.codes))
    tally.setup("Their votes", data.names, (0, MOST_VOTERS + 1))
    tally.ax.set_yticks([])
    return slider("k", range(1, most + 1), min(start, most))


def _draw_ball(plane: Panel, outline: np.ndarray) -> None:
    plane.fill(outline, style.GREY, alpha=0.14, edge=1.2)


def _draw_vote(
    plane: Panel, tally: Panel, data: LabelledPoints, query: np.ndarray, chosen: np.ndarray, distances: np.ndarray
) -> Readout:
    """The `chosen` points, nearest first, joined to the query and stacked by class."""
    votes = data.codes[chosen]
    counts, winner = np.bincount(votes, minlength=len(data.names)), majority_vote(votes)
    plane.classes(data.points, data.codes, size=7, alpha=0.6)
    plane.segments(query, data.points[chosen], style.GREY, width=1)
    plane.classes(data.points[chosen], votes, size=10)
    tally.box((winner - 0.4, 0), (winner + 0.4, counts[winner] + 1.6), style.CLASS_COLOURS[winner], alpha=0.15)
    stacks = np.array([(code, 0.7 + level) for code, count in enumerate(counts) for level in range(count)])
    tally.classes(stacks, np.sort(votes), size=11)
    for code, count in enumerate(counts):
        tally.label((code, count + 0.8), str(count), bold=code == winner)
    names = [f"class {name}" if name.isdigit() else name for name in data.names]  # "3 for 0" would read badly
    in_words = ", ".join(f"{count} for {name}" for name, count in zip(names, counts, strict=True))
    lines: list[Reading | str] = [
        Reading("Votes", "", in_words),
        Reading("Prediction", "", names[winner], style.CLASS_COLOURS[winner]),
    ]
    if np.sum(counts == counts.max()) > 1:
        lines.append("The vote is tied, so it goes to the tied class with the nearest voter.")
    if np.sum(distances <= distances[chosen[-1]]) > len(chosen):
        lines.append("Several points are on the edge of the ball. Those earlier in the data get the last places.")
    return lines
