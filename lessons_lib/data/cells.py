"""What the steps of reading a table share: cells, rows, the size limits, and a way to quote a cell."""

import re

Cell = str | float  # text without its padding ("" when empty), or a number that a workbook stores as one
Rows = dict[int, list[Cell]]  # by line number in the file, counting from 1

MAX_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 200_000_000
MAX_CELLS = 2_000_000
MAX_COLUMNS = 2_000

MISSING_ANYWHERE = frozenset({"", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null", "?"})
MISSING_AMONG_NUMBERS = re.compile(
    r"[-–—?*._]*|n[./]?[ad]\.?|nan|null|none|nil|missing|unknown|\\N|<NA>|#(N/A|DIV/0!|VALUE!|REF!|NUM!|NAME\?|NULL!)",
    re.IGNORECASE,
)
_DATE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{1,4}([ T].*)?|\d\d?:\d\d(:\d\d)?")
_NUMBER = re.compile(r"[-+−(<>~$€£¥₹ ]{0,3}[.,]?\d[\d.,'’\s]*([eE][-+]?\d+)?[-%$€£¥₹)*]?")


def kind_of(cell: Cell) -> str:
    """What a cell looks like at a glance: "number", "date", "missing" or "word"."""
    if not isinstance(cell, str):
        return "number"
    if _DATE.fullmatch(cell):
        return "date"
    if _NUMBER.fullmatch(cell):
        return "number"
    return "missing" if MISSING_AMONG_NUMBERS.fullmatch(cell) else "word"


def as_text(cell: Cell) -> str:
    """A cell as a spreadsheet shows it: 12, not 12.0."""
    return cell if isinstance(cell, str) else repr(cell).removesuffix(".0")


def quoted(*cells: Cell) -> str:
    """The start of a cell or a row, for a message."""
    text = ", ".join(as_text(cell) for cell in cells if cell != "")
    return repr(text if len(text) <= 50 else text[:49] + "…")


def counted(count: int, noun: str) -> str:
    """A number with its noun: "1 row", "1,200 rows"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def check_size(rows: int, columns: int) -> None:
    """Refuse a table that reaches this far, if that is past the limits."""
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise ValueError(
            f"The table reaches row {rows:,} and column {columns:,}, which is past the limit of {MAX_CELLS:,} cells "
            f"or {MAX_COLUMNS:,} columns. Save a smaller part of it, and delete any stray cell far from the rest."
        )
