"""Rebuilds a submission: the student's code, and each of the key's checks exactly once."""

import copy
import re
from typing import Any

from nbformat import NotebookNode, from_dict, v4
from nbgrader.utils import is_grade, is_solution

from lessons_lib.course.grading.contents import heading_of
from lessons_lib.course.grading.keys import first_code_cell, role_of, seed_of

NEW_CELL = {"code": v4.new_code_cell, "markdown": v4.new_markdown_cell}


def repair(
    submitted: list[dict[str, Any]], key: NotebookNode, handout: NotebookNode
) -> tuple[NotebookNode, list[str]]:
    """The notebook to run, and a note of each thing that was amiss."""
    given = {role: cell for cell in handout.cells if (role := role_of(cell))}
    cells = [_rebuild(cell, given) for cell in submitted]
    if not any(map(role_of, cells)):
        raise ValueError("the notebook holds none of this lesson's exercises")
    notes = _restore_workbook(cells, handout)
    previous = None
    for role, original in given.items():
        copies = [cell for cell in cells if role_of(cell) == role]
        if len(copies) > 1:
            notes.append(f"duplicated cell {role}")
            cells = _without_copies(cells, copies, original)
        elif not copies:
            notes.append(f"deleted cell {role}")
            # A blank answer could undo one in another cell.
            if is_grade(original) or not is_solution(original):
                cells.insert(_place_after(previous, cells, handout), copy.deepcopy(original))
        previous = role

    checks = {
        role_of(cell): cell.source.rstrip()
        for cell in key.cells
        if role_of(cell) and not is_solution(cell)
    }
    for position, cell in enumerate(cells):
        cell.id = f"cell-{position}"
        if (role := role_of(cell)) and role in checks:
            if cell.source.strip() not in (given[role].source.strip(), checks[role].strip()):
                notes.append(f"edited cell {role}, put back")
            # A hidden test of format 1 calls `globals`, which a student's variable can hide.
            cell.source = re.sub(r"(Examiner\(.*), globals\(\)\)", r"\1)", checks[role])
    notebook = v4.new_notebook(metadata=copy.deepcopy(handout.metadata))
    notebook.cells = cells
    return notebook, notes


def _rebuild(cell: dict[str, Any], given: dict[str, NotebookNode]) -> NotebookNode:
    """Take only the text on trust. Some editors drop metadata, so an id or text can name a cell."""
    metadata = _entry(cell, "metadata")
    claims = [_entry(_entry(metadata, "nbgrader"), "grade_id"), cell.get("id")]
    claims += [
        role
        for role, check in given.items()
        if is_grade(check) and check.source == cell["source"].strip()
    ]
    if role := next((claim for claim in claims if isinstance(claim, str) and claim in given), None):
        return from_dict(given[role] | {"source": cell["source"]})
    skipped = "skip-execution" in str(_entry(metadata, "tags"))
    kind = "code" if cell.get("cell_type") == "code" else "markdown"
    return NEW_CELL[kind](cell["source"], metadata={"tags": ["skip-execution"]} if skipped else {})


def _entry(mapping: Any, name: str) -> Any:
    return mapping.get(name) if isinstance(mapping, dict) else None


def _restore_workbook(cells: list[NotebookNode], handout: NotebookNode) -> list[str]:
    """Every exercise needs the first code cell, and the numbers that its seed gives."""
    if (heading := heading_of(cells)) is None:
        cells.insert(0, copy.deepcopy(first_code_cell(handout)))
        return ["deleted first cell"]
    if seed_of(handout) in (heading.seed, None):
        return []
    return [f"not this hand-out: its numbers are from seed {heading.seed}"]


def _without_copies(
    cells: list[NotebookNode], copies: list[NotebookNode], original: NotebookNode
) -> list[NotebookNode]:
    """The last check counts. Each answer that was worked on runs, and no untouched one."""
    worked = [
        cell
        for cell in copies
        if is_solution(cell) and cell.source.strip() != original.source.strip()
    ]
    staying = worked or copies[-1:]
    for cell in staying[:-1]:
        cell.metadata = NotebookNode()
    leaving = set(map(id, copies)) - set(map(id, staying))
    return [cell for cell in cells if id(cell) not in leaving]


def _place_after(role: str | None, cells: list[NotebookNode], handout: NotebookNode) -> int:
    """After that cell and any that the student added below it; or the end, if it too is gone."""
    ours = {cell.source for cell in handout.cells}
    start = next(
        (position for position, cell in enumerate(cells) if role and role_of(cell) == role),
        len(cells),
    )
    later = range(start + 1, len(cells))
    return next(
        (place for place in later if role_of(cells[place]) or cells[place].source in ours),
        len(cells),
    )
