"""The input checks that only the models need."""

from numbers import Integral, Real

import numpy as np
from numpy.typing import ArrayLike

from ..metrics.checks import as_labels, as_values, refuse_shapes

MOST_COUNTS = 5_000_000  # rows × classes in a search for a split


def as_column(values: ArrayLike, name: str) -> np.ndarray:
    column = as_values(values, name)
    if column.ndim != 1:
        refuse_shapes(f"{name} must be a flat list of numbers, such as [1, 2, 3]", **{name: column})
    return column


def as_xy(x: ArrayLike, y: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    x, y = as_column(x, "x"), as_column(y, "y")
    if len(x) != len(y):
        refuse_shapes("Each x needs exactly one y", x=x, y=y)
    return x, y


def as_points(points: ArrayLike, name: str = "points", columns: int | None = None) -> np.ndarray:
    """One row per point. A flat list is one column or, if there are several `columns`, one row."""
    given = as_values(points, name)
    if given.ndim not in (1, 2):
        refuse_shapes("Give one row per point, such as [[1, 2], [3, 4]]", **{name: given})
    table = given
    if given.ndim == 1:
        table = given[:, None] if columns in (None, 1) else given[None, :]
    if columns not in (None, table.shape[1]):
        refuse_shapes(f"The shape must be (rows, {columns}) to match the data", **{name: given})
    return table


def check_spread(values: np.ndarray, name: str = "points") -> None:
    """Refuse a column whose differences would vanish when they are squared."""
    spread = np.ptp(values, axis=0)
    if np.any((spread > 0) & (spread < 1e-100)):
        raise ValueError(f"A column of {name} varies by under 1e-100, the limit. Use other units.")


def as_classes(classes: ArrayLike | None, labels: np.ndarray) -> np.ndarray:
    """The different `classes` in sorted order. If none are given, those of the labels."""
    classes = np.unique(labels if classes is None else as_labels(classes, "classes"))
    if len(labels) * len(classes) > MOST_COUNTS:
        raise ValueError(
            f"{len(labels):,} rows with {len(classes):,} different labels are too many: rows ×"
            f" classes must be at most {MOST_COUNTS:,}. Labels should name a few classes."
        )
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
    if not isinstance(rate, Real):
        raise TypeError(f"rate must be one number, such as 0.01, not {rate!r}.")
    if not 0 <= float(rate) < np.inf:
        raise ValueError(f"rate must be finite and not negative, but is {rate}.")
    return float(rate)


def as_start(start: ArrayLike) -> list[float]:
    numbers = as_column(start, "start").tolist()
    if len(numbers) != 2:
        raise ValueError(f"start must be a slope and an intercept, such as (0, 0), not {start!r}.")
    return numbers
