"""What to know about a table's columns before any model sees them."""

from lessons_lib.data.analysis.columns import ColumnSummary
from lessons_lib.data.analysis.examined import Table, examined
from lessons_lib.data.analysis.examples import MOST_CLASSES, rows_with_target
from lessons_lib.data.analysis.leaks import find_leaks


def describe_columns(table: Table) -> list[ColumnSummary]:
    """A first look at each column.

    >>> import pandas as pd
    >>> [legs] = describe_columns(pd.DataFrame({"legs": [4, None, 4]}))
    >>> legs.holds, legs.missing, legs.different, legs.fault
    ('numbers', 1, 1, 'constant')
    """
    return list(examined(table).columns.values())


def usable_columns(table: Table, target: str | None = None) -> list[str]:
    """The columns that are not empty, constant, an ID or free text.

    Given a target, that column and any copy of it are left out too.
    """
    table = examined(table)
    if target is None:
        return list(table.usable)
    others = [name for name in table.usable if name != target]
    copies, _ = find_leaks(table, others, target, rows_with_target(table, target, []))
    return [name for name in others if name not in copies]


def likely_target(table: Table) -> str | None:
    """The last usable column that is not a time and can be predicted, if a feature remains."""
    table = examined(table)
    columns = [table.columns[name] for name in table.usable]
    columns = [c for c in columns if c.holds != "words" or c.different <= MOST_CLASSES]
    names = [column.name for column in columns if not column.is_time]
    return names[-1] if names and len(table.usable) > 1 else None
