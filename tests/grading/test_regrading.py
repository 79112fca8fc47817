"""Running `lessons grade` again."""

import shutil
import subprocess

import nbformat
import psutil
import pytest

from lessons_lib.course.cli import main
from tests.grading import require
from tests.grading.support import (
    COMMAND,
    LESSON,
    add_after,
    answered,
    as_bytes,
    cell,
    contents,
    hand_in,
    read,
    scores,
    sheet,
    wait_until,
)

require("nbgrader")


@pytest.fixture
def course(assigned, tmp_path):
    return shutil.copytree(assigned, tmp_path / "course")


def test_only_late_and_replaced_work_is_graded_and_an_edited_sheet_is_kept(course, tmp_path, capsys):
    for student in ("ada", "bo", "di"):
        hand_in(course, student, answered(course, ["crow"]))
    main(["grade", str(course)])
    assert "runs your students' code" in capsys.readouterr().out
    (course / "grades.csv").write_bytes(edited := b"my own notes")
    main(["grade", str(course)])
    assert "(0 new or changed)" in capsys.readouterr().out
    assert (course / "grades.csv").read_bytes() == edited

    hand_in(course, "bo", answered(course))
    hand_in(course, "di", b"oops")
    (tmp_path / "late").mkdir()
    (tmp_path / "late" / "cy.ipynb").write_bytes(as_bytes(answered(course, ["taxi", "king"])))
    main(["grade", str(course), str(tmp_path / "late")])
    assert "(2 new or changed)" in capsys.readouterr().out
    assert scores(course) == {"ada": "1", "bo": "5", "cy": "2", "di": ""}
    assert "Score" not in (course / "feedback" / "di" / LESSON / f"{LESSON}.html").read_text()
    assert list(contents(course / "kept").values()) == [edited]


def test_an_edited_key_regrades_and_marks_by_hand_count(course):
    key, path = read(course, "source"), course / "source" / LESSON / f"{LESSON}.ipynb"
    role = {"schema_version": 3, "grade_id": "why", "grade": True, "solution": True, "locked": False, "points": 2}
    nbformat.write(
        add_after(key, "songs-check", nbformat.v4.new_markdown_cell("So.", metadata={"nbgrader": role})), path
    )
    main(["assign", str(course), "1"])
    hand_in(course, "ada", answered(course, ["crow"], why="Because."))
    main(["grade", str(course)])
    assert list(sheet(course)[0].values())[2:] == ["1", "7", "graded; why needs marking by hand"]

    with require("nbgrader.api").Gradebook(f"sqlite:///{course}/gradebook.db") as gradebook:
        grade = gradebook.find_grade("why", LESSON, LESSON, "ada")
        grade.manual_score, grade.needs_manual_grade = 1.5, False
        gradebook.db.commit()
    main(["grade", str(course)])
    assert list(sheet(course)[0].values())[2:] == ["2.5", "7", "graded"]

    cell(key, "crow-check").metadata.nbgrader.points = 3
    nbformat.write(key, path)
    main(["grade", str(course)])
    assert list(sheet(course)[0].values())[2:4] == ["4.5", "9"]


def test_a_longer_timeout_rescues_slow_work_for_good(course):
    hand_in(
        course,
        "ada",
        answered(course, ["crow"], crow="import time\ntime.sleep(3)\nfrom math import dist as my_euclidean"),
    )
    for timeout, score in [("2", "0"), ("60", "1"), ("2", "1")]:
        main(["grade", str(course), "--timeout", timeout])
        assert scores(course) == {"ada": score}


def test_a_killed_run_leaves_nothing_running_and_can_be_repeated(course, tmp_path):
    sign = tmp_path / "reached"
    stall = f"import os\nif not os.path.exists({str(sign)!r}):\n    open({str(sign)!r}, 'w')\n    while True: pass"
    hand_in(course, "ada", answered(course, ["crow"]))
    hand_in(course, "bo", add_after(answered(course), "king", stall))
    with psutil.Popen([*COMMAND, "grade", course], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
        wait_until(sign.exists)
        started = run.children(recursive=True)
        run.kill()

    def ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_until(lambda: all(map(ended, started)))
    main(["grade", str(course)])
    assert scores(course) == {"ada": "1", "bo": "5"}
