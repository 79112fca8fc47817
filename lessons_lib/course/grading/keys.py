"""The key of an assignment: the solved lesson, with hidden tests and a record of its questions."""

import re
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from lessons_lib.course.editions import fingerprint
from lessons_lib.course.examiner import checksum
from lessons_lib.course.grading.folder import Course
from lessons_lib.course.grading.questions import RELEASE, record_questions
from lessons_lib.course.grading.sources import solved
from lessons_lib.exercises import Workbook

LOCAL_LINK = re.compile(r"\[([^\[\]]+)\]\((?!https?:|#)[^()\s]+\.(?:ipynb|md)(?:#[^()\s]*)?\)")
PLAIN_ROLE = {"schema_version": 3} | dict.fromkeys(["grade", "solution", "locked", "task"], False)
HIDDEN_TEST = """\
### BEGIN HIDDEN TESTS
from lessons_lib.course.examiner import Examiner

work = Examiner("{lesson}", {seed})  # its check raises an error unless the answer is right
### END HIDDEN TESTS
"""
CONFIRMATION = """\
# Run this cell to confirm that your copy of the course has this notebook's numbers.
from lessons_lib.course.examiner import confirm_questions  # needs release {release}

confirm_questions(work, "{release}", "{checksums}")"""


def make_key(course: Course, lesson: str, seed: int) -> NotebookNode:
    """The solved lesson as an assignment that stands alone, with a hidden test in each check."""
    key, work = solved(course, lesson, seed)
    key.cells = [cell for cell in key.cells if "practice" not in cell.metadata.get("tags", [])]
    for cell in key.cells:
        if cell.cell_type == "markdown":
            cell.source = LOCAL_LINK.sub(r"\1", cell.source)
        else:
            call = rf'(Workbook\("{lesson}"[^()]*)\)'
            cell.source = re.sub(call, r"\1, solutions=False)", cell.source)
        if role := cell.metadata.get("nbgrader"):
            is_check = role.get("grade", False) and not role.get("solution")
            cell.metadata.nbgrader = nbformat.from_dict(PLAIN_ROLE | {"locked": is_check} | role)
            if is_check and cell.cell_type == "code":
                cell.source = HIDDEN_TEST.format(lesson=lesson, seed=seed) + cell.source
    key.cells.insert(key.cells.index(first_code_cell(key)) + 1, _confirmation(work))
    facts = {"seed": seed, "release": RELEASE, "built_from": fingerprint(key)}
    facts |= {"points": points_of(key), "questions": record_questions(key, work)}
    key.metadata.assignment = nbformat.from_dict(facts)
    return key


def read_edition(path: Path) -> NotebookNode:
    try:
        return nbformat.read(path, as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        advice = "Repair it, or move it away to get a new one."
        raise ValueError(f"{path} is no longer a notebook. {advice}") from error


def seed_of(key: NotebookNode) -> int | None:
    return key.metadata.get("assignment", {}).get("seed")


def is_edited(course: Course, lesson: str, key: NotebookNode) -> bool:
    """Has anyone changed a cell or its marks? Running the key and saving it is no edit."""
    facts = key.metadata.get("assignment", {})
    if (fingerprint(key), points_of(key)) == (facts.get("built_from"), facts.get("points")):
        return False
    return not course.is_as_written(course.key(lesson))


def points_of(key: NotebookNode) -> dict[str, float]:
    """The most that each check, written answer or task can earn."""
    roles = [cell.metadata.get("nbgrader", {}) for cell in key.cells]
    marked = [role for role in roles if role.get("grade") or role.get("task")]
    return {role["grade_id"]: float(role.get("points", 0)) for role in marked}


def first_code_cell(notebook: NotebookNode) -> NotebookNode:
    return next(cell for cell in notebook.cells if cell.cell_type == "code")


def role_of(cell: NotebookNode) -> str | None:
    """The name by which nbgrader knows this cell, if it does."""
    return cell.metadata.get("nbgrader", {}).get("grade_id")


def _confirmation(work: Workbook) -> NotebookNode:
    names = [name for name, exercise in work.exercises.items() if exercise.given]
    checksums = " ".join(f"{name}:{checksum(work, name)}" for name in names)
    source = CONFIRMATION.format(release=RELEASE, checksums=checksums)
    return nbformat.v4.new_code_cell(source, id="confirm-questions")
