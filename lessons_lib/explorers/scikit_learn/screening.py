"""A screening test, its threshold, and an illness that may be rare."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit, ndtri

from lessons_lib.explorers.engine import (
    Explorer,
    Readout,
    Sheet,
    own_numbers,
    plain_errors,
    slider,
    steps,
    style,
)
from lessons_lib.explorers.scikit_learn.matrix import (
    RIGHT,
    YES,
    confusion,
    draw_matrix,
    percent,
    set_up_matrix,
)

PEOPLE = 1000


@plain_errors
def rare_class(scores: ArrayLike | None = None, expected: ArrayLike | None = None) -> Explorer:
    """A score above the threshold is ill. Own `scores` run from 0 to 1; `expected` is 0 or 1."""
    own = None if scores is None and expected is None else _own_scores(scores, expected)
    sheet = Sheet(1.45, 0.85, 1.2, height=310)
    strip, table, chart = sheet.panels
    strip.setup("One dot each", (0, 1), (0, 2), "score")
    strip.ax.set_yticks([1.45, 0.45], labels=["healthy", "ill"], rotation=90, va="center")
    strip.ax.grid(False)
    set_up_matrix(table, "Counts", ["healthy", "ill"])
    chart.setup("Measures (%)", ["accuracy", "recall", "precision"], (0, 105))
    chart.ax.tick_params(axis="x", labelsize=style.TEXT_SIZE - 1.5)
    chart.key({"always “healthy”": (style.INK, "dashed")})
    threshold = slider("threshold", steps(0, 1, 0.01), 0.5)
    rarity = [] if own else [slider("% who are ill", [1, 2, 3, 5, 10, 15, 20, 30, 40, 50], 50)]
    healthy, ill = made_up_scores(-1), made_up_scores(0.8)
    heights = np.random.default_rng(0).uniform(0.1, 0.8, PEOPLE)  # to spread out the dots

    def draw() -> Readout:
        if own:
            score, truth = own
        else:
            truth = (np.arange(PEOPLE) < rarity[0].value * PEOPLE / 100).astype(int)
            score = np.where(truth, ill, healthy)
        counts = confusion(truth, score > threshold.value)
        (tn, fp), (fn, tp) = counts
        strip.box((threshold.value, -1), (2, 3), YES, alpha=0.1)
        strip.classes(np.column_stack([score, 1 - truth + heights[: len(truth)]]), truth, size=4)
        strip.curve(threshold.value, [-1, 3], style.INK, width=1.5)
        if threshold.value > 0.4:
            strip.label((threshold.value, 1.98), "“healthy”", offset=(-4, 0), align="right")
        if threshold.value < 0.85:
            strip.label((threshold.value, 1.98), "“ill”", offset=(5, 0), align="left")
        draw_matrix(table, counts)
        lines = [
            percent("Accuracy", f"({tn} + {tp}) / {len(truth)}", tn + tp, len(truth), RIGHT),
            percent("Recall", f"{tp} / ({tp} + {fn})", tp, tp + fn, YES),
            percent("Precision", f"{tp} / ({tp} + {fp})", tp, tp + fp, style.GOLD),
            percent(
                "Accuracy of always “healthy”",
                f"{tn + fp} / {len(truth)}",
                tn + fp,
                len(truth),
                style.INK,
            ),
        ]
        for x, line in enumerate(lines[:3]):
            height = 0 if isinstance(line.value, str) else line.value
            chart.box((x - 0.32, 0), (x + 0.32, height), line.colour, alpha=0.9)
            if x == 0:
                chart.curve([-0.5, 0.5], lines[3].value, style.INK, width=1.5, dash="dashed")
            chart.label(
                (x, height),
                "0 / 0" if isinstance(line.value, str) else line.shown,
                offset=(0, 8),
                halo=True,
            )
        return lines

    return Explorer(
        sheet,
        [*rarity, threshold],
        draw,
        "The scores of healthy and of ill people form two overlapping rows of dots, cut by a "
        "threshold. Beside them are the confusion matrix, and bars for accuracy, recall and "
        "precision.",
    )


def made_up_scores(lean: float) -> np.ndarray:
    """Scores from 0 to 1 around a bell curve, ordered so that the first few are a fair sample."""
    evenly = (0.5 + np.arange(PEOPLE) * (5**0.5 - 1) / 2) % 1
    return expit(lean + 0.9 * ndtri(evenly))


def _own_scores(scores: Any, expected: Any) -> tuple[np.ndarray, np.ndarray]:
    score = own_numbers(scores, "scores", (None,), most=PEOPLE)
    truth = own_numbers(expected, "expected", (len(score),), most=PEOPLE)
    if not (np.isin(truth, (0, 1)) & (score >= 0) & (score <= 1)).all():
        raise ValueError(
            "`scores` must be from 0 to 1, and `expected` only 0 (healthy) or 1 (ill)."
        )
    return score, truth.astype(int)
