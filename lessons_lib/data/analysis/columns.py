"""What each column holds, and whether a model could learn from it."""

import re
from typing import NamedTuple

import numpy as np
import pandas as pd
from pandas.api.types import is_datetime64_any_dtype, is_numeric_dtype

from lessons_lib.data.analysis.times import (
    COMPACT_DATE,
    are_compact_dates,
    are_years,
    date_formats,
    is_sorted,
)

ID_LIKE, FREE_TEXT = "ID-like", "free text"
WHY_UNUSED = {
    "empty": "has no values",
    "constant": "has the same value in every row",
    ID_LIKE: "looks like an ID, which names a row without describing it",
    FREE_TEXT: "is free text, in which few rows say the same",
}
_ID_NAME = re.compile(r"(?i:(^|[\W_])(id|number|no)\W*$)|[a-z]I[Dd]$")


class ColumnSummary(NamedTuple):
    """A first look at a column."""

    name: str
    holds: str  # "numbers", "words", "dates" or "years"
    missing: int
    different: int
    fault: str  # "empty", "constant", "ID-like", "free text" or, if all is well, ""
    date_formats: tuple[str, ...] = ()  # the first is the one in use

    @property
    def is_time(self) -> bool:
        return self.holds in ("dates", "years")


def summarise(table: pd.DataFrame) -> list[ColumnSummary]:
    summaries = [_summary(name, column) for name, column in table.items()]
    if any(column.is_time and column.different == len(table) for column in summaries):
        # With one row for each time, a number that only rises is more likely growth than an ID.
        return [
            column._replace(fault="") if _grows(table, column) else column for column in summaries
        ]
    return summaries


def _summary(name: str, column: pd.Series) -> ColumnSummary:
    places, values = pd.factorize(column)
    distinct = pd.Series(values)  # in the order in which they first appear
    counts = np.bincount(places[places >= 0])
    known = int(counts.sum())
    is_named_id = bool(_ID_NAME.search(str(name))) and len(distinct) > min(10, known - 1)
    holds, fault = "numbers" if is_numeric_dtype(column) else "words", ""
    formats: list[str] = []
    if len(distinct) < 2:
        fault = "constant" if len(distinct) else "empty"
    elif holds == "numbers":
        if (distinct.astype(float) % 1 == 0).all():
            formats = [COMPACT_DATE] if are_compact_dates(distinct) else []
            if is_named_id:
                fault, formats = ID_LIKE, []
            elif are_years(distinct):
                holds = "years"
            elif not formats and _are_serial_numbers(distinct.astype(float), known):
                fault = ID_LIKE
    elif is_datetime64_any_dtype(column):
        formats = ["ISO8601"]
    elif not (formats := date_formats(distinct)):
        if _is_free_text(distinct, counts):
            fault = FREE_TEXT
        elif is_named_id or len(distinct) > max(4, known / 2):
            fault = ID_LIKE
    holds = "dates" if formats else holds
    return ColumnSummary(name, holds, len(column) - known, len(distinct), fault, (*formats,))


def _are_serial_numbers(distinct: pd.Series, rows: int) -> bool:
    """Are these whole numbers handed out one after another, perhaps with some skipped?"""
    count, span = len(distinct), distinct.max() - distinct.min() + 1
    if count < rows:  # as when each invoice has several rows; a table sorted by age is not that
        is_large = count > 120 or distinct.max() > 1000
        return count >= 20 and is_large and span < 10 * count and is_sorted(distinct)
    # Measurements that were packed this closely would almost surely repeat.
    if count >= 5 and (span < 1.5 * count or count**2 > 14 * span):
        return True
    steps = distinct.diff().abs()
    return count >= 10 and is_sorted(distinct) and steps.quantile(0.9) < 10 * steps.median()


def _grows(table: pd.DataFrame, column: ColumnSummary) -> bool:
    if (column.holds, column.fault) != ("numbers", ID_LIKE) or _ID_NAME.search(str(column.name)):
        return False
    return bool(np.ptp(table[column.name].dropna().astype(float)) > 10 * column.different)


def _is_free_text(distinct: pd.Series, counts: np.ndarray) -> bool:
    """Free text has several words to a cell. Unlike long names of classes, it seldom repeats."""
    if len(distinct) < 5 or distinct[:200].astype(str).str.split().str.len().mean() < 2.5:
        return False
    return bool(len(distinct) > 50 or np.mean(counts == 1) >= 0.5)
