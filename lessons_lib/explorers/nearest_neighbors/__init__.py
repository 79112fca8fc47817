"""Explorers for lesson 07: the nearest points vote."""

from lessons_lib.explorers.nearest_neighbors.regions import decision_regions
from lessons_lib.explorers.nearest_neighbors.votes import the_vote, voters, wine_vote

__all__ = ["decision_regions", "the_vote", "voters", "wine_vote"]
