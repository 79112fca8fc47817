"""Calling a function that a learner wrote, and saying what went wrong in their terms."""

import copy
import dis
import inspect
import traceback
from collections.abc import Callable
from numbers import Real
from typing import Any

import numpy as np

POWER = "In Python a power is written `**`, not `^`."
WHOLE_ARRAY = "Something that takes one number was given an array. NumPy's functions, such as `np.sqrt`, take both."
ADVICE = {  # for the errors whose own words tell a beginner least
    "bitwise_xor": POWER,
    "operand type(s) for ^": POWER,
    "converted to Python scalars": WHOLE_ARRAY,
    "could not be broadcast": "Two arrays that should match, entry for entry, have different shapes.",
    "truth value of an array": "`if`, `and`, `or` and Python's `max` compare single numbers, not whole arrays.",
}


class LearnerError(Exception):
    """The learner's function failed. The message is written for them."""


class NotWritten(LearnerError):
    """The learner's function gives nothing back yet."""


def is_blank(answer: object) -> bool:
    """Is this still the `...` of an exercise, or nothing at all?"""
    return answer is None or answer is Ellipsis or (isinstance(answer, tuple | list) and any(map(is_blank, answer)))


def call(function: Callable[..., Any], *arguments: Any) -> Any:
    """Run the function on copies of the arguments, so that it cannot change ours."""
    try:
        with np.errstate(all="ignore"):
            result = function(*copy.deepcopy(arguments))
    except NotImplementedError:
        result = None
    except Exception as error:
        advice = "".join(f"{advice} " for clue, advice in ADVICE.items() if clue in str(error))
        story = f"{advice}Your code raised {type(error).__name__}: {error}{_place(error, function)}."
        raise LearnerError(story) from error
    if is_blank(result):
        raise NotWritten("Your function gives nothing back yet. It needs `return` and its result; `print` will not do.")
    return result


def call_for_number(function: Callable[..., Any], *arguments: Any) -> float:
    """Like `call`, for a function that must give back one finite number."""
    result = call(function, *arguments)
    if not isinstance(result, Real) or not np.isfinite(float(result)):
        raise LearnerError(f"Your function gave back {result}, where one finite number is needed.")
    return float(result)


def borrowed(function: Callable[..., Any]) -> str:
    """Advice for a function that reads one of the notebook's arrays or lists, where it should use an argument."""
    if not inspect.isfunction(function):
        return ""
    read = [step.argval for step in dis.get_instructions(function) if step.opname == "LOAD_GLOBAL"]
    name = next((name for name in read if isinstance(function.__globals__.get(name), np.ndarray | list)), None)
    return f" It uses `{name}` from elsewhere in the notebook. Did you mean one of its own arguments?" if name else ""


def _place(error: Exception, function: Callable[..., Any]) -> str:
    """The last line of the learner's own cell that ran, leaving out our frames and NumPy's."""
    cell = inspect.getfile(function) if inspect.isfunction(function) else None
    theirs = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == cell]
    return f" (line {theirs[-1].lineno} of your cell: `{theirs[-1].line}`)" if theirs and theirs[-1].line else ""
