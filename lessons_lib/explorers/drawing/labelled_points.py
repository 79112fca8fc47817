"""Labelled points on a plane: a lesson's usual ones, or the learner's own."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import Panel, equal_spans_of, own_labels, own_numbers, span_of

SHAPE_NAMES = np.array(["circle", "square", "triangle"])  # how classes 0, 1 and 2 are drawn

PointsAndCodes = tuple[np.ndarray, np.ndarray]


class LabelledPoints(NamedTuple):
    """Points on a plane. Each has a code, 0, 1, 2, ..., which is its class's place in `names`."""

    points: np.ndarray
    codes: np.ndarray
    names: list[str]

    def set_up(self, plane: Panel, title: str, *, equal: bool, also: ArrayLike = ()) -> None:
        """Fit the plane around the points, and any others that it must `also` show."""
        every = np.concatenate([self.points, np.reshape(also, (-1, 2))])
        if equal:
            across, up = equal_spans_of(every)
        else:
            across, up = span_of(every[:, 0]), span_of(every[:, 1])
        plane.setup(title, across, up, "x", "y", equal=equal)
        plane.class_key(self.names)


def labelled_points(
    points: ArrayLike | None,
    labels: ArrayLike | None,
    usual: PointsAndCodes,
) -> LabelledPoints:
    """The learner's own points and labels, checked; or the `usual` ones, named by their shapes."""
    if points is None and labels is None:
        points, codes = usual
        labels = SHAPE_NAMES[codes]
    if points is None or labels is None:
        raise ValueError("Give both `points` and `labels`, with one label for each point.")
    points = own_numbers(points, "points", (None, 2))
    names, codes = own_labels(labels, "labels", len(points))
    return LabelledPoints(points, codes, names)


def training_and_validation(
    points: ArrayLike | None,
    labels: ArrayLike | None,
    usual: PointsAndCodes,
    spare: PointsAndCodes,
) -> dict[str, LabelledPoints]:
    """The `usual` points and the `spare` ones; or the learner's own, with every third kept back."""
    given = labelled_points(points, labels, usual)
    if points is None:
        return {"Training": given, "Validation": LabelledPoints(*spare, given.names)}
    if len(given.points) < 3:
        raise ValueError("Give at least 3 points: every third one is kept back for validation.")
    class_by_class = np.argsort(given.codes, kind="stable")  # so that each class has its share
    kept_back = np.zeros(len(given.codes), bool)
    kept_back[class_by_class[2::3]] = True
    training = LabelledPoints(given.points[~kept_back], given.codes[~kept_back], given.names)
    validation = LabelledPoints(given.points[kept_back], given.codes[kept_back], given.names)
    return {"Training": training, "Validation": validation}
