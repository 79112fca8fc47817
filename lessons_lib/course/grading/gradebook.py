"""nbgrader's database of exercises and scores, and the hand-out that nbgrader makes from a key."""

import copy
import os
import sysconfig
import warnings
from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from nbformat import NotebookNode
from nbgrader import preprocessors as steps
from nbgrader.api import Comment, Grade, Gradebook
from nbgrader.utils import determine_grade, is_grade
from sqlalchemy import URL

from lessons_lib.course.grading.folder import Course
from lessons_lib.course.grading.keys import role_of


class Score(NamedTuple):
    earned: float
    awaits_marking: bool = False
    is_overridden: bool = False  # a mark given by hand has replaced a check's own
    comment: str = ""


def open_gradebook(course: Course) -> Gradebook:
    # To make one, nbgrader runs `alembic`, which is on the PATH only in an activated environment.
    scripts, path = sysconfig.get_path("scripts"), os.environ.get("PATH", "").split(os.pathsep)
    if path[0] != scripts:
        os.environ["PATH"] = os.pathsep.join([scripts, *path])
    warnings.filterwarnings("ignore", module="nbgrader")  # SQLAlchemy's remarks on its queries
    return Gradebook(_address(course))


def make_handout(course: Course, lesson: str, key: NotebookNode) -> NotebookNode:
    """Strip the key, and enter its exercises, with the steps of `nbgrader generate_assignment`."""
    handout, settings = copy.deepcopy(key), course.settings()
    handout.metadata.pop("widgets", None)
    handout.metadata.get("assignment", {}).pop("questions", None)  # it holds the answers
    where = {"assignment": lesson, "notebook": lesson, "db_url": _address(course)}
    with open_gradebook(course) as gradebook:
        gradebook.update_or_create_assignment(lesson)

    def apply(*stages: type) -> None:
        for stage in stages:
            stage(config=settings).preprocess(handout, {"nbgrader": where})

    try:
        apply(steps.CheckCellMetadata, steps.LockCells, steps.ClearSolutions, steps.ClearOutput)
        for cell in handout.cells:
            cell.source = cell.source.rstrip()  # the gap that a solution leaves
        apply(steps.ComputeChecksums, steps.SaveCells)
        apply(steps.ClearHiddenTests, steps.ClearMarkScheme, steps.ComputeChecksums)
    except Exception as error:  # nbgrader raises many kinds
        raise ValueError(f"nbgrader cannot use {course.key(lesson)}: {error}") from error
    return handout


def save_scores(
    gradebook: Gradebook, student: str, lesson: str, graded: NotebookNode, changed: Collection[str]
) -> list[str]:
    """Enter the checks' scores. A mark by hand is dropped where the answer has `changed`."""
    gradebook.update_or_create_student(student)
    [entry] = gradebook.update_or_create_submission(lesson, student).notebooks
    cells = {role_of(cell): cell for cell in graded.cells if is_grade(cell)}
    dropped = []
    for grade in entry.grades:
        if grade.name in changed:
            if grade.manual_score is not None:
                dropped.append(f"{grade.name} changed, and lost your mark of {grade.score:g}")
            grade.manual_score = grade.extra_credit = None
        if grade.name in cells:
            grade.auto_score = determine_grade(cells[grade.name])[0]
        elif grade.max_score_gradecell is not None:  # a written answer's cell was deleted
            grade.auto_score = 0
        grade.needs_manual_grade = grade.auto_score is None and grade.manual_score is None
    for comment in entry.comments:
        if comment.name in changed:
            comment.manual_comment = None
    gradebook.db.commit()
    return dropped


def scores_in(gradebook: Gradebook) -> dict[tuple[str, str], dict[str, Score]]:
    """For each student and lesson, each cell's score and comment."""
    scores: dict[tuple[str, str], dict[str, Score]] = defaultdict(dict)
    gradebook.db.expire_all()
    for grade in gradebook.db.query(Grade).all():
        by_hand, entry = grade.manual_score is not None, grade.notebook.assignment
        is_overridden = by_hand and grade.auto_score is not None
        score = Score(grade.score, grade.auto_score is None and not by_hand, is_overridden)
        scores[entry.student_id, entry.name][grade.name] = score
    for comment in gradebook.db.query(Comment).filter(Comment.manual_comment != ""):
        entry = comment.notebook.assignment
        own = scores[entry.student_id, entry.name]
        score = own.get(comment.name, Score(0))
        own[comment.name] = score._replace(comment=comment.manual_comment)
    return dict(scores)


def rename_student(gradebook: Gradebook, lesson: str, old: str, new: str) -> None:
    gradebook.update_or_create_student(new)
    gradebook.find_submission(lesson, old).student_id = new
    gradebook.db.commit()


def _address(course: Course) -> str:
    patience = {"timeout": "60"}  # Formgrader may be writing
    return str(URL.create("sqlite", database=str(course.root / "gradebook.db"), query=patience))
