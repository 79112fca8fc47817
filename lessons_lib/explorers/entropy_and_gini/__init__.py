"""Explorers for lesson 04: how mixed is a bag of marbles?"""

from lessons_lib.explorers.entropy_and_gini.curves import two_class_curves
from lessons_lib.explorers.entropy_and_gini.game import guessing_game
from lessons_lib.explorers.entropy_and_gini.surprises import (
    bag_of_marbles,
    entropy_parts,
    surprise_of_blue,
)

__all__ = [
    "bag_of_marbles",
    "entropy_parts",
    "guessing_game",
    "surprise_of_blue",
    "two_class_curves",
]
