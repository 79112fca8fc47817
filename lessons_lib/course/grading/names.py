"""Whose file is this? Reads a student's name from a file's place in a learning platform's export."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

from lessons_lib.catalog import lesson_names

# The number stays in the name, because two students can share the rest.
PLATFORMS = [
    re.compile(r"(.+_\d+)_assignsubmission_"),  # Moodle: Ada Byron_41_assignsubmission_file_
    re.compile(r".+?_([^_]+)_attempt_\d{4}-\d\d-\d\d"),  # Blackboard: Homework_abyron_attempt_2026-03-01-...
    re.compile(r"([^_]+)(?:_late)?(_\d+)_\d{3,}_", re.IGNORECASE),  # Canvas: byronada_LATE_41_9001_...
]
UNFIT_FOR_A_FOLDER = re.compile(r'[\x00-\x1f<>:"|?*]' if os.name == "nt" else r"[\x00-\x1f]")


def students_of(paths: Sequence[Path], wrapped: bool = True) -> list[str]:
    """The student behind each path. If `wrapped`, a folder that holds all of them may be nobody's.

    >>> students_of([Path("week1/ada_01_distances.ipynb"), Path("week1/01_distances - Bo (1).ipynb")])
    ['ada', 'Bo']
    """
    lessons = lesson_names()
    folders = [tuple(part for part in path.parent.parts if part not in lessons) for path in paths]
    shared = len(list(takewhile(lambda level: len(set(level)) == 1, zip(*folders, strict=False)))) if wrapped else 0
    written = [_name_in(path, lessons) for path in paths]
    sharing = defaultdict(set)
    for path, folder, name in zip(paths, folders, written, strict=True):
        if name and path.suffix == ".ipynb":
            sharing[folder].add(name)

    def student(path: Path, folder: tuple[str, ...], name: str) -> str:
        for platform in PLATFORMS:
            if found := next(filter(None, map(platform.match, path.parts)), None):
                return "".join(found.groups())
        if own := " ".join(folder[shared:]):  # several names in one folder may be several people: never merge them
            return f"{own} {name}" if len(sharing[folder]) > 1 else own
        return name or (folder[-1] if folder else path.stem)

    return [fit_for_a_folder(student(*facts)) for facts in zip(paths, folders, written, strict=True)]


def fit_for_a_folder(name: str) -> str:
    short = UNFIT_FOR_A_FOLDER.sub("_", name).encode(errors="replace")[:200].decode(errors="ignore")
    return short.strip(". ") or "unnamed"


def _name_in(path: Path, lessons: Sequence[str]) -> str:
    """What is left of a file's name without the lesson's name and the mark of a copy."""
    return re.sub("|".join([*lessons, r"\(\d\)$", r"-Copy\d+$"]), "", path.stem, flags=re.IGNORECASE).strip("._- ")
