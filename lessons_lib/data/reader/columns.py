"""Decide whether each column holds numbers or text, and which of its cells are missing."""

import re
from collections import Counter
from collections.abc import Collection

import numpy as np
import pandas as pd

from lessons_lib.data.phrases import counted, quoted
from lessons_lib.data.reader.cells import MISSING_AMONG_NUMBERS, Row, Rows, looks_like
from lessons_lib.data.reader.header import distinct_names
from lessons_lib.data.reader.numbers import NUMBER, THOUSANDS, UNITS, Cells
from lessons_lib.data.reader.totals import find_totals

MISSING_ANYWHERE = {"", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null", "?"}
_TOTAL = re.compile(r"(.*\s)?((sub-?)?totals?|sum|average|mean):?|total\s.*", re.IGNORECASE)
_QUANTITY = re.compile(r"-?[\d.,]+ ?[^\d\s]{1,5}")  # such as 3 kg


class Column(Cells):
    """A column on its way to being numbers or text. `in_use` is False in the rows left out."""

    def __init__(
        self, name: str, cells: np.ndarray, lines: list[int], missing: set[str], in_workbook: bool
    ) -> None:
        super().__init__(cells, in_workbook)
        self.name, self.lines, self.missing = quoted(name), lines, missing
        self.in_use = np.ones(len(cells), bool)
        self.is_blank = self.where(MISSING_AMONG_NUMBERS.fullmatch)
        if missing:
            self.is_blank = pd.Index(cells, dtype=object).isin(missing)
        self.fits = {mark: self.where(NUMBER[mark].fullmatch) & ~self.is_blank for mark in NUMBER}
        self.decimal = max(self.fits, key=lambda mark: self.fits[mark].sum())
        # 1.5 shows its decimal mark. 1.234 does not: it may be about one, or about a thousand.
        self.shows_mark = self.fits["."].sum() != self.fits[","].sum()
        self.is_unclear = (self.containing(".") | self.containing(",")) & self.fits[self.decimal]

    def first(self, chosen: np.ndarray) -> str:
        """The first of the chosen cells and its line, for a message."""
        return f"{quoted(self.cells[chosen.argmax()])} on line {self.lines[chosen.argmax()]}"

    def not_numbers(self) -> np.ndarray:
        """The cells that keep this from being a column of numbers in one unit."""
        units = sorted((self.containing(unit) & self.in_use for unit in UNITS), key=np.sum)
        other_units = np.any(units[:-1], axis=0)
        if (without := self.fits[self.decimal] & ~units[-1]).any() and self.containing("%").any():
            other_units |= without  # 12% beside 0.12
        return (~self.fits[self.decimal] | other_units) & ~self.is_blank & self.in_use


def to_frame(
    rows: Rows,
    headings: Row,
    decimal: str | None,
    separator: str | None,
    missing: Collection[str] | None,
    notes: list[str],
) -> pd.DataFrame:
    """The rows as a DataFrame of numbers and text, without any totals."""
    grid, lines = np.array(list(rows.values()), dtype=object).T, list(rows)
    used = [place for place, name in enumerate(headings) if name or any(grid[place])]
    if empty := len(headings) - len(used):
        notes.append(f"Left out {counted(empty, 'column')} with no name and no values.")
    names = distinct_names([headings[place] for place in used], notes)
    listed = [missing] if isinstance(missing, str | int | float) else missing
    markers = set() if listed is None else {"", *map(str, listed)}
    columns = [
        Column(name, grid[place], lines, markers, in_workbook=separator is None)
        for name, place in zip(names, used, strict=True)
    ]
    _settle_decimal_marks(columns, decimal, separator, notes)
    numbers = np.array([np.where(c.is_blank, np.nan, c.values(c.decimal)) for c in columns])
    is_labelled = np.any([column.where(_TOTAL.fullmatch) for column in columns], axis=0)
    totals, doubtful = find_totals(numbers.T, is_labelled)
    if totals:
        count, line = counted(len(totals), "row"), lines[totals[0]]
        notes.append(f"Left out {count} of totals: see line {line} ({quoted(*rows[line])}).")
    for line in (lines[place] for place in doubtful):
        row = f"Line {line} ({quoted(*rows[line])})"
        notes.append(f"{row} was kept as data. If it only sums up the other rows, delete it.")
    frame, blanks = {}, Counter[str]()
    for name, column, values in zip(names, columns, numbers, strict=True):
        column.in_use[totals] = False
        frame[name] = _convert(column, values, notes)
        blanks.update(column.cells[np.flatnonzero(column.in_use)[frame[name].isna().to_numpy()]])
    if blanks.keys() - {""}:
        counts = (f"{quoted(text)} ({counted(n, 'cell')})" for text, n in blanks.most_common())
        notes.append(f"Taken as missing: {', '.join(counts)}.".replace("'' (", "empty ("))
    return pd.DataFrame(frame)


def _settle_decimal_marks(
    columns: list[Column], decimal: str | None, separator: str | None, notes: list[str]
) -> None:
    """A column that does not show its decimal mark takes the one that the others show."""
    numeric = [c for c in columns if 2 * c.not_numbers().sum() <= c.fits[c.decimal].sum()]
    shown = {column.decimal for column in numeric if column.shows_mark}
    if "," in shown and not decimal:
        notes.append("Commas in numbers were read as decimal marks: 1,5 is one and a half.")
    for column in numeric:
        points_only = separator == "," and "," not in shown and not column.containing(",").any()
        if decimal or column.shows_mark or points_only or not column.is_unclear.any():
            column.decimal = decimal or column.decimal
        elif len(shown) == 1:
            [column.decimal] = shown
        else:
            either = [f"{column.values(mark)[column.is_unclear][0]:.15g}" for mark in ".,"]
            raise ValueError(
                f"In column {column.name}, {column.first(column.is_unclear)} could mean "
                f"{' or '.join(either)}. Pass decimal='.' for the first, or else decimal=','."
            )


def _convert(column: Column, values: np.ndarray, notes: list[str]) -> pd.Series:
    """The column as numbers if every value is one, and no digit would be lost. Else as text."""
    is_filled = column.in_use & ~column.is_blank
    is_code = column.where(re.compile(r"0\d+").fullmatch) & is_filled
    is_long = column.where(re.compile(r"[-+]?\d+").fullmatch) & (abs(values) >= 2**53)
    stayed = f"Column {column.name} stayed text, because"
    if (wrong := column.not_numbers()).any():
        quantities = column.where(
            lambda text: looks_like(text) == "number" or _QUANTITY.fullmatch(text)
        )
        if 2 * np.sum(quantities & is_filled) >= is_filled.sum():
            notes.append(
                f"{stayed} {column.first(wrong)} could not be read as a number like the others. "
                "Correct it or, if it means that there is no value, list it in missing=[...]."
            )
    elif is_code.any():
        notes.append(f"{stayed} {column.first(is_code)} starts with a zero, as codes do.")
    elif (is_long := is_long & ~column.is_stored).any():
        notes.append(f"{stayed} {column.first(is_long)} has too many digits to keep as a number.")
    elif is_filled.any() or column.missing or column.where(MISSING_ANYWHERE.__contains__).all():
        return _as_numbers(column, values, notes)
    return _as_text(column, notes)


def _as_numbers(column: Column, values: np.ndarray, notes: list[str]) -> pd.Series:
    signs = {unit: f"{unit} signs" for unit in UNITS}
    signs |= {THOUSANDS[column.decimal]: "thousands marks", "(": "brackets", "nf": "infinities"}
    for sign, called in signs.items():
        if (chosen := column.containing(sign) & column.in_use & ~column.is_blank).any():
            example = f"{column.first(chosen)} was read as {values[chosen][0]:.15g}"
            notes.append(f"Column {column.name} has {called}: {example}.")
    values = values[column.in_use]
    is_whole = np.all((values == values.round()) & (abs(values) < 2**53))
    return pd.Series(values.astype(np.int64) if is_whole else values)


def _as_text(column: Column, notes: list[str]) -> pd.Series:
    missing = MISSING_ANYWHERE
    words = pd.unique(column.cells[column.in_use & ~column.is_blank][:10_000])
    are_codes = all(re.fullmatch("[A-Z]{2,5}", word) for word in words) and 2 in map(len, words)
    if are_codes and not set(words) <= {"YES", "NO"}:
        missing = missing - {"NA"}  # beside EU and US, it is North America
    spellings: dict[str, str] = {}
    for word in words:
        if (other := spellings.setdefault(word.casefold(), word)) != word:
            found = column.first(column.cells == word)
            notes.append(f"In column {column.name}, {found} counts as different from {other!r}.")
            break
    cells = column.translated()
    cells[column.is_blank if column.missing else column.where(missing.__contains__)] = np.nan
    return pd.Series(cells[column.in_use]).infer_objects()
