"""Lesson 03's delivery times, in minutes, and the check on a learner's own."""

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import own_numbers, style

TOOK = (6, 4, 5, 6)
PROMISED = (4, 8, 2, 7)
FIRST_TWO = TOOK[:2]
WITH_OUTLIER = (15, 2, 3, 4, 6)
NEW_TOOK = (2, 10, 8, 4)
NEW_PROMISED = (4, 8, 7, 5)

LOOKS = {"expected": (style.INK, "o"), "predicted": (style.MODEL, "D")}


def own_answers(
    expected: ArrayLike | None,
    predicted: ArrayLike | None,
    most: int,
) -> tuple[np.ndarray, np.ndarray]:
    """Up to `most` right answers, and a prediction for each."""
    if expected is None or predicted is None:
        raise ValueError("Give both `expected` and `predicted`, with one of each for each example.")
    answers = own_numbers(expected, "expected", (None,), most)
    return answers, own_numbers(predicted, "predicted", (len(answers),), most)


def target_name(expected: ArrayLike) -> str:
    """The label for an axis. Only the lesson's own numbers are known to be minutes."""
    is_ours = any(expected is times for times in (TOOK, FIRST_TWO, WITH_OUTLIER, NEW_TOOK))
    return "minutes" if is_ours else "target"
