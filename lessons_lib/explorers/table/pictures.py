"""The table explorer's two plots. Names from a file stay out of them, in HTML, where any alphabet shows."""

import numpy as np

from lessons_lib.data.analysis import Clusters, Score
from lessons_lib.explorers.engine import Sheet, Span, style


def clusters_picture(clusters: Clusters) -> bytes:
    sheet = Sheet(1, height=380)
    [plane] = sheet.panels
    across, up = (f"component {n + 1} ({share:.0%} of the variance)" for n, share in enumerate(clusters.kept))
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
            markersize=_size(len(clusters.labels)),
            label=f"cluster {label}",
        )
    plane.ax.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False, fontsize=style.TEXT_SIZE)
    sheet.wipe()
    return sheet.png()


def predictions_picture(score: Score) -> bytes:
    sheet = Sheet(1, 1, height=330)
    span = _span(np.concatenate([score.expected, score.predicted, [score.guess]]))
    answers = {"The model": score.predicted, "The baseline": np.full(len(score.test), score.guess)}
    for panel, title in zip(sheet.panels, answers, strict=True):
        panel.setup(title, span, span, "expected", "predicted", equal=True)
    sheet.wipe()
    for panel, said, colour in zip(sheet.panels, answers.values(), (style.MODEL, style.GREY), strict=True):
        panel.curve(span, span, style.INK, width=1, dash="dashed")
        panel.dots(np.column_stack([score.expected, said]), colour, size=_size(len(said)), alpha=0.8)
    return sheet.png()


def _span(values: np.ndarray) -> Span:
    low, high = float(values.min()), float(values.max())
    return (low, high) if low < high else (low - 1 - abs(low) / 10, high + 1 + abs(low) / 10)


def _size(count: int) -> float:
    return 6.5 if count <= 500 else 4
