"""The plane on which this lesson's points are drawn."""

from collections.abc import Sequence

import numpy as np

from lessons_lib.explorers.engine import Panel, span_of


def set_up_plane(
    plane: Panel,
    title: str,
    points: np.ndarray,
    names: Sequence[str] = ("x", "y"),
) -> None:
    """Axes to the same scale, fitted closely around the points."""
    x = y = span_of(points)
    if x != (0, 10):
        spreads = np.ptp(points, axis=0)
        longest = spreads.max() or np.ptp(x)
        sides = 1.1 * np.maximum(spreads, 0.6 * longest)  # so that the plane is never a sliver
        middles = (points.min(axis=0) + points.max(axis=0)) / 2
        x, y = zip(middles - sides / 2, middles + sides / 2, strict=True)
    plane.setup(title, x, y, *names, equal=True)


def different_points(points: np.ndarray) -> int:
    return len(np.unique(points, axis=0))
