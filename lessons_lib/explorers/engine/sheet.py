"""A row of panels on one matplotlib figure, as SVG for the browser or as a PNG to be stored."""

import io
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.text import Text
from matplotlib.transforms import Affine2D
from PIL import Image

from lessons_lib.explorers.engine import style
from lessons_lib.explorers.engine.backdrop import backdrop
from lessons_lib.explorers.engine.marks import Shape, Stamp
from lessons_lib.explorers.engine.panel import Panel

WIDTH = 760  # CSS pixels
DPI = 100  # CSS pixels to the inch
POINTS = 72 / DPI  # to a CSS pixel
EDGE = 12  # points of room beside the outermost panels, for labels that stick out

# Widget callbacks can run on another thread while a cell runs, and figures share their fonts.
_matplotlib_lock = threading.RLock()


class Sheet:
    """`Sheet(2, 1)` has two `panels`, the first twice as wide. `height` is in CSS pixels."""

    def __init__(self, *widths: float, height: int = 350) -> None:
        self.figure = Figure(figsize=(WIDTH / DPI, height / DPI), dpi=DPI, facecolor=style.PAPER)
        row = self.figure.subplots(1, len(widths), width_ratios=widths, squeeze=False)[0]
        self.panels = [Panel(ax) for ax in row]
        self.height = height
        self.layouts = 0  # how often the still parts have changed
        self._agg: Any = FigureCanvasAgg(self.figure)
        self._to_sheet = Affine2D().scale(POINTS, -POINTS).translate(0, height * POINTS)

    def wipe(self) -> None:
        """Go back to the still parts alone."""
        if self.figure.stale:
            self._lay_out()
        for panel in self.panels:
            panel.marks.clear()

    def shapes(self) -> list[list[str | Stamp]]:
        """The moving marks of each panel, as SVG."""
        return [[mark.svg() for mark in panel.marks] for panel in self.panels]

    def backdrops(self) -> list[dict[str, Any]]:
        """The still parts of each panel as SVG, with the panel's place and its plot's place.

        Panels go to the browser apart, so that a narrow window can put one under another.
        """
        with self._using_matplotlib():
            return [
                {
                    "svg": self._backdrop_of(panel),
                    "place": np.round([left, 0, right - left, self.height * POINTS], 2).tolist(),
                    "plot": np.round(panel.plot_area.bounds, 2).tolist(),
                }
                for panel, (left, right) in zip(self.panels, self._columns(), strict=True)
            ]

    def image(self) -> Image.Image:
        """The whole picture, with two pixels to each CSS pixel."""
        with self._using_matplotlib():
            self.figure.set_dpi(2 * DPI)
            self._agg.draw()
            for panel in self.panels:
                self._draw_marks(panel)
            picture = Image.fromarray(np.asarray(self._agg.buffer_rgba())).convert("RGB")
            self.figure.set_dpi(DPI)
        return picture

    def png(self) -> bytes:
        file = io.BytesIO()
        # With 256 colours it is half the size, and looks the same.
        self.image().quantize(256, Image.Quantize.MAXCOVERAGE).save(file, "png")
        return file.getvalue()

    def shortest_axis(self) -> float:
        return min(abs(high - low) for panel in self.panels for low, high in (panel.x, panel.y))

    def _lay_out(self) -> None:
        with self._using_matplotlib():
            for text in self.figure.findobj(Text):
                text.set_parse_math(False)  # a name such as "cost in $ ($)" is not a formula
            layout = ConstrainedLayoutEngine(w_pad=0.08, h_pad=0.06)
            layout.execute(self.figure)
            if any(panel.ax.get_aspect() == 1 for panel in self.panels):
                layout.execute(self.figure)  # equal axes settle only the second time
            for panel in self.panels:
                panel.ax.apply_aspect()
                panel.attach(self._to_sheet)
        self.layouts += 1

    def _columns(self) -> list[tuple[float, float]]:
        """Where each panel begins and ends, with its labels and half of the space beside it."""
        boxes: list[Any] = [panel.ax.get_tightbbox() for panel in self.panels]
        between = [POINTS * (left.x1 + right.x0) / 2 for left, right in pairwise(boxes)]
        first = max(0, POINTS * boxes[0].x0 - EDGE)
        last = min(POINTS * WIDTH, POINTS * boxes[-1].x1 + EDGE)
        return list(pairwise([first, *between, last]))

    def _backdrop_of(self, panel: Panel) -> str:
        others = [
            other.ax for other in self.panels if other is not panel and other.ax.get_visible()
        ]
        for ax in others:
            ax.set_visible(False)
        try:
            return backdrop(self.figure)
        finally:
            for ax in others:
                ax.set_visible(True)

    def _draw_marks(self, panel: Panel) -> None:
        to_pixels = self._to_sheet.inverted() + Affine2D().scale(self.figure.dpi / DPI)
        for mark in panel.marks:
            for artist in mark.artists():
                artist.set_figure(self.figure)
                artist.set_transform(to_pixels)
                if isinstance(mark, Shape):
                    artist.set_clip_box(panel.ax.bbox)
                artist.draw(self._agg.get_renderer())

    @contextmanager
    def _using_matplotlib(self) -> Iterator[None]:
        with _matplotlib_lock, warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser has its own fonts
            yield
            self.figure.stale = False
