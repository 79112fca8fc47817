"""What holds for every lesson. Each lesson's own test file supplies its `ORACLES` and `WRONG` answers."""

import re
from importlib import import_module

import ipywidgets
import numpy as np
import pytest

from lessons_lib.catalog import NOTEBOOKS, lesson_names
from lessons_lib.course.build import WIDGET_VIEW, is_stale, read
from lessons_lib.course.editions import blank_edition, solved_edition
from lessons_lib.exercises import Workbook
from lessons_lib.exercises.checking import WorkOut, Write
from lessons_lib.exercises.workbook import SOLUTION
from tests.lessons.support import assert_shows, explorers_of, turn, visit_states

every_lesson = pytest.mark.parametrize("lesson", lesson_names())


def supplied(lesson):
    return import_module(f"tests.lessons.test_{lesson}")


def verdicts(solved, edition):
    """Run the lesson's first cell, then each exercise on its own, as `edition` has it."""
    code = [
        (cell, twin.source) for cell, twin in zip(solved.cells, edition.cells, strict=True) if cell.cell_type == "code"
    ]
    start = {}
    exec(code[0][1], start)
    for cell, source in code:
        role = cell.metadata.get("nbgrader", {})
        if role.get("solution"):
            names = dict(start)
        if role:
            exec(source, names)
    return {name: verdict.status for name, verdict in start["work"].verdicts.items()}


@every_lesson
def test_explorers_show_the_right_numbers_in_every_state(lesson):
    oracles = supplied(lesson).ORACLES
    assert set(oracles) == set(explorers_of(lesson))
    for make, oracle in oracles.items():
        explorer = make()
        for _ in visit_states(explorer):
            assert_shows(explorer, oracle(explorer))


@every_lesson
def test_every_slider_changes_the_picture_and_reset_restores_it(lesson):
    for make in explorers_of(lesson):
        explorer = make()
        explorer.refresh()
        start = explorer.sheet.pixels().copy()
        for label, control in explorer.controls.items():
            pictures = []
            for end in (0, 1):
                turn(control, end)
                pictures.append(explorer.sheet.pixels().copy())
            if isinstance(control, ipywidgets.SelectionSlider):
                assert any((picture != start).any() for picture in pictures), (make.__name__, label)
            explorer.reset()
            assert np.array_equal(explorer.sheet.pixels(), start), (make.__name__, label)


@every_lesson
def test_solutions_are_accepted_for_twenty_seeds(lesson):
    for seed in range(21):
        solved = solved_edition(lesson, seed)
        assert verdicts(solved, solved) == dict.fromkeys(Workbook(lesson).exercises, "right"), seed


@every_lesson
def test_blanks_are_not_attempted(lesson):
    solved = solved_edition(lesson)
    assert set(verdicts(solved, blank_edition(solved)).values()) == {"not attempted"}


@every_lesson
def test_plausible_wrong_answers_are_rejected(lesson):
    wrong, exercises = supplied(lesson).WRONG, Workbook(lesson).exercises
    assert wrong.keys() == exercises.keys()
    for name, exercise in exercises.items():
        assert len(wrong[name]) >= 2
        for answer, expected_words in wrong[name]:
            verdict = exercise.judge(answer)
            assert verdict.status == "wrong", (name, answer)
            assert expected_words in f"{verdict.mistake} {verdict.detail}", (name, verdict)


@every_lesson
def test_no_usual_mistake_and_no_constant_passes_for_any_seed(lesson):
    for seed in range(21):
        for name, exercise in Workbook(lesson, seed).exercises.items():
            answers = list(getattr(exercise, "mistakes", {}).values())
            if isinstance(exercise, Write):
                first = exercise.reference(*exercise.cases[0])
                answers = [lambda *_, first=first: first, *(answers if seed < 2 else [])]
            for answer in answers:
                assert exercise.judge(answer).status != "right", (name, seed)


@every_lesson
def test_another_seed_has_other_numeric_answers(lesson):
    terms = [Workbook(lesson, seed).exercises for seed in range(21)]
    for name, exercise in terms[0].items():
        if isinstance(exercise, WorkOut) and np.asarray(exercise.expected).dtype.kind != "U":
            reusable = [
                new[name].judge(old[name].expected).status == "right"
                for old in terms
                for new in terms
                if old is not new
            ]
            assert np.mean(reusable) < 0.05, name


@every_lesson
def test_the_source_holds_every_exercise_and_explorer(lesson):
    cells, names = solved_edition(lesson).cells, list(Workbook(lesson).exercises)
    text = "\n".join(cell.source for cell in cells)
    roles = [cell.metadata.nbgrader.grade_id for cell in cells if "nbgrader" in cell.metadata]
    assert len(names) >= (2 if lesson.startswith("00") else 4)
    assert roles == [role for name in names for role in (name, f"{name}-check")]
    assert re.findall(r"^### Exercise (\d+)", text, re.MULTILINE) == [str(n + 1) for n in range(len(names))]
    assert len(SOLUTION.findall(text)) == len(names)
    assert "work.summary()" in text
    assert all(f"explore.{make.__name__}(" in text for make in explorers_of(lesson))
    assert all((NOTEBOOKS / link).exists() for link in re.findall(r"\]\((?!http)([^)#]+)\)", text))


@every_lesson
def test_the_stored_notebook_is_a_finished_article(lesson):
    assert not is_stale(lesson, NOTEBOOKS), "run `lessons build`"
    notebook = read(NOTEBOOKS / f"{lesson}.ipynb")
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    bundles = [output.data for output in outputs if "data" in output]
    pictures = [bundle for bundle in bundles if "image/png" in bundle]
    assert "widgets" not in notebook.metadata
    assert not any("SOLUTION" in cell.source for cell in notebook.cells)
    assert not any(output.output_type == "error" or output.get("name") == "stderr" for output in outputs)
    assert not any(WIDGET_VIEW in bundle or "could not be drawn" in bundle["text/plain"] for bundle in bundles)
    assert len(pictures) >= len(explorers_of(lesson))
    assert all(re.search(r'<img src="[^"]+" alt="[^"]{30,}"', picture["text/html"]) for picture in pictures)
