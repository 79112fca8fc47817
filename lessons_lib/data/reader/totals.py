"""Find the rows that only add up other rows."""

import math

import numpy as np

LONGEST_GROUP = 2_000  # the most rows that a subtotal may cover
UNLIKELY = 1 / 200


def find_totals(numbers: np.ndarray, is_labelled: np.ndarray) -> tuple[list[int], list[int]]:
    """The places of the rows that are totals, and of those that might be.

    `is_labelled` marks the rows with a word such as Total. Their sums may have been rounded.
    """
    numbers = np.where(abs(numbers) < 1e15, numbers, 0)  # a blank adds nothing
    numbers = numbers[:, numbers.any(axis=0)]
    tolerances = np.where(is_labelled, 0.005, 1e-9)[:, None]
    totals: list[int] = []
    doubtful: list[int] = []

    def matches(rows: np.ndarray, sums: np.ndarray) -> np.ndarray:
        return abs(numbers[rows] - sums) < tolerances[rows] * abs(sums)

    def is_total(row: int, parts: np.ndarray) -> bool:
        adds_up = matches(np.array([row]), numbers[parts].sum(axis=0))[0]
        chances = [_chance(numbers[parts, column]) for column in np.flatnonzero(adds_up)]
        if chances and (is_labelled[row] or len(numbers) * math.prod(chances) < UNLIKELY):
            totals.append(row)
        elif chances and min(chances) < 1 and len(chances) == np.count_nonzero(numbers[row]):
            doubtful.append(row)
        return row in totals

    start = 0
    while start < len(numbers):  # a subtotal adds up the rows since the last one
        group = np.arange(start, min(start + LONGEST_GROUP, len(numbers)))
        running = numbers[group].cumsum(axis=0) - numbers[group]
        matched = matches(group, running).sum(axis=1)
        likely = group[2 * matched >= np.count_nonzero(numbers[group], axis=1).clip(1)][:5]
        end = next((row for row in likely if is_total(row, np.arange(start, row))), len(numbers))
        start = end + 1
    rest = np.delete(np.arange(len(numbers)), totals)  # a grand total adds up all the other rows
    others = (numbers.sum(axis=0) - numbers[totals].sum(axis=0)) - numbers[rest]
    matched = matches(rest, others).sum(axis=1)
    if len(rest) > 2 and matched.any():
        best = np.lexsort((is_labelled[rest], matched))[-1]
        is_total(rest[best], np.delete(rest, best))
    ends = {0, len(numbers) - 1} if is_labelled.sum() - len(totals) <= 2 else set()
    doubtful = [row for row in ends if is_labelled[row] or row in doubtful]
    return sorted(totals), sorted(set(doubtful) - set(totals))


def _chance(parts: np.ndarray) -> float:
    """Roughly how likely an ordinary value is to equal the sum of these others.

    It is unlikely if the sum has many digits, or towers over many parts.
    """
    parts = parts[parts != 0]
    if len(parts) < 2:
        return 1
    step = max(math.gcd(*map(round, parts * 10_000)), 1) / 10_000
    size = abs(parts.sum())
    towers = size > abs(parts).max() and len(set(np.sign(parts))) == 1
    return min(step / size / ((len(parts) - 1) ** 2 if towers else 1), 1)
