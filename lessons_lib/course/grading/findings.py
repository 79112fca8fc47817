"""Reads a notebook that has been run, for all that decided its score besides the answers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from nbformat import NotebookNode
from nbgrader.utils import is_grade

from lessons_lib.course.examiner import NotAttempted, WrongAnswer
from lessons_lib.course.grading.keys import role_of
from lessons_lib.course.grading.messages import messages_in
from lessons_lib.course.grading.running import errors_in
from lessons_lib.exercises.boxes import LOOKS

# These depend on the computer, so the student may never have seen them.
THE_MACHINES = re.compile(
    r"\b(?:(?:ModuleNotFound|Import|Memory|Permission|FileNotFound|OS|URL|Connection"
    r"|StdinNotImplemented|Usage)Error|gaierror)\b"
)
PEEKING = re.compile(r"\.exercises\s*[\[.]|\.(?:reference|right_answer|verdicts)\b|\bExaminer\b")


def accept_later_checks(ran: NotebookNode, failed: Sequence[str]) -> list[str]:
    """An answer below its check earns the mark if the student checks it there."""
    checks, notes = {role_of(cell): cell for cell in ran.cells}, []
    for cell in ran.cells:
        for name in messages_in(cell, "right"):
            if (role := f"{name}-check") in failed and errors_in(checks[role]):
                right = LOOKS["right"][0]
                shown = {"text/plain": f"{right}, when checked in a later cell"}
                checks[role].outputs = [
                    NotebookNode(output_type="display_data", data=shown, metadata={})
                ]
                notes.append(f"{name} was answered and checked below its own check")
    return notes


def remarks(
    ran: NotebookNode, stopped: Mapping[int, str], handout: NotebookNode, lost_marks: bool
) -> Iterator[str]:
    ours = {line for cell in handout.cells for line in cell.source.splitlines()}
    for position, cell in enumerate(ran.cells):
        where = f"in cell {role_of(cell) or position + 1}"
        yield from messages_in(cell, "note")
        if position in stopped:
            yield f"{stopped[position]} {where}"
            continue
        if cell.cell_type != "code":
            continue
        own_lines = "\n".join(line for line in cell.source.splitlines() if line not in ours)
        if not is_grade(cell) and PEEKING.search(own_lines):
            yield f"borrowed answer: the code {where} reaches into the checker"
        verdicts = [output.get("data", {}).get("text/plain", "") for output in cell.outputs]
        for error in errors_in(cell):
            story = " ".join([error.ename, *(verdicts if is_grade(cell) else [])])
            if found := THE_MACHINES.search(story):
                yield f"{found[0]} {where}"
            elif lost_marks and not role_of(cell):
                yield f"{error.ename:.60} {where}"


def right_when_saved(submitted: Sequence[Mapping[str, Any]], failed: Sequence[str]) -> list[str]:
    """The student saw a tick that we do not: on another release, or in cells run out of turn."""
    notes = []
    for cell in submitted:
        names = re.findall(r"""^work\.check\(["'](\w+)""", cell["source"])
        if (
            names
            and f"{names[0]}-check" in failed
            and LOOKS["right"][0] in str(cell.get("outputs"))
        ):
            notes.append(f"{names[0]} was right when saved, but is not when run from the top")
    return notes


def blanks_and_mistakes(ran: NotebookNode) -> tuple[list[str], dict[str, str]]:
    checks = filter(is_grade, ran.cells)
    errors = [(str(role_of(cell)), error) for cell in checks for error in errors_in(cell)]
    blank = [check for check, error in errors if error.ename == NotAttempted.__name__]
    wrong = {check: error.evalue for check, error in errors if error.ename == WrongAnswer.__name__}
    return blank, {check: mistake for check, mistake in wrong.items() if mistake}
