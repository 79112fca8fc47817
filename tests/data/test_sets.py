import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from lessons_lib import data

GENERATORS = [data.blobs, data.moons, data.noisy_curve, data.tilted_cloud]


def coordinates(made):
    if not isinstance(made, tuple):
        return made
    return made[0] if made[0].ndim == 2 else np.column_stack(made)


@pytest.mark.parametrize(
    ("feature", "yes_no"),
    [
        ("outlook", {"sunny": (2, 3), "overcast": (4, 0), "rain": (3, 2)}),
        ("temperature", {"hot": (2, 2), "mild": (4, 2), "cool": (3, 1)}),
        ("humidity", {"high": (3, 4), "normal": (6, 1)}),
        ("windy", {"yes": (3, 3), "no": (6, 2)}),
    ],
)
def test_weather_has_the_published_counts(feature, yes_no):
    table = data.weather()
    seen = Counter(zip(table[feature], table["play"], strict=True))
    assert {value: (seen[value, "yes"], seen[value, "no"]) for value in table[feature]} == yes_no


@pytest.mark.parametrize(
    ("load", "shape", "classes"),
    [(data.iris, (150, 4), 3), (data.wine, (178, 13), 3)],
)
def test_bundled_sets(load, shape, classes):
    loaded = load()
    assert loaded.points.shape == (len(loaded.targets), len(loaded.feature_names)) == shape
    assert len(loaded.class_names) == classes
    with pytest.raises(ValueError, match="read-only"):
        loaded.points[0, 0] = 1


@pytest.mark.parametrize("generate", GENERATORS)
def test_generators_are_seeded_and_stay_in_the_square(generate):
    points = coordinates(generate(5000, seed=1))
    assert points.shape == (5000, 2)
    assert points.min() >= 0 and points.max() <= 10
    assert_array_equal(points, coordinates(generate(5000, seed=1)))
    assert not np.array_equal(points, coordinates(generate(5000, seed=2)))


def test_generators_have_the_stated_shapes():
    x, y = data.noisy_curve(noise=0)
    assert_allclose(y, 5 + 2.5 * np.sin(0.7 * x), atol=0.015)
    assert np.polyfit(*data.tilted_cloud(degrees=45, spreads=(1, 0)).T, 1)[0] == pytest.approx(1)


def test_importing_loads_no_heavy_library():
    code = "import sys, lessons_lib.data; print([*{'pandas', 'sklearn'} & {*sys.modules}])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
