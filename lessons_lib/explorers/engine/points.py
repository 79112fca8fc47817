"""Points that a learner moves, by dragging or by slider.

A drag only moves the sliders, so the two cannot disagree.
"""

import math
from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import style
from lessons_lib.explorers.engine.controls import choice, close_widget, slider, steps
from lessons_lib.explorers.engine.own_data import own_numbers
from lessons_lib.explorers.engine.panel import Panel

LETTER_WIDTH = 7  # points, roughly, in a point's name
OVERHANG = 6  # points by which a name may stick out of its plot


class Points:
    """Several movable points: a menu picks one, and the sliders move it.

    Their positions are `.xy`, a row each. `classes` gives each point the colour and shape of its
    class; `move` can hold one coordinate still.
    """

    def __init__(
        self,
        name: str,
        starts: ArrayLike,
        panel: Panel,
        *,
        colour: str = style.INK,
        shape: str = "o",
        size: float = 9,
        classes: ArrayLike | None = None,
        move: Literal["xy", "x", "y"] = "xy",
        step: float | None = None,
    ) -> None:
        self.name, self.panel = name, panel
        self._starts = own_numbers(starts, name, (None, 2))
        self._xy = self._starts.copy()
        self._colour, self._shape, self._size, self._classes = colour, shape, size, classes
        self._picker = choice(name, {str(i + 1): i for i in range(len(self._xy))})
        self._picker.observe(self._follow_picker, "value")
        self._sliders = {}
        for axis in map("xy".index, move):
            low, high = (panel.x, panel.y)[axis]
            stops = [
                *steps(low, high, step or 10 ** round(math.log10((high - low) / 100))),
                *self._xy[:, axis],
            ]
            label = f"{name} {'xy'[axis]}" if move == "xy" else self._only_slider_label()
            self._sliders[axis] = slider(label, stops, self._xy[0, axis])
            self._sliders[axis].observe(
                lambda change, axis=axis: self._follow_slider(axis, change.new), "value"
            )
        self.widgets: Sequence[Any] = [self._picker, *self._sliders.values()]

    @property
    def xy(self) -> np.ndarray:
        return self._xy.copy()

    def drag(self, index: int, position: ArrayLike) -> None:
        """Pick a point, and move its sliders to their stops nearest to `position`."""
        self._picker.index = index
        for axis, control in self._sliders.items():
            control.go_near(np.asarray(position)[axis])

    def reset(self) -> None:
        self._xy = self._starts.copy()
        self._picker.index = 0
        self._follow_picker()

    def draw(self) -> None:
        """The points, with a pale ring around the one that the sliders move."""
        self.panel.dots(
            self._xy[self._picker.value], style.INK, size=self._size + 8, hollow=True, alpha=0.4
        )
        if self._classes is None:
            self.panel.dots(self._xy, self._colour, self._shape, self._size)
        else:
            self.panel.classes(self._xy, np.asarray(self._classes), size=self._size)

    def _only_slider_label(self) -> str:
        return f"move {self.name}"

    def _follow_slider(self, axis: int, value: float) -> None:
        self._xy[self._picker.value, axis] = value

    def _follow_picker(self, _change: object = None) -> None:
        for axis, control in self._sliders.items():
            control.value = self._xy[self._picker.value, axis]


class Point(Points):
    """One movable point, at `.xy`, with its name on one `side` or a `symbol` written on it."""

    def __init__(
        self,
        name: str,
        start: ArrayLike,
        panel: Panel,
        *,
        side: Literal["left", "right"] | None = "left",
        symbol: str = "",
        **look: Any,
    ) -> None:
        look.setdefault("size", 22 if symbol else 9)
        super().__init__(name, [own_numbers(start, name, (2,))], panel, **look)
        close_widget(self._picker)
        self.widgets, self._side, self._symbol = self.widgets[1:], side, symbol

    @property
    def xy(self) -> np.ndarray:
        return self._xy[0].copy()

    def draw(self) -> None:
        super().draw()
        if self._symbol:
            self.panel.label(self.xy, self._symbol, style.PAPER, size=16)
        elif self._side and self._side_with_room() == "left":
            self.panel.label(
                self.xy, self.name, offset=(-8, 10), align="right", bold=True, halo=True
            )
        elif self._side:
            self.panel.label(self.xy, self.name, offset=(8, 10), align="left", bold=True, halo=True)

    def _side_with_room(self) -> str | None:
        """The side that was asked for, unless the name would stick far out of the plot there."""
        [[x, _]] = self.panel.to_sheet(self.xy)
        reach = LETTER_WIDTH * len(self.name) - OVERHANG
        if x - reach < self.panel.plot_area.x0:
            return "right"
        return "left" if x + reach > self.panel.plot_area.x1 else self._side

    def _only_slider_label(self) -> str:
        return self.name
