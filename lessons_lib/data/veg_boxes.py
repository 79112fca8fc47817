"""The made-up customers of a firm that delivers boxes of vegetables, for the final project.

A depot's number is its seed. Every depot's files have the same kinds of mess, and one leak.
"""

from functools import lru_cache
from io import StringIO
from typing import NamedTuple

import numpy as np
import pandas as pd

WIPED_ON_CANCELLING = ["crates", "booked", "credit", "points"]  # one of these leaks
NUMBERS = ["months", "distance", "late", "skipped", "rating", *WIPED_ON_CANCELLING]
JULY_CUSTOMERS = 600


class Depot(NamedTuple):
    """A depot's two files, and what the learner has to find out."""

    june_text: str
    july_text: str
    leak: str
    cancelled_in_july: np.ndarray
    true_july_chances: np.ndarray


def june_file(depot: int) -> StringIO:
    """A CSV file of customers on 1 June, and whether each had cancelled by the end of the month."""
    return StringIO(whole_truth(depot).june_text)


def july_file(depot: int) -> StringIO:
    """A CSV file of other customers on 1 July. Nobody knows yet which of them will cancel."""
    return StringIO(whole_truth(depot).july_text)


def tidy(table: pd.DataFrame) -> pd.DataFrame:
    """One row for each customer, one spelling for each box, and blanks that look like blanks."""
    table = table.drop_duplicates("customer").copy()
    table["box"] = table["box"].str.lower()
    table["distance"] = table["distance"].replace(-1, np.nan)
    return table


@lru_cache(maxsize=256)
def whole_truth(depot: int) -> Depot:
    """Make up a depot. Looking here spoils the project."""
    random = np.random.RandomState(depot)
    leak = WIPED_ON_CANCELLING[random.randint(len(WIPED_ON_CANCELLING))]
    count = JULY_CUSTOMERS + random.randint(1400, 1900)
    customers = _customers(random, count)
    chances = _chances_of_cancelling(customers, strength=random.uniform(0.8, 1.4))
    customers["cancelled"] = (random.rand(count) < chances).astype(int)
    customers.loc[random.rand(count) < random.uniform(0.04, 0.1), "distance"] = -1

    july, june = customers[:JULY_CUSTOMERS], customers[JULY_CUSTOMERS:].copy()
    is_closed = (june["cancelled"] == 1) & (random.rand(len(june)) < 0.9)
    june.loc[is_closed, leak] = 0
    rows = np.arange(len(june))
    repeats = random.choice(rows, random.randint(120, 240))
    june = june.iloc[random.permutation(np.concatenate([rows, repeats]))]
    return Depot(
        june_text=_typed_up(june, random),
        july_text=_typed_up(july.drop(columns="cancelled"), random),
        leak=leak,
        cancelled_in_july=july["cancelled"].to_numpy(),
        true_july_chances=chances[:JULY_CUSTOMERS],
    )


def _customers(random: np.random.RandomState, count: int) -> pd.DataFrame:
    rating = random.choice([1, 2, 3, 4, 5], count, p=[0.07, 0.13, 0.25, 0.3, 0.25])
    gave_no_rating = random.rand(count) < random.uniform(0.1, 0.2)
    columns = {
        "customer": 1000 + random.permutation(9000)[:count],
        "box": random.choice(["small", "medium", "large"], count, p=[0.4, 0.4, 0.2]),
        "months": random.randint(1, 49, count),
        "distance": (2 + random.gamma(3, 2, count)).round(1),
        "late": random.poisson(1, count),
        "skipped": random.poisson(1.5, count),
        "rating": np.where(gave_no_rating, np.nan, rating),
        "crates": random.poisson(3, count),
        "booked": random.poisson(3.5, count),
        "credit": random.binomial(8, 0.35, count) * 5,
        "points": random.poisson(3, count) * 10,
    }
    return pd.DataFrame(columns)


def _chances_of_cancelling(customers: pd.DataFrame, strength: float) -> np.ndarray:
    """An S-curve of a weighted sum. The `strength` says how predictable the customers are."""
    restlessness = (
        0.55 * (customers["skipped"] - 1.5)
        + 0.5 * (customers["late"] - 1)
        - 0.04 * (customers["months"] - 24)
        - 0.55 * (customers["rating"].fillna(2) - 3.3)  # those who say nothing are seldom happy
        - 0.1 * (customers["booked"] - 3.5)
        + 0.5 * (customers["box"] == "large")
    )
    return 1 / (1 + np.exp(1.9 - strength * restlessness.to_numpy()))


def _typed_up(table: pd.DataFrame, random: np.random.RandomState) -> str:
    """The table as CSV text, with a capital letter on some of the boxes."""
    has_capital = random.rand(len(table)) < 0.2
    boxes = np.where(has_capital, table["box"].str.title(), table["box"])
    return table.assign(box=boxes).to_csv(index=False, float_format="%g", lineterminator="\n")
