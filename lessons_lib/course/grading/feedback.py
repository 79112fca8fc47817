"""The page that a student gets back: nbgrader's, with nothing of the student's in it that a browser would run."""

import copy
from functools import cache
from html import escape
from itertools import zip_longest

from nbconvert.exporters import HTMLExporter
from nbconvert.preprocessors import CSSHTMLHeaderPreprocessor
from nbformat import NotebookNode, v4
from nbgrader.converters import GenerateFeedback
from nbgrader.preprocessors import GetGrades
from nbgrader.utils import has_failed
from traitlets.config import Config

from lessons_lib.course.grading.folder import Course, write
from lessons_lib.course.grading.gradebook import resources_for
from lessons_lib.course.grading.keys import HIDDEN_TEST, role_of, seed_of
from lessons_lib.course.grading.submissions import Submission

INERT = ("text/plain", "image/png", "image/jpeg")


def write_feedback(course: Course, work: Submission, graded: NotebookNode, handout: NotebookNode, status: str) -> None:
    page, ours = copy.deepcopy(graded), {cell.source for cell in handout.cells}
    page.cells = [cell for cell, below in zip_longest(page.cells, page.cells[1:]) if _matters(cell, below, ours)]
    for cell in page.cells:
        cell.source = cell.source.replace(HIDDEN_TEST.format(lesson=work.lesson, seed=seed_of(handout)), "")
        if cell.cell_type != "code" and cell.source not in ours:
            cell.source = _as_text(cell.source)
        for output in cell.get("outputs", []):
            if "data" in output:
                output.update(data={kind: output.data[kind] for kind in INERT if kind in output.data}, metadata={})
    page.cells.insert(0, v4.new_markdown_cell(_as_text(f"{work.student}: {status}")))
    html, _ = _exporter().from_notebook_node(page, resources_for(course, work.lesson, work.student))
    _write(course, work, html)


def write_refusal(course: Course, work: Submission, status: str) -> None:
    """The page for work that could not be graded."""
    heading = f'<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>{work.lesson}</title>'
    _write(course, work, f"{heading}<h1>{work.lesson}</h1>{_as_text(f'{work.student}: {status}')}</html>")


def _matters(cell: NotebookNode, below: NotebookNode | None, ours: set[str]) -> bool:
    """The page has the questions, the answers, the checks and the student's own cells, but not the whole lesson."""
    is_question = cell.cell_type == "markdown" and below is not None and role_of(below)
    return bool(is_question or role_of(cell) or cell.source not in ours or has_failed(cell))


def _as_text(text: str) -> str:
    """One line of HTML, which Markdown leaves alone."""
    body = "<br>".join(escape(text).splitlines()).replace("$", "&#36;")
    return f'<div class="tex2jax_ignore" style="white-space:pre-wrap">{body}</div>'


def _write(course: Course, work: Submission, html: str) -> None:
    write(course.feedback(work.student, work.lesson), html.encode(errors="replace"))


@cache  # compiling the template takes longer than filling it in
def _exporter() -> HTMLExporter:
    settings = GenerateFeedback(config=Config()).config
    return HTMLExporter(config=settings, preprocessors=[GetGrades, CSSHTMLHeaderPreprocessor])
