"""The four kinds of exercise, and how each judges an answer."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np

from lessons_lib.exercises import slips
from lessons_lib.exercises.answers import TWO_PLACES, agree, as_typed, describe_shape
from lessons_lib.exercises.code_slips import slip_in_function
from lessons_lib.exercises.trials import Trial, try_cases
from lessons_lib.learner_code import NotWritten, is_blank

# Its numbers are the same in every NumPy version, so a hand-out fits its key anywhere.
Random = np.random.RandomState


class Verdict(NamedTuple):
    status: Literal["right", "wrong", "not attempted"]
    detail: str = ""
    mistake: str = ""  # one of the exercise's usual mistakes, if the answer is just what that gives
    printed: str = ""  # what the learner's function printed, for one input


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """What every kind has. In the lesson's prose, `{{name.key}}` stands for `given[key]`."""

    title: str
    hint: str  # a nudge
    method: str = ""  # the second hint
    reasoning: str = ""  # shown with the solution
    given: Mapping[str, Any] = field(default_factory=dict)

    def judge(self, answer: Any) -> Verdict:
        if is_blank(answer):
            advice = "Put your answer in place of the `...`, and run both cells again."
            return Verdict("not attempted", advice)
        return self._judge(answer)

    def right_answer(self) -> Any:
        """A value that is right, or `None` if only code can answer."""
        return None

    def _judge(self, answer: Any) -> Verdict:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class WorkOut(Exercise):
    """Work out a number, a list or a word. `mistakes` maps a sentence to the value it gives."""

    expected: Any
    within: float = TWO_PLACES
    mistakes: Mapping[str, Any] = field(default_factory=dict)

    def right_answer(self) -> Any:
        return self.expected

    def _judge(self, answer: Any) -> Verdict:
        if agree(answer, self.expected, self.within):
            return Verdict("right")
        if describe_shape(answer) != describe_shape(self.expected):
            return _wrong_shape(answer, self.expected)
        refusal = f"`{as_typed(answer)}` is not the answer."
        for sentence, value in self.mistakes.items():
            if agree(answer, value, self.within):
                return Verdict("wrong", refusal, sentence)
        return _wrong(refusal, slips.near_miss(answer, self.expected, self.within))


@dataclass(frozen=True, kw_only=True)
class Reach(Exercise):
    """Find numbers of this `shape` that meet a goal. `shortfall` says how they miss, or is `None`.

    `example` is one answer that meets it or, if that is slow to find, a function that finds one.
    """

    shape: tuple[int, ...]
    shortfall: Callable[[Any], str | None]
    example: Any = None

    def right_answer(self) -> Any:
        return self.example() if callable(self.example) else self.example

    def _judge(self, answer: Any) -> Verdict:
        if describe_shape(answer) != describe_shape(np.zeros(self.shape)):
            return _wrong_shape(answer, np.zeros(self.shape))
        numbers = np.array(answer, float)
        if not np.isfinite(numbers).all():
            return _wrong(f"The goal needs finite numbers, and yours is `{as_typed(answer)}`.")
        if missed := self.shortfall(numbers if numbers.ndim else np.float64(numbers)):
            advice = slips.swapped_pair(numbers, lambda swapped: not self.shortfall(swapped))
            return _wrong(missed, advice)
        return Verdict("right")


@dataclass(frozen=True, kw_only=True)
class Choose(Exercise):
    """Choose the `expected` option. `misleading` maps each other option to why it misleads."""

    expected: str
    misleading: Mapping[str, str]

    def right_answer(self) -> str:
        return self.expected

    def list_options(self) -> str:
        """Every option, in an order that does not give the answer away."""
        options = sorted([self.expected, *self.misleading], key=str.casefold)
        *others, last = [f'`"{option}"`' for option in options]
        return f"{', '.join(others)} or {last}"

    def why_not_the_others(self) -> list[str]:
        return [f"Not {option}: {reason}" for option, reason in self.misleading.items()]

    def _judge(self, answer: Any) -> Verdict:
        chosen = _spelling(getattr(answer, "__name__", answer))  # `gini` will do for "Gini"
        if chosen == _spelling(self.expected):
            return Verdict("right", "\n".join([self.reasoning, *self.why_not_the_others()]))
        for option, reason in self.misleading.items():
            if chosen == _spelling(option):
                return Verdict("wrong", f"Another choice suits this better than {option}.", reason)
        return _wrong(f"Choose one of {self.list_options()}. Yours is `{as_typed(answer)}`.")


