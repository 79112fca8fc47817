"""Grades one submission, and keeps a record that tells a later run whether it needs grading again."""

import json
import math
from pathlib import Path
from typing import NamedTuple

import nbformat
from nbformat import NotebookNode
from nbgrader import preprocessors as steps
from nbgrader.utils import is_grade
from traitlets.config import Config

from lessons_lib.course.examiner import NotAttempted, WrongAnswer
from lessons_lib.course.grading.feedback import write_feedback
from lessons_lib.course.grading.folder import Course, digest, side_files, write
from lessons_lib.course.grading.gradebook import open_gradebook, resources_for
from lessons_lib.course.grading.keys import first_code_cell, role_of
from lessons_lib.course.grading.repair import repair
from lessons_lib.course.grading.running import LOOP, run
from lessons_lib.course.grading.submissions import Submission, read_cells


class Record(NamedTuple):
    stamp: str  # changes with the submission or the key
    status: str
    blank: list[str]  # the checks that were not attempted
    mistakes: dict[str, str]  # the named mistake that a check found
    stopped_after: int | None  # the timeout, if a cell reached it


def mark(
    course: Course, work: Submission, key: NotebookNode, handout: NotebookNode, settings: Config, scratch: Path
) -> Record:
    """Put the scores in the gradebook, and write the graded notebook, the feedback page and, last, the record."""
    stamp, place = _stamp(course, work), _record_path(course, work)
    place.unlink(missing_ok=True)
    notebook, repairs = repair(read_cells(work.path), key, handout)
    troubles = run(notebook, first_code_cell(handout).source, _files(course, work), settings, scratch)

    with open_gradebook(course) as gradebook:
        gradebook.update_or_create_student(work.student)
        gradebook.update_or_create_submission(work.lesson, work.student)
    for step in (steps.IgnorePattern(config=settings), steps.LimitOutput(config=settings), steps.SaveAutoGrades()):
        step(notebook, resources_for(course, work.lesson, work.student))
    status = "; ".join(["graded", *work.notes, *repairs, *troubles])
    write(place.with_name(f"{work.lesson}.ipynb"), nbformat.v4.writes(notebook).encode(errors="replace"))
    write_feedback(course, work, notebook, handout, status)

    outputs = [
        (str(role_of(cell)), out) for cell in notebook.cells if is_grade(cell) for out in cell.get("outputs", [])
    ]
    blank = [check for check, output in outputs if output.get("ename") == NotAttempted.__name__]
    mistakes = {check: out.evalue for check, out in outputs if out.get("ename") == WrongAnswer.__name__ and out.evalue}
    looped = any(trouble.startswith(LOOP) for trouble in troubles)
    record = Record(stamp, status, blank, mistakes, settings.Execute.timeout if looped else None)
    write(place, json.dumps(record._asdict(), indent=1).encode())
    return record


def current_record(course: Course, work: Submission, settings: Config) -> Record | None:
    """The last run's record, if nothing that it depends on has changed."""
    place = _record_path(course, work)
    if not (place.exists() and course.feedback(work.student, work.lesson).exists()):
        return None
    record = Record(**json.loads(place.read_bytes()))
    more_time = record.stopped_after and record.stopped_after < (settings.Execute.timeout or math.inf)
    return record if record.stamp == _stamp(course, work) and not more_time else None


def _record_path(course: Course, work: Submission) -> Path:
    return course.root / "autograded" / work.student / work.lesson / ".record.json"


def _files(course: Course, work: Submission) -> dict[Path, Path]:
    """The student's side files and the key's. As in nbgrader, the key's win."""
    return (side_files(work.folder) if work.folder else {}) | side_files(course.key(work.lesson).parent)


def _stamp(course: Course, work: Submission) -> str:
    paths = [work.path, course.key(work.lesson), *_files(course, work).values()]
    return digest(*(path.read_bytes() for path in paths), ascii(work.notes).encode())
