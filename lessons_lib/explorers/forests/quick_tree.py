"""The boxes of the tree that `grow_tree` would grow, found quickly enough to follow a drag.

`grow_tree` spends most of its time on checks and on NumPy calls for tiny groups. With two
features and two classes, plain lists and a table of entropies are several times faster.
"""

from functools import cache
from itertools import pairwise
from operator import itemgetter

import numpy as np

from lessons_lib.metrics import entropy
from lessons_lib.models.splits import ROUNDING

Box = np.ndarray  # the lowest corner, and the highest
Dig = list[float]  # east, north, and 1 for a truffle or 0 for nothing


def quick_truffle_boxes(points: np.ndarray, found: np.ndarray, whole: Box) -> list[Box]:
    """The part of the `whole` plane that belongs to each leaf that says "truffle"."""
    boxes = []
    groups = [(np.column_stack([points, found]).tolist(), whole)]
    while groups:
        digs, box = groups.pop()
        truffles = int(sum(dig[2] for dig in digs))
        question = best_question(digs, truffles) if 0 < truffles < len(digs) else None
        if question is not None:
            feature, threshold = question
            yes, no = box.copy(), box.copy()
            yes[1, feature] = no[0, feature] = threshold
            groups.append(([dig for dig in digs if dig[feature] <= threshold], yes))
            groups.append(([dig for dig in digs if dig[feature] > threshold], no))
        elif truffles > len(digs) / 2:
            boxes.append(box)
    return boxes


def best_question(digs: list[Dig], truffles: int) -> tuple[int, float] | None:
    """The feature and threshold that leave the fewest bits. The first to be tried wins a tie."""
    count = len(digs)
    best, bits_to_beat = None, np.inf
    for feature in (0, 1):
        in_order = sorted(digs, key=itemgetter(feature))
        truffles_below = 0
        for below, (dig, next_dig) in enumerate(pairwise(in_order), start=1):
            if dig[2]:
                truffles_below += 1
            if dig[feature] == next_dig[feature]:
                continue
            bits = bits_in(below)[truffles_below]
            bits += bits_in(count - below)[truffles - truffles_below]
            if bits < bits_to_beat:
                best = feature, (dig[feature] + next_dig[feature]) / 2
                bits_to_beat = bits - ROUNDING * count
    return best


@cache
def bits_in(count: int) -> list[float]:
    """A group's size times its entropy, if it holds 0, 1, 2, ... truffles."""
    truffles = np.arange(count + 1)
    class_counts = np.column_stack([truffles, count - truffles])
    return np.multiply(count, entropy(class_counts)).tolist()
