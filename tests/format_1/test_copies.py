"""A learner's folder made by the release is brought up to date, and none of their work is lost."""

import json
import os
import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from lessons_lib.catalog import NOTEBOOKS
from lessons_lib.course import copies
from lessons_lib.course.cli import main
from lessons_lib.course.editions import record_of_cells
from tests.format_1.released import FOLDER, LESSONS, SOLUTIONS, blank_notebook, solved_notebook
from tests.format_1.test_notebooks import run

LESSON = "01_distances"


def publish(package, notebook, lesson=LESSON):
    notebook.metadata.update(record_of_cells(notebook))
    nbformat.write(notebook, package / f"{lesson}.ipynb")


def rewritten(edition):
    """Lesson 01 with other prose, no worked cells, and a new name for one answer."""
    notebook = blank_notebook(LESSON)
    opening = notebook.cells[1]
    notebook.cells = [
        cell
        for cell in notebook.cells
        if cell is opening or cell.cell_type == "markdown" or not cell.id.startswith("cell-")
    ]
    for cell in notebook.cells:
        cell.source = cell.source.replace("blocks", "ride_length")
        if cell.cell_type == "markdown":
            cell.source = f"Edition {edition}. {cell.source}"
    return notebook


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A package that has a newer edition of lesson 01 and of the sheet."""
    package = tmp_path / "package"
    package.mkdir()
    publish(package, rewritten(2))
    (package / "formulas.md").write_text("# A longer sheet\n")
    monkeypatch.setattr(copies, "NOTEBOOKS", package)
    return package


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(tmp_path))  # where no server is listed
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my-lessons").mkdir()
    return tmp_path / "my-lessons"


def save(notebook, folder, name=LESSON):
    nbformat.write(notebook, folder / f"{name}.ipynb")
    return folder / f"{name}.ipynb"


def read(folder, name):
    notebook = nbformat.read(folder / f"{name}.ipynb", as_version=4)
    nbformat.validate(notebook)
    return notebook


def place_of(notebook, cell_id):
    return [cell.id for cell in notebook.cells].index(cell_id)


def test_a_copy_that_was_only_run_is_replaced(package, folder):
    notebook = blank_notebook(LESSON)
    notebook.cells[1].outputs = [new_output("stream", text="ran")]
    notebook.cells.append(new_code_cell(""))
    notebook.metadata.widgets = {"state": {}}
    path = save(notebook, folder)
    shutil.copy(FOLDER / "formulas.md", folder)
    main(["start", "--no-launch"])
    assert path.read_bytes() == (package / path.name).read_bytes()
    assert (folder / "formulas.md").read_text() == "# A longer sheet\n"
    (package / "formulas.md").write_text("# Longer still\n")
    main(["start", "--no-launch"])
    assert (folder / "formulas.md").read_text() == "# Longer still\n"


def test_a_copy_that_may_be_open_is_not_replaced(package, folder, capsys):
    path = save(blank_notebook(LESSON), folder)
    before = path.read_bytes()
    server = {"pid": os.getpid(), "root_dir": str(folder.parent)}
    (folder.parent / "jpserver-1.json").write_text(json.dumps(server))
    main(["start", "--no-launch"])
    assert path.read_bytes() == before
    assert "may be open" in capsys.readouterr().out


def test_an_edited_copy_is_left_and_update_carries_everything_over(package, folder, capsys):
    notebook = solved_notebook(LESSON)
    cells = notebook.cells
    cells[1].source += "\nimport math"
    cells[2].source += " (My note in the prose.)"
    cells[place_of(notebook, "taxi")].source = "blocks = math.fsum(legs)"
    cells[place_of(notebook, "taxi-check")].outputs = [
        new_output("display_data", {"text/plain": "✔ Right"}),
    ]
    far_above = new_code_cell("trip = work.given('taxi')\nlegs = abs(np.subtract(trip.a, trip.b))")
    photo = new_markdown_cell("![](attachment:a.png)", attachments={"a.png": {"image/png": "AA=="}})
    cells[4:4] = [far_above, photo]
    cells.insert(place_of(notebook, "king"), new_markdown_cell("Remember the signs."))
    cells[place_of(notebook, "songs")].id = "cut-and-pasted"
    cells.append(new_code_cell("print('my experiment')"))
    path = save(notebook, folder)
    before = path.read_bytes()
    (folder / "formulas.md").write_text("my notes")

    main(["start", "--no-launch"])
    assert 'lessons update "my-lessons"' in capsys.readouterr().out
    for edition in (2, 3):
        publish(package, rewritten(edition))
        main(["update", "my-lessons"])
        new = read(folder, f"{LESSON}_v{edition}")
        sources = [cell.source for cell in new.cells]
        originals = {cell.source for cell in blank_notebook(LESSON).cells}
        written = [cell.source for cell in cells if cell.source not in originals]
        assert [sources.count(source) for source in written] == [1] * len(written)
        assert new.cells[sources.index(photo.source)].attachments == photo.attachments
        assert sources[0].startswith(f"Edition {edition}.")
        assert sources[place_of(new, "king") - 1] == "Remember the signs."
        assert sum("earlier edition" in source for source in sources) == 1
        assert {verdict.status for verdict in run(new)["work"].verdicts.values()} == {"right"}

    assert path.read_bytes() == before
    assert (folder / "formulas.md").read_text() == "my notes"
    assert (folder / "formulas_v2.md").exists()
    capsys.readouterr()
    main(["update"])
    main(["start", "--no-launch"])
    said = capsys.readouterr().out
    assert "up to date" in said and "newer edition" not in said
    assert f"{LESSON}_v3  1 of 5 exercises right, 4 not checked  <- last worked on" in said


def test_an_answer_brings_the_old_lessons_cells_that_it_reads(package, folder):
    notebook = blank_notebook(LESSON)
    notebook.cells[place_of(notebook, "taxi")].source = "blocks = np.sum(gaps)"
    save(notebook, folder)
    main(["update"])
    assert run(read(folder, f"{LESSON}_v2"))["blocks"] == 7


@pytest.mark.parametrize("lesson", LESSONS)
def test_released_solutions_are_right_in_todays_edition(lesson, folder):
    notebook = solved_notebook(lesson)
    notebook.metadata.built_from += " and older than today's"
    save(notebook, folder, lesson)
    main(["update"])
    new = read(folder, f"{lesson}_v2")
    assert new.cells[0].source == read(NOTEBOOKS, lesson).cells[0].source
    verdicts = run(new)["work"].verdicts
    assert {verdicts[name].status for name in SOLUTIONS[lesson]} == {"right"}
