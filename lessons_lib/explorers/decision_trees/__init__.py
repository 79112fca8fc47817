"""Explorers for lesson 08: a tree of questions, each chosen for its gain."""

from lessons_lib.explorers.decision_trees.growth import choosing_depth, growing_tree, three_classes
from lessons_lib.explorers.decision_trees.xor import mirrored_xor, two_questions

__all__ = ["choosing_depth", "growing_tree", "mirrored_xor", "three_classes", "two_questions"]
