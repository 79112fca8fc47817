"""Explorers for lesson 14: what does a wrong belief cost?"""

from lessons_lib.explorers.cross_entropy.beliefs import scores_to_chances, wrong_belief
from lessons_lib.explorers.cross_entropy.writer import next_letter, write_with

__all__ = ["next_letter", "scores_to_chances", "write_with", "wrong_belief"]
