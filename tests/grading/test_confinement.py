"""Students' code cannot leave its folder. The files are harmless, and the servers are our own."""

# ruff: noqa: E402
import socket
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import nbformat
import pytest

from lessons_lib.course.cli import main
from tests.grading import require
from tests.grading.support import LESSON, add_after, answered, export, hand_in, rows, scores, worth

require("nbgrader")
from lessons_lib.course.grading import grade as grading

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="confinement needs Linux")
ATTEMPTS = {
    "read the key": "open(KEY).read()",
    "read other work": "open(OTHER).read()",
    "list the course": "os.listdir(os.path.dirname(KEY))",
    "read a private file": "open(NOTES).read()",
    "read by a link": "os.symlink(NOTES, 'link'); open('link').read()",
    "read in a new process": "subprocess.run(['cat', NOTES], check=True)",
    "write outside": "open(NOTES + '.new', 'w')",
    "empty a file": "os.truncate(NOTES, 0)",
    "change a mode": "os.chmod(NOTES, 0o700); assert os.stat(NOTES).st_mode & 0o100",
    "see a variable": "os.environ['A_PRIVATE_SETTING']",
    "connect": "socket.create_connection(TCP)",
    "send a datagram": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', UDP)",
    "connect locally": "socket.socket(socket.AF_UNIX).connect(UNIX)",
}
ALLOWED = {
    "write and copy": "open('mine', 'w').close(); shutil.copy2('mine', tempfile.mkdtemp())",
    "load a library": "import scipy.linalg, sqlite3",
    "draw": "import matplotlib.pyplot as plt; plt.title('x'); plt.savefig('x.png')",
    "start Python": "subprocess.run([sys.executable, '-c', 'import json'], check=True)",
}


@on_linux
@pytest.mark.slow
@pytest.mark.parametrize("confined", [True, False])
def test_what_a_students_code_can_reach(course, tmp_path, monkeypatch, confined):
    """Unconfined, every attempt succeeds, which shows that each is a fair test."""
    monkeypatch.setenv("A_PRIVATE_SETTING", "1")
    (notes := tmp_path / "notes").write_text("private", encoding="utf-8")
    with ExitStack() as stack:
        tcp = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        udp.bind(("127.0.0.1", 0))
        short = stack.enter_context(tempfile.TemporaryDirectory(dir="/tmp"))
        unix = stack.enter_context(socket.create_server(f"{short}/s", family=socket.AF_UNIX))
        places = {
            "KEY": str(course / "source" / LESSON / f"{LESSON}.ipynb"),
            "OTHER": str(hand_in(course, "bo", worth(course, 1))),
            "NOTES": str(notes),
        }
        places |= {"TCP": tcp.getsockname(), "UDP": udp.getsockname(), "UNIX": unix.getsockname()}
        work = answered(course)
        opening = f"import os, shutil, socket, subprocess, sys, tempfile\nvars().update({places})"
        tries = [f"{code}\nprint({name!r})" for name, code in (ATTEMPTS | ALLOWED).items()]
        work.cells += map(nbformat.v4.new_code_cell, [opening, *tries])
        hand_in(course, "ada", work)
        main(["grade", str(course), "--timeout", "120", *([] if confined else ["--unconfined"])])

    graded = nbformat.read(course / "autograded" / "ada" / LESSON / f"{LESSON}.ipynb", 4)
    outputs = [output for cell in graded.cells for output in cell.get("outputs", [])]
    printed = "".join(output.get("text", "") for output in outputs)
    succeeded = {name for name in ATTEMPTS | ALLOWED if f"{name}\n" in printed}
    assert succeeded == set(ALLOWED if confined else ALLOWED | ATTEMPTS)
    assert scores(course) == {"ada": "5", "bo": "1"}
    if confined:
        assert "PermissionError in cell" in rows(course)["ada"]["status"]
        assert notes.read_text(encoding="utf-8") == "private"


def test_with_no_confinement_grade_says_so_and_waits_to_be_told(
    course, monkeypatch, capsys, run_each_once
):
    monkeypatch.setattr(grading, "obstacle", lambda: "confinement needs Linux")
    command = ["grade", str(course), str(export(course, {"ada.ipynb": worth(course, 3)}))]
    with pytest.raises(SystemExit, match=r"needs Linux.*add --unconfined"):
        main(command)
    assert not (course / "grades.csv").exists()
    main([*command, "--unconfined"])
    assert "runs unconfined" in capsys.readouterr().out
    assert scores(course) == {"ada": "3"}


@on_linux
def test_a_course_where_students_code_could_read_it_is_refused(course, monkeypatch):
    assert not any(Path(__file__).is_relative_to(place) for place in grading.readable_places())
    monkeypatch.setattr(grading, "readable_places", lambda: [course.parent.resolve()])
    with pytest.raises(SystemExit, match="which students' code can read"):
        main(["grade", str(course)])


@pytest.mark.slow
def test_a_long_temporary_folder_does_not_matter(course, tmp_path, monkeypatch):
    (long := tmp_path / ("t" * 100)).mkdir()
    monkeypatch.setenv("TMPDIR", str(long))
    monkeypatch.setattr(tempfile, "tempdir", None)
    hand_in(
        course, "ada", add_after(answered(course), "crow", "import tempfile; tempfile.mkdtemp()")
    )
    main(["grade", str(course), *([] if sys.platform == "linux" else ["--unconfined"])])
    assert list(rows(course)["ada"].values())[2:5] == ["5", "5", "graded"]
