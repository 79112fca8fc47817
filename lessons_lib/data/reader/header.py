"""Decide which rows are headings, and give every column a name of its own."""

import re
from collections import Counter
from itertools import count, islice, zip_longest

import numpy as np

from lessons_lib.data.phrases import counted, quoted
from lessons_lib.data.reader.cells import Row, Rows, looks_like

SAMPLE = 100  # this many rows are enough to see what a column holds
MAX_SUBHEADINGS = 3
_YEAR = re.compile(r"(19|20)\d\d")


def take_names(rows: Rows, header: bool | None, notes: list[str]) -> Row:
    """Remove the headings from `rows`, and give back the names. With no header, all are empty."""
    (line, first), *below = islice(rows.items(), SAMPLE)
    if header is None:
        header = is_header(first, [row for _, row in below])
        if header is None:
            raise ValueError(
                f"Line {line} ({quoted(*first)}) could be column names or data. "
                "Pass header=True if it is names, or header=False if it is data."
            )
        if not header:
            notes.append(f"Line {line} looks like data, not names. If not, pass header=True.")
    if not header:
        return ("",) * len(first)
    del rows[line]
    extra = [line for line, _ in below[: _count_subheadings([row for _, row in below])]]
    extra += [line for line, row in rows.items() if row == first and len(first) > 1]
    if extra:
        notes.append(
            f"Left out {counted(len(set(extra)), 'row')} of units, labels or repeated column names,"
            f" starting with {quoted(*rows[extra[0]])} on line {extra[0]}."
        )
    for line in set(extra):
        del rows[line]
    if not rows:
        raise ValueError(f"There are column names ({quoted(*first)}) but no rows under them.")
    return first


def is_header(first: Row, below: list[Row]) -> bool | None:
    """Is the first row unlike the rows below it? None if the signs point both ways."""
    others = zip_longest(*(row for row in below if row != first), fillvalue="")
    columns = list(zip(first, others, strict=False))
    alike, unlike, years = [], False, 0
    for top, column in columns:
        seen = Counter(map(looks_like, column))
        usual = max(["number", "date", "word"], key=seen.__getitem__)
        if usual == "word" or not seen[usual] or looks_like(top) == "missing":
            continue
        if looks_like(top) == usual:
            alike.append(top)
        else:
            unlike = True
        if _YEAR.fullmatch(top) and 2 * len(list(filter(_YEAR.fullmatch, column))) < seen[usual]:
            years += 1
    if alike and years == len(alike):  # as in: country, 2019, 2020
        return True if years > 1 or unlike else None
    if alike:
        starts = ("0", "1") if len(alike) < len(first) else ("0",)  # 0, 1, 2 or name, 1, 2, 3
        counts_up = any(
            alike == [str(int(start) + n) for n in range(len(alike))] for start in starts
        )
        return None if unlike or (counts_up and len(alike) > 2) else False
    if unlike:
        return True
    # There are only words to go on. A column's name seldom turns up among its values.
    repeats = sum(top != "" and top in column for top, column in columns)
    if repeats or first in below:
        return False if 2 * repeats > len(columns) else None
    return "word" in map(looks_like, first)


def _count_subheadings(rows: list[Row]) -> int:
    """Units and labels stand under the names, and have words where the columns have numbers."""
    seen = np.array([list(map(looks_like, row)) for row in rows], ndmin=2)
    has_value = (seen == "number") | (seen == "date")
    start = int(has_value.any(axis=1).argmax())
    if start > MAX_SUBHEADINGS or seen.shape[1] < 2 or len(rows) - start < 2:
        return 0
    of_numbers = has_value.any(axis=0) & (seen[start:] != "word").all(axis=0)
    for place, row in enumerate(rows[:start]):
        is_word = seen[place] == "word"
        labels = set(np.array(row)[is_word & of_numbers])
        is_example = is_word[~of_numbers].any() and len(labels) < 2  # as in: Ann, absent, absent
        if is_example or not (labels or set("".join(row)) <= set("-–")):
            return place
    return start


def distinct_names(names: list[str], notes: list[str]) -> list[str]:
    """Name each column that has no name, or has the same one as an earlier column."""
    result: list[str] = []
    taken, made = set(names), []
    for place, name in enumerate(names, 1):
        if not name or name in result:
            wanted = name or f"column {place}"
            choices = (wanted if copy == 1 else f"{wanted} ({copy})" for copy in count(1))
            name = next(choice for choice in choices if choice not in taken)
            taken.add(name)
            made.append(name)
        result.append(name)
    if made and any(names):
        notes.append(f"Names that were empty or repeated became {quoted(*made)}.")
    return result
