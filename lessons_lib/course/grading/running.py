"""Runs a submission with nbgrader, and carries on past an endless loop or a crash."""

import ast
import copy
import logging
import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode, v4
from nbgrader.preprocessors import Execute
from traitlets.config import Config

from lessons_lib.course.grading.kernel import Kernels
from lessons_lib.course.grading.keys import role_of
from lessons_lib.course.grading.submissions import WORKBOOK

LOOP, CRASH = "endless loop (timeout)", "kernel crashed"
MOST_OUTPUTS, MOST_CHARACTERS = 200, 20_000


def run(notebook: NotebookNode, start: str, files: Mapping[Path, Path], settings: Config, scratch: Path) -> list[str]:
    """Fill in the outputs, working beside copies of `files`, and say which cells looped or crashed.

    When a cell takes its kernel with it, the notebook starts again without that cell. Every exercise needs the
    one that makes the workbook, so the hand-out's `start` stands in for that.
    """
    fatal: dict[int, str] = {}
    while True:
        trial, runner = copy.deepcopy(notebook), _Runner(config=settings, log=logging.Logger("unheard", logging.FATAL))
        for position, cell in enumerate(trial.cells):
            if position in fatal:
                cell.source = start if WORKBOOK.search(cell.source) else ""
            elif cell.cell_type == "code":
                cell.source = _without_explorer(cell)
        try:
            runner.run_beside(files, trial, scratch)
            break
        except (CellTimeoutError, DeadKernelError) as error:
            if runner.position is None or runner.position in fatal:
                raise
            fatal[runner.position] = LOOP if isinstance(error, CellTimeoutError) else CRASH

    notes = []
    for position, (cell, ran) in enumerate(zip(notebook.cells, trial.cells, strict=True)):
        cell.update(ran | {"source": cell.source, "metadata": cell.metadata})
        looped = any(output.get("ename") == "CellTimeoutError" for output in cell.get("outputs", []))
        if trouble := fatal.get(position, LOOP if looped else ""):
            cell.outputs = [v4.new_output("error", ename="Stopped", evalue=trouble, traceback=[f"Stopped: {trouble}"])]
            notes.append(f"{trouble} in cell {role_of(cell) or position + 1}")
    return notes


class _Runner(Execute):
    position: int | None = None

    def run_beside(self, files: Mapping[Path, Path], notebook: NotebookNode, scratch: Path) -> None:
        self.shutdown_kernel, self.record_timing, self.store_widget_state = "immediate", False, False
        self.extra_arguments.append("--IPKernelApp.log_level=ERROR")
        self.iopub_timeout = 10  # also how long a cell has to obey an interrupt
        with TemporaryDirectory(dir=scratch, ignore_cleanup_errors=True) as private:
            (folder := Path(private, "work")).mkdir()
            for place, original in files.items():
                (folder / place).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(original, folder / place)
            try:
                self.preprocess(notebook, {"metadata": {"path": str(folder)}}, Kernels(Path(private)))
            finally:
                if self.km:
                    self._cleanup_kernel()

    def preprocess_cell(self, cell: NotebookNode, resources: Any, index: int) -> Any:
        self.position = index
        return super().preprocess_cell(cell, resources, index)

    def on_cell_executed(self, **event: Any) -> None:
        super().on_cell_executed(**event)
        if any(request["source"] == "ask_exit" for request in event["execute_reply"]["content"].get("payload", [])):
            raise DeadKernelError("exit()")  # it would die a moment later, during an innocent cell

    def process_message(self, msg: dict[str, Any], cell: NotebookNode, cell_index: int) -> Any:
        """A loop that prints must not fill the memory."""
        if msg["msg_type"] in ("stream", "display_data") and len(cell.outputs) >= MOST_OUTPUTS:
            return None
        if msg["msg_type"] == "stream":
            msg["content"]["text"] = msg["content"]["text"][:MOST_CHARACTERS]
        return super().process_message(msg, cell, cell_index)


def _without_explorer(cell: NotebookNode) -> str:
    """A cell's code, less a closing `explore.something(...)`, which would only draw."""
    if role_of(cell) or "explore." not in cell.source:
        return cell.source
    try:
        statements = ast.parse(cell.source).body
    except (SyntaxError, ValueError):  # IPython's magics are not Python
        return cell.source
    match statements:
        case [*_, ast.Expr(ast.Call(ast.Attribute(ast.Name("explore"))), col_offset=0) as last]:
            return "\n".join(cell.source.split("\n")[: last.lineno - 1])
    return cell.source
