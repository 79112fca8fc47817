"""Calling a function that a learner wrote, and saying what went wrong in their terms."""

import copy
import inspect
import traceback
from collections.abc import Callable
from numbers import Real
from typing import Any

import numpy as np

POWER = "In Python a power is written `**`, not `^`."
WHOLE_ARRAY = (
    "Something that takes one number was given an array. "
    "NumPy's functions, such as `np.sqrt`, take numbers and arrays alike."
)
OUT_OF_RANGE = (
    "There is no logarithm of 0, and no logarithm or square root of a negative number. "
    "If a share can be 0, leave it out before you take its logarithm."
)
DIVISION = "Something was divided by 0. If a count or a share can be 0, leave that one out."
SHAPES = "Two arrays that should match, entry for entry, have different shapes."
ONE_AT_A_TIME = "`if`, `and`, `or` and Python's `max` compare single numbers, not whole arrays."
ADVICE = {  # for the errors whose own words tell a beginner least
    "bitwise_xor": POWER,
    "operand type(s) for ^": POWER,
    "converted to Python scalars": WHOLE_ARRAY,
    "could not be broadcast": SHAPES,
    "truth value of an array": ONE_AT_A_TIME,
    "math domain error": OUT_OF_RANGE,
    "expected a positive input": OUT_OF_RANGE,  # from Python 3.14
    "expected a nonnegative input": OUT_OF_RANGE,
    "division by zero": DIVISION,
    "maximum recursion depth": "The function calls itself for ever. When should it stop?",
}


class LearnerError(Exception):
    """The learner's function failed. The message is written for them."""


class NotWritten(LearnerError):
    """The learner's function gives nothing back yet."""


def is_blank(answer: object) -> bool:
    """Is this still the `...` of an exercise, or nothing at all?"""
    if isinstance(answer, tuple | list):
        return any(map(is_blank, answer))
    return answer is None or answer is Ellipsis


def advice_for(error: BaseException) -> str:
    """What an error means, if its own words would puzzle a beginner."""
    return next((advice for clue, advice in ADVICE.items() if clue in str(error)), "")


def call(function: Callable[..., Any], *arguments: Any) -> Any:
    """Run the function on copies of the arguments, so that it cannot change ours."""
    try:
        with np.errstate(all="ignore"):
            result = function(*copy.deepcopy(arguments))
    except NotImplementedError:
        result = None
    except Exception as error:
        story = f"Your code raised {type(error).__name__}: {error}{_place(error, function)}."
        raise LearnerError(f"{advice_for(error)} {story}".strip()) from error
    if is_blank(result):
        advice = "It needs `return` and its result; `print` will not do."
        raise NotWritten(f"Your function gives nothing back yet. {advice}")
    return result


def call_for_number(function: Callable[..., Any], *arguments: Any) -> float:
    """Like `call`, for a function that must give back one finite number."""
    result = call(function, *arguments)
    if not isinstance(result, Real) or not np.isfinite(float(result)):
        raise LearnerError(f"Your function gave back {result}, where one finite number is needed.")
    return float(result)


def _place(error: Exception, function: Callable[..., Any]) -> str:
    """The last line of the learner's own cell that ran, leaving out our frames and NumPy's."""
    cell = inspect.getfile(function) if inspect.isfunction(function) else None
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if frame.filename == cell and frame.line]
    return f" (line {theirs[-1].lineno} of your cell: `{theirs[-1].line}`)" if theirs else ""
