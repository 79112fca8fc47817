"""Put every column on the same scale, so that none dominates a distance merely because of its units."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..metrics import euclidean
from .centring import centred
from .checks import as_points


class Scaler(NamedTuple):
    """Each column's mean and standard deviation. A constant column has a scale of 1."""

    mean: np.ndarray
    scale: np.ndarray

    def transform(self, points: ArrayLike) -> np.ndarray:
        """How many standard deviations each value lies above its column's mean."""
        table = as_points(points, columns=len(self.mean))
        return ((table - self.mean) / self.scale).reshape(np.shape(points))


def fit_scaler(points: ArrayLike) -> Scaler:
    """Each column's mean and standard deviation. Give it the training points alone.

    >>> fit_scaler([[1, 100], [3, 300]]).transform([[4, 100]])
    array([[ 2., -1.]])
    """
    differences, mean = centred(as_points(points))
    n = len(differences)
    deviation = euclidean(differences.T, np.zeros(n)) / np.sqrt(n)  # one per column
    return Scaler(mean, np.where(deviation > 0, deviation, 1))


def standardize(points: ArrayLike) -> np.ndarray:
    """Give every column a mean of 0 and a standard deviation of 1. A constant column becomes zeros.

    >>> standardize([[1, 7], [3, 7]])
    array([[-1.,  0.],
           [ 1.,  0.]])
    """
    return fit_scaler(points).transform(points)
