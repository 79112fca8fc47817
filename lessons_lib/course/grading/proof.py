"""A key must earn full marks before anything is handed out or marked by it."""

import copy
from collections.abc import Mapping
from pathlib import Path

from nbformat import NotebookNode
from nbgrader.preprocessors import IgnorePattern
from nbgrader.utils import determine_grade, is_grade, is_solution
from traitlets.config import Config

from lessons_lib.course.grading.batch import Outcome
from lessons_lib.course.grading.keys import first_code_cell, role_of
from lessons_lib.course.grading.messages import messages_in
from lessons_lib.course.grading.running import Job, errors_in

LEAST_TIMEOUT = 120  # a short --timeout is meant for students' loops, and must not fail the key


def job_for_key(key: NotebookNode, files: Mapping[Path, Path], settings: Config) -> Job:
    timeout = settings.Execute.timeout and max(settings.Execute.timeout, LEAST_TIMEOUT)
    return Job(copy.deepcopy(key), first_code_cell(key).source, files, timeout)


def prove(path: Path, outcome: Outcome, settings: Config) -> set[str]:
    """Refuse a key that loses marks. Give back its notes, which are no fault in a student."""
    if isinstance(outcome, str):
        raise ValueError(f"{path} could not be run: {outcome}")
    ran = outcome[0]
    if failed := failed_checks(ran, settings):
        errors = [error for cell in ran.cells for error in errors_in(cell)]
        first = f" Its first error is {errors[0].ename}: {errors[0].evalue}" if errors else ""
        raise ValueError(
            f"{path} does not earn full marks, so it would mark right answers wrong. "
            f"It fails {', '.join(failed)}.{first.rstrip(': ')}"
        )
    return {note for cell in ran.cells for note in messages_in(cell, "note")}


def failed_checks(ran: NotebookNode, settings: Config) -> list[str]:
    IgnorePattern(config=settings)(ran, {})  # a warning costs no marks
    checks = [cell for cell in ran.cells if is_grade(cell) and not is_solution(cell)]
    grades = {str(role_of(cell)): determine_grade(cell) for cell in checks}
    return [name for name, (score, most) in grades.items() if score is not None and score < most]
