"""What keys and hand-outs import. It runs in the student's kernel, and needs no grading library."""

import builtins
import hashlib
import inspect
import json
import os
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
from IPython import get_ipython
from IPython.utils.capture import capture_output

from lessons_lib.catalog import lesson_names
from lessons_lib.course.grading.messages import tell_grader
from lessons_lib.exercises import Workbook
from lessons_lib.exercises.boxes import LOOKS, show_box


class NoMarks(AssertionError):
    """How nbgrader learns that an answer is not right."""

    def _render_traceback_(self) -> list[str]:
        return ["No marks for this exercise."]  # the check has already said why


class NotAttempted(NoMarks):
    pass


class WrongAnswer(NoMarks):
    """Its message is the named mistake, if there is one, which the class summary counts."""


class OwnWorkbook(Workbook):
    """For an instructor's own lesson, whose exercises are in a file beside the notebook."""

    def __init__(self, lesson: str, seed: int = 0, solutions: bool = False) -> None:
        if not (path := exercises_file(Path(), lesson)).exists():
            raise FileNotFoundError(f"Put {path}, from your instructor, beside this notebook.")
        super().__init__(lesson, seed, solutions, own_exercises(Path(), lesson))


class Examiner(Workbook):
    """The hidden test: a fresh workbook, whose check raises an error unless the answer is right.

    It takes the place of `work` among the notebook's `names`, and its judging owes that nothing.
    """

    def __init__(self, lesson: str, seed: int, names: dict[str, Any] | None = None) -> None:
        super().__init__(lesson, seed, False, own_exercises(Path(), lesson))
        self._names = names or get_ipython().user_ns
        self._cell = get_ipython().execution_count
        earlier = self._names.get("work")
        self._earlier = earlier if isinstance(earlier, Workbook) else None
        if isinstance(earlier, Examiner):
            self.verdicts |= earlier.verdicts  # for the closing summary

    def given(self, name: str) -> SimpleNamespace:
        """The numbers that the student saw: last term's notebook gives last term's answers."""
        return self._earlier.given(name) if self._earlier else super().given(name)

    def check(self, name: str, answer: Any) -> None:
        # nbgrader would read a student's warning as a failure, and a displayed number as a score.
        with (
            Path(os.devnull).open("w", encoding="utf-8") as nowhere,
            redirect_stdout(nowhere),
            redirect_stderr(nowhere),
            capture_output(stdout=False, stderr=False) as shown,
        ):
            super().check(name, answer)
            verdict = self.verdicts[name]
            notes = list(self._suspicions(name, answer))
        for box in shown.outputs[-1:]:
            box.display()
        for note in notes:
            tell_grader("note", note)
        if get_ipython().execution_count != self._cell:  # the student's own check, further down
            if verdict.status == "right":
                tell_grader("right", name)
        elif verdict.status != "right":
            raise WrongAnswer(verdict.mistake) if verdict.status == "wrong" else NotAttempted()

    def _suspicions(self, name: str, answer: Any) -> Iterator[str]:
        for variable, value in list(self._names.items()):
            if inspect.isbuiltin(getattr(builtins, variable, None)) and not callable(value):
                yield f"a variable hides Python's own `{variable}`"
        if callable(answer) and self.verdicts[name].status == "right":
            for function in filter(_is_from_a_library, [answer, *_functions_used_by(answer)]):
                if function is answer or self.exercises[name].judge(function).status == "right":
                    yield f"borrowed answer: {name} is a library's own `{function.__name__}`"


def confirm_questions(work: Workbook, release: str, checksums: str) -> None:
    """Tell a student whose release of the course has other numbers than the hand-out."""
    expected = dict(pair.split(":") for pair in checksums.split())
    if differing := [name for name in expected if checksum(work, name) != expected[name]]:
        lines = [
            f"This notebook was made with release {release}, and yours has other numbers for: "
            f"{', '.join(differing)}. Its checks could call a right answer wrong.",
            f"Install release {release}, or ask your instructor. You are marked on the numbers "
            "that are printed in the questions.",
        ]
        show_box("You have another release of the course", LOOKS["wrong"][1], lines)


def checksum(work: Workbook, name: str) -> str:
    return short_digest(dict(work.exercises[name].given))[:6] if name in work.exercises else ""


def as_data(value: Any) -> Any:
    """A value as JSON can hold it, without the last digits, which differ between computers.

    >>> as_data({"a": np.array([1, 0.1 + 0.2]), "b": ("rain", np.nan)})
    {'a': [1.0, 0.3], 'b': ['rain', 'nan']}
    """
    match value:
        case dict():
            return {str(key): as_data(item) for key, item in value.items()}
        case list() | tuple() | range():
            return [as_data(item) for item in value]
        case set() | frozenset():
            return sorted(map(as_data, value), key=str)
        case str() | bool() | None:
            return value
        case np.ndarray() | np.generic():
            return as_data(value.tolist())
        case int() | float():
            return round(float(value), 9) + 0.0 if np.isfinite(float(value)) else str(value)
    if hasattr(value, "to_numpy"):
        return as_data(value.to_numpy())
    return getattr(value, "__name__", type(value).__name__)


def short_digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(as_data(value), sort_keys=True).encode()).hexdigest()[:16]


def exercises_file(folder: Path, lesson: str) -> Path:
    return folder / f"{lesson}_exercises.py"


def own_exercises(folder: Path, lesson: str) -> Any:
    """The `EXERCISES` of an instructor's own lesson, or `None` for one of the course's."""
    if lesson in lesson_names() or not (path := exercises_file(folder, lesson)).exists():
        return None
    names: dict[str, Any] = {"__name__": __name__, "__file__": str(path)}
    exec(compile(path.read_bytes(), path, "exec"), names)
    return names["EXERCISES"]


def _functions_used_by(function: Callable[..., Any]) -> list[Any]:
    """Those that it names, whether alone, as in `euclidean`, or as in `metrics.euclidean`."""
    if not inspect.isfunction(function):
        return []
    names = function.__code__.co_names
    used = [function.__globals__.get(name) for name in names]
    modules = list(filter(inspect.ismodule, used))
    used += [vars(module).get(name) for module in modules for name in names]
    return [each for each in used if str(getattr(each, "__module__", "")).startswith("lessons_lib")]


def _is_from_a_library(function: Any) -> bool:
    """Not written in the notebook, nor in a module that was handed in with it."""
    module = inspect.getmodule(function)
    if module is None or module.__name__ == "__main__" or not inspect.isroutine(function):
        return False
    return not Path(getattr(module, "__file__", None) or os.devnull).is_relative_to(Path.cwd())
