"""The outline of all the places at one distance from a point."""

import numpy as np

from lessons_lib.metrics import minkowski


def ball_edge(p: float) -> np.ndarray:
    """Points all the way round the origin, each at a distance of exactly 1 from it."""
    angles = np.radians(np.arange(0, 361, 1.5))
    directions = np.column_stack([np.cos(angles), np.sin(angles)])
    return directions / minkowski(np.zeros(2), directions, p)[:, None]
