"""Ties controls, a sheet and a `draw` function into one live picture."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import ipywidgets as widgets
import numpy as np

from lessons_lib.explorers.engine.canvas import Canvas
from lessons_lib.explorers.engine.cells import close_on_rerun, forget_output, leave_running_cell_alone
from lessons_lib.explorers.engine.controls import Slider, close_widget
from lessons_lib.explorers.engine.points import Points
from lessons_lib.explorers.engine.readout import Readout, as_html, as_text
from lessons_lib.explorers.engine.sheet import WIDTH, Sheet
from lessons_lib.explorers.engine.still import data_address, stored_forms

SHARP = 2  # pixels to a CSS pixel, in stored pictures and on high-density screens

# Widget callbacks can run on another thread while a cell runs, and matplotlib's fonts are shared by all figures.
drawing_lock = threading.RLock()


class Explorer:
    """A live picture. `draw` reads the controls, draws on the sheet's panels and gives back the readout.

    `alt` describes the picture to someone who cannot see it. Nothing is drawn until the explorer is shown.
    """

    def __init__(self, sheet: Sheet, controls: Sequence[Any], draw: Callable[[], Readout], alt: str) -> None:
        self.sheet, self.alt, self._draw = sheet, alt, draw
        self.readout: Readout = []
        self.error: Exception | None = None
        self.points = {control.name: control for control in controls if isinstance(control, Points)}
        self._starts = {control: control.value for control in controls if not isinstance(control, Points)}
        inputs = [widget for c in controls for widget in (c.widgets if isinstance(c, Points) else [c])]
        self.controls = {widget.description: widget for widget in inputs}
        self._density, self._changing = 1, False

        self.canvas = Canvas()
        reset = widgets.Button(description="Reset", tooltip="Go back to the start")
        panel = widgets.Box([*inputs, reset]).add_class("lesson-controls")
        self.widget = widgets.VBox([panel, self.canvas]).add_class("lesson-explorer")

        for widget in inputs:
            widget.observe(self._follow, "value")
        reset.on_click(lambda _: self.reset())
        self.canvas.observe(lambda change: self._drag(change.new), "drag")
        self.canvas.on_msg(lambda _, view, __: self._greet(view["density"]))
        for widget in (*inputs, reset, self.canvas):
            leave_running_cell_alone(widget)
        close_on_rerun(self.close)

    def refresh(self) -> None:
        """Draw the present state, and send it to the browser."""
        with drawing_lock:
            if not self._changing:
                self._paint(self._density)
                self.canvas.show(self.sheet.pixels(), as_html(self.readout), self._grips())

    def reset(self) -> None:
        with self._one_change():
            for points in self.points.values():
                points.reset()
            for control, start in self._starts.items():
                control.value = start

    def close(self) -> None:
        """Let go of the widgets and the figure, even if IPython's `Out` still holds the explorer."""
        with drawing_lock:
            if hasattr(self, "widget"):
                forget_output(self.widget)
                close_widget(self.widget)
                self.__dict__ = {"alt": self.alt}

    def _paint(self, density: int) -> None:
        self.sheet.wipe(density)
        try:
            self.readout, self.error = self._draw(), None
            if self.sheet.figure.stale:  # `draw` changed a still part, such as an axis
                self.sheet.wipe(density)
                self.readout = self._draw()
        except Exception as error:  # raised in a callback, it would show nowhere
            self.readout, self.error = [f"This could not be drawn. {type(error).__name__}: {error}"], error
        for points in self.points.values():
            points.draw()

    @contextmanager
    def _one_change(self) -> Iterator[None]:
        """Move several controls, and draw once."""
        with drawing_lock:
            self._changing = True
            try:
                yield
            finally:
                self._changing = False
            self.refresh()

    def _follow(self, change: Any) -> None:
        if not isinstance(change.owner, Slider) or change.owner.is_settled:
            self.refresh()

    def _greet(self, density: float) -> None:
        with self._one_change():
            self._density = SHARP if density > 1 else self._density
            self.canvas.start_afresh()

    def _grips(self) -> list[list[float]]:
        size = self.sheet.figure.bbox.size
        places = [
            place for points in self.points.values() for place in (points.panel.to_pixels(points.xy) / size).tolist()
        ]
        return [[round(x, 5), round(1 - y, 5)] for x, y in places]

    def _drag(self, drag: dict[str, Any]) -> None:
        with self._one_change():
            points, index = [(p, i) for p in self.points.values() for i in range(p.xy.size // 2)][drag["grip"]]
            pixel = np.multiply([drag["x"], 1 - drag["y"]], self.sheet.figure.bbox.size)
            points.drag(index, points.panel.from_pixels(pixel))

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The live widget and, for a reader with no kernel, its picture and numbers."""
        with drawing_lock:
            self._paint(SHARP)
            png, html = self.sheet.png(), as_html(self.readout)
        self.canvas.still = {"picture": data_address(png), "alt": self.alt, "readout": html}
        forms, metadata = stored_forms(png, WIDTH, self.alt, html, as_text(self.readout))
        return self.widget._repr_mimebundle_() | forms, metadata

    def __repr__(self) -> str:
        return f"<Explorer: {self.alt}>"
