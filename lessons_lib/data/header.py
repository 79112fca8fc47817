"""Decide whether a table's first row is column names, and give every column a name of its own."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count, zip_longest

from lessons_lib.data.cells import Cell, Rows, as_text, counted, kind_of, quoted

SAMPLE = 100  # this many rows are enough to see what a column holds


def to_columns(rows: Rows, header: bool | None, notes: list[str]) -> tuple[dict[str, Sequence[Cell]], list[int]]:
    """Each column's cells under its name, and the line that each row came from."""
    first_line, first = next(iter(rows.items()))
    if header is None:
        header = is_header(first, list(rows.values())[1:SAMPLE])
        if header is None:
            raise ValueError(
                f"Line {first_line} ({quoted(*first)}) could be column names or data. "
                "Pass header=True if it is names, or header=False if it is data."
            )
        if not header:
            notes.append(f"Line {first_line} looks like data, so the columns are numbered. If not, pass header=True.")
    if header:
        rows = _without_more_headings(rows, notes)
        if len(rows) == 1:
            raise ValueError(f"There are column names ({quoted(*first)}) but no rows under them.")
    columns = list(zip_longest(*rows.values(), fillvalue=""))
    used = [column for column in columns if any(cell != "" for cell in column)]
    if empty := len(columns) - len(used):
        notes.append(f"Left out {counted(empty, 'column')} with no name and no values.")
    if not header:
        return {f"column {place}": column for place, column in enumerate(used, 1)}, list(rows)
    names = _distinct([as_text(column[0]) for column in used], notes)
    return {name: column[1:] for name, column in zip(names, used, strict=True)}, list(rows)[1:]


def is_header(first: list[Cell], below: list[list[Cell]]) -> bool | None:
    """Is the first row unlike the rows below it? None if the signs point both ways."""
    columns = list(zip(first, zip_longest(*(row for row in below if row != first), fillvalue=""), strict=False))
    alike: list[str] = []
    unlike: list[str] = []
    years = []
    for top, column in columns:
        kinds = Counter(map(kind_of, column))
        usual = max(["number", "date", "word"], key=kinds.__getitem__)
        if usual == "word" or not kinds[usual] or kind_of(top) == "missing":
            continue
        (alike if kind_of(top) == usual else unlike).append(as_text(top))
        if _is_year(top) and 2 * sum(map(_is_year, column)) < kinds[usual]:
            years.append(top)
    if alike and len(years) == len(alike):  # as in: country, 2019, 2020
        return True if len(years) > 1 or unlike else None
    if alike:
        starts = (0, 1) if len(alike) < len(first) else (0,)  # as in: 0, 1, 2 or name, 1, 2, 3
        numbered = len(alike) > 2 and any(alike == [str(n + start) for n in range(len(alike))] for start in starts)
        return None if unlike or numbered else False
    if unlike:
        return True
    # Only words to go on. A column's name seldom turns up among its values.
    repeats = sum(top != "" and top in column for top, column in columns)
    if repeats or first in below:
        return False if 2 * repeats > len(columns) else None
    return any(kind_of(cell) == "word" for cell in first)


def _is_year(cell: Cell) -> bool:
    return bool(re.fullmatch(r"(19|20)\d\d", as_text(cell)))


def _without_more_headings(rows: Rows, notes: list[str]) -> Rows:
    """Leave out a row of units under the names, and the names again where two files were joined."""
    (_, names), *body = rows.items()
    extra = {line for line, row in body if row == names and len(names) > 1}
    if len(body) > 2 and _is_units(body[0][1], [row for _, row in body[1:SAMPLE]]):
        extra.add(body[0][0])
    if extra:
        notes.append(
            f"Left out {counted(len(extra), 'row')} of units or repeated column names, "
            f"starting with {quoted(*rows[min(extra)])} on line {min(extra)}."
        )
    return {line: row for line, row in rows.items() if line not in extra}


def _is_units(row: list[Cell], below: list[list[Cell]]) -> bool:
    """Does the row have words only, over columns of nothing but numbers, and no word that could be a value?"""
    if all(re.fullmatch("[-–]*", as_text(cell)) for cell in row):  # a dash for "no unit", or a ruled line
        return True
    if any(kind_of(cell) in ("number", "date") for cell in row):
        return False
    words = [pair for pair in zip(row, zip(*below, strict=False), strict=False) if kind_of(pair[0]) == "word"]
    over_numbers = all("word" not in map(kind_of, column) for _, column in words)
    bracketed = any(re.fullmatch(r"[(\[].+[)\]]", as_text(word)) for word, _ in words)
    return over_numbers and (bracketed or len({word for word, _ in words}) > 1)


def _distinct(names: list[str], notes: list[str]) -> list[str]:
    """Give a name of its own to each column that has none, or has the same one as an earlier column."""
    result: list[str] = []
    taken, changes = set(names), []
    for place, name in enumerate(names, 1):
        if not name or name in result:
            wanted = name or f"column {place}"
            candidates = (wanted if copy == 1 else f"{wanted} ({copy})" for copy in count(1))
            name = next(candidate for candidate in candidates if candidate not in taken)
            taken.add(name)
            changes.append(name)
        result.append(name)
    if changes:
        notes.append(f"Named {counted(len(changes), 'column')} whose name was empty or repeated: {quoted(*changes)}.")
    return result
