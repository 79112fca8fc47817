"""An upload button for any file that the reader accepts. ipywidgets' own hangs at 10 MiB."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from lessons_lib.data.reader import TOO_LARGE
from lessons_lib.data.reader.cells import MAX_BYTES

HERE = Path(__file__).parent


class Upload(anywidget.AnyWidget):
    """Joins the pieces that upload.js sends. It also brings the explorer's style sheet."""

    _esm = (HERE / "upload.js").read_text(encoding="utf-8")
    _css = (HERE / "table.css").read_text(encoding="utf-8")
    limit = traitlets.Int(MAX_BYTES).tag(sync=True)

    def __init__(
        self,
        arrived: Callable[[str, bytes], None],
        progress: Callable[[str], None],
        failed: Callable[[str], None],
    ) -> None:
        super().__init__()
        self._arrived, self._progress, self._failed = arrived, progress, failed
        self._content = bytearray()
        self.on_msg(lambda _, piece, buffers: self.receive(piece, buffers))

    def receive(self, piece: dict[str, Any], buffers: list[bytes]) -> None:
        name = piece["name"]
        if not piece.get("start"):
            self._content.clear()
        if "problem" in piece:
            self._failed(f"{name}: The browser could not read the file. {piece['problem']}")
        elif piece["size"] > self.limit:
            self._failed(f"{name}: {TOO_LARGE}")
        elif piece["start"] != len(self._content):
            self._failed(f"{name}: Part of the file was lost on the way. Upload it again.")
        else:
            self._content += buffers[0]
            if len(self._content) < piece["size"]:
                self._progress(f"Uploading {name}: {len(self._content) / piece['size']:.0%}")
            else:
                content, self._content = bytes(self._content), bytearray()
                self._arrived(name, content)
