"""Recognise times from their values: dates, years, and rows that follow one another."""

import re
import warnings

import numpy as np
import pandas as pd
from pandas.tseries.api import guess_datetime_format

EPOCH = pd.Timestamp(0, tz="UTC")
YEARS = (1800, 2100)
COMPACT_DATE = "%Y%m%d"
READABLE_SHARE = 0.9  # of a column's values, for it to count as dates
_DATE_LIKE = re.compile(r"(?=.*\d\d)\w+[-/., ]+\w.{1,36}")
# pandas guesses most formats, but none with a year of two digits.
_SHORT_FORMATS = ["%d/%m/%y", "%m/%d/%y", "%d.%m.%y", "%d-%m-%y", "%d-%b-%y", "%d %b %y", "%b-%y"]
_OTHER_FORMATS = [*_SHORT_FORMATS, "%d/%m/%y %H:%M", "%m/%d/%y %H:%M", "%b %Y", "%B %Y", "%m/%Y"]


def are_years(whole_numbers: pd.Series) -> bool:
    return bool(whole_numbers.between(*YEARS).all())


def are_compact_dates(whole_numbers: pd.Series) -> bool:
    """Are these all dates such as 20240131?"""
    return are_years(whole_numbers // 10_000) and as_days(whole_numbers, COMPACT_DATE).notna().all()


def date_formats(known: pd.Series) -> list[str]:
    """The formats that read these values as dates: none, one or, as for 01/02/2024, two.

    A format that puts the rows in order comes first, and otherwise one with the day first.

    >>> date_formats(pd.Series(["01/02/2024", "01/13/2024"]))
    ['%m/%d/%Y']
    """
    sample = known.iloc[:: len(known) // 50 + 1].astype(str)
    examples = [text for text in sample if _DATE_LIKE.fullmatch(text)]
    if len(examples) < READABLE_SHARE * len(sample):
        return []
    if as_days(sample, "ISO8601").notna().mean() >= READABLE_SHARE:
        return ["ISO8601"]
    with warnings.catch_warnings(action="ignore"):  # that the day did not come where it was asked
        guesses = [guess_datetime_format(examples[0], dayfirst) for dayfirst in (True, False)]
    days = {
        form: as_days(known, form)
        for form in dict.fromkeys([*guesses, *_OTHER_FORMATS])
        if form and "%y" in form.lower() and not re.match("%Y.%d", form)
        if as_days(sample, form).notna().mean() >= READABLE_SHARE
    }
    most = max((read.count() for read in days.values()), default=0)
    best = [form for form, read in days.items() if read.count() == most]
    return [form for form in best if is_sorted(days[form].dropna())] or best


def as_days(dates: pd.Series, form: str) -> pd.Series:
    """Dates as numbers: the days since the start of 1970."""
    if form == COMPACT_DATE:
        dates = dates.astype("Int64").astype(str)
    moments = pd.to_datetime(dates, format=form, errors="coerce", utc=True)
    return (moments - EPOCH) / pd.Timedelta(days=1)


def as_date(days: float) -> str:
    """
    >>> as_date(31.5)
    '1 February 1970'
    """
    moment = EPOCH + pd.Timedelta(days=days)
    return f"{moment.day} {moment.month_name()} {moment.year}"


def is_sorted(values: pd.Series) -> bool:
    return values.is_monotonic_increasing or values.is_monotonic_decreasing


def drifts(values: np.ndarray) -> bool:
    """Does each value follow on from the one before, as a price or a temperature does?

    Then values 8 rows apart differ about 2.8 times as much as neighbours. In other columns they
    differ about equally, even if the rows are sorted into groups.
    """
    values = values[~np.isnan(values)][:2000]
    values = values[np.diff(values, prepend=np.nan) != 0]  # a copy of the row above is no step
    if len(values) < 30:
        return False
    near, far = (np.median(abs(values[rows:] - values[:-rows])) for rows in (1, 8))
    return bool(far > 1.9 * near)
