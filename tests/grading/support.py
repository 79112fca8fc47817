"""Plays the instructor and the students."""

import copy
import csv
import io
import subprocess
import sys
import time
import zipfile

import nbformat

from lessons_lib.course.cli import main
from tests.grading.short_lesson import PARTS

WEEKS = ["91_crows", "92_taxis", "93_kings"]
LESSON = WEEKS[0]
EXERCISES = list(PARTS)
COMMAND = [sys.executable, "-c", "from lessons_lib.course.cli import main; main()"]
WRITTEN = {"schema_version": 3, "grade_id": "why", "grade": True, "solution": True, "points": 2}


def grade(course, *options):
    unconfined = [] if sys.platform == "linux" else ["--unconfined"]
    main(["grade", str(course), *map(str, options), *unconfined])


def read(course, part, lesson=LESSON):
    return nbformat.read(course / part / lesson / f"{lesson}.ipynb", as_version=4)


def edit(course, part, change, lesson=LESSON):
    notebook = read(course, part, lesson)
    change(notebook)
    nbformat.write(notebook, path := course / part / lesson / f"{lesson}.ipynb")
    return path


def cell(notebook, role):
    roles = [cell.metadata.get("nbgrader", {}).get("grade_id") for cell in notebook.cells]
    return notebook.cells[roles.index(role)]


def answered(course, solved=EXERCISES, lesson=LESSON, **written):
    """The hand-out, with the key's solutions to `solved` and other cells `written` anew."""
    key, notebook = read(course, "source", lesson), read(course, "release", lesson)
    for role, source in ({role: cell(key, role).source for role in solved} | written).items():
        cell(notebook, role).source = source
    return notebook


def worth(course, score, lesson=LESSON):
    """A notebook's file that deserves this score."""
    return as_bytes(answered(course, EXERCISES[:score], lesson))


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


def as_zip(members, day=1):
    """The files are dated this day of March."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, work in members.items():
            member = zipfile.ZipInfo(name, (2027, 3, day, 9, 0, 0))
            archive.writestr(member, as_bytes(work), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def export(course, members, day=1):
    """A new zip beside the course."""
    return beside(course, f"{len(list(course.parent.iterdir()))}.zip", as_zip(members, day))


def beside(course, name, content):
    (path := course.parent / name).write_bytes(
        content.encode() if isinstance(content, str) else content
    )
    return path


def sheet(course, name="grades.csv", encoding="utf-8-sig", separator=","):
    with (course / name).open(encoding=encoding, newline="") as file:
        return list(csv.DictReader(file, delimiter=separator))


def rows(course, lesson=LESSON):
    return {row["student"]: row for row in sheet(course) if row["lesson"] == lesson}


def scores(course, lesson=LESSON):
    return {student: row["score"] for student, row in rows(course, lesson).items()}


def page(course, student, lesson=LESSON):
    return (course / "feedback" / student / lesson / f"{lesson}.html").read_text(encoding="utf-8")


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


def nbgrader(course, *arguments):
    command = [sys.executable, "-m", "nbgrader", *arguments]
    done = subprocess.run(command, cwd=course, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def stock_scores(course, lesson=LESSON):
    """What nbgrader's own command exports."""
    nbgrader(course, "export", "--to", "stock.csv")
    found = [row for row in sheet(course, "stock.csv") if row["assignment"] == lesson]
    return {row["student_id"]: float(row["score"]) for row in found}


def mark_by_hand(course, student, name, score, comment=None, lesson=LESSON):
    """What Formgrader does."""
    from nbgrader.api import Gradebook

    with Gradebook(f"sqlite:///{course}/gradebook.db") as gradebook:
        entry = gradebook.find_grade(name, lesson, lesson, student)
        entry.manual_score, entry.needs_manual_grade = score, False
        if comment:
            gradebook.find_comment(name, lesson, lesson, student).manual_comment = comment
        gradebook.db.commit()


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)
