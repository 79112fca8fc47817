"""Find the rows that are not separate cases: copies, and several rows about one thing."""

import math

import numpy as np
import pandas as pd

from lessons_lib.data.analysis.columns import ID_LIKE
from lessons_lib.data.analysis.examined import ExaminedTable
from lessons_lib.data.analysis.examples import FEW_VALUES, has_fractions

FEW_COMBINATIONS = 50


def shared_id(table: ExaminedTable, target: str) -> list[str]:
    """The first ID that several rows share, such as a patient's number, if there is one."""
    ids = [c for c in table.columns.values() if c.fault == ID_LIKE and c.name != target]
    return [c.name for c in ids if c.different < len(table.table) and not c.missing][:1]


def identifying_columns(table: ExaminedTable, target: str, kind: str) -> tuple[list[str], bool]:
    """The columns in which two rows must agree to count as repeats, and whether that is proof.

    There are none if the table is so simple that separate cases are bound to agree. Agreeing is
    proof if the columns have so many values that it would hardly ever happen by chance.
    """
    names = [
        name for name in table.usable if name != target and table.columns[name].holds != "dates"
    ]
    different = {name: table.columns[name].different for name in names}
    varied = [name for name in names if different[name] > FEW_VALUES]
    measured = any(has_fractions(table, name) for name in varied)
    if math.prod(different[name] for name in varied) > 100 * len(table.table):
        return varied, True
    if math.prod(different.values()) <= FEW_COMBINATIONS and not measured:
        names = names if kind == "numbers" and table.columns[target].different > 50 else []
    # A class is left out: holding back "sunny, yes" would teach the model "sunny, no".
    return [*names, target] if names and kind == "numbers" else names, False


def count_copies(table: ExaminedTable, names: list[str], rows: np.ndarray) -> int:
    """5, say, if every different row turns up 5, 10 or 15 times, and that could not be chance."""
    counts = np.bincount(group_numbers(table, names, rows)).tolist()
    copies = math.gcd(*counts)
    return copies if copies ** min(len(counts), 10) > 500 and len(rows) >= 40 * copies else 1


def group_numbers(
    table: ExaminedTable, names: list[str], rows: np.ndarray, most: int | None = None
) -> np.ndarray:
    """A number for each row, shared by the rows that agree in these columns, or `most` of them."""
    if not names:
        return np.arange(len(rows))
    columns = pd.DataFrame({name: table.numbers(name)[rows] for name in names})
    groups = columns.groupby(names, dropna=False, sort=False)
    numbers = groups.ngroup() * len(rows) + groups.cumcount() // most if most else groups.ngroup()
    return numbers.to_numpy()
