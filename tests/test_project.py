"""The project's own files agree with each other, and the examples in its docs run."""

import re
import sys
import tomllib
from types import SimpleNamespace

import pytest
import yaml

from lessons_lib import catalog, data, metrics, models
from lessons_lib.course.editions import blank_edition, solved_edition
from tests.lessons.running import verdicts
from tests.lessons.support import assert_shows, put

ROOT = catalog.NOTEBOOKS.parent
PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md"), *(ROOT / "notebooks").glob("*.md")]


def text(name):
    return (ROOT / name).read_text(encoding="utf-8")


def authoring_examples():
    return re.findall(r"```python\n(.*?)```", text("docs/authoring.md"), re.DOTALL)


def test_environment_yml_asks_for_nothing_but_what_pyproject_declares():
    project = tomllib.loads(text("pyproject.toml"))["project"]
    *conda, pip = yaml.safe_load(text("environment.yml"))["dependencies"]
    declared = {
        f"python{project['requires-python']}",
        "pip",
        *project["dependencies"],
        *project["optional-dependencies"]["test"],
    }
    assert {entry.replace("matplotlib-base", "matplotlib") for entry in conda} <= declared
    assert pip == {"pip": ["-r requirements.txt"]}
    assert [line for line in text("requirements.txt").splitlines() if not line.startswith("#")] == ["-e .[test]"]


def test_ci_runs_the_readmes_test_command():
    [command] = [line for line in text("README.md").splitlines() if ".venv/bin/pytest" in line and "venv .venv" in line]
    assert command in text(".ci/run")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_public_name_is_documented():
    reference = text("docs/library.md") + text("docs/tables.md")
    assert [
        name
        for package in (metrics, models, data)
        for name in package.__all__
        if not re.search(rf"\b{name}\b", reference)
    ] == []


def test_the_authoring_pages_explorer_works():
    names = {}
    exec(authoring_examples()[0], names)
    assert_shows(put(names["between"](), {"share": 0.5}), {"Walked": 5})


def test_the_authoring_pages_exercise_and_lesson_work(tmp_path, monkeypatch):
    _, exercise, lesson = authoring_examples()
    names = {}
    exec(exercise, names)
    monkeypatch.setitem(sys.modules, "lessons_lib.exercises.midpoints", SimpleNamespace(**names))
    monkeypatch.setattr(catalog, "NOTEBOOKS", tmp_path)
    (tmp_path / "source").mkdir()
    (tmp_path / "source/12_midpoints.py").write_text(lesson, encoding="utf-8")
    solved = solved_edition("12_midpoints", seed=3)
    assert re.search(r"halfway between \d+ and \d+\?", solved.cells[1].source)
    assert verdicts(solved, solved) == {"halfway": "right"}
    assert verdicts(solved, blank_edition(solved)) == {"halfway": "not attempted"}
