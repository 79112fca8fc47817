"""Take a table through the whole course. Each step works on a DataFrame, and its `notes` say what it left out."""

from lessons_lib.data.analysis.features import Recipe, fit_recipe
from lessons_lib.data.analysis.likeness import Clusters, Neighbours, find_clusters, nearest_rows
from lessons_lib.data.analysis.looking import Column, describe_columns, usable_columns
from lessons_lib.data.analysis.practice import practice_table
from lessons_lib.data.analysis.ranking import Gain, Ranking, rank_features
from lessons_lib.data.analysis.scoring import Score, score_model

__all__ = [
    "Clusters", "Column", "Gain", "Neighbours", "Ranking", "Recipe", "Score",
    "describe_columns", "find_clusters", "fit_recipe", "nearest_rows", "practice_table", "rank_features",
    "score_model", "usable_columns",
]  # fmt: skip
