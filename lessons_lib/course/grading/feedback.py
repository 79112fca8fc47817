"""What a student gets back: each question, answer, verdict, score and comment.

All that the student wrote is in code cells and raw cells, which nothing reads as markup.
"""

import re
from collections.abc import Iterator
from html import escape
from itertools import zip_longest

from nbformat import NotebookNode

from lessons_lib.course.grading.folder import Course
from lessons_lib.course.grading.keys import points_of, read_edition, role_of
from lessons_lib.course.grading.messages import FOR_THE_GRADER
from lessons_lib.course.grading.pages import page, prose
from lessons_lib.course.grading.results import Result
from lessons_lib.course.grading.running import MOST_CHARACTERS, errors_in

HIDDEN = re.compile(r"### BEGIN (HIDDEN TESTS)\n.*?### END \1\n?", re.DOTALL)
COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
STYLE = """
.code { background: #f3f4f6; padding: 0.6em 0.9em; border-radius: 4px }
.output { border-left: 4px solid #d9dde3; padding-left: 0.9em }
.raw { font: inherit }
"""


def feedback_cells(course: Course, result: Result, key: NotebookNode | None) -> list[NotebookNode]:
    cells = [_cell("markdown", f"# {result.lesson}")]
    cells.append(_cell("raw", f"{result.person.name}: {result.status}"))
    if result.work is None or result.score is None or key is None:
        return cells
    cells.insert(1, _cell("markdown", f"## Score: {result.score:g} / {result.max_score:g}"))
    graded = read_edition(course.graded(*result.work.place)).cells
    ours, points = {cell.source.strip() for cell in key.cells}, points_of(key)
    for cell, below in zip_longest(graded, graded[1:]):
        role, is_ours = role_of(cell) or "", cell.source.strip() in ours
        is_question = cell.cell_type == "markdown" and below is not None and role_of(below)
        if role or is_question or errors_in(cell) or (cell.source.strip() and not is_ours):
            cells.append(_copy(cell, is_ours))
        if score := result.scores.get(role):
            if role in points:
                mark = "Not marked yet" if score.awaits_marking else f"{score.earned:g}"
                cells.append(_cell("markdown", f"**{mark} / {points[role]:g}**"))
            if score.comment:
                cells.append(_cell("raw", f"Your instructor says: {score.comment}"))
    return cells


def feedback_page(lesson: str, cells: list[NotebookNode]) -> bytes:
    return page(lesson, "\n".join(part for cell in cells for part in _html(cell)), STYLE)


def _cell(kind: str, source: str) -> NotebookNode:
    return NotebookNode(cell_type=kind, source=source[:MOST_CHARACTERS], metadata={})


def _copy(cell: NotebookNode, is_ours: bool) -> NotebookNode:
    if cell.cell_type != "code":
        return _cell("markdown" if is_ours else "raw", cell.source)
    copy = _cell("code", HIDDEN.sub("", cell.source))
    outputs = [_inert(output) for output in cell.outputs]
    copy.update(execution_count=None, outputs=[output for output in outputs if output])
    return copy


def _inert(output: NotebookNode) -> NotebookNode | None:
    data = output.get("data", {})
    if FOR_THE_GRADER in data:
        return None
    text = output.get("text") or "\n".join(output.get("traceback", [])) or data.get("text/plain")
    shown = {kind: data[kind] for kind in ("image/png", "image/jpeg") if kind in data}
    shown["text/plain"] = COLOUR_CODE.sub("", str(text or ""))
    return NotebookNode(output_type="display_data", data=shown, metadata={})


def _html(cell: NotebookNode) -> Iterator[str]:
    if cell.cell_type == "markdown":
        yield prose(cell.source)
        return
    yield f'<pre class="{cell.cell_type}">{escape(cell.source)}</pre>'
    for output in cell.get("outputs", []):
        (kind, content), text = min(output.data.items()), escape(output.data["text/plain"])
        if kind.startswith("image/"):
            yield f'<img alt="{text}" src="data:{kind};base64,{escape(str(content))}">'
        elif text.strip():
            yield f'<pre class="output">{text}</pre>'
