"""Entropy and Gini side by side, for every mix of two colours."""

from collections.abc import Callable

import numpy as np

from lessons_lib.explorers.engine import (
    Explorer,
    Point,
    Reading,
    Readout,
    Sheet,
    number,
    own_numbers,
    plain_errors,
    remembered,
    style,
    switch,
    yours,
)
from lessons_lib.explorers.entropy_and_gini.readings import draw_your_bar, gini_reading
from lessons_lib.metrics import entropy, gini

MARBLES = 100
BAGS = np.array([(blue, MARBLES - blue) for blue in range(MARBLES + 1)])
BLUE_SHARES = BAGS[:, 0] / MARBLES
BEAD_SPACING = 4  # a learner's curve has a bead at every fourth bag


@plain_errors
def two_class_curves(share: float = 0.25, impurity: Callable | None = None) -> Explorer:
    """Entropy and Gini for two colours. Your own `impurity(counts)` is tried on 100 marbles."""
    if not 0 <= own_numbers(share, "share", ()) <= 1:
        raise ValueError(f"`share` must be from 0 to 1, but it is {share!r}.")
    looks = {"entropy": (style.ENTROPY, "solid"), "Gini": (style.GINI, "dashed")}
    if impurity:
        looks["yours"] = (style.YOURS, "dotted")
    sheet = Sheet(2, 1)
    chart, bars = sheet.panels
    chart.setup("Every mix of two colours", (0, 1), (0, 1.05), "share of blue")
    chart.ax.plot(BLUE_SHARES, entropy(BAGS), color=style.ENTROPY, linewidth=2.5)
    chart.ax.plot(BLUE_SHARES, gini(BAGS), color=style.GINI, linewidth=2.5, linestyle="dashed")
    chart.key(looks)
    bars.setup("This mix", list(looks), (0, 1.05))
    mix = Point("share of blue", (share, 0), chart, colour=style.BLUE, move="x", side=None)
    doubled = switch("show 2 × Gini", False)

    @remembered
    def your_beads() -> np.ndarray:
        assert impurity
        heights = [yours(impurity, bag)[0] for bag in BAGS[::BEAD_SPACING]]
        return np.column_stack([BLUE_SHARES[::BEAD_SPACING], np.array(heights, float)])

    def draw() -> Readout:
        blue = mix.xy[0]
        shares = np.array([blue, 1 - blue])
        bits, chance = entropy(shares), gini(shares)
        readout: list[Reading | str] = [_entropy_reading(shares), gini_reading(shares)]
        if doubled.value:
            chart.curve(BLUE_SHARES, 2 * gini(BAGS), style.GINI, width=1.5)
            chart.label((0.5, 0.91), "2 × Gini", style.GINI, halo=True)
        if impurity:
            chart.dots(your_beads(), style.YOURS)
            readout.append(draw_your_bar(bars, 2, impurity, np.round(MARBLES * shares, 10)))
        chart.line([(blue, 0), (blue, bits)], style.GREY, width=1.2)
        chart.dots((blue, bits), style.ENTROPY, size=10)
        chart.dots((blue, chance), style.GINI, "D", size=10)
        bars.bars([bits, chance], [style.ENTROPY, style.GINI], digits=3)
        return readout

    return Explorer(
        sheet,
        [mix, doubled],
        draw,
        "Two arches over the share of blue marbles. Both are 0 at each end and highest at one "
        "half, where entropy reaches 1 bit and Gini impurity reaches 0.5.",
    )


def _entropy_reading(shares: np.ndarray) -> Reading:
    terms = [f"{number(p)} × log_{{2}}(1 / {number(p)})" if p else "0" for p in shares]
    return Reading("Entropy", " + ".join(terms), entropy(shares), style.ENTROPY, 3, "bits")
