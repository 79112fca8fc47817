"""A list from top to bottom, in which each name lies on a bar as long as its value."""

from collections.abc import Sequence

from lessons_lib.explorers.engine import Panel

BAR_SPACE = 0.86  # of the panel's width; the values are written in the rest


class Ranking:
    """A panel with room for this many `rows`. Values are written with `digits` decimal places."""

    def __init__(self, panel: Panel, title: str, rows: int, digits: int = 0) -> None:
        self._panel = panel.setup(title, (0, 1), (rows - 0.5, -0.5), axes=False)
        self._digits = digits

    def draw(
        self, names: Sequence[str], values: Sequence[float], colours: Sequence[str], full: float
    ) -> None:
        """A value of `full` gets the longest bar that there is room for."""
        for row, (name, value, colour) in enumerate(zip(names, values, colours, strict=True)):
            length = BAR_SPACE * max(value, 0) / full
            self._panel.box((-0.03, row - 0.38), (length - 0.03, row + 0.38), colour, alpha=0.28)
            self._panel.label((0, row), name, align="left")
            written = f"{value:z.{self._digits}f}".replace("-", "−")
            self._panel.label((1.02, row), written, align="right", bold=True)
