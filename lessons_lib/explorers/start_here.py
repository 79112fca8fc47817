"""The explorer for lesson 00: a model with one knob, and its loss."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Points,
    Reading,
    Readout,
    Sheet,
    number,
    own_numbers,
    plain_errors,
    remembered,
    slider,
    span_of,
    steps,
    style,
    yours,
)
from lessons_lib.metrics import manhattan, mean_absolute_error

MOST_RECEIPTS = 20  # every miss is written out in the formula
SHORTEST_RIDE = 0.001


@plain_errors
def one_knob(
    km: ArrayLike = (1, 3, 4, 6, 8),
    fares: ArrayLike = (4, 6, 13, 18, 20),
    loss: Callable | None = None,
) -> Explorer:
    """Tune the rule `fare = rate × km` to some receipts.

    Your own `loss(expected, predicted)` gets a curve too.
    """
    lengths, paid = _own_receipts(km, fares)
    top_rate = span_of([0, *paid / lengths], (0, 5))[1]
    top_fare = span_of([0, *paid], (0, 30))[1]
    rates = np.array(steps(0, top_rate, top_rate / 100))
    usual_top = 1.25 * average_misses(rates, lengths, paid).max()

    sheet = Sheet(1, 1, height=370)
    rides, chart = sheet.panels
    longest = 1.05 * lengths.max()
    rides.setup("The receipts and the rule", (0, longest), (0, top_fare), "length (km)", "fare (£)")
    rides.key(
        {
            "receipt": (style.INK, "o"),
            "rule": (style.MODEL, "solid"),
            "miss": (style.ABSOLUTE_ERROR, "dashed"),
        }
    )
    chart.setup("The loss at every rate", (0, top_rate), (0, usual_top), "rate (£ per km)")
    curves = {"average miss (£)": (style.ABSOLUTE_ERROR, "solid")}
    if loss:
        curves["yours"] = (style.YOURS, "dotted")
    chart.key(curves)
    rate = slider("rate", rates, rates[20])
    receipts = Points(
        "receipt", np.column_stack([lengths, paid]), rides, move="y", step=top_fare / 60
    )

    @remembered
    def loss_curves(expected: tuple[float, ...]) -> tuple[np.ndarray, np.ndarray]:
        """The average miss at every rate, and the learner's own loss if there is one."""
        targets = np.array(expected)
        ours = average_misses(rates, lengths, targets)
        theirs = np.array([])
        if loss:
            theirs = np.array([yours(loss, targets, each * lengths)[0] for each in rates], float)
        _make_room(chart, np.concatenate([ours, theirs]), usual_top)
        return ours, theirs

    def draw() -> Readout:
        expected, predicted = receipts.xy[:, 1], rate.value * lengths
        our_curve, your_curve = loss_curves(tuple(expected))
        average = mean_absolute_error(expected, predicted)

        rides.curve(rides.x, np.multiply(rides.x, rate.value), style.MODEL, width=2.5)
        on_the_line = np.column_stack([lengths, predicted])
        rides.segments(receipts.xy, on_the_line, style.ABSOLUTE_ERROR, dash="dashed")
        chart.curve(rates, our_curve, style.ABSOLUTE_ERROR, width=2.5)
        chart.segments((rate.value, 0), (rate.value, average), style.GREY, width=1)
        chart.dots((rate.value, average), style.MODEL, size=11)

        misses = " + ".join(number(miss) for miss in np.abs(expected - predicted))
        formula = f"({misses}) / {len(lengths)}"
        readout: list[Reading | str] = [
            Reading("Rate", "", rate.value, style.MODEL, unit="pounds per km"),
            Reading("Loss", formula, average, style.ABSOLUTE_ERROR, unit="pounds"),
        ]
        if loss:
            chart.curve(rates, your_curve, style.YOURS, width=3, dash="dotted")
            readout.append(yours(loss, expected, predicted)[1])
        return readout

    return Explorer(
        sheet,
        [receipts, rate],
        draw,
        "Taxi receipts are plotted as fare against length, with a straight line for the rule and "
        "a dashed line for each miss. Beside them, the average miss at every rate forms a valley, "
        "with a dot at the present rate.",
    )


def average_misses(rates: np.ndarray, km: np.ndarray, fares: np.ndarray) -> np.ndarray:
    """The loss of the rule `fare = rate × km`, for each of the rates."""
    return manhattan(fares, np.outer(rates, km)) / len(km)


def _make_room(chart: Panel, heights: np.ndarray, unit: float) -> None:
    """Fit the y axis to the heights, in whole units, so that a drag seldom redraws it."""
    units = np.append(heights[np.isfinite(heights)] / unit, [0, 1])
    span = (unit * np.floor(units.min()), unit * np.ceil(units.max()))
    if span != chart.y:
        chart.setup(chart.ax.get_title("left"), chart.x, span, chart.ax.get_xlabel())


def _own_receipts(km: ArrayLike, fares: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    lengths = own_numbers(km, "km", (None,), MOST_RECEIPTS)
    paid = own_numbers(fares, "fares", (len(lengths),))
    if lengths.min() < SHORTEST_RIDE:
        raise ValueError(f"Every ride in `km` must be at least {SHORTEST_RIDE} long.")
    if paid.min() < 0:
        raise ValueError("No fare in `fares` can be negative.")
    return lengths, paid
