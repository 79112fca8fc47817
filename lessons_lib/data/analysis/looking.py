"""What each column holds, and whether a model could learn from it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import pandas as pd
from pandas.api.types import is_numeric_dtype

ID_LIKE = "ID-like"
ID_NAME = re.compile(r"(?i:(^|[\W_])(id|number|no)\W*$)|[a-z]I[Dd]$")


class Column(NamedTuple):
    """`different` counts the distinct values. `fault` is "empty", "constant", "ID-like" or, if all is well, ""."""

    name: str
    holds: str
    missing: int
    different: int
    fault: str


def describe_columns(table: pd.DataFrame) -> list[Column]:
    """A first look at each column.

    >>> describe_columns(pd.DataFrame({"legs": [4, None, 4]}))
    [Column(name='legs', holds='numbers', missing=1, different=1, fault='constant')]
    """
    return [_describe(name, column) for name, column in table.items()]


def usable_columns(table: pd.DataFrame) -> list[str]:
    """The names of the columns that have no fault."""
    return [column.name for column in describe_columns(table) if not column.fault]


def _describe(name: str, column: pd.Series) -> Column:
    known, different = column.dropna(), column.nunique()
    fault = ("empty", "constant")[different] if different < 2 else ID_LIKE if _is_id(name, known, different) else ""
    return Column(name, "numbers" if is_numeric_dtype(column) else "words", len(column) - len(known), different, fault)


def _is_id(name: str, known: pd.Series, different: int) -> bool:
    """Does the column seem to name the rows, and not to describe them? A learner can overrule this guess."""
    if is_numeric_dtype(known) and (known != known.round()).any():
        return False
    if ID_NAME.search(str(name)) and (different > 10 or different == len(known)):
        return True
    if is_numeric_dtype(known):  # whole numbers that never repeat and leave few holes are a count of the rows
        return 5 <= different == len(known) and float(known.max()) - float(known.min()) < 1.5 * different
    return different >= 5 and different > len(known) / 2


def pick(table: pd.DataFrame, names: Sequence[str]) -> pd.DataFrame:
    """The named columns, with the rows numbered by position."""
    if isinstance(names, str):
        raise TypeError(f"The features must be a list of column names, such as [{names!r}].")
    if len(names) == 0:
        raise ValueError("Choose at least one feature.")
    for name in names:
        if name not in table.columns:
            raise ValueError(f"There is no column called {name!r}. The columns are {list(table.columns)}.")
    return table[list(dict.fromkeys(names))].reset_index(drop=True)
