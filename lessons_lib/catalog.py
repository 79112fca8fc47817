"""Which lessons there are, and where their files live."""

from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).parent
NOTEBOOKS = _PACKAGE / "notebooks" if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent / "notebooks"
"""The learner's notebooks: inside the package in a wheel, beside it in a checkout."""


def lesson_names() -> list[str]:
    """Every lesson, in order: `00_start_here`, `01_distances`, ..."""
    return sorted(path.stem for path in (NOTEBOOKS / "source").glob("[0-9][0-9]_*.py"))


def find_lesson(wanted: str | int) -> str:
    """The full name of a lesson, given its number (`1`, `01`) or its name (`distances`, `01_distances`)."""
    for name in lesson_names():
        number, _, title = name.partition("_")
        if str(wanted).removesuffix(".ipynb").zfill(2) in (name, number, title):
            return name
    raise ValueError(f"There is no lesson {wanted!r}. The lessons are: {', '.join(lesson_names())}.")


def read_source(lesson: str) -> Any:
    """The solved source of a lesson, as a notebook."""
    import jupytext  # slow to load, and a learner needs it only to see a solution

    return jupytext.read(NOTEBOOKS / "source" / f"{lesson}.py", fmt="py:percent")
