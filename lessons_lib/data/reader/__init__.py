"""Read a CSV, TSV or xlsx file into a DataFrame, with an account of what was done to it."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from lessons_lib.data.phrases import counted
from lessons_lib.data.reader.cells import MAX_BYTES, SEPARATORS
from lessons_lib.data.reader.header import take_names
from lessons_lib.data.reader.layout import trim

if TYPE_CHECKING:
    import pandas as pd

TOO_LARGE = f"The file is over the limit of {MAX_BYTES // 10**6} MB. Save a smaller part of it."


class TableAndNotes(NamedTuple):
    """The first note says what was read. The others, what was left out, assumed or changed."""

    table: "pd.DataFrame"
    notes: tuple[str, ...]


def load_table(path: str | os.PathLike[str], **options: Any) -> "pd.DataFrame":
    """The table in a CSV, TSV or xlsx file. Takes the options of `read_table`.

    If anything was left out, assumed or changed, that is printed.
    """
    table, notes = read_table(file_content(path), Path(path).name, **options)
    if notes[1:]:
        print(*notes, sep="\n- ")
    return table


def file_content(path: str | os.PathLike[str]) -> bytes:
    """The bytes of a file, or enough of them to show that it is too large."""
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"Give a file's path, such as 'birds.csv', not a {type(path).__name__}.")
    file = Path(path).expanduser()
    try:
        with file.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise ValueError(f"Cannot open {file.absolute()}: {error.strerror}.") from None


def read_table(
    content: bytes | bytearray | memoryview,
    name: str,
    *,
    separator: str | None = None,  # the character between cells
    decimal: str | None = None,  # the decimal mark, "." or ","
    encoding: str | None = None,  # how the text is stored, such as "cp1251"
    sheet: str | None = None,  # the name of a workbook's sheet
    skip: int | None = None,  # how many lines come before the table
    header: bool | None = None,  # whether the table's first row holds the column names
    missing: Collection[str] | None = None,  # what means "no value", in place of NA, ? and so on
) -> TableAndNotes:
    r"""Read the bytes of a file called `name`. An option left as None is worked out from the file.

    >>> read_table(b"bird;mass\nwren;9,5\nrobin;18", "birds.csv").table["mass"].tolist()
    [9.5, 18.0]
    """
    from lessons_lib.data.reader import columns, delimited, workbook  # these are slow to import

    _check_options(separator, decimal, skip, header)
    if not isinstance(content, bytes | bytearray | memoryview):
        raise TypeError(f"read_table needs bytes, not a {type(content).__name__}. Try load_table.")
    notes: list[str] = []
    try:
        if len(content) > MAX_BYTES:
            raise ValueError(TOO_LARGE)
        if content[:4] == b"PK\x03\x04":  # how a zip archive starts, and a workbook is one
            rows, sheet = workbook.read_sheet(bytes(content), sheet, notes)
            source, separator = f"sheet {sheet!r}", None
        else:
            text, encoding = delimited.decode(bytes(content), encoding, notes)
            separator = separator or delimited.find_separator(text, decimal, skip or 0)
            rows = delimited.split_rows(text, separator, notes)
            source = f"{encoding} text, separated by {SEPARATORS.get(separator, repr(separator))}"
        rows = trim(rows, skip, notes)
        first_line = next(iter(rows))
        names = take_names(rows, header, notes)
        table = columns.to_frame(rows, names, decimal, separator, missing, notes)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
    size = f"{counted(len(table), 'row')} and {counted(table.shape[1], 'column')}"
    named = f", with column names from line {first_line}" if any(names) else ""
    return TableAndNotes(table, (f"Read {size} from {name} ({source}){named}.", *notes))


def _check_options(separator: object, decimal: object, skip: object, header: object) -> None:
    is_character = isinstance(separator, str) and len(separator) == 1 and separator not in '"\r\n'
    if separator is not None and not is_character:
        raise ValueError(f"separator must be one character, such as ';', not {separator!r}.")
    if decimal not in (None, ".", ","):
        raise ValueError(f"decimal must be '.' or ',', not {decimal!r}.")
    if skip is not None and (not isinstance(skip, int) or skip < 0):
        raise ValueError(f"skip must be a number of lines, 0 or more, not {skip!r}.")
    if header is not None and not isinstance(header, bool):
        raise ValueError(f"header must be True or False, not {header!r}. Did you mean skip?")
