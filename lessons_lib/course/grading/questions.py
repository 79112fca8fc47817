"""A key's record of its questions, and whether this release still asks the same ones."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.metadata import version
from itertools import takewhile
from pathlib import Path
from typing import Any

from nbformat import NotebookNode

from lessons_lib.course.examiner import as_data, short_digest
from lessons_lib.course.grading.contents import heading_of
from lessons_lib.course.grading.folder import Course
from lessons_lib.course.grading.sources import workbook_in
from lessons_lib.exercises import Workbook
from lessons_lib.exercises.answers import as_typed
from lessons_lib.exercises.checking import Exercise, WorkOut, Write

RELEASE = version("lessons-lib")
FORMAT_1_RELEASE = "0.1.0 (commit 8ffbfe7)"
# Keys of format 1 record nothing. This file has what that release asked, at a few seeds.
FORMAT_1_QUESTIONS = Path(__file__).with_name("format_1_questions.json")
NUMBER = re.compile(r"-?\d+(?:\.\d+)?")


def record_questions(key: NotebookNode, work: Workbook) -> dict[str, Any]:
    questions = {}
    for name, exercise in work.exercises.items():
        answer = as_data(exercise.right_answer())
        questions[name] = {
            "given": as_data(dict(exercise.given)),
            "printed": [part for part in exercise.given if _is_printed(key, name, exercise, part)],
            "answer": answer if exercise.judge(answer).status == "right" else None,
            "standard": _standard(exercise),
        }
    return questions


def check_questions(course: Course, lesson: str, key: NotebookNode) -> None:
    """Refuse a key whose questions, as printed, are not the ones that its checks would mark."""
    path, facts = course.key(lesson), key.metadata.get("assignment", {})
    its_lesson, own_seed = heading_of(key.cells) or ("", 0)
    if its_lesson != lesson or own_seed != facts.get("seed", own_seed):
        raise ValueError(f"{path} has lost its `Workbook` line, or its seed was edited. Undo that.")
    workbook = cache(lambda seed: workbook_in(path.parent, lesson, seed))
    recorded = facts.get("questions") or _format_1().get(lesson, {})
    names = [name for name in _checked_in(key) if name in recorded]

    def has_changed(name: str) -> bool:
        samples = recorded[name].get("samples", {own_seed: recorded[name]})
        return not all(
            _is_as_recorded(workbook(int(seed)).exercises.get(name), question)
            for seed, question in samples.items()
        )

    if changed := list(filter(has_changed, names)):
        release = facts.get("release", FORMAT_1_RELEASE)
        raise ValueError(
            f"{path} was made by release {release}, and this one ({RELEASE}) has other numbers or "
            f"answers for: {', '.join(changed)}. Grade this lesson with release {release}, or set "
            "the points of those checks to 0 in the key. For a new class, use a new course folder."
        )
    for name in names:
        exercise = workbook(own_seed).exercises[name]
        for part in recorded[name]["printed"]:
            if not _is_printed(key, name, exercise, part):
                raise ValueError(
                    f"In {path}, the question for '{name}' no longer gives "
                    f"{_typed(exercise.given[part])}, which its check uses. Put that back. "
                    "For other numbers, assign with another --seed, or write a lesson of your own."
                )


def question_of(notebook: NotebookNode, name: str) -> str:
    """The prose just above an exercise's answer, from its heading on."""
    roles = [cell.metadata.get("nbgrader", {}).get("grade_id") for cell in notebook.cells]
    above = notebook.cells[: roles.index(name)] if name in roles else []
    prose = list(takewhile(lambda cell: cell.cell_type == "markdown", reversed(above)))
    text = "\n\n".join(cell.source for cell in reversed(prose))
    headings = [found.start() for found in re.finditer(r"^#+ Exercise", text, re.MULTILINE)]
    return text[headings[-1] if headings else 0 :]


def _checked_in(key: NotebookNode) -> Iterator[str]:
    for cell in key.cells:
        if cell.metadata.get("nbgrader", {}).get("points"):
            yield from re.findall(r"""work\.check\(\s*["'](\w+)""", cell.source)


def _is_as_recorded(exercise: Exercise | None, question: Mapping[str, Any]) -> bool:
    if exercise is None:
        return False
    given, answer = as_data(dict(exercise.given)), question["answer"]
    return (
        all(given.get(part) == value for part, value in question["given"].items())
        and (answer is None or exercise.judge(answer).status == "right")
        and question.get("standard") in (None, _standard(exercise))
    )


def _standard(exercise: Exercise) -> str:
    """What else decides who is right: a function's test inputs, or a number's tolerance."""
    if isinstance(exercise, Write):
        return short_digest(list(exercise.cases))
    return short_digest(exercise.within) if isinstance(exercise, WorkOut) else ""


def _is_printed(key: NotebookNode, name: str, exercise: Exercise, part: str) -> bool:
    """Are the numbers of this part of `given` in the question, in their order?"""

    def numbers_in(text: str) -> str:
        return "".join(f" {float(number):g} " for number in NUMBER.findall(text))

    question = re.sub(r"^#.*", "", question_of(key, name), flags=re.MULTILINE)
    return numbers_in(_typed(exercise.given[part])) in numbers_in(question)


def _typed(value: Any) -> str:
    return value if isinstance(value, str) else as_typed(value)


def _format_1() -> dict[str, Any]:
    return json.loads(FORMAT_1_QUESTIONS.read_bytes())
