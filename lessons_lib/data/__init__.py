"""The lessons' data sets."""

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

__all__ = [
    "Dataset",
    "blobs",
    "diabetes",
    "digits",
    "iris",
    "moons",
    "noisy_curve",
    "noisy_line",
    "tilted_cloud",
    "weather",
    "wine",
    "xor",
]
