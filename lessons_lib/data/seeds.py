"""Lesson 15's made-up bean seeds. A label is 1 if the seed sprouted, and 0 if it did not."""

import numpy as np


def ten_seeds() -> tuple[np.ndarray, np.ndarray]:
    """Each seed's warmth, in degrees above the greenhouse's usual temperature, and its label."""
    warmth = np.array([-4.0, -3, -2, -1, 0, 1, 2, 3, 4, 5])
    sprouted = np.array([0, 0, 0, 1, 0, 0, 1, 1, 1, 1])
    return warmth, sprouted


def moonlit_seeds() -> tuple[np.ndarray, np.ndarray]:
    """Forty rows of warmth and moonlight, on one scale, and their labels. Only warmth matters."""
    random = np.random.RandomState(120)
    points = random.normal(size=(40, 2)).round(2)
    luck = random.logistic(size=40)
    return points, (1.5 * points[:, 0] + luck > 0).astype(int)


def watered_seeds() -> tuple[np.ndarray, np.ndarray]:
    """Forty rows of warmth and water, and their labels. Warm and wet sprouts, and cool and dry."""
    corners = np.tile([(-2, -2), (2, -2), (-2, 2), (2, 2)], (10, 1))
    points = corners + np.random.RandomState(1).normal(0, 0.55, corners.shape)
    return points.round(2), (corners[:, 0] == corners[:, 1]).astype(int)
