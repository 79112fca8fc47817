"""Keys and hand-outs, and what a second `lessons assign` does to them."""

import shutil
import sys

import nbformat
import pytest

from lessons_lib.course.build import execute
from lessons_lib.course.cli import main
from lessons_lib.exercises import Workbook
from tests.grading import require
from tests.grading.support import LESSON, answered, as_bytes, cell, contents, hand_in, read

require("nbgrader")


@pytest.fixture
def assign(assigned):
    def run(course, *options):
        if not (course / "gradebook.db").exists():  # nbgrader takes seconds to make one
            course.mkdir(exist_ok=True)
            shutil.copy(assigned / "gradebook.db", course)
        main(["assign", str(course), "1", *map(str, options)])
        return course

    return run


def edit(course, part, change):
    notebook = read(course, part)
    change(notebook)
    nbformat.write(notebook, path := course / part / LESSON / f"{LESSON}.ipynb")
    return path


def reword(notebook):
    notebook.cells[0].source += "\n\nDue on Friday."


def seed_in(course, part="release"):
    return read(course, part).metadata.assignment.seed


def test_the_same_seed_gives_the_same_files_and_another_gives_other_questions(assign, tmp_path):
    first, second, third = (assign(tmp_path / name, "--seed", seed) for name, seed in [("a", 5), ("b", 5), ("c", 6)])
    for part in ("source", "release"):
        assert contents(first / part) == contents(second / part) != contents(third / part)
    for course, seed in [(first, 5), (third, 6)]:
        start = Workbook(LESSON, seed).given("taxi").a
        assert any(f"drives from `{start}`" in cell.source for cell in read(course, "release").cells)


def test_with_no_seed_the_numbers_are_new_and_then_stay(assign, tmp_path):
    before = contents(assign(tmp_path) / "release")
    assert seed_in(tmp_path) > 0
    assert contents(assign(tmp_path) / "release") == before
    (tmp_path / "source" / LESSON / f"{LESSON}.ipynb").unlink()
    assert contents(assign(tmp_path) / "release") == before


def test_run_all_succeeds_on_a_handout(assign, tmp_path):
    handout = read(assign(tmp_path), "release")
    execute(handout, tmp_path)
    shown = str([cell.get("outputs") for cell in handout.cells])
    assert "0 of 5 exercises done" in shown
    assert "image/png" in shown
    assert "work.solution" not in shown


def test_a_new_seed_replaces_a_key_that_was_only_run(assign, tmp_path):
    edit(assign(tmp_path, "--seed", 1), "source", lambda key: cell(key, "taxi").update(execution_count=3))
    assign(tmp_path, "--seed", 2)
    assert seed_in(tmp_path, "source") == seed_in(tmp_path) == 2


@pytest.mark.parametrize("change", [reword, lambda key: cell(key, "taxi-check").metadata.nbgrader.update(points=3)])
def test_an_edited_key_is_kept_and_makes_the_handout(assign, tmp_path, capsys, change):
    path = edit(assign(tmp_path, "--seed", 1), "source", change)
    before = path.read_bytes()
    key, handout = read(assign(tmp_path, "--seed", 2), "source"), read(tmp_path, "release")
    assert path.read_bytes() == before
    assert "Seed 2 was not used" in capsys.readouterr().out
    assert handout.cells[0].source == key.cells[0].source
    assert cell(handout, "taxi-check").metadata.nbgrader.points == cell(key, "taxi-check").metadata.nbgrader.points


@pytest.mark.parametrize("place", [f"ada/{LESSON}/{LESSON}.ipynb", "ada.ipynb"])
def test_a_new_seed_is_refused_once_work_is_in(assign, tmp_path, place):
    before = contents(assign(tmp_path, "--seed", 1) / "source")
    hand_in(tmp_path, "ada", answered(tmp_path)).rename(tmp_path / "submitted" / place)
    with pytest.raises(SystemExit, match=f"Students have handed in {LESSON}"):
        assign(tmp_path, "--seed", 2)
    assert contents(tmp_path / "source") == before


def test_an_edited_handout_is_never_lost(assign, tmp_path):
    path = edit(assign(tmp_path, "--seed", 1), "release", reword)
    edited = path.read_bytes()
    assign(tmp_path)
    assert path.read_bytes() == edited
    assign(tmp_path, "--seed", 2)
    assert seed_in(tmp_path) == 2
    assert list(contents(tmp_path / "kept").values()) == [edited]


def test_files_beside_the_key_are_handed_out_and_settings_are_kept(assign, tmp_path):
    (assign(tmp_path) / "source" / LESSON / "towns.csv").write_text("x,y")
    (settings := tmp_path / "nbgrader_config.py").write_text("c.Execute.timeout = 99")
    assert (assign(tmp_path) / "release" / LESSON / "towns.csv").read_text() == "x,y"
    assert settings.read_text() == "c.Execute.timeout = 99"


def test_a_broken_key_is_explained_and_never_handed_out(assign, tmp_path):
    before = contents(assign(tmp_path) / "release")
    path = edit(tmp_path, "source", lambda key: cell(key, "taxi").update(source="### BEGIN SOLUTION\nblocks = 3"))
    with pytest.raises(SystemExit, match="no end solution"):
        assign(tmp_path)
    path.write_bytes(as_bytes(read(tmp_path, "source"))[:500])
    with pytest.raises(SystemExit, match="is no longer a notebook"):
        assign(tmp_path)
    assert contents(tmp_path / "release") == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["assign", "99"], "There is no lesson '99'"),
        (["assign", "--seed", "-1"], "The seed must be"),
        (["grade"], "holds no assignment"),
        (["grade", "--timeout", "0"], "at least 1 second"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(tmp_path, arguments, words):
    with pytest.raises(SystemExit, match=words):
        main([arguments[0], str(tmp_path), *arguments[1:]])
    assert not contents(tmp_path)


@pytest.mark.parametrize("command", ["assign", "grade"])
def test_a_missing_extra_is_explained(tmp_path, monkeypatch, command):
    monkeypatch.setitem(sys.modules, "nbgrader", None)
    with pytest.raises(SystemExit, match=r"pip install .*\[instructor\]"):
        main([command, str(tmp_path)])
