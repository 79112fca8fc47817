"""Explorers for lesson 01: the crow, the taxi and the king."""

from lessons_lib.explorers.distances.grids import king_on_a_board, taxi_routes
from lessons_lib.explorers.distances.turned_views import three_dimensions, turning_grid
from lessons_lib.explorers.distances.two_points import pythagoras, three_routes

__all__ = [
    "king_on_a_board",
    "pythagoras",
    "taxi_routes",
    "three_dimensions",
    "three_routes",
    "turning_grid",
]
