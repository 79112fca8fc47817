"""What is in a file that was handed in, found without running it."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

WORKBOOK = re.compile(r"""Workbook\(["'](\d\d_\w+)["'](?:, *seed *= *(\d+))?""")


class Heading(NamedTuple):
    """What a notebook says that it is, whatever its file is called."""

    lesson: str
    seed: int


def read_cells(content: bytes) -> list[dict[str, Any]] | None:
    """A notebook's cells, each with its source as one string. A fault elsewhere costs nothing."""
    try:
        return [cell | {"source": "".join(cell["source"])} for cell in json.loads(content)["cells"]]
    except (ValueError, TypeError, KeyError, RecursionError):
        return None


def heading_of(cells: Sequence[Mapping[str, Any]]) -> Heading | None:
    code = (cell["source"] for cell in cells if cell.get("cell_type") == "code")
    found = next(filter(None, map(WORKBOOK.search, code)), None)
    return Heading(found[1], int(found[2] or 0)) if found else None
