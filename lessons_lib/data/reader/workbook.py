"""From the bytes of an xlsx workbook to rows of cells."""

import io
import re
import unicodedata
import zipfile
import zlib

import python_calamine as calamine

from lessons_lib.data.phrases import counted
from lessons_lib.data.reader.cells import Rows, StoredNumber, check_size

MAX_UNPACKED_BYTES = 200_000_000

# In a sheet's XML a cell is <c r="B7">...</c>, or <c r="B7"/> if it has a format but no value.
_COLUMN = re.compile(rb""" r=["']([A-Z]+)[^>]*+(?<!/)>""")
_ROW = re.compile(rb""" r=["'][A-Z]++(\d+)[^>]*+(?<!/)>""")
_SHARED_TEXT = re.compile(rb' t="s"[^>]*><v>(\d+)')
_UNCALCULATED = re.compile(rb'<c (?![^>]*t="str")[^>]*><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>')
_DAMAGED = "This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV."


def read_sheet(content: bytes, name: str | None, notes: list[str]) -> tuple[Rows, str]:
    """The rows of the named sheet, or of the only one with data, and that sheet's name."""
    try:
        _measure(content, notes)
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheet = _choose(book, name, notes)
    except (calamine.CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        raise ValueError(_DAMAGED) from None
    if merged := sheet.merged_cell_ranges:
        blocks = counted(len(merged), "merged block")
        notes.append(f"The sheet has {blocks}. Only the first cell of each has a value.")
    last_row, last_column = sheet.end or (0, 0)
    check_size(last_row + 1, last_column + 1)
    values: list = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    return {line: tuple(map(_as_shown, row)) for line, row in enumerate(values, 1)}, sheet.name


def _measure(content: bytes, notes: list[str]) -> None:
    """Check the size first: an open sheet takes memory for every cell up to its furthest."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if not any(name.endswith("workbook.xml") for name in archive.namelist()):
            raise ValueError(_DAMAGED)
        _check_unpacked(sum(part.file_size for part in archive.infolist()))
        parts = [archive.open(part).read(part.file_size + 1) for part in archive.infolist()]
    # A text is stored once, however many cells use it, but is unpacked once for each of them.
    texts = b"".join(xml for xml in parts if b"</sst>" in xml).split(b"</si>")
    lengths = dict(enumerate(map(len, texts)))
    sheets = b"".join(xml for xml in parts if b"sheetData" in xml)
    _check_unpacked(sum(lengths.get(int(index), 0) for index in _SHARED_TEXT.findall(sheets)))
    for xml in sheets.split(b"sheetData>"):
        columns = 0
        for letter in max(set(_COLUMN.findall(xml)), key=lambda c: (len(c), c), default=b""):
            columns = 26 * columns + letter - ord("A") + 1
        check_size(max(map(int, set(_ROW.findall(xml))), default=0), columns)
    if b"</f>" in sheets and _UNCALCULATED.search(sheets):
        notes.append("Formulas with no saved result read as empty. Open the workbook and save it.")


def _check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        limit = f"the limit of {MAX_UNPACKED_BYTES // 10**6} MB"
        raise ValueError(f"The workbook unpacks to more than {limit}. Save a smaller part of it.")


def _choose(
    book: calamine.CalamineWorkbook, name: str | None, notes: list[str]
) -> calamine.CalamineSheet:
    if name is not None:
        if name not in book.sheet_names:
            raise ValueError(f"There is no sheet called {name!r}, only {book.sheet_names}.")
        return book.get_sheet_by_name(name, load_merged_cells=True)
    visible = calamine.SheetVisibleEnum.Visible
    if hidden := [sheet.name for sheet in book.sheets_metadata if sheet.visible != visible]:
        notes.append(f"Hidden sheets were not read: {hidden}.")
    names = [name for name in book.sheet_names if name not in hidden]
    sheets = (book.get_sheet_by_name(name, load_merged_cells=True) for name in names)
    filled = (sheet for sheet in sheets if sheet.height)
    if (first := next(filled, None)) is None:
        raise ValueError("The workbook is empty.")
    if len(names := [first.name, *(sheet.name for sheet in filled)]) > 1:
        raise ValueError(f"Several sheets hold data: {names}. Choose, as in sheet={names[0]!r}.")
    return first


def _as_shown(value: object) -> str:
    """A cell as text: 12, TRUE, #DIV/0! or 2024-01-31."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float | int):
        return StoredNumber(repr(value).removesuffix(".0"))
    text = value.value if isinstance(value, calamine.CellError) else str(value)
    return unicodedata.normalize("NFC", text.strip())
