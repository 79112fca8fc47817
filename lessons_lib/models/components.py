"""Principal component analysis (PCA): new axes, at right angles, along which the points vary most."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .centring import centred
from .checks import as_points, as_whole


class Components(NamedTuple):
    """One new axis per row of `components`, the variance along each (largest first), and where the axes cross."""

    components: np.ndarray
    variances: np.ndarray
    mean: np.ndarray

    def project(self, points: ArrayLike, keep: int | None = None) -> np.ndarray:
        """Each point's coordinates along the first `keep` new axes, or along all of them."""
        most = len(self.components)
        if keep is not None:
            as_whole(keep, "keep", 1, most, ", the number of components")
        differences = as_points(points, columns=len(self.mean)) - self.mean
        return differences @ self.components[:keep].T

    def restore(self, coordinates: ArrayLike) -> np.ndarray:
        """Go back from projected coordinates to the original columns. What `project` did not keep stays lost."""
        coordinates = as_points(coordinates, "coordinates")
        kept, most = coordinates.shape[1], len(self.components)
        as_whole(kept, "The number of coordinates per row", 1, most)
        return self.mean + coordinates @ self.components[:kept]


def pca(points: ArrayLike) -> Components:
    """Centre the points, and let the singular value decomposition (SVD) find the axes.

    >>> pca([[1, 1], [2, 2], [3, 3]]).variances.round(9)
    array([2., 0.])
    """
    points = as_points(points)
    if len(points) < 2:
        raise ValueError("PCA needs at least two points: one point does not vary.")
    differences, mean = centred(points)
    _, lengths, axes = np.linalg.svd(condensed(differences), full_matrices=False)
    with np.errstate(over="ignore"):  # a variance too large for a float is inf
        variances = lengths**2 / (len(points) - 1)
    return Components(facing_forwards(axes), variances, mean)


def condensed(differences: np.ndarray) -> np.ndarray:
    """A table with the same axes and lengths but no more rows than columns, which makes the SVD quick."""
    return np.asarray(np.linalg.qr(differences, mode="r"))


def facing_forwards(axes: np.ndarray) -> np.ndarray:
    """An axis may point either way. Make its largest entry positive: the first of them, if several tie."""
    sizes = abs(axes)
    largest = np.argmax(sizes >= sizes.max(axis=1, keepdims=True) - 1e-12, axis=1)
    return axes * np.sign(axes[np.arange(len(axes)), largest])[:, None] + 0.0
