"""The browser's end of an explorer, and the frames that are sent to it: only the pixels that changed."""

import zlib
from pathlib import Path

import anywidget
import numpy as np
import traitlets

HERE = Path(__file__).parent
WORTH_PACKING = 40_000  # bytes. A browser unpacks only after its other work, so smaller frames paint sooner unpacked.


class Canvas(anywidget.AnyWidget):
    """Paints frames and forwards drags. Until a kernel answers, it shows the `still` picture."""

    # Text, not paths: anywidget would watch the files, and its watcher would keep every canvas alive.
    _esm = (HERE / "canvas.js").read_text(encoding="utf-8")
    _css = (HERE / "canvas.css").read_text(encoding="utf-8")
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
        runs = changed_runs(before, pixels)
        packed = len(runs) > WORTH_PACKING
        self.send(frame | {"packed": packed}, [zlib.compress(runs, 1) if packed else runs])
        self._sent = pixels.copy()


def changed_runs(before: np.ndarray, after: np.ndarray) -> bytes:
    """What changed, as runs of one colour: how far each starts after the last, then each one's colour and length.

    Pictures are opaque, so the length goes in the byte that would hold the colour's opacity.
    """
    places = np.flatnonzero(before != after)
    colours = after.ravel()[places]
    is_start = places & 127 == 0  # so that every length fits in its byte
    is_start[1:] |= (np.diff(places) != 1) | (colours[1:] != colours[:-1])
    is_start[:1] = True
    starts = np.flatnonzero(is_start)
    lengths = np.diff(starts, append=len(places))
    columns = [np.diff(places[starts], prepend=0), colours[starts] & 0xFFFFFF | lengths << 24]
    return np.concatenate(columns, dtype="<u4", casting="unsafe").tobytes()
