"""IDs, free text and times are recognised from their values."""

import numpy as np
import pandas as pd
import pytest

from lessons_lib.data import analysis

RANDOM = np.random.default_rng(0)
INVOICES = 5000 + RANDOM.integers(1, 6, 100).cumsum()
DAYS = pd.Series(pd.date_range("2024-01-05", periods=30, freq="3D"))
DEPARTMENTS = [f"Department of Natural {name}" for name in "ABCDEFGH"]


@pytest.mark.parametrize(
    ("name", "values", "fault"),
    [
        ("a", [3, 1, 2, 6, 5], "ID-like"),
        ("a", INVOICES, "ID-like"),
        ("a", INVOICES[::-1] * 17, "ID-like"),
        ("a", RANDOM.permutation(INVOICES), "ID-like"),
        ("a", np.repeat(INVOICES, 3), "ID-like"),
        ("a", list("abcdea"), "ID-like"),
        ("PassengerId", [10, 500, 7000], "ID-like"),
        ("patient_id", list(range(0, 1200, 100)) * 3, "ID-like"),
        ("a", ["no", "fine"] * 20 + [f"too fast in week {n}" for n in range(9)], "free text"),
        ("a", DEPARTMENTS * 5, ""),
        ("paid", [10, 500, 7000, 20, 90], ""),
        ("age", np.sort(RANDOM.integers(18, 80, 200)), ""),
        ("people", np.sort(RANDOM.lognormal(15, 2, 100).astype(int)), ""),
        ("number of rooms", [1, 2, 2, 3, 9], ""),
        ("a", [1.5, 2.5, 3.5, 4.5, 5.5], ""),
        ("a", list("aabbcc"), ""),
        ("a", [0.1, 0.1, None], "constant"),
        ("a", [np.nan, np.nan], "empty"),
    ],
)
def test_faults(name, values, fault):
    table = pd.DataFrame({name: values})
    [column] = analysis.describe_columns(table)
    assert column.fault == fault and not column.is_time
    assert analysis.usable_columns(table) == ([] if fault else [name])


@pytest.mark.parametrize(
    "dates",
    [
        DAYS,
        DAYS.dt.tz_localize("UTC"),
        DAYS.dt.date,
        DAYS.dt.strftime("%Y%m%d").astype(int),
        DAYS.dt.strftime("%Y%m%d").astype(float),
        *map(
            DAYS.dt.strftime,
            ["%Y-%m-%d", "%Y/%m/%d", "%Y-%m-%dT%H:%M:%SZ", "%d %b %Y", "%B %d, %Y"],
        ),
        *map(
            DAYS.dt.strftime, ["%d/%m/%Y", "%m/%d/%Y %H:%M:%S", "%d.%m.%Y", "%m/%d/%y", "%d-%b-%y"]
        ),
    ],
    ids=lambda dates: str(dates[0]),
)
def test_dates_in_each_form_are_the_same_days(dates):
    table = analysis.ExaminedTable(pd.DataFrame({"when": dates}))
    assert table.usable == ["when"]
    assert table.numbers("when").tolist() == list(range(19727, 19817, 3))


@pytest.mark.parametrize(
    "values", [["0-10", "10-30", "30-60"], ["1.2.3", "1.10.0"], ["10:30", "9:15"]]
)
def test_other_values_with_digits_are_not_dates(values):
    assert analysis.describe_columns(pd.DataFrame({"a": values * 5}))[0].holds == "words"


def test_dates_that_could_be_read_two_ways_say_so_unless_their_order_settles_it():
    def note(dates):
        return analysis.ExaminedTable(pd.DataFrame({"when": dates})).notes()[0]

    assert "other way round" in note(["01/02/2024", "01/03/2024", "01/04/2024"])
    settled = note(["01/11/2024", "02/03/2024", "03/01/2024", "03/02/2024", "04/01/2024"])
    assert "read as 1 March 2024" in settled and "other way round" not in settled


def test_beside_its_years_a_rising_number_is_growth():
    visitors = 500 + RANDOM.integers(30, 50, 24).cumsum()
    table = pd.DataFrame({"year": range(2000, 2024), "visitors": visitors, "row": range(24)})
    assert analysis.usable_columns(table) == ["year", "visitors"]
    assert analysis.describe_columns(table)[0].holds == "years"
