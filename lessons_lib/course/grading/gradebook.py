"""nbgrader's database of exercises and scores."""

import os
import sysconfig
from typing import Any

from nbgrader.api import Gradebook
from sqlalchemy import URL

from lessons_lib.course.grading.folder import Course


def open_gradebook(course: Course) -> Gradebook:
    # To make a new one, nbgrader runs `alembic`, which is not on the PATH unless the environment was activated.
    scripts, path = sysconfig.get_path("scripts"), os.environ.get("PATH", "").split(os.pathsep)
    if path[0] != scripts:
        os.environ["PATH"] = os.pathsep.join([scripts, *path])
    return Gradebook(_address(course))


def resources_for(course: Course, lesson: str, student: str = ".") -> dict[str, Any]:
    """What each of nbgrader's steps needs to know."""
    return {"nbgrader": {"assignment": lesson, "notebook": lesson, "student": student, "db_url": _address(course)}}


def _address(course: Course) -> str:
    patience = {"timeout": "60"}  # graders take turns to write
    return str(URL.create("sqlite", database=str(course.root / "gradebook.db"), query=patience))
