"""Find the features that give the target away."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from lessons_lib.data.analysis.examined import ExaminedTable
from lessons_lib.data.analysis.examples import FEW_VALUES, MOST_CLASSES
from lessons_lib.data.analysis.splitting import Split

FEWEST_ROWS = 15  # with fewer, a perfect match could be luck
SLIPS = 0.05  # a few typing mistakes do not hide a copy


def leaks_in_training(
    table: ExaminedTable, features: Sequence[str], split: Split
) -> tuple[list[str], list[str]]:
    return find_leaks(table, features, split.target, split.training)


def find_leaks(
    table: ExaminedTable, features: Sequence[str], target: str, rows: np.ndarray
) -> tuple[list[str], list[str]]:
    """The features that are the target in another form, and others that settle it on their own.

    One of the others may be a leak, as a mark is for "passed", or just a very good feature.
    """
    copies, deciders = [], []
    for name in features:
        is_copy, decides = _compare(table, name, target, rows)
        if is_copy:
            copies.append(name)
        elif decides:
            deciders.append(name)
    return copies, deciders


def _compare(table: ExaminedTable, name: str, target: str, rows: np.ndarray) -> tuple[bool, bool]:
    """Is this feature a copy of the target? Does it settle the target?"""
    feature, answer_count = table.columns[name], table.columns[target].different
    values, answers = table.numbers(name)[rows], table.numbers(target)[rows]
    known, has_few_answers = ~np.isnan(values), answer_count <= MOST_CLASSES
    if has_few_answers and feature.missing and len(rows) >= FEWEST_ROWS and _tells(known, answers):
        return True, True  # as a date of leaving is blank for all who have not left
    values, answers = values[known], answers[known]
    if feature.is_time or len(values) < FEWEST_ROWS:
        return False, False
    if has_few_answers and feature.different <= MOST_CLASSES and _tells(values, answers):
        return _tells(answers, values), True
    if feature.holds != "numbers":
        return False, False
    order = np.argsort(values)
    ordered = pd.Series(answers[order], index=values[order])
    return _keeps_order(ordered), has_few_answers and _is_cut_cleanly(ordered)


def _tells(values: np.ndarray, answers: np.ndarray) -> bool:
    """Does knowing the value remove nearly every mistake that the commonest answer makes?"""
    value_codes, answer_codes = pd.factorize(values)[0], pd.factorize(answers)[0]
    counts = np.zeros((value_codes.max() + 1, answer_codes.max() + 1))
    np.add.at(counts, (value_codes, answer_codes), 1)
    mistakes_without = len(values) - counts.sum(axis=0).max()
    mistakes_with = len(values) - counts.max(axis=1).sum()
    is_telling = mistakes_without >= 3 and 3 * len(counts) <= len(values)
    return bool(is_telling and mistakes_with <= SLIPS * mistakes_without)


def _keeps_order(answers: pd.Series) -> bool:
    """Do the answers only rise, or only fall, with the values, as in a change of units?"""
    values, steps = answers.index.to_numpy(), np.diff(answers.to_numpy())
    steps = steps[np.diff(values) > 0]
    return bool(np.count_nonzero(steps) >= FEW_VALUES and not (steps.min() < 0 < steps.max()))


def _is_cut_cleanly(answers: pd.Series) -> bool:
    """In the order of the values, does each answer fill one stretch of several rows?"""
    changes = np.flatnonzero(np.diff(answers.to_numpy()))
    if not 0 < len(changes) == answers.nunique() - 1:
        return False
    is_between_values = np.diff(answers.index.to_numpy())[changes] > 0
    return bool(is_between_values.all() and answers.value_counts().min() >= 3)
