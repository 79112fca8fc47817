"""Read numbers as people write them: 1234.5, 1,234.5, 1.234,5, 1 234,5, $12 or 12%."""

import re
from collections.abc import Iterable
from itertools import filterfalse

MARKS = {".": ",", ",": "."}  # each decimal mark, and the thousands mark that goes with it
_WIDE = str.maketrans("０１２３４５６７８９．，＋－", "0123456789.,+-")
_UNIT = re.compile(r"(?m)^([-+−]?)([$€£¥₹]) ?|[ \xa0\u202f]?([%$€£¥₹])$")


def _number(decimal: str) -> str:
    grouped = rf"[1-9]\d{{0,2}}(?:[{MARKS[decimal]} \xa0\u202f'’]\d{{3}})+"
    digits = rf"(?:\d+|{grouped})(?:[{decimal}]\d*)?|[{decimal}]\d+"
    return rf"[-+−]?(?:(?:{digits})(?:[eE][-+]?\d+)?|[iI]nf(?:inity)?)"


def narrow(texts: list[str]) -> list[str]:
    """Replace the wide digits that Chinese and Japanese keyboards type."""
    return texts if all(map(str.isascii, texts)) else [text.translate(_WIDE) for text in texts]


def without_unit(texts: list[str]) -> tuple[list[str], str]:
    """Take off a currency or per cent sign, if every value has the same one.

    >>> without_unit(["$3", "-$4"])
    (['3', '-4'], '$')
    """
    if not texts or not (first := _UNIT.search(texts[0])):
        return texts, ""
    unit = first[2] or first[3]
    if not all(unit in text for text in texts):
        return texts, ""
    return [_UNIT.sub(r"\1", text, count=1) for text in texts], unit


def misfit(texts: Iterable[str], decimal: str) -> str | None:
    """The first text that is not a number with this decimal mark, if there is one."""
    return next(filterfalse(re.compile(_number(decimal)).fullmatch, texts), None)


def to_floats(texts: list[str], decimal: str) -> list[float]:
    """The values of texts among which there is no misfit.

    >>> to_floats(["1.234,5", "−2"], ",")
    [1234.5, -2.0]
    """
    plain = str.maketrans(decimal + "−", ".-", MARKS[decimal] + " \xa0\u202f'’")
    return list(map(float, "\n".join(texts).translate(plain).split()))
