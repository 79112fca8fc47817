"""Which rows a step works on, and how their target is understood."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from lessons_lib.data.analysis.looking import pick
from lessons_lib.data.cells import counted

KINDS = ("classes", "numbers")
MOST_CLASSES = 50
FEW_VALUES = 10  # whole numbers with no more values than this are taken for the codes of classes


class Examples(NamedTuple):
    """The features and the target of the rows in use, each row under its position in the whole table."""

    features: pd.DataFrame
    target: pd.Series
    kind: str
    notes: list[str]


def examples_of(table: pd.DataFrame, features: Sequence[str], target: str, kind: str | None, most: int) -> Examples:
    """At most `most` of the rows whose target is known. A `kind` of None is guessed from the target's values."""
    columns, known = pick(table, features), pick(table, [target])[target].dropna()
    if target in features:
        raise ValueError(f"{target!r} is the target, so it cannot be a feature too: that would give the answer away.")
    if known.nunique() < 2:
        raise ValueError(f"{target!r} does not have two different values, so there is nothing to predict.")
    kind = guess_kind(known) if kind is None else kind
    _check_kind(known, kind)
    lost = len(table) - len(known)
    notes = [f"Left out {counted(lost, 'row')} of {len(table):,} with no value for the target."] if lost else []
    known = sample(known, most, notes)
    return Examples(columns.loc[known.index], known, kind, notes)


def guess_kind(known: pd.Series) -> str:
    """Words are classes, and so are a few whole numbers that repeat.

    >>> guess_kind(pd.Series([1, 2, 2, 1])), guess_kind(pd.Series([1.5, 2, 2, 1]))
    ('classes', 'numbers')
    """
    if not is_numeric_dtype(known):
        return "classes"
    return "classes" if known.nunique() <= min(FEW_VALUES, max(2, len(known) / 2)) and not any(known % 1) else "numbers"


def shuffled(count: int, seed: int) -> np.ndarray:
    """The numbers from 0 to `count` - 1, in an order that is the same in every NumPy version."""
    return np.random.RandomState(seed).permutation(count)


def sample(rows: pd.DataFrame | pd.Series, most: int, notes: list[str]) -> pd.DataFrame | pd.Series:
    """All the rows or, with a note, `most` of them picked at random."""
    if len(rows) <= most:
        return rows
    notes.append(f"To stay quick, this uses a random sample of {most:,} of the {len(rows):,} rows.")
    return rows.iloc[np.sort(shuffled(len(rows), seed=0)[:most])]


def _check_kind(known: pd.Series, kind: str) -> None:
    if kind not in KINDS:
        raise ValueError(f"kind must be 'classes' or 'numbers', not {kind!r}.")
    if kind == "numbers" and not is_numeric_dtype(known):
        raise ValueError(f"{known.name!r} holds words, so it can be predicted only as classes.")
    if kind == "classes" and known.nunique() > MOST_CLASSES:
        advice = "Predict it as numbers." if is_numeric_dtype(known) else "Choose another target."
        raise ValueError(
            f"{known.name!r} has {known.nunique():,} different values: the limit is {MOST_CLASSES} classes. {advice}"
        )
