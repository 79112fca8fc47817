"""Explorers for lesson 05: how much does a question unmix a group?"""

from lessons_lib.explorers.information_gain.children import unweighted_gain
from lessons_lib.explorers.information_gain.luck import gain_by_luck, random_groups
from lessons_lib.explorers.information_gain.ranking import rank_features
from lessons_lib.explorers.information_gain.threshold import FRUIT, SWEETNESS, threshold_split

__all__ = [
    "FRUIT",
    "SWEETNESS",
    "gain_by_luck",
    "random_groups",
    "rank_features",
    "threshold_split",
    "unweighted_gain",
]
