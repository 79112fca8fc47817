"""A learner's own measure, made ready to drive one of our models."""

from collections.abc import Callable
from typing import Any

from lessons_lib.explorers.engine import yours
from lessons_lib.learner_code import LearnerError


def own_measure(function: Callable[..., Any]) -> Callable[..., float]:
    """Call it as `yours` does, but raise `LearnerError` on a failure, so that the model stops."""

    def measure(*arguments: Any) -> float:
        value, line = yours(function, *arguments)
        if value is None:
            raise LearnerError(line)
        return value

    return measure
