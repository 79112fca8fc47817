"""What a saved notebook says about its exercises."""

import json
import os
import re
from pathlib import Path
from typing import Any

from lessons_lib.exercises.boxes import LOOKS

CHECK = re.compile(r"""^work\.check\(\s*["'](\w+)["']""", re.MULTILINE)


def saved_statuses(notebook: Any) -> dict[str, str | None]:
    """What each exercise's check last said, or `None` if its output has been cleared."""
    statuses: dict[str, str | None] = {}
    for cell in notebook["cells"]:
        if cell["cell_type"] != "code":
            continue
        boxes = [_status(output) for output in cell.get("outputs", [])]
        verdicts = iter(filter(None, boxes))
        for name in CHECK.findall("".join(cell["source"])):
            status = next(verdicts, None)
            if statuses.get(name) != "right":  # it may be checked in a cell of the learner's too
                statuses[name] = status or statuses.get(name)
    return statuses


def statuses_in_this_notebook() -> dict[str, str | None]:
    """The same for the notebook that this kernel was started for, if its file can be read."""
    name = Path(os.environ.get("JPY_SESSION_NAME", "")).name  # the kernel starts in its folder
    try:
        return saved_statuses(json.loads(Path(name).read_bytes()))
    except (OSError, ValueError, KeyError, TypeError):
        return {}


def _status(output: Any) -> str | None:
    text = "".join(output.get("data", {}).get("text/plain", ""))
    for status, (heading, _) in LOOKS.items():
        if text.startswith(heading):
            return status
    return None
