"""Running `lessons grade` again."""

# ruff: noqa: E402
import subprocess
import sys

import nbformat
import psutil
import pytest

from lessons_lib.course.cli import main
from tests.grading import require
from tests.grading.support import (
    COMMAND,
    LESSON,
    WRITTEN,
    add_after,
    answered,
    beside,
    cell,
    contents,
    edit,
    export,
    grade,
    hand_in,
    mark_by_hand,
    page,
    rows,
    scores,
    wait_until,
    worth,
)

require("nbgrader")
from lessons_lib.course.grading.folder import Course

pytestmark = [pytest.mark.usefixtures("run_each_once"), pytest.mark.slow]


def test_only_new_work_is_graded_and_an_edited_sheet_is_kept(course, capsys):
    for student in ("ada", "bo", "di"):
        hand_in(course, student, worth(course, 1))
    grade(course)
    (course / "grades.csv").write_bytes(edited := b"my own notes")
    edit(course, "source", lambda key: cell(key, "taxi").update(execution_count=3))
    capsys.readouterr()
    grade(course)
    said = capsys.readouterr().out
    assert "(0 new or changed)" in said and "Marks that changed" not in said
    assert (course / "grades.csv").read_bytes() == edited

    hand_in(course, "bo", worth(course, 5))
    hand_in(course, "di", b"oops")
    grade(course, export(course, {"cy.ipynb": worth(course, 3)}))
    said = capsys.readouterr().out
    assert "(2 new or changed)" in said
    assert f"bo, {LESSON}: 1 -> 5, because '{LESSON}.ipynb'" in said
    assert f"di, {LESSON}: 1 -> no mark, because it is not graded" in said
    assert scores(course) == {"ada": "1", "bo": "5", "cy": "3", "di": ""}
    assert "Score" not in page(course, "di")
    assert list(contents(course / "kept").values()) == [edited]
    assert f"di, {LESSON}: not graded" in said
    grade(course)
    assert "di, " not in capsys.readouterr().out


def test_the_instructor_names_an_owner_and_chooses_a_file(course):
    grade(
        course, export(course, {"ada/v1.ipynb": worth(course, 3), "ada/v2.ipynb": worth(course, 1)})
    )
    grade(course, export(course, {"homework.ipynb": worth(course, 5)}))
    assert scores(course) == {"ada": "1"}
    tag = rows(course)["ada"]["status"].partition("'ada/v1.ipynb' (file ")[2][:8]
    grade(course, "--use", tag, "--owner", "homework.ipynb", "Bo")
    assert scores(course) == {"ada": "3", "Bo": "5"}
    assert "you chose 'ada/v1.ipynb'" in rows(course)["ada"]["status"]


def test_a_mark_by_hand_lasts_as_long_as_its_answer(course, capsys):
    def ada(name="ada"):
        return list(rows(course)[name].values())[2:5]

    question = nbformat.v4.new_markdown_cell(
        "So.", metadata={"nbgrader": WRITTEN | {"locked": False}}
    )
    edit(course, "source", lambda key: add_after(key, "songs-check", question))
    main(["assign", str(course), LESSON])
    hand_in(course, "ada", answered(course, ["crow"], why="Because."))
    grade(course, "--roster", beside(course, "class.csv", "name,username\nada,ada"))
    assert ada() == ["1", "7", "graded; why needs marking by hand"]
    assert (course / "upload" / "class.csv").read_text(encoding="utf-8").endswith("ada,ada,\n")

    mark_by_hand(course, "ada", "why", 1.5, "Say <more>.")
    grade(course)
    assert ada() == ["2.5", "7", "graded"]
    assert "1 -> 2.5, because a mark was given by hand" in capsys.readouterr().out
    for words in ("Score: 2.5 / 7", "1.5 / 2", "Say &lt;more&gt;."):
        assert words in page(course, "ada")

    # A new name, another answer and a new key all leave it alone.
    hand_in(course, "ada", answered(course, ["crow", "taxi"], why="Because."))
    grade(course, "--roster", beside(course, "class.csv", "name,username\nAda Byron,ada"))
    assert ada("Ada Byron") == ["3.5", "7", "graded"]
    edit(course, "source", lambda key: cell(key, "crow-check").metadata.nbgrader.update(points=3))
    grade(course)
    assert ada("Ada Byron") == ["5.5", "9", "graded"]
    assert "3.5 -> 5.5, because the key has changed" in capsys.readouterr().out

    hand_in(course, "ada", answered(course, ["crow", "taxi"], why="No reason."))
    grade(course)
    assert ada("Ada Byron") == ["4", "9", "graded; why needs marking by hand"]
    assert "why changed, and lost your mark of 1.5" in capsys.readouterr().out
    assert "Say" not in page(course, "Ada Byron")


def test_a_longer_timeout_rescues_slow_work_for_good(course):
    work = answered(course, ["crow"])
    cell(work, "crow").source = "import time\ntime.sleep(3)\n" + cell(work, "crow").source
    hand_in(course, "ada", work)
    for timeout, score in [(2, "0"), (60, "1"), (2, "1")]:
        grade(course, "--timeout", timeout)
        assert scores(course) == {"ada": score}


@pytest.mark.parametrize("command", ["assign", "grade"])
def test_a_second_command_at_the_same_time_refuses_and_changes_nothing(course, command):
    hand_in(course, "ada", worth(course, 1))
    before = contents(course / "source")
    with Course(course).locked():
        second = subprocess.run([*COMMAND, command, course], capture_output=True, text=True)
    assert second.returncode and "Another `lessons` command is working" in second.stderr
    assert contents(course / "source") == before and not (course / "feedback").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only a forked kernel watches its parent")
def test_a_killed_run_leaves_nothing_running_and_can_be_repeated(course):
    def stalls(process):
        try:
            return process.name() == "sleep"
        except psutil.NoSuchProcess:
            return False

    def ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    hand_in(course, "ada", worth(course, 1))
    stall = "import subprocess; subprocess.run(['sleep', '600'])"
    hand_in(course, "bo", add_after(answered(course), "king", stall))
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with psutil.Popen([*COMMAND, "grade", course], **quiet) as run:
        wait_until(lambda: any(map(stalls, run.children(recursive=True))))
        started = run.children(recursive=True)
        run.kill()
    wait_until(lambda: all(map(ended, started)))
    hand_in(course, "bo", worth(course, 5))
    grade(course)
    assert scores(course) == {"ada": "1", "bo": "5"}
