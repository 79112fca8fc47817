"""A course on disk, in nbgrader's layout, and how to write to it without losing anyone's work."""

import hashlib
import itertools
import json
from dataclasses import dataclass
from pathlib import Path

from traitlets.config import Config, PyFileConfigLoader

from lessons_lib.catalog import lesson_names

SETTINGS = """\
c = get_config()

# Each exercise has its starting code outside the solution markers, so nothing takes a solution's place.
c.ClearSolutions.code_stub = {"python": ""}

# A warning costs no marks: a check fails only by raising an error.
c.IgnorePattern.enabled = True
c.IgnorePattern.pattern = "(?s)."

# Seconds that one cell may run before it counts as an endless loop.
c.Execute.timeout = 30
"""


@dataclass(frozen=True)
class Course:
    root: Path

    def key(self, lesson: str) -> Path:
        return self.root / "source" / lesson / f"{lesson}.ipynb"

    def handout(self, lesson: str) -> Path:
        return self.root / "release" / lesson / f"{lesson}.ipynb"

    def feedback(self, student: str, lesson: str) -> Path:
        return self.root / "feedback" / student / lesson / f"{lesson}.html"

    def lessons(self) -> list[str]:
        """The lessons that have been assigned."""
        return [lesson for lesson in lesson_names() if self.key(lesson).exists()]

    def settings(self) -> Config:
        """Our settings for nbgrader, overridden by the course's own."""
        settings = Config()
        exec(SETTINGS, {"get_config": lambda: settings})
        if (path := self.root / "nbgrader_config.py").exists():
            settings.merge(PyFileConfigLoader(str(path)).load_config())
        return settings

    def save(self, path: Path, content: bytes) -> list[str]:
        """Write a file that the instructor might edit, and say what became of any edits.

        An edited file stays where it is while there is nothing new to write, and otherwise moves to `kept/`.
        """
        ledger, name = self.root / ".written.json", path.relative_to(self.root).as_posix()
        written = json.loads(ledger.read_bytes()) if ledger.exists() else {}
        notes = []
        if path.exists() and digest(path.read_bytes()) not in (written.get(name), digest(content)):
            if written.get(name) == digest(content):
                return [f"{path} is left as you edited it. Delete it to get a fresh one."]
            places = (self.root / "kept" / f"{path.stem}-{number}{path.suffix}" for number in itertools.count(1))
            place = next(place for place in places if not place.exists())
            write(place, path.read_bytes())
            notes = [f"You had edited {path}. Your version is now {place}."]
        write(path, content)
        write(ledger, json.dumps(written | {name: digest(content)}, indent=1, sort_keys=True).encode())
        return notes


def write(path: Path, content: bytes) -> None:
    """All or nothing, so that an interruption never leaves half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    draft.write_bytes(content)
    draft.replace(path)


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()


def is_clutter(path: Path) -> bool:
    """Is this relative path something that a program left behind, such as a checkpoint?"""
    return any(part.startswith(".") or part in ("__MACOSX", "__pycache__", "Thumbs.db") for part in path.parts)


def files_in(folder: Path) -> list[Path]:
    """Every file that a person put in the folder, at any depth."""
    return sorted(path for path in folder.rglob("*") if path.is_file() and not is_clutter(path.relative_to(folder)))


def side_files(folder: Path) -> dict[Path, Path]:
    """The data and modules beside a notebook, by their places in its folder."""
    return {path.relative_to(folder): path for path in files_in(folder) if path.suffix != ".ipynb"}
