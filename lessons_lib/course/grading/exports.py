"""Copies a learning platform's export into `imported/<student>/<number>/`, where files are only ever added."""

import re
import zlib
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple
from zipfile import BadZipFile, ZipFile

from lessons_lib.course.grading.folder import Course, files_in, is_clutter, write
from lessons_lib.course.grading.names import fit_for_a_folder, students_of

MEGABYTE = 10**6
LARGEST_FILE, LARGEST_EXPORT, MOST_FILES = 50 * MEGABYTE, 2000 * MEGABYTE, 10_000


class Entry(NamedTuple):
    path: Path  # only ever read for names: nothing is written to it
    size: int
    time: Any
    open: Callable[[], IO[bytes]]


def import_export(course: Course, export: Path) -> None:
    """Take in a folder, a zip or one notebook."""
    if export.is_dir():
        if course.root.is_relative_to(export.resolve()):
            raise ValueError(f"{export} holds the course itself. Name a folder that holds only students' work.")
        _take_in(course, export, [_on_disk(path, export) for path in files_in(export)])
    elif not export.exists():
        raise ValueError(f"There is no file or folder {export}.")
    elif export.suffix == ".ipynb":
        _take_in(course, export, [_on_disk(export, export.parent)])
    else:
        try:
            archive = ZipFile(export)
        except BadZipFile as error:
            raise ValueError(f"{export} is not a zip file, or is cut short. Download it again.") from error
        with archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            entries = [Entry(_inside(m.filename), m.file_size, m.date_time, partial(archive.open, m)) for m in members]
            _take_in(course, export, [entry for entry in entries if entry.path.name and not is_clutter(entry.path)])


def import_strays(course: Course) -> None:
    """Take in whatever lies in `submitted/` outside a `<student>/<lesson>/` folder."""
    submitted, lessons, strays = course.root / "submitted", set(course.lessons()), []
    for entry in (_on_disk(path, submitted) for path in files_in(submitted)):
        if len(entry.path.parts) == 1 and entry.path.suffix.lower() == ".zip":
            import_export(course, submitted / entry.path)
        elif lessons.isdisjoint(entry.path.parts[1:2]):
            strays.append(entry)
    _take_in(course, submitted, strays, wrapped=False)


def in_natural_order(path: Path) -> list[Any]:
    """Puts `work` before `work-2`, and that before `work-10`."""
    return [int(piece) if odd % 2 else piece for odd, piece in enumerate(re.split(r"(\d+)", str(path.with_suffix(""))))]


def _take_in(course: Course, export: Path, entries: Sequence[Entry], wrapped: bool = True) -> None:
    if len(entries) > MOST_FILES or sum(entry.size for entry in entries if entry.size <= LARGEST_FILE) > LARGEST_EXPORT:
        raise ValueError(
            f"{export} holds more than {MOST_FILES} files or {LARGEST_EXPORT // MEGABYTE} MB. Grade it in parts."
        )
    entries = sorted(entries, key=lambda entry: (entry.time, in_natural_order(entry.path)))
    for entry, student in zip(entries, students_of([entry.path for entry in entries], wrapped), strict=True):
        name, content = _read(entry)
        folder = course.root / "imported" / student
        earlier = files_in(folder)
        if not any(path.name == name and path.read_bytes() == content for path in earlier):
            numbers = [int(path.parent.name) for path in earlier if path.parent.name.isdecimal()]
            write(folder / str(max(numbers, default=0) + 1) / name, content)


def _read(entry: Entry) -> tuple[str, bytes]:
    """A file's name and content. One that cannot be taken in leaves an empty file whose name says why."""
    name = fit_for_a_folder(entry.path.name)
    if entry.size > LARGEST_FILE:
        return f"{name} (over {LARGEST_FILE // MEGABYTE} MB)", b""
    try:
        with entry.open() as file:
            return name, file.read(LARGEST_FILE)
    except (BadZipFile, EOFError, OSError, RuntimeError, zlib.error):
        return f"{name} (damaged or locked)", b""


def _on_disk(path: Path, folder: Path) -> Entry:
    return Entry(path.relative_to(folder), path.stat().st_size, path.stat().st_mtime, lambda: path.open("rb"))


def _inside(member: str) -> Path:
    return Path(*(part for part in re.split(r"[/\\]", member) if part.strip(".")))
