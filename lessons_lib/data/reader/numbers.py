"""Find the numbers in a column, written as 1234.5, 1,234.5, 1.234,5, 1 234,5, $12, 12% or (12)."""

import re
from collections.abc import Callable
from functools import reduce

import numpy as np
import pandas as pd

from lessons_lib.data.reader.cells import StoredNumber

THOUSANDS = {".": ",", ",": "."}  # the thousands mark that goes with each decimal mark
UNITS = "$€£¥₹%"
_SPACES = " \xa0\u202f'’"
_NARROW = str.maketrans("０１２３４５６７８９．，＋－−", "0123456789.,+--")
_OUTLINE = str.maketrans("23456789", "11111111")


def _number(decimal: str) -> re.Pattern[str]:
    grouped = rf"1\d{{0,2}}(?:[{THOUSANDS[decimal]}{_SPACES}]\d{{3}})+"
    digits = rf"(?:(?:\d+|{grouped})(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][-+]?\d+)?"
    unit = f"[{_SPACES}]?[{UNITS}][{_SPACES}]?"
    size = rf"(?:{unit})?{digits}|{digits}{unit}"
    signed = rf"[-+]?(?:{size}|[iI]nf(?:inity)?)|{unit}-{digits}|\((?:{size})\)|{unit}\({digits}\)"
    return re.compile(signed, re.ASCII)


NUMBER = {decimal: _number(decimal) for decimal in THOUSANDS}


class Cells:
    """One column's cells, as an array. For speed, they are translated together as one text.

    12.50 and 37.90 share the outline 11.10. A column has few outlines, so each is judged once.
    """

    def __init__(self, cells: np.ndarray, in_workbook: bool) -> None:
        self.cells, self._text = cells, "\0".join(cells.tolist())
        self.is_stored = np.zeros(len(cells), bool)
        if in_workbook:
            self.is_stored[:] = [isinstance(cell, StoredNumber) for cell in cells]
        outlines = self.translated(_NARROW, _OUTLINE)
        outlines[self.is_stored] = "1"
        self._outline_of_cell, self._outlines = pd.factorize(outlines)

    def where(self, test: Callable[[str], object]) -> np.ndarray:
        """True for each cell whose outline passes the test."""
        return np.array([bool(test(outline)) for outline in self._outlines])[self._outline_of_cell]

    def containing(self, text: str) -> np.ndarray:
        return self.where(lambda outline: text in outline)

    def values(self, decimal: str) -> np.ndarray:
        """Each cell's number with this decimal mark, or NaN if it is not a number."""
        values = np.full(len(self.cells), np.nan)
        if (is_typed := self.where(NUMBER[decimal].fullmatch) & ~self.is_stored).any():
            ignored = THOUSANDS[decimal] + _SPACES + UNITS + ")"
            as_python = str.maketrans(decimal + "(", ".-", ignored)
            values[is_typed] = self.translated(_NARROW, as_python)[is_typed]
        values[self.is_stored] = self.cells[self.is_stored]
        return values

    def translated(self, *tables: dict) -> np.ndarray:
        """A fresh copy of the cells, after each of these translations."""
        text = reduce(str.translate, tables, self._text)
        return np.fromiter(text.split("\0"), object, len(self.cells))
