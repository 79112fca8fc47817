"""Lesson 17's made-up truffle wood, which is 10 units across. One unit is 100 metres."""

import numpy as np


def digs(count: int = 60, seed: int = 26) -> tuple[np.ndarray, np.ndarray]:
    """Where each hole was dug, east and north, and 1 if it held a truffle or 0 if it did not.

    Truffles grow in a slanting oval. One result in ten, inside or out, is the opposite by chance.
    """
    random = np.random.RandomState(seed)
    points = random.uniform(0.2, 9.8, (count, 2)).round(1)
    east, north = (points - 5).T
    inside = ((east + north) / 7.7) ** 2 + ((east - north) / 3.7) ** 2 < 1
    by_chance = random.random(count) < 0.1
    return points, (inside != by_chance).astype(int)


def validation_digs() -> tuple[np.ndarray, np.ndarray]:
    return digs(400, seed=1000)


def with_hours(points: np.ndarray) -> np.ndarray:
    """Add a third column, the hour of each dig, which has nothing to do with what it found."""
    hours = np.random.RandomState(len(points)).uniform(8, 18, len(points)).round(2)
    return np.column_stack([points, hours])


def harvest() -> tuple[np.ndarray, np.ndarray]:
    """Twenty places along a path through the wood, and the grams of truffle found at each."""
    along = np.arange(20) / 2 + 0.25
    usual = 15 + 55 * np.exp(-((along - 3) ** 2) / 3) + 30 * np.exp(-((along - 7.5) ** 2) / 2)
    return along, np.random.RandomState(0).normal(usual, 3).round()
