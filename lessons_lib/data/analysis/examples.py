"""Which rows a step works on, and how their target is understood."""

import warnings
from typing import Any

import numpy as np
import pandas as pd

from lessons_lib.data.analysis.examined import ExaminedTable
from lessons_lib.data.phrases import counted

MOST_CLASSES = 50
FEW_VALUES = 10  # whole numbers with no more values than this are taken for the codes of classes


def rows_with_target(table: ExaminedTable, target: str, notes: list[str]) -> np.ndarray:
    """The positions of the rows whose target is known."""
    answers = table.frame(table.checked([target]))[target]
    if table.columns[target].different < 2:
        raise ValueError(f"{target!r} has no two different values, so there is nothing to predict.")
    if lost := int(answers.isna().sum()):
        notes.append(f"Left out {counted(lost, 'row')} of {len(answers):,} with no {target!r}.")
    return np.flatnonzero(answers.notna())


def kind_of_target(table: ExaminedTable, target: str, kind: str | None) -> str:
    """`kind`, if it suits. For None: words are classes, as are a few whole numbers that repeat."""
    column = table.columns[target]
    kind = guess_kind(table, target) if kind is None else kind
    if kind not in ("classes", "numbers"):
        raise ValueError(f"kind must be 'classes' or 'numbers', not {kind!r}.")
    if kind == "numbers" and column.holds == "words":
        raise ValueError(f"{target!r} holds words, so it can be predicted only as classes.")
    if kind == "classes" and column.different > MOST_CLASSES:
        advice = "Choose another target." if column.holds == "words" else "Predict it as numbers."
        raise ValueError(
            f"{target!r} has {column.different:,} different values: "
            f"the limit is {MOST_CLASSES} classes. {advice}"
        )
    return kind


def guess_kind(table: ExaminedTable, target: str) -> str:
    column = table.columns[target]
    known = len(table.table) - column.missing
    is_few = column.different <= min(FEW_VALUES, max(2, known / 2))
    are_codes = is_few and not has_fractions(table, target)
    return "classes" if column.holds == "words" or are_codes else "numbers"


def has_fractions(table: ExaminedTable, name: str) -> bool:
    numbers = table.numbers(name)
    return bool(np.any(numbers > np.floor(numbers)))


def fit_classes(classifier: Any, points: Any, classes: np.ndarray) -> Any:
    """Fit, without scikit-learn's warning about small classes: the notes name them."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The number of unique classes")
        return classifier.fit(points, classes)


def sampled(rows: np.ndarray, most: int, notes: list[str]) -> np.ndarray:
    """All the rows or, with a note, `most` of them picked at random."""
    if len(rows) <= most:
        return rows
    notes.append(f"To stay quick, this uses a random sample of {most:,} of the {len(rows):,} rows.")
    return np.sort(pd.Series(rows).sample(most, random_state=0))
