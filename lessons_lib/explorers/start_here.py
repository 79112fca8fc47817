"""The explorer for lesson 00: a model with one knob, and its loss."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import (
    Explorer,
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


@plain_errors
def one_knob(
    km: ArrayLike = (1, 3, 4, 6, 8), fares: ArrayLike = (4, 6, 13, 18, 20), loss: Callable | None = None
) -> Explorer:
    """Tune the rule `fare = rate × km` to some receipts. Your own `loss(expected, predicted)` gets a curve too."""
    lengths, paid = _own_receipts(km, fares)
    top_rate = span_of([0, *paid / lengths], (0, 5))[1]
    top_fare = span_of([0, *paid], (0, 30))[1]
    rates = np.array(steps(0, top_rate, top_rate / 100))

    @remembered
    def your_curve(expected: tuple[float, ...]) -> np.ndarray:
        return np.array([yours(loss, np.array(expected), r * lengths)[0] for r in rates] if loss else [], float)

    worst = [average_misses(rates, lengths, np.full(len(paid), fare)).max() for fare in (0, top_fare)]
    heights = [0, *worst, *your_curve(tuple(paid))]
    sheet = Sheet(1, 1)
    rides, chart = sheet.panels
    rides.setup("The receipts and the rule", (0, span_of([0, *lengths])[1]), (0, top_fare), "length (km)", "fare (£)")
    rides.ax.set_ylim(top=1.4 * top_fare)  # room for predictions that are too high
    rides.key({"receipt": (style.INK, "o"), "rule": (style.MODEL, "solid"), "miss": (style.ABSOLUTE_ERROR, "dashed")})
    chart.setup("The loss at every rate", (0, top_rate), (np.nanmin(heights), np.nanmax(heights)), "rate (£ per km)")
    chart.key(
        {"average miss (£)": (style.ABSOLUTE_ERROR, "solid")} | ({"yours": (style.YOURS, "dotted")} if loss else {})
    )
    rate = slider("rate", rates, rates[20])
    receipts = Points("receipt", np.column_stack([lengths, paid]), rides, move="y", step=top_fare / 60)

    def draw() -> Readout:
        expected, predicted = receipts.xy[:, 1], rate.value * lengths
        average = mean_absolute_error(expected, predicted)
        rides.curve(rides.x, np.multiply(rides.x, rate.value), style.MODEL, width=2.5)
        rides.segments(receipts.xy, np.column_stack([lengths, predicted]), style.ABSOLUTE_ERROR, dash="dashed")
        chart.curve(rates, average_misses(rates, lengths, expected), style.ABSOLUTE_ERROR, width=2.5)
        chart.segments((rate.value, 0), (rate.value, average), style.GREY, width=1)
        chart.dots((rate.value, average), style.MODEL, size=11)
        misses = " + ".join(number(miss) for miss in np.abs(expected - predicted))
        readout: list[Reading | str] = [
            Reading("Rate", "", rate.value, style.MODEL, unit="pounds per km"),
            Reading("Loss", f"({misses}) / {len(lengths)}", average, style.ABSOLUTE_ERROR, unit="pounds"),
        ]
        if loss:
            chart.curve(rates, your_curve(tuple(expected)), style.YOURS, width=3, dash="dotted")
            readout.append(yours(loss, expected, predicted)[1])
        return readout

    return Explorer(
        sheet,
        [receipts, rate],
        draw,
        "Taxi receipts are plotted as fare against length, with a straight line for the rule and a dashed line for "
        "each miss. Beside them, the average miss at every rate forms a valley, with a dot at the present rate.",
    )


def average_misses(rates: np.ndarray, km: np.ndarray, fares: np.ndarray) -> np.ndarray:
    """The loss of the rule `fare = rate × km`, for each of the rates."""
    return manhattan(fares, np.outer(rates, km)) / len(km)


def _own_receipts(km: ArrayLike, fares: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    lengths = own_numbers(km, "km", (None,), MOST_RECEIPTS)
    paid = own_numbers(fares, "fares", (len(lengths),))
    if lengths.min() < 0.001 or paid.min() < 0:
        raise ValueError("Every ride in `km` must be at least 0.001 long, and no fare in `fares` can be negative.")
    return lengths, paid
