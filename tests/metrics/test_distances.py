import subprocess
import sys

import mpmath
import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist

from lessons_lib.metrics import chebyshev, euclidean, manhattan, minkowski
from lessons_lib.metrics.floats import to_the_power

pytestmark = pytest.mark.filterwarnings("error")
T = 1.7e9


@pytest.mark.parametrize("p", [0.5, 1, 2, 3.2, 100, 1e6])
@pytest.mark.parametrize("scale", [1e-200, 1e-4, 1, 1000, 1e200])
def test_minkowski_agrees_with_mpmath(p, scale):
    a, b = np.random.default_rng(0).normal(size=(2, 5)) * scale
    with mpmath.workdps(50):
        powers = [abs(mpmath.mpf(x) - y) ** p for x, y in zip(a, b, strict=True)]
        exact = sum(powers) ** (1 / mpmath.mpf(p))
    assert minkowski(a, b, p=p) == pytest.approx(float(exact), rel=1e-13, abs=0)


@pytest.mark.parametrize(
    ("ours", "name"),
    [(euclidean, "euclid"), (manhattan, "cityblock"), (chebyshev, "chebyshev")],
)
@pytest.mark.parametrize("columns", [1, 3, 20])
def test_leading_axes_broadcast(ours, name, columns):
    a, b = np.random.default_rng(1).normal(size=(2, 6, columns))
    assert ours(a[:, None], b) == pytest.approx(cdist(a, b, name))


@pytest.mark.parametrize("size", [1e-200, 1e200])
def test_a_power_out_of_range_is_noticed_where_the_system_says_nothing(size):
    class Silent(np.ndarray):  # as on Windows
        def __pow__(self, p):
            with np.errstate(all="ignore"):
                return np.asarray(self) ** p

    with np.errstate(over="raise", under="raise"), pytest.raises(FloatingPointError):
        to_the_power(np.array([0, size]).view(Silent), 3.2)


def test_integers_neither_wrap_nor_round():
    a, b = np.uint8([10, 20]), np.uint8([40, 60])
    assert (euclidean(a, b), manhattan(a, b), chebyshev(a, b)) == (50, 70, 40)
    assert euclidean([2**60 + 768, 1024], [2**60, 0]) == 1280
    with pytest.raises(ValueError, match=r"a\[0\] has more digits"):
        euclidean([2**60 + 3, 4], [2**60, 0])


def test_extremes():
    large_p = minkowski([0, 0], [3000, 4000], 100)
    assert large_p == pytest.approx(4000.0000000000128, rel=1e-15, abs=0)
    assert minkowski([0, 0], [3, 4], np.inf) == 4
    assert euclidean([T, 0], [T + 3, 4]) == 5
    mixed = euclidean([0, 0], [[3e200, 4e200], [0, 0], [3e-200, 4e-200]])
    assert mixed == pytest.approx([5e200, 0, 5e-200], rel=1e-15, abs=0)


def test_containers_go_by_position_and_give_plain_floats():
    distance = euclidean(pd.Series([0, 1], index=[1, 0]), pd.Series([3, 5]))
    assert type(distance) is float and distance == 5
    assert manhattan((True, False), [False, True]) == 2


@pytest.mark.parametrize(
    ("a", "b", "p", "message"),
    [
        ([1, np.nan], [4, 2], 2, r"a\[1\] is missing"),
        ([1, 2], [None, 2], 2, r"b\[0\] is missing"),
        ([1, pd.NA], [4, 2], np.inf, r"a\[1\] is missing"),
        (np.ma.array([1, 2], mask=[0, 1]), [4, 2], 2, r"a\[1\] is missing"),
        ([np.inf], [np.inf], 2, "infinite"),
        ([1e308], [-1e308], 2, "beyond"),
        ([1], [4, 5], 2, r"\(1,\).*\(2,\)"),
        ([], [], 2, r"\(0,\).*\(0,\)"),
        (np.ones((2, 2)), np.ones((3, 2)), 2, r"\(2, 2\).*\(3, 2\)"),
        *[([0], [1], p, "greater than 0") for p in (0, -1, np.nan)],
    ],
)
def test_bad_values_are_refused(a, b, p, message):
    with pytest.raises(ValueError, match=message):
        minkowski(a, b, p)


@pytest.mark.parametrize("a", [["1", "2"], [1j, 2], {1, 2}, None])
def test_wrong_types_are_refused(a):
    with pytest.raises(TypeError, match="a must"):
        euclidean(a, [0, 0])


def test_importing_the_core_loads_no_heavy_library():
    heavy = {"matplotlib", "pandas", "scipy", "sklearn"}
    code = f"import sys, lessons_lib.metrics, lessons_lib.models; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
