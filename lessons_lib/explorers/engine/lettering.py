"""Text as outlines. matplotlib lays text out slowly, so live labels are put together from remembered letters."""

from functools import cache, lru_cache

import numpy as np
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.textpath import TextToPath

HEIGHT = 0.73  # of a capital letter, at size 1


@cache
def _letter(character: str, bold: bool) -> tuple[np.ndarray, np.ndarray, float]:
    """One letter at size 1: its corners, how to join them, and its width."""
    outliner = TextToPath()
    font = FontProperties(family="DejaVu Sans", weight="bold" if bold else "normal", size=outliner.FONT_SCALE)
    corners, joins = outliner.get_text_path(font, character, ismath=False)
    framed, frame = (outliner.get_text_width_height_descent(s, font, False)[0] for s in (f"|{character}|", "||"))
    scale = outliner.FONT_SCALE
    return np.reshape(corners, (-1, 2)) / scale, np.asarray(joins, Path.code_type), (framed - frame) / scale


@lru_cache(maxsize=512)
def outline(text: str, bold: bool) -> tuple[Path, float]:
    """One line of text at size 1, and its width."""
    corners, joins, widths = zip(*(_letter(c, bold) for c in " ".join(text.splitlines()) or " "), strict=True)
    edges = np.cumsum([0, *widths])
    placed = np.concatenate([letter + np.array([x, 0]) for letter, x in zip(corners, edges, strict=False)])
    return Path(placed, np.concatenate(joins)), float(edges[-1])


def shortened(text: str, letters: int) -> str:
    return text if len(text) <= letters else text[: letters - 1] + "…"
