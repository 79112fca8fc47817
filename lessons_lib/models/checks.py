"""The input checks that only the models need."""

from numbers import Integral, Real

import numpy as np
from numpy.typing import ArrayLike

from ..metrics.checks import as_labels, as_numbers, place, refuse_shapes


def as_values(values: ArrayLike, name: str) -> np.ndarray:
    """Finite floats that are small enough to add up, and equal to the numbers given."""
    numbers = as_numbers(values, name)
    largest = max(numbers.max(), -numbers.min())
    if largest > 1e300:
        raise ValueError(
            f"{place(name, abs(numbers) > 1e300)} is beyond 1e300, too large to add up. Use larger units."
        )
    if largest >= 2**53 and (given := np.asarray(values)).dtype.kind in "iu":
        rounded = given.astype(object) != numbers.astype(object)
        if np.any(rounded):
            raise ValueError(
                f"{place(name, np.asarray(rounded))} has more digits than a float can hold."
                " Subtract the smallest value from that column first."
            )
    return numbers


def as_column(values: ArrayLike, name: str) -> np.ndarray:
    column = as_values(values, name)
    if column.ndim != 1:
        raise ValueError(
            f"{name} must be a flat list of numbers, such as [1, 2, 3], but has shape {column.shape}."
        )
    return column


def as_xy(x: ArrayLike, y: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    x, y = as_column(x, "x"), as_column(y, "y")
    if len(x) != len(y):
        refuse_shapes("Each x needs exactly one y", x=x, y=y)
    return x, y


def as_points(
    points: ArrayLike, name: str = "points", columns: int | None = None
) -> np.ndarray:
    """One row per point. A flat list is one column or, where `columns` asks for several, one point."""
    given = as_values(points, name)
    if given.ndim not in (1, 2):
        raise ValueError(
            f"{name} must have one row per point, such as [[1, 2], [3, 4]], but has shape {given.shape}."
        )
    table = (
        given
        if given.ndim == 2
        else given[:, None]
        if columns in (None, 1)
        else given[None, :]
    )
    if columns is not None and table.shape[1] != columns:
        raise ValueError(
            f"{name} must have shape (rows, {columns}) to match the data, but has shape {given.shape}."
        )
    return table


def as_classes(
    labels: ArrayLike, points: np.ndarray, name: str = "points"
) -> tuple[np.ndarray, np.ndarray]:
    """The distinct labels in sorted order, and each point's code: its label's position among them."""
    labels = as_labels(labels)
    if len(labels) != len(points):
        refuse_shapes(
            "Each row needs exactly one label", **{name: points, "labels": labels}
        )
    return np.unique(labels, return_inverse=True)


def as_whole(
    number: int, name: str, least: int, most: float = np.inf, why: str = ""
) -> int:
    if isinstance(number, bool) or not isinstance(number, Integral):
        raise TypeError(f"{name} must be a whole number, such as 3, not {number!r}.")
    if not least <= number <= most:
        allowed = f"at least {least}" if number < least else f"at most {most}{why}"
        raise ValueError(f"{name} must be {allowed}, but is {number}.")
    return int(number)


def as_k(k: int, points: np.ndarray) -> int:
    return as_whole(k, "k", 1, len(points), ", the number of points")


def as_rate(rate: float) -> float:
    if not isinstance(rate, Real):
        raise TypeError(f"rate must be one number, such as 0.01, not {rate!r}.")
    if not 0 <= float(rate) < np.inf:
        raise ValueError(f"rate must be finite and not negative, but is {rate}.")
    return float(rate)
