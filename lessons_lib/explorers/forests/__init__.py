"""The explorers for lesson 17: a shaky tree, a forest's vote, and boosted stumps."""

from lessons_lib.explorers.drawing.your_result import print_yours
from lessons_lib.explorers.forests.bagging import growing_forest, nudged_trees
from lessons_lib.explorers.forests.boosting import best_stump, boosted_stumps

__all__ = ["best_stump", "boosted_stumps", "growing_forest", "nudged_trees", "print_yours"]
