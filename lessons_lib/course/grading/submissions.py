"""Finds the file to grade for each student and lesson."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from lessons_lib.course.grading.exports import LARGEST_FILE, MEGABYTE, in_natural_order
from lessons_lib.course.grading.folder import Course, files_in

WORKBOOK = re.compile(r"""Workbook\(["'](\d\d_\w+)["'](?:, *seed *= *(\d+))?""")


class Submission(NamedTuple):
    """`fault` says why it cannot be graded. `folder` is where its side files are, if it has a folder of its own."""

    student: str
    lesson: str
    path: Path
    fault: str = ""
    notes: tuple[str, ...] = ()
    folder: Path | None = None


def find_submissions(course: Course) -> list[Submission]:
    """One for each student and lesson, in order. A file of no known lesson has the lesson `""`."""
    found = defaultdict(list)
    for submission in [*_submitted(course), *_imported(course)]:
        found[submission.student, submission.lesson].append(submission)
    graded = {student for (student, _), files in found.items() if not all(file.fault for file in files)}
    return [
        _choose(files)
        for (student, lesson), files in sorted(found.items())
        if lesson or student not in graded or any(".ipynb" in file.path.name for file in files)
    ]


def read_cells(path: Path) -> list[dict[str, Any]]:
    """A notebook's cells, each with its source as one string. A fault elsewhere in the file costs nothing."""
    if path.stat().st_size > LARGEST_FILE:
        raise ValueError(f"'{path.name}' is over {LARGEST_FILE // MEGABYTE} MB")
    try:
        return [cell | {"source": "".join(cell["source"])} for cell in json.loads(path.read_bytes())["cells"]]
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise ValueError(f"'{path.name}' is not a notebook") from error


def _submitted(course: Course) -> Iterator[Submission]:
    for lesson in course.lessons():
        for folder in (course.root / "submitted").glob(f"[!.]*/{lesson}/"):
            student, files = folder.parent.name, files_in(folder)
            if not files:
                yield Submission(student, lesson, folder, "the folder holds no notebook")
            for path in files:
                file = _identify(course, student, path, lesson)._replace(folder=folder)
                if file.lesson != lesson:
                    yield file._replace(lesson=lesson, fault=f"'{path.name}' is lesson {file.lesson}")
                    yield file._replace(notes=(f"found in the folder for {lesson}",))
                else:
                    yield file if path == folder / f"{lesson}.ipynb" else file._replace(notes=(_renamed(path),))


def _imported(course: Course) -> Iterator[Submission]:
    lessons = course.lessons()
    for path in (course.root / "imported").glob("*/*/[!.]*"):
        named = [lesson for lesson in lessons if lesson in path.name or len(lessons) == 1]
        yield _identify(course, path.parent.parent.name, path, named[0] if named else "")


def _identify(course: Course, student: str, path: Path, likely: str) -> Submission:
    """A notebook says which lesson it is, whatever it is called."""
    try:
        cells = read_cells(path)
    except (ValueError, OSError) as error:
        return Submission(student, likely, path, str(error))
    lesson = next((found[1] for cell in cells if (found := WORKBOOK.search(cell["source"]))), likely)
    if not lesson:
        return Submission(student, "", path, f"'{path.name}' is none of the lessons")
    assigned = lesson in course.lessons()
    return Submission(student, lesson, path, "" if assigned else f"'{path.name}' is a lesson that was not assigned")


def _choose(files: list[Submission]) -> Submission:
    """Prefer a file that can be graded, then one in its proper place, then the one that came last."""
    files.sort(
        key=lambda file: (not file.fault, not file.notes, file.path.stat().st_mtime, in_natural_order(file.path))
    )
    best = files[-1]
    rivals = [file for file in files[:-1] if not file.fault or ".ipynb" in file.path.name]
    if best.fault or not rivals:
        return best
    passed_over = ", ".join(f"'{file.path.name}'" for file in rivals)
    return best._replace(notes=(*best.notes, f"several files: used '{best.path.name}', not {passed_over}"))


def _renamed(path: Path) -> str:
    return f"renamed file '{path.name}'"
