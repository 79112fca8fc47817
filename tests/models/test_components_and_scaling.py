import numpy as np
import pytest
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

from lessons_lib.models import fit_scaler, pca, standardize

pytestmark = pytest.mark.filterwarnings("error")
POINTS = np.random.default_rng(0).integers(100, size=(50, 4)) * [1, 2, 3, 4]


@pytest.mark.parametrize("offset", [0, 1.7e9])
def test_pca_agrees_with_scikit_learn_wherever_the_origin_is(offset):
    ours, peer = pca(POINTS + offset), PCA(svd_solver="full").fit(POINTS)
    assert ours.components == pytest.approx(peer.components_, rel=1e-9)
    assert ours.variances == pytest.approx(peer.explained_variance_, rel=1e-12)
    projected = ours.project(POINTS + offset, 2)
    assert projected == pytest.approx(peer.transform(POINTS)[:, :2], abs=1e-6)


def test_restoring_loses_just_the_variance_left_out():
    found = pca(POINTS)
    lost = POINTS - found.restore(found.project(POINTS, 2))
    assert np.sum(lost**2) / (len(POINTS) - 1) == pytest.approx(found.variances[2:].sum())


def test_pca_needs_two_points():
    with pytest.raises(ValueError, match="two points"):
        pca([[1, 2]])


@pytest.mark.parametrize("scale", [1, 1e90, 1e-90])
def test_scaler_agrees_with_scikit_learn_on_new_points(scale):
    expected = StandardScaler().fit(POINTS[:30]).transform(POINTS[30:])
    assert fit_scaler(POINTS[:30] * scale).transform(POINTS[30:] * scale) == pytest.approx(expected)


def test_a_constant_column_becomes_zeros():
    assert standardize([0.1] * 3).tolist() == [0, 0, 0]
