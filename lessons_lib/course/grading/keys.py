"""The key of an assignment, and the hand-out that nbgrader makes from it."""

import copy
import json
import re
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbgrader import preprocessors as steps

from lessons_lib.course.editions import solved_edition
from lessons_lib.course.grading.folder import Course, digest
from lessons_lib.course.grading.gradebook import open_gradebook, resources_for

LOCAL_LINK = re.compile(r"\[([^\[\]]+)\]\((?!https?:|#)[^()\s]+\.(?:ipynb|md)(?:#[^()\s]*)?\)")
PLAIN_ROLE = {"schema_version": 3, "grade": False, "solution": False, "locked": False, "task": False}
HIDDEN_TEST = """\
### BEGIN HIDDEN TESTS
from lessons_lib.course.examiner import Examiner

work = Examiner("{lesson}", {seed}, globals())  # its check raises an error unless the answer is right
### END HIDDEN TESTS
"""


def make_key(lesson: str, seed: int) -> NotebookNode:
    """The solved lesson as an assignment that stands alone, with a hidden test in each check."""
    key = solved_edition(lesson, seed)
    key.cells = [cell for cell in key.cells if "practice" not in cell.metadata.get("tags", [])]
    for cell in key.cells:
        if cell.cell_type == "markdown":
            cell.source = LOCAL_LINK.sub(r"\1", cell.source)
        else:
            cell.source = re.sub(rf'(Workbook\("{lesson}"[^()]*)\)', r"\1, solutions=False)", cell.source)
        if role := cell.metadata.get("nbgrader"):
            cell.metadata.nbgrader = nbformat.from_dict(PLAIN_ROLE | {"locked": role.get("grade", False)} | role)
            if role.get("grade"):
                cell.source = HIDDEN_TEST.format(lesson=lesson, seed=seed) + cell.source
    key.metadata.assignment = nbformat.from_dict({"seed": seed, "cells": _cells_digest(key)})
    return key


def read_edition(path: Path) -> NotebookNode:
    try:
        return nbformat.read(path, as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise ValueError(f"{path} is no longer a notebook. Repair it, or move it away to get a new one.") from error


def seed_of(key: NotebookNode) -> int | None:
    return key.metadata.get("assignment", {}).get("seed")


def is_edited(key: NotebookNode) -> bool:
    """Has anyone changed a cell or its marks? Running the key and saving it is no edit."""
    return _cells_digest(key) != key.metadata.get("assignment", {}).get("cells")


def make_handout(course: Course, lesson: str, key: NotebookNode) -> NotebookNode:
    """Record the key's exercises in the gradebook, and strip it, with the steps of `nbgrader generate_assignment`."""
    handout, settings, resources = copy.deepcopy(key), course.settings(), resources_for(course, lesson)
    handout.metadata.pop("widgets", None)
    with open_gradebook(course) as gradebook:
        gradebook.update_or_create_assignment(lesson)

    def apply(*stages: type) -> None:
        for stage in stages:
            stage(config=settings).preprocess(handout, resources)

    try:
        apply(steps.CheckCellMetadata, steps.LockCells, steps.ClearSolutions, steps.ClearOutput)
        for cell in handout.cells:
            cell.source = cell.source.rstrip()  # the gap that a solution leaves
        apply(steps.ComputeChecksums, steps.SaveCells)
        apply(steps.ClearHiddenTests, steps.ClearMarkScheme, steps.ComputeChecksums)
    except Exception as error:  # nbgrader raises many kinds
        raise ValueError(f"nbgrader cannot use {course.key(lesson)}: {error}") from error
    return handout


def first_code_cell(notebook: NotebookNode) -> NotebookNode:
    return next(cell for cell in notebook.cells if cell.cell_type == "code")


def role_of(cell: NotebookNode) -> str | None:
    """The name by which nbgrader knows this cell, if it does."""
    return cell.metadata.get("nbgrader", {}).get("grade_id")


def _cells_digest(key: NotebookNode) -> str:
    cells = [(cell.cell_type, cell.source, cell.metadata.get("nbgrader")) for cell in key.cells]
    return digest(json.dumps(cells, sort_keys=True).encode())[:16]
