"""The page that a student gets back: nbgrader's, with nothing of the student's in it that a browser would run."""

import copy
from functools import cache
from html import escape

from nbconvert.exporters import HTMLExporter
from nbconvert.preprocessors import CSSHTMLHeaderPreprocessor
from nbformat import NotebookNode, v4
from nbgrader.converters import GenerateFeedback
from nbgrader.preprocessors import GetGrades
from traitlets.config import Config

from lessons_lib.course.folder import Course, write
from lessons_lib.course.submissions import Submission

INERT = ("text/plain", "image/png", "image/jpeg")


def write_feedback(course: Course, work: Submission, graded: NotebookNode, handout: NotebookNode, status: str) -> None:
    page, ours = copy.deepcopy(graded), {cell.source for cell in handout.cells}
    for cell in page.cells:
        if cell.cell_type != "code" and cell.source not in ours:
            cell.source = _as_text(cell.source)
        for output in cell.get("outputs", []):
            if "data" in output:
                output.update(data={kind: output.data[kind] for kind in INERT if kind in output.data}, metadata={})
    page.cells.insert(0, v4.new_markdown_cell(_as_text(f"{work.student}: {status}")))
    html, _ = _exporter().from_notebook_node(page, course.resources(work.lesson, work.student))
    _write(course, work, html)


def write_refusal(course: Course, work: Submission, status: str) -> None:
    """The page for work that could not be graded."""
    heading = f'<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>{work.lesson}</title>'
    _write(course, work, f"{heading}<h1>{work.lesson}</h1>{_as_text(f'{work.student}: {status}')}</html>")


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
