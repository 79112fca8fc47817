"""The browser's end of an explorer's picture."""

from pathlib import Path

import anywidget

HERE = Path(__file__).parent


def read_beside(*names: str) -> str:
    """These files' text. Given paths, anywidget would watch them, and keep every widget alive."""
    return "\n".join((HERE / name).read_text(encoding="utf-8") for name in names)


class Picture(anywidget.AnyWidget):
    """Shows the frames that it is sent, and forwards drags and typed numbers.

    It has no state, so nothing of a picture can be left in a saved notebook.
    """

    _esm = read_beside("controls.js", "picture.js")
    _css = read_beside("controls.css", "picture.css")
