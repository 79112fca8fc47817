"""The browser's end of an explorer, and the frames that are sent to it: only the pixels that changed."""

import zlib
from pathlib import Path

import anywidget
import numpy as np
import traitlets

HERE = Path(__file__).parent


class Canvas(anywidget.AnyWidget):
    """Paints frames and forwards drags. Until a kernel answers, it shows the `still` picture."""

    _esm = HERE / "canvas.js"
    _css = HERE / "canvas.css"
    still = traitlets.Dict().tag(sync=True)
    # State, not a message: ipywidgets sends the newest state once the kernel is free, so drags never queue up.
    drag = traitlets.Dict().tag(sync=True, echo_update=False)

    def __init__(self) -> None:
        super().__init__()
        self._serial = 0
        self._sent: np.ndarray | None = None

    def start_afresh(self) -> None:
        """Make the next frame a whole picture, for a view that has none yet."""
        self._sent = None

    def show(self, pixels: np.ndarray, readout: str, grips: list[list[float]]) -> None:
        """Send a frame. `grips` says where points can be grabbed, in fractions of the picture from its top left."""
        whole = self._sent is None or self._sent.shape != pixels.shape
        before = np.zeros_like(pixels) if whole or self._sent is None else self._sent
        self._serial += 1
        frame = {"serial": self._serial, "whole": whole, "shape": pixels.shape, "readout": readout, "grips": grips}
        self.send(frame, [zlib.compress(changed_runs(before, pixels), 1)])
        self._sent = pixels.copy()


def changed_runs(before: np.ndarray, after: np.ndarray) -> bytes:
    """What changed, as runs of one colour: each run's distance from the last one's start, its length, its colour."""
    places = np.flatnonzero(before != after)
    colours = after.ravel()[places]
    is_start = np.ones(len(places), bool)
    is_start[1:] = (np.diff(places) != 1) | (colours[1:] != colours[:-1])
    starts = np.flatnonzero(is_start)
    columns = [np.diff(places[starts], prepend=0), np.diff(starts, append=len(places)), colours[starts]]
    return np.concatenate(columns, dtype="<u4", casting="unsafe").tobytes()
