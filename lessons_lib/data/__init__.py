"""The lessons' data sets, and a reader for tables of your own."""

from lessons_lib.data.reader import load_table, read_table
from lessons_lib.data.sets import (
    Dataset,
    blobs,
    iris,
    moons,
    noisy_curve,
    tilted_cloud,
    weather,
    wine,
)

__all__ = [
    "Dataset",
    "blobs",
    "iris",
    "load_table",
    "moons",
    "noisy_curve",
    "read_table",
    "tilted_cloud",
    "weather",
    "wine",
]
