"""Explorers for lesson 06: fitting a line by hand, walking downhill, and bending too far."""

from lessons_lib.explorers.learning_a_line.by_hand import feel_the_ground, fit_by_hand
from lessons_lib.explorers.learning_a_line.curves import (
    bendy_curves,
    polynomial_fits,
    waiting_times,
)
from lessons_lib.explorers.learning_a_line.loss_map import DELIVERIES, loss_of
from lessons_lib.explorers.learning_a_line.walk import walk_downhill

__all__ = [
    "DELIVERIES",
    "bendy_curves",
    "feel_the_ground",
    "fit_by_hand",
    "loss_of",
    "polynomial_fits",
    "waiting_times",
    "walk_downhill",
]
