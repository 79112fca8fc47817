"""The lessons' data sets, and a reader for tables of your own."""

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
from lessons_lib.data.tables import Reading, load_table, read_table

__all__ = [
    "Dataset",
    "Reading",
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
