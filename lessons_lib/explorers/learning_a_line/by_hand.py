"""Explorers in which the learner turns the line's knobs."""

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import (
    Explorer,
    Point,
    Points,
    Reading,
    Readout,
    Sheet,
    number,
    plain_errors,
    style,
)
from lessons_lib.explorers.learning_a_line.loss_map import (
    DELIVERIES,
    RING_WIDTH,
    LossMap,
    draw_line,
    loss_of,
    name_sliders,
    set_up_deliveries,
)
from lessons_lib.models import Line
from lessons_lib.models.line import gradient

FIRST_GUESS = Line(slope=2, intercept=1)
NO_SLOPE = "Every x is the same, so every line through the mean of the examples is best."


@plain_errors
def fit_by_hand(points: ArrayLike = DELIVERIES, start: ArrayLike | None = None) -> Explorer:
    """Move a (slope, intercept) over the map of its loss. The (x, y) `points` can move too."""
    sheet = Sheet(1, 1.1)
    data, surface = sheet.panels
    loss_map = LossMap(data, surface, points, start)
    examples = Points("example", loss_map.points, data)
    knobs = Point("line", loss_map.start, surface, side=None, colour=style.MODEL, shape="D")
    name_sliders(knobs, "slope", "intercept")

    def draw() -> Readout:
        x, y = examples.xy.T
        landscape = loss_map.landscape(x, y)
        for places in landscape.rings.values():
            surface.line(places, style.SKY, width=RING_WIDTH)
        readout = draw_line(data, Line(*knobs.xy), x, y)
        readout.append(Reading("Lowest possible loss", "", landscape.lowest_loss, style.GOLD))
        if not np.ptp(x):
            return [*readout, NO_SLOPE]

        loss_map.draw_landmarks(landscape)
        slope, intercept = landscape.best
        (left, right), (bottom, top) = surface.x, surface.y
        if not (left <= slope <= right and bottom <= intercept <= top):
            place = f"slope {slope:.2f}, intercept {intercept:.2f}"
            readout.append(f"The best line is off the map: {place}.")
        return readout

    return Explorer(
        sheet,
        [knobs, examples],
        draw,
        "A line misses a few examples. Beside it is a map with slope across and intercept up, on "
        "which the line is one point. Rings of equal loss close in around a star, the best line.",
    )


@plain_errors
def feel_the_ground() -> Explorer:
    """The gradient for one knob: the tilt of the loss as the intercept alone changes."""
    x, y = np.transpose(DELIVERIES)
    sheet = Sheet(1, 1.2)
    data, valley = sheet.panels
    set_up_deliveries(data)
    valley.setup("The loss at every intercept", (0, 6), (0, 10), "intercept", "loss (MSE)")
    intercepts = np.linspace(*valley.ax.get_xlim(), 100)
    losses = [loss_of(Line(FIRST_GUESS.slope, value), x, y) for value in intercepts]
    valley.ax.plot(intercepts, losses, color=style.SQUARED_ERROR, linewidth=2)
    valley.key({"loss": (style.SQUARED_ERROR, "solid"), "tilt": (style.GOLD, "solid")})
    start = (FIRST_GUESS.intercept, 0)
    knob = Point("intercept", start, valley, move="x", side=None, colour=style.MODEL, shape="D")

    def draw() -> Readout:
        line = Line(FIRST_GUESS.slope, knob.xy[0])
        readout = draw_line(data, line, x, y)
        data.dots(DELIVERIES, style.INK, size=8)

        _, tilt = gradient(line, x, y)
        here = np.array([line.intercept, loss_of(line, x, y)])
        reach = 0.7 * np.array([1, tilt])
        valley.line([knob.xy, here], style.GREY, width=1, dash="dashed")
        valley.line([here - reach, here + reach], style.GOLD, width=3.5)
        valley.dots(here, style.MODEL, size=11)
        valley.label((3, 9), f"gradient {number(tilt).strip('()')}", style.GOLD, bold=True)
        return [*readout, Reading("Gradient", "", tilt, style.GOLD), _way_down(tilt)]

    return Explorer(
        sheet,
        [knob],
        draw,
        "A line is lifted and lowered among five examples. Its loss at every intercept forms a "
        "valley, and a short straight line touches the valley to show its tilt, the gradient.",
    )


def _way_down(tilt: float) -> str:
    if abs(tilt) < 1e-9:
        return "The ground is level. This is the bottom."
    if tilt < 0:
        return "To go downhill, raise the intercept."
    return "To go downhill, lower the intercept."
