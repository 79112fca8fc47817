"""The commands and facts in docs/teaching.md."""

import os
import re
import shlex
import socket
import subprocess
import sysconfig
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from lessons_lib.catalog import NOTEBOOKS, lesson_names, read_source
from lessons_lib.course.build import WIDGET_VIEW
from lessons_lib.course.cli import main
from lessons_lib.course.grading.names import students_of
from tests.grading import require
from tests.grading.support import wait_until

PAGE = (NOTEBOOKS.parent / "docs" / "teaching.md").read_text(encoding="utf-8")
ACTIVATED = os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}


def block(words):
    [found] = [code for code in re.findall(r"```\w+\n(.*?)```", PAGE, re.DOTALL) if words in code]
    return found


def run(script, folder):
    done = subprocess.run(["sh", "-ec", script], cwd=folder, env=ACTIVATED, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done


def test_the_ten_minute_path_gives_the_sheet_shown(tmp_path):
    require("nbgrader")
    done = run(block("lessons assign"), tmp_path)
    assert (tmp_path / "course" / "grades.csv").read_text(encoding="utf-8") == block("student,lesson")
    assert "solutions are public" in done.stdout
    assert "2/2" in done.stderr  # the progress bar
    assert "Warning" not in done.stderr


def test_the_html_export_has_the_explorers_pictures(tmp_path):
    main(["start", str(tmp_path / "my-lessons"), "--no-launch"])
    run(block("nbconvert"), tmp_path)
    page = (tmp_path / "my-lessons" / "01_distances.html").read_text(encoding="utf-8")
    assert page.count("data:image/png") >= 6


def test_voila_serves_the_lesson_with_live_explorers(tmp_path):
    require("voila")
    start, voila = block("voila ").splitlines()
    run(start, tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    log = tmp_path / "log"
    command = [*shlex.split(voila), "--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}", "--Voila.port_retries=0"]
    with log.open("w") as file, subprocess.Popen(command, cwd=tmp_path, env=ACTIVATED, stderr=file) as server:
        try:
            wait_until(lambda: f":{port}" in log.read_text() or server.poll() is not None)
            assert server.poll() is None, log.read_text()
            with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}", timeout=300) as response:
                page = response.read().decode()
        finally:
            server.terminate()
    assert "How far apart are two points?" in page
    assert page.count(WIDGET_VIEW) >= 6


def test_the_table_of_file_names_is_true():
    rows = re.findall(r"^\| (?:Canvas|Moodle|Blackboard|By hand) \| (.*) \| `(.*)` \|$", PAGE, re.MULTILINE)
    assert len(rows) == 4
    for paths, student in rows:
        assert {students_of([Path(path)])[0] for path in re.findall("`(.*?)`", paths)} == {student}


@pytest.mark.parametrize("lesson", lesson_names())
def test_the_table_of_lessons_has_each_lessons_own_time(lesson):
    [minutes] = re.findall(r"In about (\d+) minutes", read_source(lesson).cells[0].source)
    assert f"| `{lesson}` | {minutes} |" in PAGE
