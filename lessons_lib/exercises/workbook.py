"""A lesson's exercises as the learner meets them: check, hint, solution and summary."""

import copy
import re
import zlib
from html import escape
from importlib import import_module
from types import SimpleNamespace
from typing import Any

from IPython.display import Markdown, display

from lessons_lib.catalog import find_lesson, read_source
from lessons_lib.exercises.checking import Exercise, Random, Verdict

SOLUTION = re.compile(r"\n*^### BEGIN SOLUTION\n(.*?)\n### END SOLUTION$", re.DOTALL | re.MULTILINE)
LOOKS = {
    "right": ("✔ Right", "#008f68"),
    "wrong": ("✘ Not yet", "#d55e00"),
    "not attempted": ("○ Not attempted", "#6b7280"),
}


class Workbook:
    """The exercises of one lesson. The `seed` sets their numbers; a hand-out has `solutions=False`."""

    def __init__(self, lesson: str | int, seed: int = 0, solutions: bool = True) -> None:
        self.lesson, self._solutions = find_lesson(lesson), solutions
        makers = import_module(f"lessons_lib.exercises.{self.lesson.partition('_')[2]}").EXERCISES
        self.exercises: dict[str, Exercise] = {
            make.__name__: make(Random([seed, zlib.crc32(make.__name__.encode())])) for make in makers
        }
        self.verdicts = dict.fromkeys(self.exercises, Verdict("not attempted"))

    def given(self, name: str) -> SimpleNamespace:
        """The numbers in a question, so that you need not type them."""
        return SimpleNamespace(**copy.deepcopy(dict(self._exercise(name).given)))

    def check(self, name: str, answer: Any) -> None:
        """Say whether an answer is right, wrong or not attempted. This never stops a notebook."""
        verdict = self.verdicts[name] = self._exercise(name).judge(answer)
        heading, colour = LOOKS[verdict.status]
        helps = [f'`work.hint("{name}")`', f'`work.solution("{name}")`'][: 1 + self._solutions]
        offer = "" if verdict.status == "right" else f"Stuck? Run {' or '.join(helps)} in a new cell."
        _show(heading, colour, [verdict.mistake, verdict.detail, offer])

    def hint(self, name: str) -> None:
        _show("Hint", "#0072b2", [self._exercise(name).hint])

    def solution(self, name: str) -> None:
        """Show the solution that stands in the lesson's source."""
        self._exercise(name)
        if not self._solutions:
            _show("No solutions here", "#6b7280", ["This notebook is an assignment. Hints still work."])
            return
        [cell] = [c for c in read_source(self.lesson).cells if c.metadata.get("nbgrader", {}).get("grade_id") == name]
        display(Markdown(f"```python\n{SOLUTION.findall(cell.source)[0].strip()}\n```"))

    def summary(self) -> None:
        """Which exercises were right when they were last checked."""
        done = sum(verdict.status == "right" for verdict in self.verdicts.values())
        lines = [
            f"{LOOKS[self.verdicts[name].status][0]}: exercise {number}, {exercise.title}"
            for number, (name, exercise) in enumerate(self.exercises.items(), 1)
        ]
        _show(
            f"{done} of {len(lines)} exercises done",
            LOOKS["right" if done == len(lines) else "not attempted"][1],
            lines,
        )

    def _exercise(self, name: str) -> Exercise:
        if name not in self.exercises:
            raise ValueError(f"There is no exercise {name!r}. This lesson has: {', '.join(self.exercises)}.")
        return self.exercises[name]


def _show(heading: str, colour: str, lines: list[str]) -> None:
    """A box of plain sentences, in which `this` is set as code."""
    lines = [line for line in lines if line]
    body = "".join("<br>" + re.sub(r"`([^`]*)`", r"<code>\1</code>", escape(line)) for line in lines)
    look = f"border-left:4px solid {colour};padding:4px 12px;line-height:1.6"
    html = f'<div class="tex2jax_ignore mathjax_ignore" style="{look}"><b>{heading}</b>{body}</div>'
    display({"text/html": html, "text/plain": "\n".join([heading, *lines])}, raw=True)
