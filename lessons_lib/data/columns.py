"""Decide whether each column holds numbers or text, and which of its cells are missing."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np
import pandas as pd

from lessons_lib.data.cells import MISSING_AMONG_NUMBERS, MISSING_ANYWHERE, Cell, as_text, counted, kind_of, quoted
from lessons_lib.data.numbers import MARKS, misfit, narrow, to_floats, without_unit

_LEADING_ZERO = re.compile(r"\n(0\d+)(?=\n)")
_WITH_UNIT = re.compile(r"-?[\d.,]+ ?[^\d\s]{1,5}")
_LONG_INTEGER = re.compile(r"\n([-+]?\d{16,})(?=\n)")


class Column(NamedTuple):
    """A column, and what a first look at it found."""

    name: str
    cells: Sequence[Cell]
    lines: list[int]
    gaps: set[Cell]  # what would mean "missing" here, if this is a column of numbers
    texts: list[str]  # the other cells that are text, less their unit
    unit: str
    marks: list[str]  # the decimal marks with which all of those texts are numbers

    def show(self, text: str) -> str:
        """Where a text is, for a message."""
        written = [cell for cell in self.cells if isinstance(cell, str) and cell not in self.gaps]
        cell = written[self.texts.index(text)]
        return f"{quoted(cell)} on line {self.lines[self.cells.index(cell)]}"


def to_frame(
    table: dict[str, Sequence[Cell]],
    lines: list[int],
    decimal: str | None,
    comma_separated: bool,
    missing: Collection[str] | None,
    notes: list[str],
) -> pd.DataFrame:
    """The columns as a DataFrame of numbers and text."""
    markers = None if missing is None else _markers(missing)
    columns = [_survey(name, cells, lines, decimal, markers) for name, cells in table.items()]
    # 1.234 may be about one or about a thousand. A column such as 1.5, which can be read only one way, settles it.
    shown = {c.marks[0] for c in columns if len(c.marks) == 1 and c.marks[0] in "".join(c.texts)}
    frame = {}
    taken: Counter[Cell] = Counter()
    for column in columns:
        if column.marks and not _holds_codes(column, notes):
            frame[column.name], gaps = _numbers(column, _mark(column, shown, comma_separated), notes), column.gaps
        else:
            gaps = _text_gaps(column) if markers is None else markers
            frame[column.name] = _text(column, gaps, notes)
        if gaps:
            taken.update(filter(gaps.__contains__, column.cells))
    if "," in shown and not decimal:
        notes.append("Commas in numbers were read as decimal marks: 1,5 is one and a half.")
    if set(taken) - {""}:
        counts = (f"{quoted(gap) if gap != '' else 'empty'} ({counted(n, 'cell')})" for gap, n in taken.most_common())
        notes.append(f"Taken as missing: {', '.join(counts)}.")
    return pd.DataFrame(frame)


def _markers(missing: Collection[str]) -> set[Cell]:
    markers: set[Cell] = {""}
    for marker in map(str, [missing] if isinstance(missing, str | int | float) else missing):
        markers.add(marker)
        with suppress(ValueError):
            markers.add(float(marker))  # as a workbook stores it
    return markers


def _survey(
    name: str, cells: Sequence[Cell], lines: list[int], decimal: str | None, markers: set[Cell] | None
) -> Column:
    texts = [cell for cell in cells if isinstance(cell, str)]
    gaps = markers or {text for text in texts if not text[-1:].isdigit() and MISSING_AMONG_NUMBERS.fullmatch(text)}
    only_gaps = gaps.issuperset(cells)
    texts, unit = without_unit(narrow([text for text in texts if text not in gaps] if gaps else texts))
    marks = [mark for mark in decimal or MARKS if misfit(texts, mark) is None]
    if only_gaps and not markers and not gaps <= MISSING_ANYWHERE:  # a column of "None" is words
        marks = []
    return Column(name, cells, lines, gaps, texts, unit, marks)


def _mark(column: Column, shown: set[str], comma_separated: bool) -> str:
    """The decimal mark to read this column with."""
    written = "".join(column.texts)
    if len(column.marks) == 1 or not ("." in written or "," in written):
        return column.marks[0]
    if comma_separated and "," not in written and "," not in shown:
        return "."
    if len(shown) == 1:
        return next(iter(shown))
    text = next(text for text in column.texts if "." in text or "," in text)
    with_point, with_comma = (as_text(to_floats([text], mark)[0]) for mark in MARKS)
    raise ValueError(
        f"In column {quoted(column.name)}, {column.show(text)} could mean {with_point} or {with_comma}. "
        "Pass decimal='.' for the first, or decimal=',' for the second."
    )


def _holds_codes(column: Column, notes: list[str]) -> bool:
    """Would some digits be lost in turning these into numbers?"""
    written = "\n".join(["", *column.texts, ""])
    if code := _LEADING_ZERO.search(written):
        text, why = code[1], "starts with a zero, as codes do"
    elif long := [text for text in _LONG_INTEGER.findall(written) if abs(float(text)) >= 2**53]:
        text, why = long[0], "has too many digits to keep as a number"
    else:
        return False
    notes.append(f"Column {quoted(column.name)} stayed text, because {column.show(text)} {why}.")
    return True


def _numbers(column: Column, mark: str, notes: list[str]) -> pd.Series:
    parsed, gaps = iter(to_floats(column.texts, mark)), column.gaps
    values = np.array([np.nan if c in gaps else next(parsed) if isinstance(c, str) else c for c in column.cells], float)
    if column.unit:
        notes.append(f"Column {quoted(column.name)} was read as numbers, without its {column.unit} signs.")
    if MARKS[mark] in "".join(column.texts):
        text = next(text for text in column.texts if MARKS[mark] in text)
        value = as_text(to_floats([text], mark)[0])
        notes.append(f"Column {quoted(column.name)} has thousands marks: {column.show(text)} was read as {value}.")
    if np.isinf(values).any():
        notes.append(f"Column {quoted(column.name)} is infinite on line {column.lines[np.isinf(values).argmax()]}.")
    whole = np.all((values == values.round()) & (abs(values) < 2**53))
    return pd.Series(values.astype(np.int64) if whole else values)


def _text_gaps(column: Column) -> set[Cell]:
    """Among words few things mean "missing", and among codes such as EU and US, not even NA."""
    words = set(column.texts)
    gaps: set[Cell] = set(MISSING_ANYWHERE)
    codes = all(re.fullmatch("[A-Z]{2,5}", word) for word in words) and any(len(word) == 2 for word in words)
    return gaps - {"NA"} if codes and not words <= {"YES", "NO"} else gaps


def _mostly_numbers(column: Column) -> bool:
    """Do at least half of the values look like quantities, as 12, <5 and 3 kg do?"""
    present = [cell for cell in column.cells if cell not in column.gaps]
    sample = present[:: len(present) // 1000 + 1]
    numbers = [cell for cell in sample if kind_of(cell) == "number" or _WITH_UNIT.fullmatch(as_text(cell))]
    return 2 * len(numbers) >= len(sample) > 0


def _text(column: Column, gaps: set[Cell], notes: list[str]) -> pd.Series:
    if not column.marks and _mostly_numbers(column):
        mark = max(MARKS, key=lambda mark: sum(misfit([text], mark) is None for text in column.texts[:1000]))
        culprit = misfit(column.texts, mark) or misfit(column.texts, MARKS[mark]) or column.texts[0]
        notes.append(
            f"Column {quoted(column.name)} stayed text, because {column.show(culprit)} could not be read as a number. "
            "Correct it or, if it means that there is no value, name it in the option missing=[...]."
        )
    spellings: dict[str, str] = {}
    for word in dict.fromkeys(column.texts):
        if (other := spellings.setdefault(word.casefold(), word)) != word:
            notes.append(
                f"In column {quoted(column.name)}, {column.show(word)} counts as different from {quoted(other)}."
            )
            break
    return pd.Series([np.nan if cell in gaps else as_text(cell) for cell in column.cells])
