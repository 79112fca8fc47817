import datetime
import io
import zipfile

import openpyxl
import pytest
from openpyxl.styles import Font
from pandas.testing import assert_frame_equal

from lessons_lib.data import read_table
from lessons_lib.data.reader import workbook

ROWS = [["bird", "mass", "eggs"], ["wren", 9.125, 0], ["robin", 18.375, 5]]


def book_of(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def read(book, **options):
    return read_table(saved(book), "birds.xlsx", **options)


def test_a_workbook_equals_its_csv():
    clean = read_table(b"bird,mass,eggs\nwren,9.125,0\nrobin,18.375,5\n", "birds.csv").table
    assert_frame_equal(read(book_of(ROWS)).table, clean)
    assert_frame_equal(read(book_of(ROWS), decimal=",").table, clean)
    untidy = book_of([[None, "Garden birds"], [], *([None, *row] for row in ROWS)])
    untidy.active["XFD1048576"].font = Font(bold=True)  # a format, but no value
    assert_frame_equal(read(untidy).table, clean)


def test_kinds_of_cell():
    day = datetime.date(2024, 1, 31)
    table, notes = read(
        book_of(
            [
                list("abcd"),
                [day, True, "007", "2,5"],
                [day, False, "12", 1.125],
                [day, True, "3", "#DIV/0!"],
            ]
        )
    )
    assert table.iloc[0].tolist() == ["2024-01-31", "TRUE", "007", 2.5]
    assert table["d"][1] == 1.125
    assert "'#DIV/0!' (1 cell)" in notes[-1]


def test_a_stored_number_can_mean_missing():
    assert read(book_of(ROWS), missing=["0"]).table["eggs"].isna().tolist() == [True, False]


def test_choosing_a_sheet():
    book = book_of(ROWS)
    other = book.create_sheet("Other")
    assert len(read(book).table) == 2
    other.append(["x"])
    other.append([7])
    with pytest.raises(ValueError, match=r"Several sheets.*'Other'.*sheet="):
        read(book)
    with pytest.raises(ValueError, match="no sheet called 'Nope'"):
        read(book, sheet="Nope")
    assert read(book, sheet="Other").table["x"].tolist() == [7]
    other.sheet_state = "hidden"
    assert "Hidden sheets" in read(book).notes[1]


def test_cells_that_only_look_filled_are_reported():
    book = book_of([*ROWS, [None, "=B2+1", 3]])
    book.active.merge_cells("A3:A4")
    notes = " ".join(read(book).notes)
    assert "no saved result" in notes
    assert "1 merged block" in notes


def test_an_empty_workbook():
    with pytest.raises(ValueError, match="empty"):
        read(book_of([]))


@pytest.mark.parametrize("corner", ["XFD1048576", "XFD1", "C1048576"])
def test_a_cell_in_a_far_corner_is_refused(corner):
    book = book_of(ROWS)
    book.active[corner] = 1
    with pytest.raises(ValueError, match="stray cell"):
        read(book)


def test_a_workbook_that_unpacks_too_far_is_refused(monkeypatch):
    monkeypatch.setattr(workbook, "MAX_UNPACKED_BYTES", 1_000_000)
    padded = io.BytesIO(saved(book_of(ROWS)))
    with zipfile.ZipFile(padded, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", " " * 1_000_000)
    repeated = io.BytesIO()
    with zipfile.ZipFile(repeated, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
        archive.writestr("xl/sharedStrings.xml", f"<sst><si><t>{'x' * 30_000}</t></si></sst>")
        archive.writestr(
            "xl/worksheets/sheet1.xml",
            "<sheetData>" + '<c t="s"><v>0</v></c>' * 50 + "</sheetData>",
        )
    for file in padded, repeated:
        with pytest.raises(ValueError, match="unpacks to more"):
            read_table(file.getvalue(), "big.xlsx")


def test_a_workbook_whose_parts_are_not_in_the_usual_folder():
    moved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(saved(book_of(ROWS)))) as old,
        zipfile.ZipFile(moved, "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name.removeprefix("xl/"), old.read(name).replace(b"xl/", b""))
    assert_frame_equal(read_table(moved.getvalue(), "a.xlsx").table, read(book_of(ROWS)).table)
