"""The formulas under a picture, with their live numbers. They are HTML, for screen readers."""

import re
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from lessons_lib.explorers.engine.digits import fitted_digits


class Reading(NamedTuple):
    """One line, `name = formula = value unit`. In the formula, `^{2}` rises and `_{2}` drops."""

    name: str
    formula: str
    value: float | str
    colour: str = "transparent"
    digits: int = 2
    unit: str = ""

    @property
    def shown(self) -> str:
        """The value as the learner sees it."""
        if isinstance(self.value, str):
            return self.value
        if abs(self.value) >= 1e9:
            return f"{self.value:.{self.digits}e}".replace("-", "−").replace("inf", "∞")
        return f"{self.value:z.{self.digits}f}".replace("-", "−")

    def with_fitted_digits(self) -> "Reading":
        if isinstance(self.value, str):
            return self
        return self._replace(digits=fitted_digits(self.value, self.digits))


Readout = Sequence[Reading | str]
"""What an explorer's `draw` gives back: readings, and plain sentences to go under them."""


def as_html(readout: Readout) -> str:
    return "".join(
        f"<div>{escape(line) if isinstance(line, str) else _reading_html(line)}</div>"
        for line in readout
    )


def as_text(readout: Readout) -> str:
    return "\n".join(
        line if isinstance(line, str) else f"{line.name} = {line.shown} {line.unit}".rstrip()
        for line in readout
    )


def _reading_html(reading: Reading) -> str:
    formula = re.sub(r"\^\{(.*?)\}", r"<sup>\1</sup>", escape(reading.formula))
    formula = re.sub(r"_\{(.*?)\}", r"<sub>\1</sub>", formula)
    swatch = f"<span aria-hidden='true' style='color:{escape(reading.colour)}'>■</span>"
    parts = [
        f"<b>{escape(reading.name)}</b>",
        formula,
        f"<b>{escape(reading.shown)}</b> {escape(reading.unit)}",
    ]
    return f"{swatch} {' = '.join(filter(None, parts))}"
