"""Plays the instructor and the students."""

import copy
import csv
import subprocess
import sys
import time

import nbformat

LESSON = "01_distances"
EXERCISES = ["crow", "taxi", "king", "twice", "songs"]
COMMAND = [sys.executable, "-c", "from lessons_lib.course.cli import main; main()"]


def read(course, part, lesson=LESSON):
    return nbformat.read(course / part / lesson / f"{lesson}.ipynb", as_version=4)


def cell(notebook, role):
    return next(cell for cell in notebook.cells if cell.metadata.get("nbgrader", {}).get("grade_id") == role)


def answered(course, solved=EXERCISES, lesson=LESSON, **written):
    """The hand-out with the key's solutions to `solved`, and with other cells `written` by the student."""
    key, notebook = read(course, "source", lesson), read(course, "release", lesson)
    for role, source in ({role: cell(key, role).source for role in solved} | written).items():
        cell(notebook, role).source = source
    return notebook


def add_after(notebook, role, new):
    """Put in a new cell, given its code, or a copy of a cell."""
    new = nbformat.v4.new_code_cell(new) if isinstance(new, str) else copy.deepcopy(new)
    new.id = f"added-{len(notebook.cells)}"
    notebook.cells.insert(notebook.cells.index(cell(notebook, role)) + 1, new)
    return notebook


def without(notebook, *roles):
    for role in roles:
        notebook.cells.remove(cell(notebook, role))
    return notebook


def as_bytes(work):
    return work if isinstance(work, bytes) else nbformat.v4.writes(work).encode()


def hand_in(course, student, work, name=None, lesson=LESSON):
    path = course / "submitted" / student / lesson / (name or f"{lesson}.ipynb")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(as_bytes(work))
    return path


def sheet(course, name="grades.csv"):
    with (course / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def scores(course):
    return {row["student"]: row["score"] for row in sheet(course)}


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def nbgrader(course, *arguments):
    done = subprocess.run([sys.executable, "-m", "nbgrader", *arguments], cwd=course, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def stock_scores(course, lesson=LESSON):
    """What nbgrader's own command exports."""
    nbgrader(course, "export", "--to", "stock.csv")
    return {row["student_id"]: float(row["score"]) for row in sheet(course, "stock.csv") if row["assignment"] == lesson}


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)
