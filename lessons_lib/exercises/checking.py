"""The three kinds of exercise, and how each judges an answer."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal, NamedTuple

import numpy as np

from lessons_lib.learner_code import LearnerError, NotWritten, borrowed, call, is_blank

Random = np.random.RandomState  # its numbers are the same in every NumPy version, so a hand-out fits its key anywhere


class Verdict(NamedTuple):
    """`mistake` names a usual mistake, if the answer is just what that mistake gives."""

    status: Literal["right", "wrong", "not attempted"]
    detail: str = ""
    mistake: str = ""


RIGHT = Verdict("right")


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """`given` holds the question's numbers. In the lesson's prose, `{{name.key}}` stands for `given[key]`."""

    title: str
    hint: str
    given: Mapping[str, Any] = field(default_factory=dict)

    def judge(self, answer: Any) -> Verdict:
        if is_blank(answer):
            return Verdict("not attempted", "Put your answer in place of the `...`, and run both cells again.")
        return self._judge(answer)

    def _judge(self, answer: Any) -> Verdict:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class WorkOut(Exercise):
    """Work out a value: a number, a list of numbers or a word. `mistakes` maps a sentence to the value it gives."""

    expected: Any
    within: float = 0.0051  # two decimal places
    mistakes: Mapping[str, Any] = field(default_factory=dict)

    def _judge(self, answer: Any) -> Verdict:
        if same(answer, self.expected, self.within):
            return RIGHT
        if kind_of(answer) != kind_of(self.expected):
            return Verdict("wrong", f"The answer should be {kind_of(self.expected)}, and yours is `{shown(answer)}`.")
        named = [sentence for sentence, value in self.mistakes.items() if same(answer, value, self.within)]
        advice = "" if named else near_miss(answer, self.expected, 10 * self.within)
        return Verdict("wrong", f"`{shown(answer)}` is not the answer.{advice}", *named[:1])


@dataclass(frozen=True, kw_only=True)
class Reach(Exercise):
    """Find numbers, of this `shape`, that meet a goal. `shortfall` says how they miss it, or gives `None`."""

    shape: tuple[int, ...]
    shortfall: Callable[[Any], str | None]

    def _judge(self, answer: Any) -> Verdict:
        wanted = kind_of(np.zeros(self.shape))
        if kind_of(answer) != wanted:
            return Verdict("wrong", f"The answer should be {wanted}, and yours is `{shown(answer)}`.")
        if not np.isfinite(np.array(answer, float)).all():
            return Verdict("wrong", f"The goal can be met with finite numbers, and yours is `{shown(answer)}`.")
        missed = self.shortfall(np.array(answer, float)[()])
        return Verdict("wrong", missed) if missed else RIGHT


@dataclass(frozen=True, kw_only=True)
class Write(Exercise):
    """Write a function that agrees with `reference` on all `cases`, which are its arguments, smallest first.

    `mistakes` maps a sentence to a function that makes that mistake. To find a bug, give the faulty `starter`.
    """

    reference: Callable[..., Any]
    cases: Sequence[tuple[Any, ...]]
    mistakes: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    starter: Callable[..., Any] | None = None

    def _judge(self, answer: Any) -> Verdict:
        if not callable(answer):
            return Verdict("wrong", "Give the check the function itself: its name, with no brackets after it.")
        results = [outcome(answer, case) for case in self.cases]
        if all(isinstance(result, NotWritten) for result in results):
            return Verdict("not attempted", str(results[0]))
        for case, result in zip(self.cases, results, strict=True):
            if not same(result, expected := self.reference(*case)):
                return self._explain(answer, results, case, expected, result)
        return Verdict("right", f"It passed all {len(self.cases)} test inputs.")

    def _explain(self, answer: Any, results: list[Any], case: tuple[Any, ...], expected: Any, result: Any) -> Verdict:
        def behaves_like(function: Callable[..., Any]) -> bool:
            return all(alike(r, outcome(function, case)) for r, case in zip(results, self.cases, strict=True))

        expectation = f"For {self._describe(case)}, expected `{shown(expected)}`"
        ending = f". {result}" if isinstance(result, LearnerError) else f" but got `{shown(result)}`."
        if self.starter and behaves_like(self.starter):
            return Verdict("not attempted", f"The bug is still there. {expectation}{ending}")
        named = [sentence for sentence, function in self.mistakes.items() if behaves_like(function)]
        advice = "" if named else borrowed(answer) or near_miss(result, expected, 0.0051)
        return Verdict("wrong", expectation + ending + advice, *named[:1])

    def _describe(self, case: tuple[Any, ...]) -> str:
        names = inspect.signature(self.reference).parameters
        return ", ".join(f"`{name} = {shown(value)}`" for name, value in zip(names, case, strict=False))


def outcome(function: Callable[..., Any], case: tuple[Any, ...]) -> Any:
    """What the function gives back, or the error that it raises."""
    try:
        return call(function, *case)
    except LearnerError as error:
        return error


def alike(first: Any, second: Any) -> bool:
    """Are two outcomes the same value, or the very same exception?"""
    if isinstance(first, LearnerError) and isinstance(second, LearnerError):
        return repr(first.__cause__) == repr(second.__cause__)
    return same(first, second)


def same(actual: Any, expected: Any, within: float = 1e-9) -> bool:
    """Do they agree? Numbers need only be close, and a word's capitals do not matter."""
    if isinstance(expected, LearnerError) or kind_of(actual) != kind_of(expected):
        return False
    if "word" in kind_of(expected):
        return bool(np.all(np.char.lower(np.char.strip(_words(actual))) == np.char.lower(_words(expected))))
    if "number" not in kind_of(expected):
        return False
    return np.allclose(np.array(actual, float), np.array(expected, float), rtol=1e-7, atol=within, equal_nan=True)


