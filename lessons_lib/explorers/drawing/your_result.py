"""Prints what a learner's function gives, so that it can stand beside a library's answer."""

from collections.abc import Callable
from typing import Any

import numpy as np

from lessons_lib.learner_code import LearnerError, call


def print_yours(function: Callable[..., Any], *arguments: Any) -> None:
    """Print the result to two decimal places. An unfinished function does not stop the notebook.

    >>> print_yours(np.sqrt, [2, 9])
    yours: [1.41, 3.0]
    """
    try:
        print("yours:", np.asarray(call(function, *arguments), float).round(2).tolist())
    except LearnerError as error:
        print("yours:", error)
    except (TypeError, ValueError):
        print("yours: Your function must give back a number, or a list of numbers.")
