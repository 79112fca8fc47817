"""Polynomials of every degree, scored on the examples that they saw and on ones they did not."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.data import noisy_curve
from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Points,
    Reading,
    Readout,
    Sheet,
    own_numbers,
    plain_errors,
    slider,
    span_of,
    style,
    summed,
)
from lessons_lib.metrics import euclidean

DEGREES = range(12)
LOOKS = {"training": (style.TRAINING, "o"), "validation": (style.VALIDATION, "s")}


@plain_errors
def bendy_curves(
    training: ArrayLike | None = None,
    validation: ArrayLike | None = None,
    seed: int = 6,
) -> Explorer:
    """Polynomials fitted to `training` points and scored on `validation` points.

    Give both, or neither to have them made up from the `seed`.
    """
    axis_names = ("x", "y")
    if training is None and validation is None:
        training, validation = waiting_times(seed)
        axis_names = ("hours since opening", "wait (minutes)")
    if training is None or validation is None:
        raise ValueError("Give both `training` and `validation`, each as a list of (x, y) points.")
    starts = own_numbers(training, "training", (None, 2))
    unseen = own_numbers(validation, "validation", (None, 2))
    every_x, every_y = np.vstack([starts, unseen]).T
    low, high = span_of(every_y)

    sheet = Sheet(1.25, 1, height=370)
    plane, chart = sheet.panels
    plane.setup("The fitted curve", span_of(every_x), (low, high), *axis_names)
    plane.key({**LOOKS, "model": (style.MODEL, "solid")})
    chart.setup("RMSE at every degree", (0, DEGREES[-1]), (0, 0.3 * (high - low)), "degree")
    chart.ax.set_xticks(DEGREES)
    chart.key(LOOKS)
    examples = Points("example", starts, plane, colour=style.TRAINING, size=8)
    degree = slider("degree", DEGREES, 1, play=True)
    smooth_x = np.linspace(*plane.ax.get_xlim(), 220)

    @lru_cache(maxsize=1)
    def fitted(x: tuple[float, ...], y: tuple[float, ...]) -> list[np.ndarray]:
        """Every degree's heights at the training x, at the validation x and along the curve."""
        places = np.concatenate([x, unseen[:, 0], smooth_x])
        heights = polynomial_fits(np.array(x), np.array(y), places)
        return np.split(heights, [len(x), len(x) + len(unseen)], axis=1)

    def draw() -> Readout:
        x, y = examples.xy.T
        at_training, at_validation, curves = fitted(tuple(x), tuple(y))
        shown = min(degree.value, len(curves) - 1)
        plane.dots(unseen, *LOOKS["validation"], size=5.5, alpha=0.8)
        plane.curve(smooth_x, curves[shown], style.MODEL, width=2.2)
        chart.curve(degree.value, chart.y, style.MODEL, width=9, alpha=0.18)
        readout: list[Reading | str] = [
            _draw_errors(chart, "training", y, at_training, shown),
            _draw_errors(chart, "validation", unseen[:, 1], at_validation, shown),
        ]
        if shown < degree.value:
            readout.append(f"There are too few different training x, so degree {shown} is shown.")
        return readout

    return Explorer(
        sheet,
        [degree, examples],
        draw,
        "A curve is fitted to training examples, with validation examples around it. A chart of "
        "RMSE against degree shows the training error falling all the way, while the validation "
        "error falls and then soars.",
    )


def waiting_times(seed: int) -> tuple[np.ndarray, np.ndarray]:
    """12 training points and 30 validation points, scattered about the same wave."""
    if not isinstance(seed, int | np.integer) or seed < 0:
        raise ValueError(f"`seed` must be a whole number, 0 or more, but it is {seed!r}.")
    training = np.column_stack(noisy_curve(12, seed=seed))
    validation = np.column_stack(noisy_curve(30, seed=seed + 1))
    return training, validation


def polynomial_fits(x: np.ndarray, y: np.ndarray, at: np.ndarray) -> np.ndarray:
    """The best polynomial of each degree that x allows: a row of its heights `at` these places.

    High powers of x look so alike that fitting them directly loses digits. So each new shape is x
    times the last, less whatever the earlier shapes cover. Then each degree just adds one shape to
    the fit before it.
    """
    n = len(x)
    places = (np.concatenate([x, at]) - x.mean()) / (np.ptp(x) or 1)
    shape_count = min(len(np.unique(places[:n])), len(DEGREES))
    shapes = np.full((shape_count, len(places)), n**-0.5)
    for degree in range(1, shape_count):
        new = places * shapes[degree - 1]
        earlier = shapes[:degree]
        for _ in range(2):  # the second pass removes what rounding left behind
            new -= (earlier[:, :n] @ new[:n]) @ earlier
        shapes[degree] = new / np.linalg.norm(new[:n])
    amounts = shapes[:, :n] @ y
    return np.cumsum(amounts[:, None] * shapes[:, n:], axis=0)


def _draw_errors(
    chart: Panel,
    name: str,
    y: np.ndarray,
    predictions: np.ndarray,
    degree: int,
) -> Reading:
    """The RMSE of each degree's row of `predictions`. Gives back the reading for one `degree`."""
    colour, shape = LOOKS[name]
    errors = np.asarray(euclidean(y, predictions)) / math.sqrt(len(y))
    too_high = errors > chart.y[1]
    marks = np.column_stack([range(len(errors)), np.minimum(errors, chart.y[1])])
    chart.curve(marks[:, 0], errors, colour)
    chart.dots(marks[~too_high], colour, shape)
    chart.dots(marks[too_high], colour, "^", hollow=True)
    formula = f"√(({summed(y - predictions[degree], '{}²')}) / {len(y)})"
    return Reading(f"{name.capitalize()} RMSE", formula, errors[degree], colour)