def near_miss(actual: Any, expected: Any, within: float) -> str:
    """Advice for a wrong number that looks rounded, or looks like a percentage."""
    if "number" not in kind_of(expected):
        return ""
    if same(actual, expected, within):
        return " It is close: did you round too early?"
    if same(actual, np.round(expected)) and np.any(actual):
        return " It is right to the nearest whole number. Give the decimal places too."
    if np.max(np.abs(expected), initial=0) <= 1 and same(actual, np.multiply(expected, 100), 0.51) and np.any(expected):
        return " That looks like a percentage. Give a share between 0 and 1."
    return ""


def kind_of(value: Any) -> str:
    """What sort of answer this is, in a learner's words.

    >>> kind_of(2.5), kind_of([(1, 2), (3, 4), (5, 6)]), kind_of("rain")
    ('one number', 'a list of 3 lists of 2 numbers', 'one word in quotes')
    """
    if isinstance(value, Fraction):
        return "one number"
    try:
        array = np.array(np.asarray(value, object).tolist())
    except ValueError:  # rows of different lengths
        return "something else"
    if array.dtype.kind not in "biufU":
        return "something else"
    one, many = ("word in quotes", "words in quotes") if array.dtype.kind == "U" else ("number", "numbers")
    if array.ndim == 0:
        return f"one {one}"
    return f"a list of {' lists of '.join(map(str, array.shape))} {many}"


def shown(value: Any, digits: int = 6) -> str:
    """A value as a learner would type it.

    >>> shown(np.array([3.0, 1 / 3])), shown((1, "a"))
    ('[3, 0.333333]', "(1, 'a')")
    """
    value = value.tolist() if isinstance(value, np.ndarray | np.generic) else value
    if isinstance(value, list | tuple):
        items = ", ".join([shown(item, digits) for item in value[:30]] + ["…"] * (len(value) > 30))
        return f"[{items}]" if isinstance(value, list) else f"({items})"
    if isinstance(value, float):
        return f"{value:z.{digits}g}"
    return getattr(value, "__name__", None) or f"{value!r:.200}"


def _words(value: Any) -> np.ndarray:
    return np.asarray(value, dtype=str)
