"""Explorers for lesson 12: how far apart are two words, or two sets?"""

from lessons_lib.explorers.words_and_sets.baskets import two_baskets
from lessons_lib.explorers.words_and_sets.corrector import did_you_mean, try_corrector
from lessons_lib.explorers.words_and_sets.grid import edit_grid

__all__ = ["did_you_mean", "edit_grid", "try_corrector", "two_baskets"]
