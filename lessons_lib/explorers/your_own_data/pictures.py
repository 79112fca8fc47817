"""The table explorer's two plots. Names from a file stay out of them, and go in the HTML.

Their margins are fixed, because fitting them would take as long as the drawing.
"""

import numpy as np

from lessons_lib.data.analysis import Clusters, ModelScore
from lessons_lib.explorers.engine import Sheet, Span, style


def clusters_picture(clusters: Clusters) -> bytes:
    sheet = Sheet(1, height=380)
    [plane] = sheet.panels
    across, up = (
        f"component {number} ({share:.0%} of the variance)"
        for number, share in enumerate(clusters.kept, 1)
    )
    x, y = map(_span, clusters.places.T)
    plane.setup("", x, y, across, up, equal=True)
    plane.ax.set_adjustable("datalim")
    plane.ax.autoscale()
    for label in np.unique(clusters.labels):
        plane.ax.plot(
            *clusters.places[clusters.labels == label].T,
            style.CLASS_SHAPES[label],
            color=style.CLASS_COLOURS[label],
            markeredgecolor=style.PAPER,
            markeredgewidth=0.4,
            markersize=_dot_size(len(clusters.labels)),
            label=f"cluster {label}",
        )
    plane.ax.legend(
        loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize=style.TEXT_SIZE
    )
    sheet.figure.subplots_adjust(left=0.09, right=0.83, bottom=0.13, top=0.97)
    return sheet.png()


def predictions_picture(score: ModelScore) -> bytes:
    sheet = Sheet(1, 1, height=330)
    span = _span(np.concatenate([score.expected, score.predicted, score.guessed]))
    contestants = [
        ("The model", score.predicted, style.MODEL),
        ("The baseline", score.guessed, style.GREY),
    ]
    for panel, (title, said, colour) in zip(sheet.panels, contestants, strict=True):
        panel.setup(title, span, span, "expected", "predicted", equal=True)
        panel.ax.plot(span, span, "--", color=style.INK, linewidth=1)
        size = _dot_size(len(said))
        panel.ax.plot(
            score.expected, said, "o", color=colour, markersize=size, markeredgewidth=0, alpha=0.7
        )
    sheet.figure.subplots_adjust(left=0.11, right=0.96, bottom=0.16, top=0.88, wspace=0.35)
    return sheet.png()


def _span(values: np.ndarray) -> Span:
    low, high = float(values.min()), float(values.max())
    return (low, high) if low < high else (low - 1 - abs(low) / 10, high + 1 + abs(low) / 10)


def _dot_size(count: int) -> float:
    return 6.5 if count <= 500 else 4
