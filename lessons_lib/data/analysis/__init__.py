"""Take a table through the whole course, on scikit-learn. Each step's `notes` say what it did."""

from lessons_lib.data.analysis.columns import ColumnSummary
from lessons_lib.data.analysis.examined import ExaminedTable
from lessons_lib.data.analysis.first_look import describe_columns, usable_columns
from lessons_lib.data.analysis.practice import practice_table
from lessons_lib.data.analysis.ranking import Ranking, rank_features
from lessons_lib.data.analysis.scoring import ModelScore, score_model
from lessons_lib.data.analysis.similar_rows import Clusters, Neighbours, find_clusters, nearest_rows

__all__ = [
    "Clusters",
    "ColumnSummary",
    "ExaminedTable",
    "ModelScore",
    "Neighbours",
    "Ranking",
    "describe_columns",
    "find_clusters",
    "nearest_rows",
    "practice_table",
    "rank_features",
    "score_model",
    "usable_columns",
]
