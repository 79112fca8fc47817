"""Pieces of formula with the live numbers written into them."""

import math
from collections.abc import Iterable

import numpy as np

from lessons_lib.explorers.engine.digits import fitted_digits


def number(value: float, digits: int = 2) -> str:
    """A number to put in a formula: no trailing zeros, and in brackets if it is negative.

    >>> number(3.0), number(-1.257)
    ('3', '(−1.26)')
    """
    text = f"{round(float(value), fitted_digits(value, digits)):z.14g}"
    return f"(−{text[1:]})" if text.startswith("-") else text


def summed(
    values: Iterable[float | str], term: str = "{}", between: str = " + ", most: int = 6
) -> str:
    """A sum of numbers or of ready-written terms, with its middle left out if it is long.

    >>> summed([2, -4], "{}²"), summed(range(1, 11))
    ('2² + (−4)²', '1 + 2 + 3 + … + 10')
    """
    every = list(values)
    kept = every if len(every) <= most else [*every[:3], every[-1]]
    terms = [term.format(value if isinstance(value, str) else number(value)) for value in kept]
    return between.join(terms if kept is every else [*terms[:3], "…", terms[3]])


def distance_formula(difference: np.ndarray, p: float) -> str:
    """Minkowski's formula for these gaps, in its usual form if it has one.

    >>> [distance_formula(np.array([3, -4]), p) for p in (1, 2, 3, math.inf)]
    ['3 + 4', '√(3² + 4²)', '(3^{3} + 4^{3})^{1/3}', 'max(3, 4)']
    """
    gaps = np.abs(difference)
    if p == 1:
        return summed(gaps)
    if p == 2:
        return f"√({summed(gaps, '{}²')})"
    if p == math.inf:
        return f"max({summed(gaps, between=', ')})"
    return f"({summed(f'{number(gap)}^{{{p:g}}}' for gap in gaps)})^{{1/{p:g}}}"


def shortened(text: str, letters: int) -> str:
    """The text, cut short with "…" if it has more than this many letters."""
    return text if len(text) <= letters else text[: letters - 1] + "…"
