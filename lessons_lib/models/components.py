"""Principal component analysis (PCA): new axes, at right angles, along which points vary most."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..metrics.floats import centred, mean_of
from .checks import as_points, as_whole, check_spread


class Components(NamedTuple):
    """A new axis in each row, the variance along each (largest first), and where the axes cross."""

    components: np.ndarray
    variances: np.ndarray
    mean: np.ndarray

    def project(self, points: ArrayLike, keep: int | None = None) -> np.ndarray:
        """Each point's coordinates along the first `keep` new axes, or along all of them."""
        points = as_points(points, columns=len(self.mean))
        if keep is not None:
            as_whole(keep, "keep", 1, len(self.components), ", the number of components")
        return (points - self.mean) @ self.components[:keep].T

    def restore(self, coordinates: ArrayLike) -> np.ndarray:
        """Go back to the original columns. What `project` did not keep stays lost."""
        coordinates = as_points(coordinates, "coordinates")
        kept = as_whole(coordinates.shape[1], "The number of coordinates", 1, len(self.components))
        return self.mean + coordinates @ self.components[:kept]


def pca(points: ArrayLike) -> Components:
    """Centre the points, and let the singular value decomposition (SVD) find the axes.

    >>> pca([[1, 1], [2, 2], [3, 3]]).variances.round(9)
    array([2., 0.])
    """
    points = as_points(points)
    check_spread(points)
    if len(points) < 2:
        raise ValueError("PCA needs at least two points: one point does not vary.")

    _, lengths, axes = np.linalg.svd(centred(points), full_matrices=False)
    variances = lengths**2 / (len(points) - 1)
    axes = np.array([with_largest_entry_positive(axis) for axis in axes])
    return Components(axes, variances, mean_of(points))


def with_largest_entry_positive(axis: np.ndarray) -> np.ndarray:
    """An axis may point either way, so choose one. If entries tie for largest, the first counts."""
    is_largest = abs(axis) >= abs(axis).max() - 1e-12
    return axis * np.sign(axis[is_largest][0]) + 0.0  # adding 0.0 turns -0.0 into 0.0
