"""How many decimal places a number needs, so that small data does not read as 0 + 0 = 0.01."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

SHORTEST_ORDINARY_AXIS = 0.25  # on a shorter one, two decimal places cannot tell points apart

_extra_digits = ContextVar("extra_digits", default=0)


@contextmanager
def digits_for(axis_length: float) -> Iterator[None]:
    """Inside this block, numbers get one more decimal place for each tenfold shorter axis."""
    tenfolds = math.ceil(math.log10(SHORTEST_ORDINARY_AXIS / axis_length)) if axis_length else 0
    token = _extra_digits.set(max(0, tenfolds))
    try:
        yield
    finally:
        _extra_digits.reset(token)


def fitted_digits(value: float, digits: int) -> int:
    """The decimal places for a value that would get `digits` of them on an ordinary axis.

    A value too small for those gets two significant figures, unless it is negligible even beside
    the square of the smallest step. Whole numbers (`digits=0`) stay whole.

    >>> fitted_digits(3.14, 2), fitted_digits(0.0042, 2), fitted_digits(1e-16, 2)
    (2, 4, 2)
    """
    if digits <= 0:
        return digits
    extra = _extra_digits.get()
    places = digits + extra
    negligible = 0.5 * 10.0 ** -(places + 2 + extra)
    if negligible < abs(value) < 0.95 * 10.0**-places:
        return 1 - math.floor(math.log10(abs(value)))
    return places
