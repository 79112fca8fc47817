"""A total is known by its arithmetic, and an ordinary row is never taken for one."""

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from lessons_lib.data import read_table


def read(*parts):
    table, notes = read_table(pd.concat(parts).to_csv(index=False).encode(), "a.csv")
    return table, " ".join(notes[1:])


def sales(rows=30, seed=0):
    random = np.random.default_rng(seed)
    columns = {
        "shop": random.choice(["north", "south"], rows),
        "items": random.integers(1, 9, rows),
    }
    return pd.DataFrame(columns | {"paid": random.uniform(5, 90, rows).round(2)})


def total_of(table, label, columns=("items", "paid")):
    return pd.DataFrame([{"shop": label} | {name: round(table[name].sum(), 2) for name in columns}])


@pytest.mark.parametrize("label", ["Total", "Gesamt", "合计", None])
@pytest.mark.parametrize("place", [0, 11, 30])
@pytest.mark.parametrize("columns", [["items", "paid"], ["paid"], ["items"]])
def test_a_total_is_left_out_wherever_it_stands_and_whatever_its_label(label, place, columns):
    clean = sales()
    table, notes = read(clean[:0], clean[:place], total_of(clean, label, columns), clean[place:])
    assert_frame_equal(table, clean)
    assert f"1 row of totals: see line {place + 2}" in notes


@pytest.mark.parametrize("label", ["Subtotal", "Zwischensumme"])
def test_subtotals_and_their_grand_total(label):
    clean = sales()
    groups = [clean[:8], clean[8:20], clean[20:]]
    parts = [part for group in groups for part in (group, total_of(group, label))]
    table, notes = read(*parts, total_of(clean, "All"))
    assert_frame_equal(table, clean)
    assert "4 rows of totals" in notes


def test_a_labelled_total_may_have_been_rounded_and_may_have_negative_parts():
    table, _ = read_table(b"who,share\na,33.3\nb,-33.3\nc,99.9\nTotal,100.0\n", "a.csv")
    assert table["who"].tolist() == ["a", "b", "c"]


def test_a_total_whose_label_stands_among_numbers():
    table, _ = read_table(b"year,mass\n2020,1.5\n2021,7\n2022,2\nTotal,10.5\n", "a.csv")
    assert table.to_dict("list") == {"year": [2020, 2021, 2022], "mass": [1.5, 7, 2]}


@pytest.mark.parametrize("step", [1, 1000])
def test_a_few_rows_that_could_add_up_by_chance_are_kept_with_a_note(step):
    table, notes = read(pd.DataFrame({"who": list("abc"), "pay": [2 * step, 3 * step, 5 * step]}))
    assert len(table) == 3 and "Line 4" in notes and "kept as data" in notes


@pytest.mark.parametrize(
    "draw",
    [
        lambda random, shape: random.integers(0, 10, shape),
        lambda random, shape: random.integers(-3, 4, shape),
        lambda random, shape: random.integers(1, 900, shape),
        lambda random, shape: random.normal(size=shape).round(2),
        lambda random, shape: random.lognormal(3, 1, shape).round(1),
    ],
)
def test_ordinary_rows_are_kept(draw):
    for seed in range(40):
        random = np.random.default_rng(seed)
        shape = random.choice([4, 12, 80]), random.integers(1, 5)
        assert len(read(pd.DataFrame(draw(random, shape)).add_prefix("c"))[0]) == shape[0], seed
