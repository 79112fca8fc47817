"""Write a table in each way that people save one, and read it back the same."""

import csv
import io
from random import Random

import openpyxl
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons_lib.data import read_table
from tests.properties import repeatable, seeds

WORDS = ["Ann Lee", "O'Neil", "a, b", "c; d", 'say "hi"', "<b>x</b>", "None", "Zoë"]
NAMES = ["mass, kg", "town", "price ($)", "first; second", "höhe"]
TITLES = [[], [["Garden survey"]], [["Survey, second round"], []], [["Garden"], ["May 2024"], []]]
FOOTERS = [[], [[], ["Source: the garden"]], [["__________"], ["Source: the garden"]], [[], []]]


@st.composite
def tables(draw):
    """A column of prices, and one to four others."""
    random, rows = Random(draw(seeds)), draw(st.integers(4, 30))
    makers = [
        lambda: random.randint(-99, 99999),
        lambda: None if random.random() < 0.2 else random.randint(-999999, 999999) / 100,
        lambda: random.choice(WORDS),
    ]
    table = {"cost": [random.randint(1, 9999) + 0.25 for _ in range(rows)]}
    for name in draw(st.lists(st.sampled_from(NAMES), min_size=1, max_size=4, unique=True)):
        make = draw(st.sampled_from(makers))
        table[name] = [make() for _ in range(rows)]
    return table


@st.composite
def sheets(draw, table):
    """The table's rows, with what people put above, inside and below it."""
    body = [list(row) for row in zip(*table.values(), strict=True)]
    if draw(st.booleans()):
        total = [sum(table["cost"])] + [""] * (len(table) - 1)
        body.insert(draw(st.sampled_from([0, len(body)])), total)
    if draw(st.booleans()):
        body.insert(2, [])
    return [*draw(st.sampled_from(TITLES)), list(table), *body, *draw(st.sampled_from(FOOTERS))]


@st.composite
def cell_writers(draw):
    decimal, thousands = draw(
        st.sampled_from([(".", ""), (",", ""), (".", ","), (",", "."), (",", " ")])
    )
    marks = str.maketrans({".": decimal, ",": thousands})
    blank, padding = (
        draw(st.sampled_from(["", "NA", "?", "#N/A"])),
        draw(st.sampled_from(["", " "])),
    )
    negative = draw(st.sampled_from(["-{}", "−{}", "({})"]))

    def write(cell):
        if isinstance(cell, int | float):
            digits = f"{abs(cell):,}".translate(marks)
            return (negative.format(digits) if cell < 0 else digits) + padding
        return blank if cell is None else cell + padding

    return write


def read_back(content):
    table = read_table(content, "a file").table
    return table.astype(object).where(table.notna(), None).to_dict("list")


@settings(repeatable, max_examples=200)
@given(tables(), cell_writers(), st.data())
def test_text_files(table, write, data):
    def one_of(*choices):
        return data.draw(st.sampled_from(choices))

    rows = data.draw(sheets(table))
    if one_of(False, True):  # a spreadsheet gives every line the same number of cells
        rows = [row + [""] * (len(table) - len(row)) for row in rows]
    file = io.StringIO()
    writer = csv.writer(
        file,
        delimiter=one_of(",", ";", "\t"),
        lineterminator=one_of("\n", "\r\n"),
        quoting=one_of(csv.QUOTE_MINIMAL, csv.QUOTE_ALL),
    )
    writer.writerows(map(write, row) for row in rows)
    assert read_back(file.getvalue().encode(one_of("utf-8", "utf-8-sig", "utf-16"))) == table


@repeatable
@given(tables(), st.integers(0, 2), st.data())
def test_workbooks(table, margin, data):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in data.draw(sheets(table)):
        book.active.append([None] * margin + row)
    book.save(file)
    assert read_back(file.getvalue()) == table
