"""From the bytes of an xlsx workbook to rows of cells."""

import io
import re
import unicodedata
import zipfile
import zlib

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetVisibleEnum

from lessons_lib.data.cells import MAX_UNPACKED_BYTES, Cell, Rows, check_size, counted

# In a sheet's XML a cell is <c r="B7">...</c>, or <c r="B7"/> if it has a colour or a border but no value.
_COLUMN = re.compile(rb""" r=["']([A-Z]+)[^>]*+(?<!/)>""")
_ROW = re.compile(rb""" r=["'][A-Z]++(\d+)[^>]*+(?<!/)>""")
_SHARED_TEXT = re.compile(rb' t="s"[^>]*><v>(\d+)')
_UNCALCULATED = re.compile(rb'<c (?![^>]*t="str")[^>]*><f[^<]*</f>(?:<v ?/>|<v></v>)?</c>')


def read_sheet(content: bytes, sheet: str | None, notes: list[str]) -> tuple[Rows, str]:
    """The rows of the named sheet, or of the only one with data, and that sheet's name."""
    try:
        _inspect(content, notes)
        chosen = _choose(CalamineWorkbook.from_filelike(io.BytesIO(content)), sheet, notes)
    except (CalamineError, zipfile.BadZipFile, zlib.error, KeyError, RuntimeError, EOFError):
        raise ValueError(
            "This is not an xlsx workbook, or it is damaged. Open it in a spreadsheet and save it as xlsx or CSV."
        ) from None
    if merged := chosen.merged_cell_ranges:
        notes.append(f"The sheet has {counted(len(merged), 'merged block')}. Only the first cell of each has a value.")
    last_row, last_column = chosen.end or (0, 0)
    check_size(last_row + 1, last_column + 1)
    values: list = chosen.to_python(skip_empty_area=False, preserve_errors=True)
    return {line: [_cell(value) for value in row] for line, row in enumerate(values, 1)}, chosen.name


def _inspect(content: bytes, notes: list[str]) -> None:
    """Measure the workbook first: opening a sheet takes memory for every cell up to its furthest, even empty ones."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        archive.getinfo("xl/workbook.xml")
        _check_unpacked(sum(part.file_size for part in archive.infolist()))
        parts = {part.filename: archive.open(part).read(part.file_size + 1) for part in archive.infolist()}
    # A text is stored once, however many cells use it, but is unpacked once for each of them.
    lengths = dict(enumerate(map(len, parts.get("xl/sharedStrings.xml", b"").split(b"</si>"))))
    sheets = [xml for xml in parts.values() if b"sheetData" in xml]
    _check_unpacked(sum(lengths.get(int(index), 0) for xml in sheets for index in _SHARED_TEXT.findall(xml)))
    for xml in sheets:
        letters = max(set(_COLUMN.findall(xml)), key=lambda name: (len(name), name), default=b"")
        columns = sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))
        check_size(max(map(int, set(_ROW.findall(xml))), default=0), columns)
    if any(b"</f>" in xml and _UNCALCULATED.search(xml) for xml in sheets):
        notes.append("Some formulas have no saved result, so they read as empty. Open the workbook and save it again.")


def _check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise ValueError(
            f"The workbook unpacks to more than the limit of {MAX_UNPACKED_BYTES // 10**6} MB. "
            "Save the sheet that you need on its own, or a smaller part of it."
        )


def _choose(book: CalamineWorkbook, name: str | None, notes: list[str]) -> CalamineSheet:
    if name is not None:
        if name not in book.sheet_names:
            raise ValueError(f"There is no sheet called {name!r}. The sheets are {book.sheet_names}.")
        return book.get_sheet_by_name(name, load_merged_cells=True)
    hidden = [sheet.name for sheet in book.sheets_metadata if sheet.visible != SheetVisibleEnum.Visible]
    if hidden:
        notes.append(f"Hidden sheets were not read: {hidden}.")
    visible = [name for name in book.sheet_names if name not in hidden]
    sheets = (book.get_sheet_by_name(name, load_merged_cells=True) for name in visible)
    filled = (sheet for sheet in sheets if sheet.height)
    first = next(filled, None)
    if first is None:
        raise ValueError("The workbook is empty.")
    if others := [sheet.name for sheet in filled]:
        raise ValueError(f"Several sheets hold data: {[first.name, *others]}. Choose one, as in sheet={first.name!r}.")
    return first


def _cell(value: object) -> Cell:
    if isinstance(value, float):
        return value
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value.strip())
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int):
        return float(value)
    return value.value if isinstance(value, CellError) else str(value)  # "#DIV/0!", or a date: "2024-01-31"
