"""Runs in the student's kernel, so that an accident outside an answer does not cost the answer."""

import ast
from typing import Any

from IPython import get_ipython

from lessons_lib.course.grading.messages import tell_grader

HEADROOM = 2**29  # bytes that a cell must leave for the others


def install() -> None:
    shell = get_ipython()
    shell.ast_transformers.append(_CarryOn())
    shell.events.register("post_run_cell", _check_memory)


class Forgiven:
    """A line that may fail without stopping its cell."""

    def __init__(self, line: str) -> None:
        self.line = line

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: Any, error: BaseException | None, traceback: Any) -> bool:
        if isinstance(error, Exception):
            tell_grader("note", f"skipped `{self.line:.80}` ({kind.__name__})")
        return isinstance(error, Exception)


class _CarryOn(ast.NodeTransformer):
    """Imports and line magics that work on the student's computer may not work on this one."""

    def visit_Module(self, cell: ast.Module) -> ast.Module:
        cell.body = [_forgiven(statement) for statement in cell.body]
        return cell


def _forgiven(statement: ast.stmt) -> ast.stmt:
    match statement:
        case ast.ImportFrom(module="__future__"):
            return statement
        case ast.Import() | ast.ImportFrom():
            line = ast.unparse(statement)
        case ast.Expr(
            ast.Call(ast.Attribute(attr="run_line_magic"), [ast.Constant(name), ast.Constant(rest)])
        ):
            line = f"%{name!s} {rest!s}".strip()
        case _:
            return statement
    guard = f"with __import__('sys').modules[{__name__!r}].Forgiven({line!r}): pass"
    [block] = ast.parse(guard).body
    assert isinstance(block, ast.With)
    block.body = [statement]
    return block


def _check_memory(outcome: Any) -> None:
    try:
        bytes(HEADROOM)  # reserved, but never touched
    except MemoryError:
        tell_grader("memory", "")
