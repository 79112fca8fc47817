"""The input checks that only the models need."""

from numbers import Integral

import numpy as np
from numpy.typing import ArrayLike

from ..metrics.checks import as_column, as_labels, as_numbers, as_positive, check_shapes, refuse_any

MOST_COUNTS = 5_000_000  # rows × classes in a search for a split


def as_xy(x: ArrayLike, y: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    x, y = as_column(x, "x"), as_column(y, "y")
    check_shapes(len(x) == len(y), "Each x needs exactly one y", x=x, y=y)
    return x, y


def as_points(points: ArrayLike, name: str = "points", columns: int | None = None) -> np.ndarray:
    """One row per point. A flat list is one column or, if there are several `columns`, one row."""
    table = given = as_numbers(points, name)
    if given.ndim == 1:
        table = given[:, None] if columns in (None, 1) else given[None, :]
    fits = table.ndim == 2 and columns in (None, table.shape[1])
    rule = f"Give one row per point: the shape must be (rows, {columns or 'columns'})"
    check_shapes(fits, rule, **{name: given})
    return table


def check_spread(values: np.ndarray, name: str = "points") -> None:
    """Refuse a column whose differences would vanish when they are squared."""
    spread = np.ptp(values, axis=0)
    is_tiny = (spread > 0) & (spread < 1e-100)
    refuse_any(is_tiny.any(), name, "has a column that varies by under 1e-100. Use other units.")


def as_classes(classes: ArrayLike | None, labels: np.ndarray) -> np.ndarray:
    """The different `classes` in sorted order. If none are given, those of the labels."""
    classes = np.unique(labels if classes is None else as_labels(classes, "classes"))
    problem = f"has too many classes. Rows × classes may be {MOST_COUNTS:,} at most."
    refuse_any(len(labels) * len(classes) > MOST_COUNTS, "labels", problem)
    return classes


def as_whole(number: int, name: str, least: int, most: float = np.inf, why: str = "") -> int:
    if isinstance(number, bool) or not isinstance(number, Integral):
        raise TypeError(f"{name} must be a whole number, such as 3, not {number!r}.")
    if not least <= number <= most:
        allowed = f"at least {least}" if number < least else f"at most {most}{why}"
        raise ValueError(f"{name} must be {allowed}, but is {number}.")
    return int(number)


def as_cluster_count(k: int, points: np.ndarray) -> int:
    return as_whole(k, "k", 1, len(np.unique(points, axis=0)), ", the number of different points")


def as_rate(rate: float) -> float:
    return 0.0 if rate == 0 else as_positive(rate, "rate", most=1e300)


def as_start(start: ArrayLike) -> list[float]:
    numbers = as_column(start, "start").tolist()
    refuse_any(len(numbers) != 2, "start", "must be a slope and an intercept, such as (0, 0).")
    return numbers
