"""The S-curve, and the surprise that comes from believing it."""

import numpy as np

OUTCOMES = ("did not sprout", "sprouted")


def sigmoid(scores: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-scores))


def surprises(scores: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """The bits of surprise at each label. Unlike `1 - sigmoid(score)`, this never rounds to 0."""
    scores_for_the_truth = np.where(labels == 1, scores, -scores)
    return -np.log2(sigmoid(scores_for_the_truth))
