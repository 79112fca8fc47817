"""Explorers for lesson 11: one step at a time on the practice table, then all of them on a file of your own."""

import os
from typing import Any

from lessons_lib.explorers.table.explorer import TITLES, TableExplorer

STEPS = ("nearest", "gain", "model", "clusters")


def one_step(step: str) -> TableExplorer:
    """Try "nearest", "gain", "model" or "clusters" on the practice table."""
    if step not in STEPS:
        raise ValueError(f"There is no step {step!r}. Choose one of {STEPS}.")
    return TableExplorer([step])


def your_table(path: str | os.PathLike[str] = "", **options: Any) -> TableExplorer:
    """Take a CSV, TSV or xlsx file through every step. Takes the options of `read_table`."""
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"your_table needs the path of a file, such as 'birds.csv', but got {type(path).__name__}.")
    typed = ", ".join(f"{name}={value!r}" for name, value in options.items())
    return TableExplorer(list(TITLES), os.fspath(path), typed)
