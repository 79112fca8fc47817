"""The formulas under a picture, with the live numbers in them. They are HTML, so a screen reader finds them."""

import re
from collections.abc import Sequence
from html import escape
from typing import NamedTuple


class Reading(NamedTuple):
    """One line, `name = formula = value unit`. In the formula, `^{2}` is raised and `_{2}` is lowered."""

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
        return f"{self.value:z.{self.digits}{'e' if abs(self.value) >= 1e9 else 'f'}}".replace("-", "−")


Readout = Sequence[Reading | str]
"""What an explorer's `draw` gives back: readings, and plain sentences to go under them."""


def as_html(readout: Readout) -> str:
    return "".join(f"<div>{escape(line) if isinstance(line, str) else _reading_html(line)}</div>" for line in readout)


def as_text(readout: Readout) -> str:
    return "\n".join(
        line if isinstance(line, str) else f"{line.name} = {line.shown} {line.unit}".rstrip() for line in readout
    )


def _reading_html(reading: Reading) -> str:
    formula = re.sub(r"\^\{(.*?)\}", r"<sup>\1</sup>", escape(reading.formula))
    formula = re.sub(r"_\{(.*?)\}", r"<sub>\1</sub>", formula)
    swatch = f'<span aria-hidden="true" style="color:{escape(reading.colour)}">■</span>'
    parts = [f"<b>{escape(reading.name)}</b>", formula, f"<b>{escape(reading.shown)}</b> {escape(reading.unit)}"]
    return f"{swatch} {' = '.join(filter(None, parts))}"
