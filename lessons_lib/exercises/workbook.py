"""A lesson's exercises as the learner meets them: check, hint, solution and summary."""

import copy
import zlib
from collections.abc import Callable, Sequence
from importlib import import_module
from types import SimpleNamespace
from typing import Any

from IPython import get_ipython
from IPython.display import DisplayHandle, Markdown, display

from lessons_lib.catalog import find_lesson
from lessons_lib.exercises.answers import as_typed
from lessons_lib.exercises.boxes import BLUE, GREEN, GREY, LOOKS, box, show_box
from lessons_lib.exercises.checking import Choose, Exercise, Random, Reach, Verdict
from lessons_lib.exercises.code_slips import slip_in_cell
from lessons_lib.exercises.saved import statuses_in_this_notebook
from lessons_lib.exercises.solutions import solution_code
from lessons_lib.learner_code import advice_for

NOT_CHECKED = "? Not checked"


class Workbook:
    """One lesson's exercises. The `seed` sets their numbers. A hand-out has `solutions=False`.

    A lesson that is not part of the course brings its own `makers`: its list of `EXERCISES`.
    """

    def __init__(
        self,
        lesson: str | int,
        seed: int = 0,
        solutions: bool = True,
        makers: Sequence[Callable[[Random], Exercise]] | None = None,
    ) -> None:
        if makers is None:
            lesson = find_lesson(lesson)
            makers = import_module(f"lessons_lib.exercises.{lesson.partition('_')[2]}").EXERCISES
        self.lesson = str(lesson)
        self.exercises: dict[str, Exercise] = {}
        self.verdicts: dict[str, Verdict] = {}  # the latest for each exercise that has been checked
        self._has_solutions = solutions
        self._summary_on_screen: DisplayHandle | None = None
        for make in makers:
            random = Random([seed, zlib.crc32(make.__name__.encode())])
            self.exercises[make.__name__] = make(random)
        if shell := get_ipython():
            shell.events.register("post_run_cell", _explain_error)  # IPython keeps it only once

    def given(self, name: str) -> SimpleNamespace:
        """The numbers in a question, so that you need not type them."""
        return SimpleNamespace(**copy.deepcopy(dict(self._exercise(name).given)))

    def check(self, name: str, answer: Any) -> None:
        """Say whether an answer is right, wrong or not attempted. This never stops a notebook."""
        verdict = self.verdicts[name] = self._exercise(name).judge(answer)
        lines = [verdict.mistake, verdict.detail]
        if verdict.status == "wrong" and not verdict.mistake and not callable(answer):
            lines.append(slip_in_cell(name))
        if verdict.status != "right":
            helps = f'`work.hint("{name}")`'
            if self._has_solutions:
                helps += f' or `work.solution("{name}")`'
            lines.append(f"Stuck? Run {helps} in a new cell.")
        show_box(*LOOKS[verdict.status], lines, verdict.printed)
        if self._summary_on_screen:
            self._summary_on_screen.update(self._summary_box(), raw=True)

    def hint(self, name: str, step: int = 1) -> None:
        """Give a nudge or, at step 2, the method."""
        exercise = self._exercise(name)
        if step not in (1, 2):
            raise ValueError(f"A hint has step 1 and step 2, and no step {step!r}.")
        if not exercise.method:
            show_box("Hint", BLUE, [exercise.hint])
        elif step == 1:
            more = f'Still stuck? `work.hint("{name}", 2)` gives the method.'
            show_box("Hint 1 of 2", BLUE, [exercise.hint, more])
        else:
            show_box("Hint 2 of 2", BLUE, [exercise.method])

    def solution(self, name: str) -> None:
        """Show the answer, the reasoning and the code."""
        exercise = self._exercise(name)
        if not self._has_solutions:
            reason = "This notebook is an assignment. Hints still work."
            show_box("No solutions here", GREY, [reason])
            return
        lines = [exercise.reasoning]
        if (answer := exercise.right_answer()) is not None:
            opening = "One answer" if isinstance(exercise, Reach) else "The answer"
            lines.insert(0, f"{opening} is `{as_typed(answer)}`.")
        if isinstance(exercise, Choose):
            lines += exercise.why_not_the_others()
        show_box("Solution", BLUE, lines)
        display(Markdown(f"```python\n{solution_code(self.lesson, name, exercise)}\n```"))

    def summary(self) -> None:
        """Which exercises were right when last checked. Later checks keep it up to date."""
        self._summary_on_screen = display(self._summary_box(), raw=True, display_id=True)

    def _summary_box(self) -> dict[str, str]:
        saved = statuses_in_this_notebook()  # a restart makes the kernel forget its checks
        lines, done = [], 0
        for number, (name, exercise) in enumerate(self.exercises.items(), 1):
            if name in self.verdicts:
                heading = LOOKS[self.verdicts[name].status][0]
            elif saved.get(name) == "right":
                heading = f"{LOOKS['right'][0]} when last saved"
            else:
                heading = NOT_CHECKED
            done += heading.startswith(LOOKS["right"][0])
            lines.append(f"{heading}: exercise {number}, {exercise.title}")
        total = len(self.exercises)
        if any(line.startswith(NOT_CHECKED) for line in lines):
            lines.append("To check them all, choose Run ▸ Run All Cells.")
        elif done < total:  # once saved, this box outlives the kernel that keeps it up to date
            lines.append("If you have solved more since, run this cell again.")
        return box(f"{done} of {total} exercises done", GREEN if done == total else GREY, lines)

    def _exercise(self, name: str) -> Exercise:
        if name not in self.exercises:
            names = ", ".join(self.exercises)
            raise ValueError(f"There is no exercise {name!r}. This lesson has: {names}.")
        return self.exercises[name]


def _explain_error(outcome: Any) -> None:
    """An answer such as `2.5 ^ 2` fails in its own cell, before any check can name the slip."""
    error = getattr(outcome, "error_in_exec", None)
    if error and (advice := advice_for(error)):
        show_box("What that error means", BLUE, [advice])
