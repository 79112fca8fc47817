"""The report on a table as it was read: its first rows, and a small histogram of each column."""

from collections.abc import Sequence

import numpy as np

from lessons_lib.data.analysis import ColumnSummary, ExaminedTable
from lessons_lib.data.analysis.examined import LARGEST
from lessons_lib.data.analysis.features import MOST_FEATURES
from lessons_lib.explorers.your_own_data.report import (
    Histogram,
    Piece,
    grid,
    remarks,
    sentence,
    written,
)

FIRST_ROWS = 5
BARS = 12


def first_look(table: ExaminedTable, notes: Sequence[str]) -> list[Piece]:
    """`notes` are the reader's. The first of them says what was read."""
    first_rows = list(table.table.head(FIRST_ROWS).itertuples(name=None))
    columns = [
        [c.name, c.fault or c.holds, f"{c.missing:,}", f"{c.different:,}", *_spread(table, c)]
        for c in table.columns.values()
    ]
    later_notes = [*notes[1:], *table.notes()]
    if len(table.usable) > MOST_FEATURES + 1:
        later_notes.append(
            f"Only the first {MOST_FEATURES} features are chosen: that is the limit."
        )
    return [
        sentence(notes[0]),
        grid(["row", *table.columns], first_rows, wrap=False),
        grid(["column", "holds", "blanks", "different", "histogram", "values"], columns),
        *remarks(later_notes),
    ]


def _spread(table: ExaminedTable, column: ColumnSummary) -> tuple[Histogram, str]:
    """Words get a bar each, commonest first. Numbers are sorted into equal steps."""
    if column.fault == "empty":
        return Histogram([]), ""
    if column.holds == "words":
        if column.different == len(table.table) - column.missing > BARS:
            return Histogram([1] * BARS), "all different"
        counts = table.table[column.name].value_counts(sort=False).nlargest(BARS)
        return Histogram(counts.tolist()), f"commonest: {written(counts.index[0], longest=30)}"
    values = table.numbers(column.name)
    values = values[~np.isnan(values)]
    low, high = (table.written(column.name, end) for end in (values.min(), values.max()))
    if column.different <= BARS and np.all(values == values.round()):
        counts = np.unique(values, return_counts=True)[1]
    else:
        values = values.clip(-LARGEST, LARGEST)
        shares = (values - values.min()) / (np.ptp(values) or 1)
        counts = np.histogram(shares, BARS, range=(0, 1))[0]
    return Histogram(counts.tolist()), low if low == high else f"{low} to {high}"
