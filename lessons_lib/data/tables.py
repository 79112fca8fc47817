"""Read a CSV, TSV or xlsx file into a DataFrame, with an account of what was done to it."""

import os
import warnings
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from lessons_lib.data.cells import MAX_BYTES, counted
from lessons_lib.data.header import to_columns
from lessons_lib.data.layout import trim

if TYPE_CHECKING:
    import pandas as pd


class Reading(NamedTuple):
    """A table, and plain-text sentences about it: first what was read, then anything left out, assumed or changed."""

    table: "pd.DataFrame"
    notes: tuple[str, ...]


def load_table(path: str | os.PathLike[str], **options: Any) -> "pd.DataFrame":
    """The table in a CSV, TSV or xlsx file. Takes the options of `read_table`.

    Anything that was left out, assumed or changed is reported in one warning.
    """
    table, notes = read_file(path, **options)
    if notes[1:]:
        warnings.warn("\n".join(notes), stacklevel=2)
    return table


def read_file(path: str | os.PathLike[str], **options: Any) -> Reading:
    """`read_table` on the file at `path`."""
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"load_table needs the path of a file, such as 'birds.csv', but got {type(path).__name__}.")
    file = Path(path).expanduser()
    try:
        with file.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise ValueError(f"Cannot open {file.absolute()}: {error.strerror}.") from None
    return read_table(content, file.name, **options)


def read_table(
    content: bytes | bytearray | memoryview,
    name: str,
    *,
    separator: str | None = None,
    decimal: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    skip: int | None = None,
    header: bool | None = None,
    missing: Collection[str] | None = None,
) -> Reading:
    """Read the bytes of a file called `name`. An option left as None is worked out from the file.

    separator: the character between cells
    decimal:   the decimal mark, "." or ","
    encoding:  how the text is stored, such as "cp1251"
    sheet:     the name of a workbook's sheet
    skip:      how many lines come before the table
    header:    whether the table's first row holds the column names
    missing:   the cells that mean "no value", in place of the usual NA, ? and so on

    >>> read_table(b"bird;mass\\nwren;9,5\\nrobin;18", "birds.csv").table["mass"].tolist()
    [9.5, 18.0]
    """
    from lessons_lib.data import columns, delimited, workbook  # here, because their libraries are slow to import

    _check_options(separator, decimal, skip, header)
    if not isinstance(content, bytes | bytearray | memoryview):
        raise TypeError(f"read_table needs the bytes of a file, but got {type(content).__name__}. Try load_table.")
    notes: list[str] = []
    try:
        if len(content) > MAX_BYTES:
            raise ValueError(f"The file is over the limit of {MAX_BYTES // 10**6} MB. Save a smaller part of it.")
        content = bytes(content)
        if content.startswith(b"PK\x03\x04"):  # how a zip archive starts, and a workbook is one
            rows, sheet = workbook.read_sheet(content, sheet, notes)
            source, separator = f"sheet {sheet!r}", None
        else:
            text, encoding = delimited.decode(content, encoding, notes)
            separator = separator or delimited.find_separator(text, decimal, skip)
            rows = delimited.split_rows(text, separator, notes)
            source = f"{encoding} text, separated by {delimited.SEPARATORS.get(separator, repr(separator))}"
        rows = trim(rows, skip, notes)
        cells, lines = to_columns(rows, header, notes)
        table = columns.to_frame(cells, lines, decimal, separator == ",", missing, notes)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
    size = f"{counted(len(table), 'row')} and {counted(len(cells), 'column')}"
    names = f", with column names from line {min(rows)}" if len(lines) < len(rows) else ""
    return Reading(table, (f"Read {size} from {name} ({source}){names}.", *notes))


def _check_options(separator: object, decimal: object, skip: object, header: object) -> None:
    if separator is not None and (not isinstance(separator, str) or len(separator) != 1 or separator in '"\r\n'):
        raise ValueError(f"separator must be one character, such as ';' or '\\t', not {separator!r}.")
    if decimal not in (None, ".", ","):
        raise ValueError(f"decimal must be '.' or ',', not {decimal!r}.")
    if skip is not None and (not isinstance(skip, int) or skip < 0):
        raise ValueError(f"skip must be a number of lines, 0 or more, not {skip!r}.")
    if header is not None and not isinstance(header, bool):
        raise ValueError(f"header must be True or False, not {header!r}. To leave out lines above the table, use skip.")
