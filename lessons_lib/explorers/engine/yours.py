"""Lets a learner's own function take part in an explorer."""

from collections.abc import Callable
from typing import Any

from lessons_lib.explorers.engine import style
from lessons_lib.explorers.engine.readout import Reading
from lessons_lib.learner_code import LearnerError, call_for_number


def yours(function: Callable[..., Any], *arguments: Any, digits: int = 2) -> tuple[float | None, Reading | str]:
    """What the learner's function gives, with its line for the readout; or `None`, with a sentence saying why not."""
    try:
        value = call_for_number(function, *arguments)
    except LearnerError as error:
        return None, str(error)
    return value, Reading("Your function", "", value, style.YOURS, digits)
