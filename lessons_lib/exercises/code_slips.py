"""Slips that can spoil any exercise, recognised by reading the learner's code.

Each function gives back a sentence of advice, or "" if it sees no such slip.
"""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from IPython import get_ipython

from lessons_lib.exercises.answers import as_numbers
from lessons_lib.exercises.names import names_needed, names_set, parse
from lessons_lib.learner_code import POWER

TAKE_AN_AXIS = {"sum", "mean", "median", "std", "var", "min", "max", "argmin", "argmax", "norm"}


def slip_in_cell(exercise: str) -> str:
    """For a `^`, or a value left over from another cell, in the cell that made the answer."""
    shell = get_ipython()
    cell = _answer_cell(exercise, shell.user_ns.get("In", [])) if shell else None
    if shell is None or cell is None:
        return ""
    if _has_caret(cell):
        return POWER
    if name := _outside_value(cell, shell.user_ns):
        return f"Your cell uses `{name}`, which an earlier cell set. Is it this question's value?"
    return ""


def slip_in_function(function: Any, passes: Callable[[Any], bool]) -> str:
    """For a `^`, a value from outside the function, or a missing `axis`."""
    definition = _definition(function)
    if definition is None:
        return ""
    if _has_caret(definition):
        return POWER
    for call, axis in _axes_that_mend(definition, function.__globals__, passes):
        each = "column" if axis == 0 else "row"
        return f"`{call}` makes one number from the whole table. `axis={axis}` gives one a {each}."
    if name := _outside_value(definition, function.__globals__):
        return f"It uses `{name}` from elsewhere in the notebook. Did you mean an argument?"
    return ""


def _has_caret(code: ast.AST) -> bool:
    return any(isinstance(node, ast.BitXor) for node in ast.walk(code))


def _outside_value(code: ast.AST, notebook: Mapping[str, Any]) -> str | None:
    """The first of the notebook's numbers or arrays that this code reads but never sets."""
    for name in names_needed(code):
        if as_numbers(notebook.get(name)) is not None:
            return name
    return None


def _answer_cell(exercise: str, history: list[str]) -> ast.AST | None:
    """The latest cell to set the name that the running cell hands to `work.check`."""
    cells = map(parse, reversed(history))
    running = next(cells, ast.Module([], []))
    for node in ast.walk(running):
        match node:
            case ast.Call(args=[ast.Constant(value=name), answer]) if name == exercise:
                if not isinstance(answer, ast.Name):
                    return answer  # it was worked out in the check itself
                if answer.id in names_set(running):
                    return running
                return next((cell for cell in cells if answer.id in names_set(cell)), None)
    return None


def _definition(function: Any) -> ast.FunctionDef | None:
    try:
        source = inspect.getsource(function.__code__)
    except (AttributeError, OSError):  # it was not written in Python, or not in a cell or file
        return None
    match parse(textwrap.dedent(source)).body:
        case [ast.FunctionDef(decorator_list=[]) as definition]:
            return definition
    return None


def _axes_that_mend(
    definition: ast.FunctionDef,
    notebook: dict[str, Any],
    passes: Callable[[Any], bool],
) -> Iterator[tuple[str, int]]:
    """Try an `axis` in each call that lacks one, and yield those that make the function right."""
    nodes = list(ast.walk(definition))
    if any(isinstance(node, ast.While) for node in nodes):
        return  # once changed, the loop might never end
    for call in nodes:
        if not (isinstance(call, ast.Call) and getattr(call.func, "attr", "") in TAKE_AN_AXIS):
            continue
        as_written, keywords = ast.unparse(call), call.keywords
        if any(keyword.arg == "axis" for keyword in keywords):
            continue
        for axis in (1, 0):
            call.keywords = [*keywords, ast.keyword("axis", ast.Constant(axis))]
            mended, names = ast.unparse(definition), dict(notebook)
            call.keywords = keywords
            try:
                exec(mended, names)
            except Exception:  # a default argument can no longer be worked out
                return
            if passes(names[definition.name]):
                yield as_written, axis
