"""Carries what a learner wrote in one edition of a lesson into another.

An answer goes into its exercise, with the cells that it needs. The learner's other cells go at
the end: they may rely on cells that the new edition lacks, and there they cannot stop it running.
"""

import copy
import re

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_raw_cell

from lessons_lib.course.editions import cell_fingerprint, clear_summary
from lessons_lib.exercises.names import names_needed, names_set, parse

OTHER_CELLS = (
    "## Your cells from the earlier edition\n\n"
    "You added or changed these. Some may use names from cells that this edition no longer has."
)
HEADING = re.compile(r"^#+ (.+)", re.MULTILINE)


class OldCopy:
    """A learner's notebook, whose cells are known by their places in it."""

    def __init__(self, notebook: NotebookNode, original_cells: set[str]) -> None:
        self.cells = notebook.cells
        self.places = {cell.get("id"): place for place, cell in enumerate(self.cells)}
        self.own = set()  # the places of the cells that the learner wrote or changed
        for place, cell in enumerate(self.cells):
            is_ours = cell.source == OTHER_CELLS or cell_fingerprint(cell) in original_cells
            if cell.source.strip() and not is_ours:
                self.own.add(place)
        self._not_taken = set(self.own)

    def take(self, place: int) -> NotebookNode:
        """A new cell with the same contents, and no outputs."""
        self._not_taken.discard(place)
        old = self.cells[place]
        make = {"code": new_code_cell, "markdown": new_markdown_cell}.get(old.cell_type)
        cell = (make or new_raw_cell)(old.source)
        if "attachments" in old:  # pictures pasted into a note
            cell.attachments = old.attachments
        return cell

    def opening_to_keep(self, provided: set[str]) -> int | None:
        """The cell that makes the workbook, if the learner changed it or needs more of its names.

        It must go at the top: further down, its new workbook would forget the earlier checks.
        """
        needed = {name for place in self.own for name in names_needed(parse(self._code(place)))}
        for place in range(len(self.cells)):
            if "= Workbook(" in self._code(place):
                is_needed = (needed - provided) & names_set(parse(self._code(place)))
                if place in self.own or is_needed:
                    return place
        return None

    def work_on(self, exercise: str) -> list[int]:
        """An exercise's cells, from the learner's own just above it down to its check."""
        answer, check = self.places.get(exercise), self.places.get(f"{exercise}-check")
        known = [place for place in (answer, check) if place is not None]
        if not known:
            return []
        first, last = min(known), max(known)
        while first - 1 in self.own and not self.cells[first - 1].get("id", "").endswith("-check"):
            first -= 1
        places = [place for place in range(first, last + 1) if place in self.own or place in known]
        return places if self.own.intersection(places) else []

    def with_their_needs(self, places: list[int], provided: set[str]) -> list[int]:
        """These cells, and the earlier ones that set the names which they read."""
        wanted, waiting = set(places), list(places)
        while waiting:
            place = waiting.pop()
            for name in set(names_needed(parse(self._code(place)))) - provided:
                earlier = (at for at in range(place) if name in names_set(parse(self._code(at))))
                setter = max(earlier, default=None)
                if setter is not None and setter not in wanted:
                    wanted.add(setter)
                    waiting.append(setter)
        return sorted(wanted)

    def take_the_rest(self) -> list[NotebookNode]:
        """The learner's cells that have found no other place, under the headings that they had."""
        cells, heading = [], ""
        for place, cell in enumerate(self.cells):
            if place in self._not_taken:
                if heading:
                    cells.append(new_markdown_cell(f"*Under “{heading}”:*"))
                    heading = ""
                cells.append(self.take(place))
            elif cell.source == OTHER_CELLS:
                heading = ""
            elif cell.cell_type == "markdown" and (found := HEADING.findall(cell.source)):
                heading = found[-1]
        return cells

    def _code(self, place: int) -> str:
        return self.cells[place].source if self.cells[place].cell_type == "code" else ""


def carry_over(earlier: NotebookNode, original_cells: set[str], new: NotebookNode) -> NotebookNode:
    """The `new` edition, with each cell of `earlier` whose fingerprint is not an original's."""
    old, notebook = OldCopy(earlier, original_cells), copy.deepcopy(new)
    cells = notebook.cells
    clear_summary(notebook)

    opening = next(cell for cell in cells if cell.cell_type == "code")
    provided = names_set(parse(opening.source))
    their_opening = old.opening_to_keep(provided)
    if their_opening is not None:
        provided |= names_set(parse(old.cells[their_opening].source))
        cells.insert(cells.index(opening) + 1, old.take(their_opening))

    for check in [cell for cell in cells if cell.id.endswith("-check")]:
        exercise = check.id.removesuffix("-check")
        if places := old.work_on(exercise):
            _put_in_exercise(old, old.with_their_needs(places, provided), exercise, cells)

    if rest := old.take_the_rest():
        cells += [new_markdown_cell(OTHER_CELLS), *rest]
    return notebook


def _put_in_exercise(old: OldCopy, places: list[int], name: str, cells: list[NotebookNode]) -> None:
    """Put these old cells in place of the exercise's two. The old check knows the old names."""
    ids = [cell.id for cell in cells]
    start, end = ids.index(name), ids.index(f"{name}-check")
    answer, *between, check = cells[start : end + 1]
    carried = []
    for place in places:
        cell, was = old.take(place), old.cells[place]
        if was.get("id") in (answer.id, check.id):
            cell.id = was.id
        if cell.id == check.id and cell.cell_type == "code":
            cell.outputs = was.outputs  # its verdict is the learner's progress
        carried.append(cell)
    if answer.id not in old.places:  # the learner deleted it, or cut and pasted it
        carried.insert(0, answer)
    if check.id not in old.places:
        carried.append(check)
    cells[start : end + 1] = [*between, *carried]
