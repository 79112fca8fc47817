"""Explorers for lesson 10: loss against accuracy, five classifiers, and a rare class."""

from lessons_lib.explorers.scikit_learn.contest import five_classifiers
from lessons_lib.explorers.scikit_learn.loss import loss_and_accuracy
from lessons_lib.explorers.scikit_learn.screening import rare_class

__all__ = ["five_classifiers", "loss_and_accuracy", "rare_class"]
