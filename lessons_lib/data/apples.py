"""Lesson 16's made-up apples: a camera's verdicts on bruises, and sweetness in the store."""

from typing import NamedTuple

import numpy as np

MOST_APPLES = 1600
NOISE = 0.8  # the standard deviation of sweetness among apples of one age


class Apples(NamedTuple):
    bruised: np.ndarray  # 1 if the apple really is bruised, and 0 if it is sound
    scores: np.ndarray  # the camera's probability that it is bruised
    colours: np.ndarray  # "green" or "red"

    @property
    def flagged(self) -> np.ndarray:
        """1 if the camera calls the apple bruised, and 0 if it calls it sound."""
        return (self.scores >= 0.5).astype(int)

    @property
    def right(self) -> np.ndarray:
        """1 if the camera is right about the apple, and 0 if it is wrong."""
        return (self.flagged == self.bruised).astype(int)


def checked_apples(count: int = 100) -> Apples:
    """The first `count` apples that were cut open. Bruises are hard to see on red ones."""
    if not 1 <= count <= MOST_APPLES:
        raise ValueError(f"Ask for 1 to {MOST_APPLES} apples.")
    random = np.random.RandomState(2)
    bruised = random.random(MOST_APPLES) < 0.2
    is_red = random.random(MOST_APPLES) < 0.25
    mark = bruised * np.where(is_red, 1.2, 3.6)
    scores = 1 / (1 + np.exp(-random.normal(mark - 1.9, 1.2)))
    colours = np.where(is_red, "red", "green")
    return Apples(bruised[:count].astype(int), scores[:count].round(2), colours[:count])


def usual_sweetness(weeks: np.ndarray) -> np.ndarray:
    """The truth, in per cent of sugar: it rises for three weeks in the store, then fades."""
    return 9 + 2 * weeks * np.exp(1 - weeks / 3)


def tasted_apples(seed: int = 7) -> tuple[np.ndarray, np.ndarray]:
    """Fifteen ages in weeks, and the sweetness of one apple of each age."""
    weeks = np.linspace(0.5, 7.5, 15)
    return weeks, np.random.RandomState(seed).normal(usual_sweetness(weeks), NOISE).round(1)
