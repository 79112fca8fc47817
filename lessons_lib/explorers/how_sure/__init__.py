"""The explorers for lesson 16: the bootstrap, the ROC curve, folds, and bias and variance."""

from lessons_lib.explorers.drawing.your_result import print_yours
from lessons_lib.explorers.how_sure.bootstrap import resampling
from lessons_lib.explorers.how_sure.curves import many_fits, rotating_folds
from lessons_lib.explorers.how_sure.roc import roc_curve

__all__ = ["many_fits", "print_yours", "resampling", "roc_curve", "rotating_folds"]
