"""Turn rows into points: fill the blanks, scale the numbers, and give each word a 0-or-1 column of its own."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from lessons_lib.data.analysis.looking import ID_LIKE, describe_columns
from lessons_lib.data.cells import counted
from lessons_lib.models import Scaler, fit_scaler

MOST_FEATURES = 100
MOST_WORDS = 20  # of one column
FEW_COORDINATES = 40


class Numbers(NamedTuple):
    """What was learned about a column of numbers."""

    median: float
    scaler: Scaler

    def transform(self, column: pd.Series) -> np.ndarray:
        return self.scaler.transform(column.astype(float).fillna(self.median).to_numpy()[:, None])


class Words(NamedTuple):
    """A column's commonest words. A blank, or any other word, gets a 0 for each of them."""

    words: pd.Index

    def transform(self, column: pd.Series) -> np.ndarray:
        return (self.words.get_indexer(column)[:, None] == np.arange(len(self.words))).astype(float)


class Recipe(NamedTuple):
    """How to turn each column into coordinates."""

    columns: dict[str, Numbers | Words]

    def blocks(self, rows: pd.DataFrame) -> Iterator[np.ndarray]:
        """The coordinates that come from each column in turn."""
        return (learned.transform(rows[name]) for name, learned in self.columns.items())

    def transform(self, rows: pd.DataFrame) -> np.ndarray:
        """One point for each row."""
        return np.hstack(list(self.blocks(rows)))

    def notes(self, rows: pd.DataFrame, learned_from: str = "the column") -> list[str]:
        """What `transform` has to make up or give up for these rows, and any column that should not be trusted."""
        notes, filled, unlisted = [], 0, 0
        for column in describe_columns(rows):
            learned = self.columns.get(column.name)
            if learned is None:
                notes.append(f"{column.name!r} has no values to learn from, and was left out.")
            elif isinstance(learned, Numbers):
                filled += column.missing
            else:
                unlisted += int((~rows[column.name].isin(learned.words)).sum())
            if column.fault == ID_LIKE:
                notes.append(f"Careful: {column.name!r} is ID-like, and you have chosen it as a feature.")
        if filled:
            notes.append(f"Filled {counted(filled, 'blank')} among the numbers with the median of {learned_from}.")
        if unlisted:
            notes.append(f"Among the words, {counted(unlisted, 'blank or rare cell')} got 0 in every one-hot column.")
        return notes


def fit_recipe(training: pd.DataFrame) -> Recipe:
    """Learn the medians, scales and words from these rows alone.

    >>> recipe = fit_recipe(pd.DataFrame({"age": [1, 3], "pet": ["cat", "dog"]}))
    >>> recipe.transform(pd.DataFrame({"age": [4, None], "pet": ["dog", "eel"]})).tolist()
    [[2.0, 0.0, 1.0], [0.0, 0.0, 0.0]]
    """
    if (count := len(training.columns)) > MOST_FEATURES:
        raise ValueError(f"{count:,} features are too many. Choose at most {MOST_FEATURES}.")
    columns = {name: _learn(column) for name, column in training.items() if column.notna().any()}
    if not columns:
        raise ValueError("The chosen features have no values to learn from.")
    return Recipe(columns)


def affordable_rows(columns: pd.DataFrame, most: int) -> int:
    """`most` or, for long points, fewer: comparing all the rows costs about rows² × coordinates."""
    coordinates = sum(1 if is_numeric_dtype(c) else min(c.nunique(), MOST_WORDS) for _, c in columns.items())
    return int(most / max(1, coordinates / FEW_COORDINATES) ** 0.5)


def _learn(column: pd.Series) -> Numbers | Words:
    if not is_numeric_dtype(column):
        return Words(column.value_counts().sort_index().nlargest(MOST_WORDS).sort_index().index)
    median = float(column.median())
    return Numbers(median, fit_scaler(column.astype(float).fillna(median).to_numpy()))
