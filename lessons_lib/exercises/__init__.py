"""Exercises. `checking` judges answers, `workbook` shows the verdicts, and each other module holds one lesson's."""

from lessons_lib.exercises.workbook import Workbook

__all__ = ["Workbook"]
