"""The released learner's notebooks still run, and their right answers are still right."""

import ast
from functools import cache

import numpy as np
import pytest

from lessons_lib.exercises import Workbook
from tests.format_1.released import ANSWERS, LESSONS, SOLUTIONS, blank_notebook, solved_notebook

every_lesson = pytest.mark.parametrize("lesson", LESSONS)


def run(notebook):
    """Run each code cell, and draw each explorer that ends one. Give back the names defined."""
    names = {}
    for cell in notebook.cells:
        statements = ast.parse(cell.source).body if cell.cell_type == "code" else []
        last = statements.pop() if statements and isinstance(statements[-1], ast.Expr) else None
        exec(compile(ast.Module(statements, []), cell.id, "exec"), names)
        value = eval(ast.unparse(last), names) if last else None
        if hasattr(value, "readout"):
            value.refresh()
            assert value.error is None, cell.source
    return names


@every_lesson
@pytest.mark.parametrize(
    ("edition", "status"),
    [(blank_notebook, "not attempted"), (solved_notebook, "right")],
)
def test_the_notebook_runs(lesson, edition, status, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    verdicts = run(edition(lesson))["work"].verdicts
    assert {verdicts[name].status for name in SOLUTIONS[lesson]} == {status}


@every_lesson
def test_each_seed_keeps_its_numbers_and_its_right_answers(lesson):
    workbook = cache(lambda seed: Workbook(lesson, seed))
    questions = [question for question in ANSWERS if question["lesson"] == lesson]
    assert questions
    for question in questions:
        work, name = workbook(question["seed"]), question["exercise"]
        for key, released in question["given"].items():
            today = np.ravel(getattr(work.given(name), key)).tolist()
            assert today == pytest.approx(np.ravel(released).tolist()), (name, key)
        if name != "lucky":  # its split is now stratified, so a released key for it is refused
            assert work.exercises[name].judge(question["answer"]).status == "right", question


@every_lesson
def test_each_exercise_still_has_a_hint_and_a_solution(lesson, capsys):
    work = Workbook(lesson)
    for name in SOLUTIONS[lesson]:
        for show in (work.hint, work.solution):
            show(name)
            assert capsys.readouterr().out, name
