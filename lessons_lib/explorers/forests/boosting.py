"""Boosting: each stump is fitted to what the stumps before it have left over."""

from functools import lru_cache

import numpy as np

from lessons_lib.data.truffles import harvest
from lessons_lib.explorers.engine import (
    Explorer,
    Points,
    Reading,
    Readout,
    Sheet,
    plain_errors,
    slider,
    style,
)

ALONG, GRAMS = harvest()
STEP_EDGES = np.column_stack([ALONG - 0.25, ALONG + 0.25]).ravel()
MOST_ROUNDS = 40


def best_stump(x: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """For each x, the mean of `wanted` on its side of the threshold that leaves the lowest SSE.

    >>> best_stump([1, 2, 3, 4], [-3, -1, 1, 3]).tolist()
    [-2.0, -2.0, 2.0, 2.0]
    """
    x, wanted = np.asarray(x), np.asarray(wanted, float)
    is_left = x <= np.unique(x)[:-1, None]  # a row for each threshold
    if not len(is_left):
        return np.full(len(x), wanted.mean())
    left_means = is_left @ wanted / is_left.sum(axis=1)
    right_means = ~is_left @ wanted / (~is_left).sum(axis=1)
    stumps = np.where(is_left, left_means[:, None], right_means[:, None])
    errors = ((wanted - stumps) ** 2).sum(axis=1)
    return stumps[errors.argmin()]


@plain_errors
def boosted_stumps() -> Explorer:
    """Start from the mean. In each round, add part of the best stump for the residuals."""
    sheet = Sheet(1, 1)
    path, leftovers = sheet.panels
    path.setup("The harvest and the model", (0, 10), (0, 80), "distance along the path", "grams")
    path.key({"found": (style.INK, "o"), "predicted": (style.MODEL, "solid")})
    leftovers.setup(
        "What is left: the residuals", (0, 10), (-40, 40), "distance along the path", "grams"
    )
    leftovers.ax.axhline(0, color=style.GREY, linewidth=1)
    leftovers.key({"next stump": (style.GREEN, "solid"), "rate × stump": (style.MODEL, "dashed")})
    rounds = slider("rounds", range(MOST_ROUNDS + 1), 0, play=True)
    rate = slider("rate", (0.1, 0.2, 0.5, 1), 1)
    finds = Points("find", np.column_stack([ALONG, GRAMS]), path, move="y", size=7)

    @lru_cache(maxsize=1)
    def history(grams: tuple[float, ...], _rate: float) -> list[np.ndarray]:
        """The predictions after each round. `draw` adds to this list as far as it needs."""
        return [np.full(len(grams), np.mean(grams))]

    def draw() -> Readout:
        grams = finds.xy[:, 1]
        so_far = history(tuple(grams), rate.value)
        while len(so_far) <= rounds.value:
            so_far.append(so_far[-1] + rate.value * best_stump(ALONG, grams - so_far[-1]))
        predicted = so_far[rounds.value]
        residuals = grams - predicted
        stump = best_stump(ALONG, residuals)
        path.segments(finds.xy, np.column_stack([ALONG, predicted]), style.SQUARED_ERROR, width=1)
        path.curve(STEP_EDGES, np.repeat(predicted, 2), style.MODEL, width=2.5)
        tips = np.column_stack([ALONG, residuals])
        leftovers.segments(tips * (1, 0), tips, style.SQUARED_ERROR, width=1)
        leftovers.dots(tips, style.SQUARED_ERROR)
        leftovers.curve(STEP_EDGES, np.repeat(stump, 2), style.GREEN, width=3)
        added = rate.value * stump
        if rate.value < 1:
            leftovers.curve(STEP_EDGES, np.repeat(added, 2), style.MODEL, dash="dashed")
        after = np.mean((residuals - added) ** 2)
        return [
            Reading("Training MSE", "", np.mean(residuals**2), style.SQUARED_ERROR, digits=1),
            Reading("After the next round", "", after, style.GREEN, digits=1),
        ]

    return Explorer(
        sheet,
        [rounds, rate, finds],
        draw,
        "Grams of truffle along a path rise in two humps, and the model is drawn through them as "
        "steps. A second plot shows the residuals, and the one-step stump that fits them best.",
    )
