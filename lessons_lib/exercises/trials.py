"""Running a learner's function on an exercise's cases, and keeping what happened."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from typing import Any, NamedTuple

from lessons_lib.exercises.answers import as_typed, results_agree
from lessons_lib.learner_code import LearnerError, call

MOST_LINES = 20


class Trial(NamedTuple):
    """One call of a function. It has a `result` or an `error`."""

    case: tuple[Any, ...]
    result: Any
    error: LearnerError | None
    printed: str

    def gave(self, expected: Any) -> bool:
        return self.error is None and results_agree(self.result, expected)

    def matches(self, other: "Trial") -> bool:
        """Did both give the same result, or raise the very same exception?"""
        if self.error and other.error:
            return repr(self.error.__cause__) == repr(other.error.__cause__)
        return other.error is None and self.gave(other.result)

    def compared_with(self, expected: Any) -> str:
        """What should have come back, and what did."""
        ours, theirs = as_typed(expected), as_typed(self.result)
        if self.error:
            return f"expected `{ours}`. {self.error}"
        if ours == theirs:
            return f"expected `{ours}`. Yours starts like that, but differs further on."
        return f"expected `{ours}` but got `{theirs}`."


def try_cases(function: Callable[..., Any], cases: Sequence[tuple[Any, ...]]) -> Iterator[Trial]:
    for case in cases:
        result, error = None, None
        with redirect_stdout(io.StringIO()) as screen:
            try:
                result = call(function, *case)
            except LearnerError as raised:
                error = raised
        yield Trial(case, result, error, _first_lines(screen.getvalue()))


def _first_lines(text: str) -> str:
    lines = text.splitlines()
    kept = [line[:200] for line in lines[:MOST_LINES]]
    if len(lines) > MOST_LINES:
        kept.append(f"… and {len(lines) - MOST_LINES} more lines")
    return "\n".join(kept)
