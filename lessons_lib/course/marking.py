"""Grades one submission, and keeps a record that tells a later run whether it needs grading again."""

import json
from pathlib import Path
from typing import NamedTuple

import nbformat
from nbformat import NotebookNode
from nbgrader import preprocessors as steps
from nbgrader.api import Gradebook
from nbgrader.utils import is_grade
from traitlets.config import Config

from lessons_lib.course.examiner import NotAttempted, WrongAnswer
from lessons_lib.course.feedback import write_feedback
from lessons_lib.course.folder import Course, digest, side_files, write
from lessons_lib.course.keys import role_of
from lessons_lib.course.repair import repair
from lessons_lib.course.running import run
from lessons_lib.course.submissions import Submission, read_cells


class Record(NamedTuple):
    """`blank` lists the checks that were not attempted, and `mistakes` maps a check to the named mistake it found."""

    stamp: str
    status: str
    blank: list[str]
    mistakes: dict[str, str]


def mark(
    course: Course, work: Submission, key: NotebookNode, handout: NotebookNode, settings: Config, scratch: Path
) -> Record:
    """Put the scores in the gradebook, and write the graded notebook, the feedback page and, last, the record."""
    stamp, place = _stamp(course, work, settings), _record_path(course, work)
    place.unlink(missing_ok=True)
    notebook, repairs = repair(read_cells(work.path), key, handout)
    troubles = run(notebook, _files(course, work), settings, scratch)

    with Gradebook(course.database) as gradebook:
        gradebook.update_or_create_student(work.student)
        gradebook.update_or_create_submission(work.lesson, work.student)
    for step in (steps.IgnorePattern(config=settings), steps.LimitOutput(config=settings), steps.SaveAutoGrades()):
        step(notebook, course.resources(work.lesson, work.student))
    status = "; ".join(["graded", *work.notes, *repairs, *troubles])
    write(place.with_name(f"{work.lesson}.ipynb"), nbformat.v4.writes(notebook).encode(errors="replace"))
    write_feedback(course, work, notebook, handout, status)

    outputs = [
        (str(role_of(cell)), out) for cell in notebook.cells if is_grade(cell) for out in cell.get("outputs", [])
    ]
    blank = [check for check, output in outputs if output.get("ename") == NotAttempted.__name__]
    mistakes = {check: out.evalue for check, out in outputs if out.get("ename") == WrongAnswer.__name__ and out.evalue}
    record = Record(stamp, status, blank, mistakes)
    write(place, json.dumps(record._asdict(), indent=1).encode())
    return record


def current_record(course: Course, work: Submission, settings: Config) -> Record | None:
    """The last run's record, if nothing that it depends on has changed."""
    place = _record_path(course, work)
    if not (place.exists() and course.feedback(work.student, work.lesson).exists()):
        return None
    record = Record(**json.loads(place.read_bytes()))
    return record if record.stamp == _stamp(course, work, settings) else None


def _record_path(course: Course, work: Submission) -> Path:
    return course.root / "autograded" / work.student / work.lesson / ".record.json"


def _files(course: Course, work: Submission) -> dict[Path, Path]:
    """The student's side files and the key's. As in nbgrader, the key's win."""
    return (side_files(work.folder) if work.folder else {}) | side_files(course.key(work.lesson).parent)


def _stamp(course: Course, work: Submission, settings: Config) -> str:
    paths = [work.path, course.key(work.lesson), *_files(course, work).values()]
    return digest(*(path.read_bytes() for path in paths), ascii((work.notes, settings.Execute.timeout)).encode())
