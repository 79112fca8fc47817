"""The ipywidgets that a learner moves. Each explorer reads their `.value`."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import ipywidgets as widgets
import numpy as np
import traitlets


class Slider(widgets.SelectionSlider):
    """ipywidgets echoes each move to other open windows. This slider does so after the picture, not ahead of it."""

    index: Any = traitlets.Int(allow_none=True).tag(sync=True, echo_update=False)
    is_settled = True

    def set_state(self, sync_data: dict[str, Any]) -> None:
        super().set_state(sync_data)
        self.comm.send({"method": "echo_update", "state": {"index": self.index}, "buffer_paths": []})

    def offer(self, options: Sequence[Any]) -> None:
        """Change the stops when another control moves. The handle stays at the same count, or goes to the last."""
        self.is_settled = False  # new options pass through the first stop, which must not be drawn
        self.index = min(self.index, len(options) - 1)  # first: the browser ignores a range that comes with a move
        with self.hold_sync():
            self.options, self.index = options, self.index
        self.is_settled = True

    @traitlets.observe("options")
    def _lock_single_stop(self, change: Any) -> None:
        self.disabled = len(change.new) == 1  # there is nowhere to go


def steps(low: float, high: float, step: float) -> list[float]:
    """Every multiple of `step` from `low` to `high`, free of rounding dust.

    >>> steps(0, 0.3, 0.1)
    [0.0, 0.1, 0.2, 0.3]
    """
    first, last = math.ceil(low / step - 1e-6), math.floor(high / step + 1e-6)
    return [float(f"{count * step:.15g}") for count in range(first, last + 1)]


def slider(label: str, values: Iterable[float], start: float) -> Slider:
    """A slider that stops at each of `values`, and at `start`.

    The browser sends back which stop it is on, never a decimal, so a learner's own number is not rounded.
    """
    stops = sorted({*np.asarray([*values, start]).tolist()})
    digits = next(n for n in (6, 12, 17) if len({f"{stop:.{n}g}" for stop in stops}) == len(stops))
    options = [("∞" if stop == math.inf else f"{stop:z.{digits}g}", stop) for stop in stops]
    return Slider(description=label, options=options, index=stops.index(start))


def choice(label: str, options: Mapping[str, Any] | Iterable[str]) -> widgets.Dropdown:
    """A menu, starting at its first entry. Given a dict, it shows the keys and `.value` is the chosen value."""
    return widgets.Dropdown(
        description=label, options=list(options.items() if isinstance(options, Mapping) else options)
    )


def switch(label: str, start: bool) -> widgets.Checkbox:
    """A box to tick."""
    return widgets.Checkbox(description=label, value=start, indent=False)


def close_widget(widget: Any) -> None:
    """Close a widget and all that it holds."""
    for part in (*getattr(widget, "children", ()), getattr(widget, "layout", None), getattr(widget, "style", None)):
        if part is not None:
            close_widget(part)
    widget.close()
