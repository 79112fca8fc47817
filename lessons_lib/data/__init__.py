"""The lessons' data sets, and a reader for tables of your own."""

from lessons_lib.data.sets import (
    Dataset,
    blobs,
    diabetes,
    digits,
    iris,
    moons,
    noisy_curve,
    noisy_line,
    tilted_cloud,
    weather,
    wine,
    xor,
)
from lessons_lib.data.tables import Reading, load_table, read_table

__all__ = [
    "Dataset",
    "Reading",
    "blobs",
    "diabetes",
    "digits",
    "iris",
    "load_table",
    "moons",
    "noisy_curve",
    "noisy_line",
    "read_table",
    "tilted_cloud",
    "weather",
    "wine",
    "xor",
]
