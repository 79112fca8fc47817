"""What the steps of reading a table share: rows, the size limits, and what a cell looks like."""

import re

Row = tuple[str, ...]  # cells without their padding
Rows = dict[int, Row]  # by line number, counting from 1

MAX_BYTES = 50_000_000
MAX_CELLS = 2_000_000
MAX_COLUMNS = 2_000
SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}

MISSING_AMONG_NUMBERS = re.compile(
    r"[-–—?*._]*|n[./]?[ad]\.?|nan|null|none|nil|missing|unknown|\\N|<NA>"
    r"|#(N/A|DIV/0!|VALUE!|REF!|NUM!|NAME\?|NULL!)",
    re.IGNORECASE,
)
_APPEARANCES = {
    "date": re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}([ T].*)?|\d\d?:\d\d(:\d\d)?"),
    "number": re.compile(r"[-+−(<>~$€£¥₹ ]{0,3}[.,]?\d[\d.,'’\s]*([eE][-+]?\d+)?[-%$€£¥₹)*]?"),
    "missing": MISSING_AMONG_NUMBERS,
}


class StoredNumber(str):
    """A cell that a workbook stores as a number, so that its decimal mark is never in doubt."""


def looks_like(cell: str) -> str:
    """What a cell is at a glance: "date", "number", "missing" or "word"."""
    return next((name for name, form in _APPEARANCES.items() if form.fullmatch(cell)), "word")


def check_size(rows: int, columns: int) -> None:
    """Refuse a table that reaches this far, if that is past the limits."""
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise ValueError(
            f"The table reaches row {rows:,} and column {columns:,}, which is past the limit of "
            f"{MAX_CELLS:,} cells or {MAX_COLUMNS:,} columns. Save a smaller part of it, "
            "and delete any stray cell far from the rest."
        )
