"""How far an average over the test rows could be from the average over all such rows."""

import numpy as np
from scipy import stats

UNSEEN_MISTAKES = 3.7  # n rows can all go right, 1 time in 40, when 3.7 in n go wrong in general


def margin(values: np.ndarray, evidence: np.ndarray, risk: float) -> float:
    """By how much luck could have raised the mean of `values`. `risk` is the chance of more.

    Values with the same number in `evidence` rise and fall together, so they count as one.
    """
    pieces = np.unique(evidence, return_inverse=True)[1]
    totals = np.bincount(pieces, weights=values - values.mean())
    if len(totals) < 2:
        return np.inf
    size = abs(totals).max() or 1  # dividing by it keeps the squares from overflowing
    standard_error = size * np.std(totals / size, ddof=1) * np.sqrt(len(totals)) / len(values)
    return float(stats.t.ppf(1 - risk, len(totals) - 1) * standard_error)


def score_and_range(
    kind: str, losses: np.ndarray, evidence: np.ndarray
) -> tuple[float, tuple[float, float]]:
    """The accuracy from mistakes (1 or 0) or the RMSE from squares, with its 95% range."""
    mean, either_way = float(losses.mean()), margin(losses, evidence, risk=0.025)
    if kind == "numbers":
        return mean**0.5, (max(mean - either_way, 0) ** 0.5, (mean + either_way) ** 0.5)
    accuracy, either_way = (
        float(np.mean(losses == 0)),
        max(either_way, UNSEEN_MISTAKES / len(losses)),
    )
    return accuracy, (max(accuracy - either_way, 0), min(accuracy + either_way, 1))
