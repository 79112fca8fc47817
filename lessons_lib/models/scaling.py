"""Put every column on the same scale, so that none rules a distance because of its units."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..metrics.floats import centred, mean_of
from .checks import as_points, check_spread


class Scaler(NamedTuple):
    """Each column's mean and standard deviation. A constant column has a scale of 1."""

    mean: np.ndarray
    scale: np.ndarray

    def transform(self, points: ArrayLike) -> np.ndarray:
        """How many standard deviations each value lies above its column's mean."""
        table = as_points(points, columns=len(self.mean))
        standardised = (table - self.mean) / self.scale
        return standardised.reshape(np.shape(points))


def fit_scaler(points: ArrayLike) -> Scaler:
    """Each column's mean and standard deviation. Give it the training points alone.

    >>> fit_scaler([[1, 100], [3, 300]]).transform([[4, 100]])
    array([[ 2., -1.]])
    """
    points = as_points(points)
    check_spread(points)

    variance = np.mean(centred(points) ** 2, axis=0)
    deviation = np.sqrt(variance)
    deviation[deviation == 0] = 1  # a constant column must not be divided by 0
    return Scaler(mean_of(points), deviation)


def standardize(points: ArrayLike) -> np.ndarray:
    """Give every column a mean of 0 and a standard deviation of 1, or zeros if it is constant."""
    return fit_scaler(points).transform(points)
