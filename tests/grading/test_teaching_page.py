"""The commands and facts in docs/teaching.md, and in the pages that it leads to."""

import os
import re
import shlex
import shutil
import socket
import subprocess
import sysconfig
from pathlib import Path, PurePosixPath
from urllib.request import ProxyHandler, build_opener

import pytest

from lessons_lib.catalog import NOTEBOOKS
from lessons_lib.course.cli import main
from lessons_lib.exercises import Workbook
from tests.grading import require
from tests.grading.support import as_zip, grade, hand_in, read, rows, sheet, wait_until, worth

DOCS = [NOTEBOOKS.parent / "docs" / f"{name}.md" for name in ("teaching", "grading", "assignments")]
PAGES = "\n".join(page.read_text(encoding="utf-8") for page in DOCS)
SCRIPTS = Path(sysconfig.get_path("scripts"))
ACTIVATED = os.environ | {"PATH": f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}"}


def block(words):
    [found] = [code for code in re.findall(r"```\w+\n(.*?)```", PAGES, re.DOTALL) if words in code]
    return found


def follow(script):
    """Do what these lines of a shell would do, in the current folder, on any system."""
    for line in script.strip().splitlines():
        match shlex.split(line):
            case ["lessons", "grade", *options]:
                grade(*options)
            case ["lessons", *options]:
                main(options)
            case ["mkdir", folder]:
                Path(folder).mkdir()
            case ["cp", original, copy]:
                shutil.copy(original, copy)
            case ["printf", text, ">", file]:
                Path(file).write_text(text.replace(r"\n", "\n"), encoding="utf-8")
            case [program, *options]:
                subprocess.run([SCRIPTS / program, *options], env=ACTIVATED, check=True)


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
def test_the_ten_minute_path_gives_the_sheet_described(capsys):
    require("nbgrader")
    follow(block("lessons assign trial"))
    full = str(len(Workbook(1).exercises))
    assert [list(row.values())[:5] for row in sheet(Path("trial"))] == [
        ["Ada", "01_distances", full, full, "graded"],
        ["Bo", "01_distances", "0", full, "graded"],
        ["Cy", "01_distances", "", full, "not handed in"],
    ]
    assert Path(re.search(r"`(trial/feedback/.*?)`", PAGES)[1]).exists()
    assert "solutions are public" in capsys.readouterr().out


def test_the_weekly_command_fills_the_column_that_it_names(course, run_each_once, monkeypatch):
    monkeypatch.chdir(course.parent)
    Path("submissions.zip").write_bytes(as_zip({"a_41_900_hw.ipynb": worth(course, 3)}))
    Path("gradebook.csv").write_bytes(b"Student,ID,Section,Week 1 (1),Week 2 (2)\nAda,41,A,,")
    follow(block("--column"))
    assert list(sheet(course, "upload/gradebook.csv")[0].values())[3:] == ["", "3"]


@pytest.mark.slow
def test_the_own_lesson_can_be_assigned_graded_and_printed(tmp_path):
    require("nbgrader")
    for name, code in re.findall(
        r"`(course/lessons/.*?)`:\n\n```python\n(.*?)```", PAGES, re.DOTALL
    ):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(code, encoding="utf-8")
    follow(block("assign course 50"))
    course, lesson = tmp_path / "course", "50_middles"
    for part in ("source", "release"):
        hand_in(course, part, read(course, part, lesson), lesson=lesson)
    grade(course)
    assert [row["score"] for row in rows(course, lesson).values()] == ["0", "1"]
    follow(block("lessons quiz").replace("1 3", "50"))
    [papers] = course.glob("quiz/*/papers.html")
    assert papers.read_text(encoding="utf-8").count("halfway between") == 30


@pytest.mark.slow
def test_the_html_export_has_the_explorers_pictures():
    follow("lessons start my-lessons --no-launch\n" + block("nbconvert"))
    page = Path("my-lessons/01_distances.html").read_text(encoding="utf-8")
    assert page.count("data:image/") >= explorers_in_lesson_01() > 0


def explorers_in_lesson_01():
    source = (NOTEBOOKS / "source" / "01_distances.py").read_text(encoding="utf-8")
    return len(re.findall(r"^explore\.\w+\(", source, re.MULTILINE))


@pytest.mark.slow
def test_voila_serves_the_lesson_with_live_explorers():
    require("voila")
    start, voila = block("voila ").splitlines()
    follow(start)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    options = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}", "--Voila.port_retries=0"]
    command, log = [SCRIPTS / "voila", *shlex.split(voila)[1:], *options], Path("log")
    with log.open("wb") as file, subprocess.Popen(command, env=ACTIVATED, stderr=file) as server:
        try:
            wait_until(lambda: f":{port}".encode() in log.read_bytes() or server.poll() is not None)
            assert server.poll() is None, log.read_bytes()
            opener = build_opener(ProxyHandler({}))
            with opener.open(f"http://127.0.0.1:{port}", timeout=300) as response:
                page = response.read().decode()
        finally:
            server.terminate()
    assert page.count("application/vnd.jupyter.widget-view+json") >= explorers_in_lesson_01() > 0


def test_the_table_of_file_names_is_true():
    require("nbgrader")
    from lessons_lib.course.grading.exports import Entry
    from lessons_lib.course.grading.names import claims_of

    row = r"^\| (?:Canvas|Moodle|Blackboard|By hand) \| (`.*`) \| .* \| `(.*)` \|$"
    table = re.findall(row, PAGES, re.MULTILINE)
    assert len(table) == 4
    for paths, student in table:
        for path in re.findall("`(.*?)`", paths):
            assert claims_of([Entry(PurePosixPath(path), "")], [])[0].label == student
