"""One source gives every edition of a lesson: solved or blank, with any seed's numbers in its questions."""

import copy
import hashlib
import re

from nbformat import NotebookNode, from_dict

from lessons_lib.catalog import read_source
from lessons_lib.exercises import Workbook
from lessons_lib.exercises.checking import shown
from lessons_lib.exercises.workbook import SOLUTION

PLACEHOLDER = re.compile(r"\{\{(\w+)\.(\w+)\}\}")
SPACED_DETAILS = '<details style="margin-bottom: 1em">'  # JupyterLab leaves no gap under a folded answer
KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}


def solved_edition(lesson: str, seed: int = 0) -> NotebookNode:
    """The lesson with its solutions, and with this seed's numbers in the prose and in its `Workbook`."""
    notebook, exercises = read_source(lesson), Workbook(lesson, seed).exercises

    def number_for(placeholder: re.Match[str]) -> str:
        value = exercises[placeholder[1]].given[placeholder[2]]
        return value if isinstance(value, str) else shown(value)

    for position, cell in enumerate(notebook.cells):
        cell.id = cell.metadata.get("nbgrader", {}).get("grade_id", f"cell-{position}")
        cell.metadata = from_dict({key: cell.metadata[key] for key in ("nbgrader", "tags") if key in cell.metadata})
        if cell.cell_type == "markdown":
            cell.source = PLACEHOLDER.sub(number_for, cell.source).replace("<details>", SPACED_DETAILS)
        elif seed:
            cell.source = cell.source.replace(f'Workbook("{lesson}")', f'Workbook("{lesson}", seed={seed})')
    notebook.metadata = from_dict({"kernelspec": KERNEL, "language_info": {"name": "python"}})
    return notebook


def blank_edition(solved: NotebookNode) -> NotebookNode:
    """The learner's notebook: the solutions are cut out, which leaves each exercise's starting code."""
    notebook = copy.deepcopy(solved)
    for cell in notebook.cells:
        cell.source = SOLUTION.sub("", cell.source)
        cell.metadata.pop("nbgrader", None)
    return notebook


def fingerprint(notebook: NotebookNode) -> str:
    """Changes whenever anyone edits, adds or removes a cell."""
    return hashlib.sha256(repr([(cell.cell_type, cell.source) for cell in notebook.cells]).encode()).hexdigest()[:16]
