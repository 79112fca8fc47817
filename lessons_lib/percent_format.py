"""Reads a lesson's source: a Python file whose cells begin with `# %%`, as jupytext writes them.

Installing jupytext itself would add its extensions to the user's Jupyter.
"""

import json
import re
from pathlib import Path

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

CELL_MARK = re.compile(r"^# %%(?= |$)(.*)\n?", re.MULTILINE)
SETTING = re.compile(r"\s*([\w.]+)=")


def read_percent_file(path: Path) -> NotebookNode:
    top, *parts = CELL_MARK.split(path.read_text(encoding="utf-8-sig"))
    if re.search(r"^[^#\n]", top, re.MULTILINE):
        raise ValueError(f"{path.name} has code above its first `# %%` line.")
    cells = [_cell(mark, text) for mark, text in zip(parts[::2], parts[1::2], strict=True)]
    return new_notebook(cells=cells)


def _cell(mark: str, text: str) -> NotebookNode:
    text = text.rstrip("\n")
    if "[markdown]" in mark or "[md]" in mark:
        return new_markdown_cell(re.sub(r"(?m)^# ?", "", text), metadata=_settings(mark))
    with_magics = re.sub(r"(?m)^# (%[a-z%])", r"\1", text)
    return new_code_cell(with_magics, metadata=_settings(mark))


def _settings(mark: str) -> dict[str, object]:
    """The `name=JSON` pairs of a cell's first line.

    >>> _settings(' [markdown] tags=["practice"] nbgrader={"points": 1}')
    {'tags': ['practice'], 'nbgrader': {'points': 1}}
    """
    settings, place = {}, 0
    while setting := SETTING.search(mark, place):
        try:
            settings[setting[1]], place = json.JSONDecoder().raw_decode(mark, setting.end())
        except ValueError:
            raise ValueError(f"In `# %%{mark}`, {setting[1]} is not written as JSON.") from None
    return settings
