"""Runs a lesson's cells in this process, from a fresh set of names, as a learner might."""

import ast
import copy
import inspect
import linecache
import re
from itertools import count
from typing import NamedTuple

from nbformat.v4 import new_code_cell

from lessons_lib.course.editions import fill_placeholders
from lessons_lib.exercises import Workbook

RUNS = count()


class Add(NamedTuple):
    """The prose that `says` these words tells the learner to run `code` in a new cell."""

    says: str
    code: str


class Edit(NamedTuple):
    """The prose that `says` these words tells the learner to change `old` to `new` in a cell."""

    says: str
    old: str
    new: str


def run_cell(source, names):
    """Run one cell, and give back the value of its last line, as a notebook would show it."""
    file = f"<cell {next(RUNS)}>"
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    statements = ast.parse(source).body
    last = statements.pop() if statements and isinstance(statements[-1], ast.Expr) else None
    exec(compile(ast.Module(statements, []), file, "exec"), names)
    return eval(compile(ast.Expression(last.value), file, "eval"), names) if last else None


def run_lesson(notebook, forget=False):
    """Run from the top, and give back what each code cell printed and showed.

    With `forget`, every value is forgotten after each exercise's check.
    """
    screens = {}
    names = {"print": lambda *values, **_: screen.append(" ".join(map(str, values)))}
    for cell in notebook.cells:
        if cell.cell_type != "code":
            continue
        screen = screens[cell.id] = []
        try:
            screen.append(on_screen(run_cell(cell.source, names)))
        except Exception as error:
            raise AssertionError(f"{error!r} in this cell:\n{cell.source}") from error
        if forget and cell.id.endswith("-check"):
            forget_values(names)
    return screens


def on_screen(value):
    if not hasattr(value, "readout"):
        return re.sub(r" at 0x\w+", "", repr(value))
    value.refresh()
    assert value.error is None, value.error
    return repr(value.readout)


def forget_values(names):
    """Keep only the modules, the functions and classes, and the workbook."""
    for name, value in list(names.items()):
        is_tool = inspect.ismodule(value) or callable(value) or isinstance(value, Workbook)
        if not is_tool and not name.startswith("__"):
            del names[name]


def places_with(words, kind, notebook):
    cells = enumerate(notebook.cells)
    return [place for place, cell in cells if cell.cell_type == kind and words in cell.source]


def place_of(notebook, words):
    places = places_with(words, "markdown", notebook)
    assert len(places) == 1, f"{len(places)} cells of prose say {words!r}"
    return places[0]


def follow(instructions, notebook, work):
    """The notebook as it is once a learner has carried out each instruction, in order."""
    notebook = copy.deepcopy(notebook)
    for instruction in instructions:
        place = place_of(notebook, instruction.says)
        if isinstance(instruction, Add):
            code = fill_placeholders(instruction.code, work)
            notebook.cells.insert(place + 1, new_code_cell(code))
            continue
        matching = places_with(instruction.old, "code", notebook)
        assert matching, f"no cell has {instruction.old!r}"
        cell = notebook.cells[min(matching, key=lambda at: (abs(at - place), at < place))]
        cell.source = cell.source.replace(instruction.old, fill_placeholders(instruction.new, work))
    return notebook


def answers(solved, edition):
    """Run the lesson's first cell, then each answer cell on its own, as `edition` has it.

    Yield each exercise's name, the names that its cell defined, and the source of its check.
    """
    sources = {cell.id: cell.source for cell in edition.cells}
    start = {}
    run_cell(next(cell.source for cell in solved.cells if cell.cell_type == "code"), start)
    for name in start["work"].exercises:
        names = dict(start)
        run_cell(sources[name], names)
        yield name, names, sources[f"{name}-check"]


def verdicts(solved, edition):
    statuses = {}
    for name, names, check in answers(solved, edition):
        run_cell(check, names)
        statuses[name] = names["work"].verdicts[name].status
    return statuses
