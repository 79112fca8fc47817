"""Log loss beside accuracy, for a few examples."""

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
    steps,
    style,
    yours,
)
from lessons_lib.explorers.scikit_learn.matrix import RIGHT, WRONG, percent
from lessons_lib.metrics import surprise


@plain_errors
def loss_and_accuracy(
    probabilities: ArrayLike = (0.6, 0.6, 0.6, 0.6, 0.6), loss: Callable | None = None
) -> Explorer:
    """The probability given to each true class. Your own `loss(expected, p_yes)` gets a line."""
    starts = own_numbers(probabilities, "probabilities", (None,), most=10)
    if not ((starts >= 0.01) & (starts <= 0.99)).all():
        raise ValueError("Each of `probabilities` must be from 0.01 to 0.99.")
    n = len(starts)
    sheet = Sheet(1.2, 1)
    rows, chart = sheet.panels
    rows.setup(
        "Right or wrong",
        (0.01, 0.99),
        (0.5, n + 1.1),
        "probability given to the true class",
        "example",
    )
    rows.ax.set(yticks=range(1, n + 1), xticks=steps(0, 1, 0.25))
    for low, word, colour in [(0, "wrong", WRONG), (0.5, "right", RIGHT)]:
        rows.ax.axvspan(low, low + 0.5, color=colour, alpha=0.1, linewidth=0)
        rows.ax.text(low + 0.25, n + 0.9, word, color=colour, ha="center", fontweight="bold")
    chart.setup("Surprise at the truth", [str(i + 1) for i in range(n)], (0, 7), "example", "bits")
    looks = {"log loss": (style.INK, "dashed")}
    if loss:
        looks["yours"] = (style.YOURS, "dotted")
    chart.key(looks)
    examples = Points(
        "example", np.column_stack([starts, range(1, n + 1)]), rows, move="x", step=0.01
    )
    expected = np.arange(1, n + 1) % 2  # the classes that a learner's function is told

    def draw() -> Readout:
        given = examples.xy[:, 0]
        surprises = np.asarray(surprise(given))
        right = int(np.sum(given > 0.5))
        for probability, row in examples.xy:
            side = -1 if probability > 0.8 else 1
            rows.label((probability, row), f"{probability:.2f}", offset=(23 * side, 0), halo=True)
        chart.curve(chart.x, surprises.mean(), style.INK, width=1.2, dash="dashed")
        chart.bars(surprises, [style.ENTROPY] * n)
        formula = f"({' + '.join(map(number, surprises))}) / {n}"
        readout: list[Reading | str] = [
            Reading("Log loss", formula, surprises.mean(), style.ENTROPY, 2, "bits"),
            percent("Accuracy", f"{right} / {n}", right, n, RIGHT),
        ]
        if (given == 0.5).any():
            readout.append("At exactly 0.5 the model has not chosen. That counts as wrong here.")
        if loss:
            value, line = yours(loss, expected, np.where(expected == 1, given, 1 - given))
            chart.curve(
                chart.x, np.nan if value is None else value, style.YOURS, width=4, dash="dotted"
            )
            readout.append(line)
        return readout

    return Explorer(
        sheet,
        [examples],
        draw,
        "Each example is a dot on a scale of the probability given to its true class, and is "
        "right above one half. A bar for each shows the surprise, and a dashed line shows their "
        "mean, the log loss.",
    )
