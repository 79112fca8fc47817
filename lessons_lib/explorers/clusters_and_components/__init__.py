"""Explorers for lesson 09: k-means, the choice of k, and the line that keeps the most variance."""

from lessons_lib.explorers.clusters_and_components.clusters import choosing_k, moving_centres
from lessons_lib.explorers.clusters_and_components.components import turning_line

__all__ = ["choosing_k", "moving_centres", "turning_line"]
