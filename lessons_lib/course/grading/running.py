"""Runs one notebook, and carries on past an endless loop, a crash or a lack of memory."""

import ast
import copy
import json
import logging
import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode, v4

from lessons_lib.course.grading.kernel import Kernels
from lessons_lib.course.grading.messages import FOR_THE_GRADER, messages_in

LOOP, CRASH, NO_MEMORY = "endless loop (timeout)", "kernel crashed", "memory used up"
MOST_OUTPUTS, MOST_CHARACTERS = 200, 20_000  # in one cell, and in one text
LARGEST_PICTURE, LARGEST_TOTAL = 1_000_000, 3_000_000  # characters
TIME_TO_START = 300  # seconds
CUT_SHORT = "\n[The output was cut short.]"
ALLOWANCES = "__import__('importlib').import_module('lessons_lib.course.grading.allowances')"
SHOWN = ("text/plain", "image/png", "image/jpeg", FOR_THE_GRADER)


class Job(NamedTuple):
    notebook: NotebookNode
    start: str  # the hand-out's first code cell, which every exercise needs
    files: Mapping[Path, Path]  # to copy beside it
    timeout: int | None  # seconds for one cell


class _OutOfMemory(Exception):
    pass


def run(job: Job, scratch: Path, confined: bool) -> tuple[NotebookNode, dict[int, str]]:
    """The notebook with its outputs, and what stopped each cell that was stopped.

    When a cell takes its kernel with it, the notebook starts again without that cell.
    """
    fatal: dict[int, str] = {}
    while True:
        trial = copy.deepcopy(job.notebook)
        for position, cell in enumerate(trial.cells):
            if cell.cell_type == "code":
                cell.source = "" if position in fatal else _without_explorer(cell)
        # A failed line of the student's must not take `work` or `np` away, so these come first.
        trial.cells.insert(0, v4.new_code_cell(f"{ALLOWANCES}.install()\n{job.start}"))
        runner = _Runner(trial, job.timeout)
        try:
            runner.run_beside(job.files, scratch, confined)
            break
        except (CellTimeoutError, DeadKernelError, _OutOfMemory) as error:
            if runner.position < 0 or runner.position in fatal:
                raise
            causes = {CellTimeoutError: LOOP, DeadKernelError: CRASH, _OutOfMemory: NO_MEMORY}
            fatal[runner.position] = causes[type(error)]

    notebook = job.notebook
    for position, (cell, ran) in enumerate(zip(notebook.cells, trial.cells[1:], strict=True)):
        cell.update(ran | {"source": cell.source, "metadata": cell.metadata})
        if position in runner.interrupted:
            fatal[position] = LOOP
        if cause := fatal.get(position):
            cell.outputs = [_error("Stopped", cause, [f"Stopped: {cause}"])]
    return notebook, fatal


class _Runner(NotebookClient):
    def __init__(self, notebook: NotebookNode, timeout: int | None) -> None:
        super().__init__(notebook, log=logging.Logger("unheard", logging.FATAL))
        # The first cell is ours, and loading libraries can be slow.
        self.timeout_func = lambda cell: TIME_TO_START if cell is notebook.cells[0] else timeout
        self.interrupt_on_timeout = self.allow_errors = True
        self.error_on_timeout = {"ename": CellTimeoutError.__name__, "evalue": "", "traceback": []}
        self.iopub_timeout = 10  # also how long a cell has to obey an interrupt
        self.raise_on_iopub_timeout, self.shutdown_kernel = True, "immediate"
        self.record_timing = self.store_widget_state = False
        self.extra_arguments = [
            "--IPKernelApp.log_level=ERROR",
            "--HistoryManager.enabled=False",
        ]
        self.on_cell_start, self.on_cell_executed = self._note_position, self._note_ending
        self.position, self.shown = -1, 0  # the position leaves out the cell that `run` adds
        self.interrupted: set[int] = set()

    def run_beside(self, files: Mapping[Path, Path], scratch: Path, confined: bool) -> None:
        with TemporaryDirectory(dir=scratch, ignore_cleanup_errors=True) as private:
            (folder := Path(private, "work")).mkdir()
            for place, original in files.items():
                (folder / place).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(original, folder / place)
            self.km = Kernels(Path(private), confined)
            self.execute(cwd=str(folder), cleanup_kc=True)

    def _note_position(self, cell: NotebookNode, cell_index: int) -> None:
        self.position = cell_index - 1

    def _note_ending(self, cell: NotebookNode, cell_index: int, execute_reply: Any) -> None:
        reply = execute_reply["content"]
        if any(request["source"] == "ask_exit" for request in reply.get("payload", [])):
            raise DeadKernelError("exit()")  # it would die a moment later, in an innocent cell
        if messages_in(cell, "memory"):
            raise _OutOfMemory
        if reply.get("ename") == CellTimeoutError.__name__:
            self.interrupted.add(self.position)
        elif reply["status"] != "ok" and not errors_in(cell):  # a check must fail all the same
            cell.outputs.append(_error(reply.get("ename", "Error"), "", ["The cell failed."]))

    def process_message(self, msg: dict[str, Any], cell: NotebookNode, cell_index: int) -> Any:
        """No cell may fill the grader's memory, or the feedback page."""
        kind, content = msg["msg_type"], msg["content"]
        is_full = self.shown > LARGEST_TOTAL
        if kind.startswith("comm") or kind == "update_display_data":
            return None
        if kind in ("stream", "display_data") and len(cell.outputs) >= MOST_OUTPUTS:
            return None
        if kind == "stream":
            content["text"] = _cut(content["text"], 200 if is_full else MOST_CHARACTERS)
        elif kind == "error":
            content["evalue"] = _cut(content["evalue"], 1000)
            content["traceback"] = [_cut("\n".join(content["traceback"]), MOST_CHARACTERS)]
        elif kind in ("display_data", "execute_result"):
            content.update(data=_within_limits(content["data"], is_full), metadata={})
        else:
            return super().process_message(msg, cell, cell_index)
        self.shown += len(json.dumps(content))
        return super().process_message(msg, cell, cell_index)


def errors_in(cell: NotebookNode) -> list[NotebookNode]:
    return [output for output in cell.get("outputs", []) if output.output_type == "error"]


def _error(name: str, message: str, traceback: list[str]) -> NotebookNode:
    return v4.new_output("error", ename=name, evalue=message, traceback=traceback)


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most] + CUT_SHORT


def _within_limits(data: dict[str, Any], is_full: bool) -> dict[str, Any]:
    """Only forms that a browser would not run, so that nbgrader's pages are safe too."""
    largest = 1000 if is_full else LARGEST_PICTURE
    forms = {form: data[form] for form in SHOWN if form in data}
    kept = {form: value for form, value in forms.items() if len(str(value)) <= largest}
    text = _cut(str(data.get("text/plain", "")), min(largest, MOST_CHARACTERS))
    lost_a_picture = forms.keys() - kept.keys() - {"text/plain"}
    return kept | {"text/plain": text + CUT_SHORT if lost_a_picture else text}


def _without_explorer(cell: NotebookNode) -> str:
    """A cell's code, less a closing `explore.something(...)`, which would only draw."""
    if "nbgrader" in cell.metadata or "explore." not in cell.source:
        return cell.source
    try:
        statements = ast.parse(cell.source).body
    except (SyntaxError, ValueError):  # IPython's magics are not Python
        return cell.source
    match statements:
        case [*_, ast.Expr(ast.Call(ast.Attribute(ast.Name("explore"))), col_offset=0) as last]:
            return "\n".join(cell.source.split("\n")[: last.lineno - 1])
    return cell.source
