"""Explorers for lesson 11: one step at a time on a practice table, then all on a file of yours."""

import os
from typing import Any

from lessons_lib.explorers.engine import plain_errors
from lessons_lib.explorers.your_own_data.explorer import TITLES, TableExplorer
from lessons_lib.explorers.your_own_data.source import Source
from lessons_lib.explorers.your_own_data.time_order import two_tests

__all__ = ["one_step", "two_tests", "your_table"]

STEPS = ("look", "nearest", "gain", "model", "clusters")


@plain_errors
def one_step(step: str) -> TableExplorer:
    """Try "look", "nearest", "gain", "model" or "clusters" on the practice table."""
    if step not in STEPS:
        raise ValueError(f"There is no step {step!r}. Choose one of {STEPS}.")
    return TableExplorer([step], Source())


@plain_errors
def your_table(path: str | os.PathLike[str] = "", **options: Any) -> TableExplorer:
    """Take a CSV, TSV or xlsx file through every step. Takes the options of `read_table`."""
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"Give a file's path, such as 'birds.csv', not a {type(path).__name__}.")
    typed = ", ".join(f"{name}={value!r}" for name, value in options.items())
    return TableExplorer(list(TITLES), Source(os.fspath(path)), typed)
