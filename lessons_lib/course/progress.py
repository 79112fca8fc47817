"""How far a learner has got, read from their saved notebooks."""

from pathlib import Path
from typing import NamedTuple

from lessons_lib.catalog import NOTEBOOKS, lesson_names
from lessons_lib.course.copies import is_edited, read_notebook, versions
from lessons_lib.exercises.saved import saved_statuses


class Progress(NamedTuple):
    path: Path
    last_saved: float | None  # `None` until the learner has run or edited it
    statuses: list[str | None]

    def describe(self) -> str:
        if self.last_saved is None:
            return "not started"
        words = f"{self.statuses.count('right')} of {len(self.statuses)} exercises right"
        if unchecked := self.statuses.count(None):
            words += f", {unchecked} not checked"
        return words


def progress_in(folder: Path) -> list[Progress]:
    """Each lesson's progress, in the copy of it that was worked on last."""
    lessons = []
    for lesson in lesson_names():
        paths = versions(folder, NOTEBOOKS / f"{lesson}.ipynb")
        newest_edition_first = [found for path in paths[::-1] if (found := _progress(path))]
        if newest_edition_first:
            lessons.append(last_worked_on(newest_edition_first))
    return lessons


def last_worked_on(notebooks: list[Progress]) -> Progress:
    """The one that was saved last or, if none has been started, the first."""
    return max(notebooks, key=lambda progress: progress.last_saved or 0)


def _progress(path: Path) -> Progress | None:
    notebook = read_notebook(path)
    if notebook is None:
        return None
    has_met_a_kernel = "version" in notebook.metadata.get("language_info", {})
    last_saved = path.stat().st_mtime if has_met_a_kernel or is_edited(notebook) else None
    return Progress(path, last_saved, list(saved_statuses(notebook).values()))
