"""Turn rows into points: fill the blanks, scale the numbers, and one-hot encode the words."""

from collections.abc import Sequence

import numpy as np
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from lessons_lib.data.analysis.columns import WHY_UNUSED
from lessons_lib.data.analysis.examined import ExaminedTable
from lessons_lib.data.phrases import counted

MOST_FEATURES = 100
MOST_WORDS = 20  # the one-hot columns of one feature
FEW_COORDINATES = 40


def preparation(table: ExaminedTable, features: Sequence[str]) -> ColumnTransformer:
    """The transformer for `table.frame(features)`. It has yet to be fitted."""
    if len(features) > MOST_FEATURES:
        raise ValueError(
            f"{len(features):,} features are too many. Choose at most {MOST_FEATURES}."
        )
    holds_words = np.array([table.columns[name].holds == "words" for name in features])
    fill = SimpleImputer(strategy="median", keep_empty_features=True)
    for_numbers = make_pipeline(fill, StandardScaler())
    for_words = OneHotEncoder(handle_unknown="ignore", max_categories=MOST_WORDS)
    steps = [("numbers", for_numbers, ~holds_words), ("words", for_words, holds_words)]
    return ColumnTransformer(steps, sparse_threshold=0)


def count_coordinates(table: ExaminedTable, features: Sequence[str]) -> int:
    columns = [table.columns[name] for name in features]
    return sum(min(c.different, MOST_WORDS) if c.holds == "words" else 1 for c in columns)


def affordable_rows(table: ExaminedTable, features: Sequence[str], most: int) -> int:
    """`most` or, for long points, fewer: comparing all the rows costs rows² × coordinates."""
    return int(most / max(1, count_coordinates(table, features) / FEW_COORDINATES) ** 0.5)


def preparation_notes(
    table: ExaminedTable, features: Sequence[str], rows: np.ndarray | slice, median_of: str
) -> list[str]:
    """What has to be made up or given up for these rows, and any feature not to be trusted."""
    notes, filled = [], 0
    for name in features:
        column, blanks = table.columns[name], int(np.isnan(table.numbers(name)[rows]).sum())
        if column.fault:
            notes.append(f"Careful: {name!r} {WHY_UNUSED[column.fault]}, and it is a feature here.")
        elif column.holds != "words":
            filled += blanks
        elif column.different > MOST_WORDS:
            notes.append(f"The rarer words of {name!r} share one of its {MOST_WORDS} columns.")
        if column.holds == "words" and blanks:
            notes.append(f"In {name!r}, being blank counts as one more word.")
    if filled:
        notes.append(f"Filled {counted(filled, 'blank')} with the median of {median_of}.")
    return notes
