"""A row of panels on one matplotlib figure, whose still parts are drawn once and then reused."""

import io
from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.text import Text
from PIL import Image

from lessons_lib.explorers.engine import style
from lessons_lib.explorers.engine.panel import Panel

WIDTH = 760  # CSS pixels
DPI = 100


class Sheet:
    """`Sheet(2, 1)` has two `panels` side by side, the first twice as wide. `height` is in CSS pixels."""

    def __init__(self, *widths: float, height: int = 350) -> None:
        self.figure = Figure(figsize=(WIDTH / DPI, height / DPI), dpi=DPI, facecolor=style.PAPER)
        row = self.figure.subplots(1, len(widths), width_ratios=widths, squeeze=False)[0]
        self.panels = [Panel(ax) for ax in row]
        self.height = height
        self._agg: Any = FigureCanvasAgg(self.figure)

    def wipe(self, density: int = 1) -> None:
        """Go back to the still parts alone, with `density` pixels to each CSS pixel."""
        if self.figure.stale or self.figure.dpi != DPI * density:
            self._draw_still_parts(density)
        self._agg.restore_region(self._background)

    def pixels(self) -> np.ndarray:
        """The picture as it stands: one 32-bit colour for each row and column."""
        return np.asarray(self._agg.buffer_rgba()).view(np.uint32)[..., 0]

    def png(self) -> bytes:
        picture, file = Image.fromarray(np.asarray(self._agg.buffer_rgba())).convert("RGB"), io.BytesIO()
        picture.quantize(256, Image.Quantize.MAXCOVERAGE).save(file, "png")  # half the size, and looks the same
        return file.getvalue()

    def _draw_still_parts(self, density: int) -> None:
        if self.figure.stale:
            for text in self.figure.findobj(Text):
                text.set_parse_math(False)  # a name such as "cost in $ ($)" is text, not a formula
            layout = ConstrainedLayoutEngine(w_pad=0.08, h_pad=0.06)
            for _ in range(1 + any(panel.ax.get_aspect() == 1 for panel in self.panels)):  # equal axes settle later
                layout.execute(self.figure)
        self.figure.set_dpi(DPI * density)
        self._agg.draw()
        self._background = self._agg.copy_from_bbox(self.figure.bbox)
        for panel in self.panels:
            panel.attach(self._agg.get_renderer())
        self.figure.stale = False
