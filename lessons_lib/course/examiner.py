"""The hidden test in a key. It runs in the student's kernel, just before each visible check."""

import os
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from IPython.utils.capture import capture_output

from lessons_lib.exercises import Workbook


class NoMarks(AssertionError):
    """How nbgrader learns that an answer is not right."""

    def _render_traceback_(self) -> list[str]:
        return ["No marks for this exercise."]  # the check has already said why


class NotAttempted(NoMarks):
    pass


class WrongAnswer(NoMarks):
    """Its message is the named mistake, if there is one, which the class summary counts."""


class Examiner(Workbook):
    """A fresh workbook whose check raises unless the answer is right.

    It takes the place of `work` among the notebook's `names`. Its judging owes nothing to the student's workbook.
    """

    def __init__(self, lesson: str, seed: int, names: dict[str, Any]) -> None:
        super().__init__(lesson, seed, solutions=False)
        self._earlier = earlier if isinstance(earlier := names.get("work"), Workbook) else None
        if isinstance(earlier, Examiner):
            self.verdicts |= earlier.verdicts  # for the closing summary

    def given(self, name: str) -> SimpleNamespace:
        """The numbers that the student saw, so that an earlier term's notebook gives that term's answers."""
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
        for box in shown.outputs[-1:]:
            box.display()
        verdict = self.verdicts[name]
        if verdict.status != "right":
            raise WrongAnswer(verdict.mistake) if verdict.status == "wrong" else NotAttempted()
