"""Exercises. A lesson's are in the module that is named after it.

`checking` has the kinds of exercise, and `workbook` is what the learner calls.
"""

from lessons_lib.exercises.workbook import Workbook

__all__ = ["Workbook"]