@dataclass(frozen=True, kw_only=True)
class Write(Exercise):
    """Write a function that agrees with `reference` on all `cases`: its arguments, smallest first.

    `mistakes` maps a sentence to a function that makes that mistake.
    If the task is to find a bug, `starter` is the faulty function.
    """

    reference: Callable[..., Any]
    cases: Sequence[tuple[Any, ...]]
    mistakes: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    starter: Callable[..., Any] | None = None

    def _judge(self, answer: Any) -> Verdict:
        if not callable(answer):
            return _wrong("Give the check the function itself: its name, with no brackets.")
        trials = list(try_cases(answer, self.cases))
        failure = next((trial for trial in trials if not self._is_right(trial)), None)
        if failure is None:
            verdict = Verdict("right", f"It passed all {len(trials)} test inputs.")
        elif all(isinstance(trial.error, NotWritten) for trial in trials):
            verdict = Verdict("not attempted", str(failure.error))
        else:
            verdict = self._explain(answer, trials, failure)
        quoted = failure or trials[0]
        if quoted.printed:
            printed = f"For {self._describe(quoted)}, it printed:\n{quoted.printed}"
            return verdict._replace(printed=printed)
        return verdict

    def _explain(self, answer: Any, trials: list[Trial], failure: Trial) -> Verdict:
        def behaves_like(function: Callable[..., Any]) -> bool:
            return all(map(Trial.matches, trials, try_cases(function, self.cases)))

        expected = self.reference(*failure.case)
        detail = f"For {self._describe(failure)}, {failure.compared_with(expected)}"
        if self.starter and behaves_like(self.starter):
            return Verdict("not attempted", f"The bug is still there. {detail}")
        for sentence, function in self.mistakes.items():
            if behaves_like(function):
                return Verdict("wrong", detail, sentence)
        advice = (
            slips.wrong_shape(failure.result, expected)
            or slip_in_function(answer, self._passes)
            or slips.near_miss(failure.result, expected, TWO_PLACES)
            or self._written_for_two(trials)
        )
        return _wrong(detail, "" if advice in detail else advice)

    def _written_for_two(self, trials: list[Trial]) -> str:
        passed = [self._is_right(trial) for trial in trials]
        arguments = zip(self._argument_names(), zip(*self.cases, strict=False), strict=False)
        for name, values in arguments:
            if advice := slips.written_for_two(name, values, passed):
                return advice
        return ""

    def _is_right(self, trial: Trial) -> bool:
        return trial.gave(self.reference(*trial.case))

    def _passes(self, function: Callable[..., Any]) -> bool:
        return all(map(self._is_right, try_cases(function, self.cases)))

    def _argument_names(self) -> list[str]:
        return list(inspect.signature(self.reference).parameters)

    def _describe(self, trial: Trial) -> str:
        arguments = zip(self._argument_names(), trial.case, strict=False)
        return ", ".join(f"`{name} = {as_typed(value)}`" for name, value in arguments)


def _wrong(detail: str, advice: str = "") -> Verdict:
    return Verdict("wrong", f"{detail} {advice}".strip())


def _wrong_shape(answer: Any, expected: Any) -> Verdict:
    detail = f"The answer should be {describe_shape(expected)}, and yours is `{as_typed(answer)}`."
    return _wrong(detail, slips.wrong_shape(answer, expected))


def _spelling(option: Any) -> str:
    """An option without its capitals, and without the spaces or dashes between its words."""
    return re.sub(r"(?<=\w)[ _-]+(?=[a-z])", "", str(option).strip().casefold())
