"""Explorers for lesson 02: how the power p, the units and the features decide what is near."""

from lessons_lib.explorers.minkowski_and_scale.features import irrelevant_features, many_dimensions
from lessons_lib.explorers.minkowski_and_scale.powers import detour, unit_ball
from lessons_lib.explorers.minkowski_and_scale.units import changing_units

__all__ = ["changing_units", "detour", "irrelevant_features", "many_dimensions", "unit_ball"]
