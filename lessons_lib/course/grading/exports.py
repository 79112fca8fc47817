"""Reads the files out of a folder or zip of students' work, and out of the zips inside it."""

import io
import re
import unicodedata
import zlib
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from lessons_lib.course.grading.folder import files_in, is_clutter

MEGABYTE = 10**6
LARGEST_FILE, LARGEST_EXPORT, MOST_FILES = 50 * MEGABYTE, 2000 * MEGABYTE, 10_000
DEEPEST_ZIP = 2  # a student's zip, in the platform's zip, in a folder
NAME_IS_UTF8 = 0x800
TOO_LARGE = f"is over {LARGEST_FILE // MEGABYTE} MB"


class Entry(NamedTuple):
    """One file. A zip inside the export stands in its `path` as a folder would."""

    path: PurePosixPath  # only ever read for names: nothing is written to it
    date: str
    content: bytes = b""
    fault: str = ""  # why it has no content


class _Unread(NamedTuple):
    path: PurePosixPath
    date: str
    size: int
    open: Callable[[], IO[bytes]]
    is_in_a_zip: bool = False


def read_export(export: Path) -> list[Entry]:
    """The files of a folder, a zip or one notebook."""
    if export.is_dir():
        return read_files(export, files_in(export))
    if not export.exists():
        raise ValueError(f"There is no file or folder {export}.")
    if export.suffix.lower() == ".ipynb":
        return read_files(export.parent, [export])
    try:
        archive = ZipFile(export)
    except BadZipFile as error:
        message = f"{export} is not a zip file, or is cut short. Download it again."
        raise ValueError(message) from error
    with archive:
        return _within_limits(export, _members(archive))


def read_files(folder: Path, files: Iterable[Path]) -> list[Entry]:
    unread = []
    for path in files:
        place = _inside(path.relative_to(folder).as_posix())
        unread.append(_Unread(place, date_of(path), path.stat().st_size, partial(_open, path)))
    return _within_limits(folder, unread)


def date_of(path: Path) -> str:
    return datetime.fromtimestamp(path.stat().st_mtime).isoformat(" ", "microseconds")


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _within_limits(export: Path, files: list[_Unread]) -> list[Entry]:
    def check(count: int, size: int) -> None:
        if count > MOST_FILES or size > LARGEST_EXPORT:
            limit = f"{MOST_FILES} files or {LARGEST_EXPORT // MEGABYTE} MB"
            raise ValueError(f"{export} holds more than {limit}. Grade it in parts.")

    check(len(files), sum(file.size for file in files if file.size <= LARGEST_FILE))
    entries, size = [], 0
    for file in files:
        for entry in _unpack(file):
            entries.append(entry)
            size += len(entry.content)
            check(len(entries), size)
    return entries


def _unpack(file: _Unread, depth: int = 0) -> Iterator[Entry]:
    entry = _read(file)
    if entry.fault or file.path.suffix.lower() != ".zip" or depth == DEEPEST_ZIP:
        yield entry
        return
    try:
        archive = ZipFile(io.BytesIO(entry.content))
    except BadZipFile:
        yield Entry(file.path, file.date, fault="is a damaged zip")
        return
    with archive:
        members = _members(archive)
        if not members:
            yield Entry(file.path, file.date, fault="is an empty zip")
        for member in members:
            # A student's zip was handed in at its own date, however old the files in it are.
            date = f"{file.date} {member.date}" if file.is_in_a_zip else member.date
            yield from _unpack(member._replace(path=file.path / member.path, date=date), depth + 1)


def _read(file: _Unread) -> Entry:
    if file.size > LARGEST_FILE:
        return Entry(file.path, file.date, fault=TOO_LARGE)
    try:
        with file.open() as stream:
            return Entry(file.path, file.date, stream.read(LARGEST_FILE))
    except (BadZipFile, EOFError, OSError, RuntimeError, zlib.error):
        return Entry(file.path, file.date, fault="is damaged or locked")


def _members(archive: ZipFile) -> list[_Unread]:
    members = []
    for member in archive.infolist():
        path = _inside(_name_of(member))
        if path.name and not member.filename.endswith(("/", "\\")) and not is_clutter(path):
            date = "{:04}-{:02}-{:02} {:02}:{:02}:{:02}".format(*member.date_time)
            opener = partial(archive.open, member)
            members.append(_Unread(path, date, member.file_size, opener, is_in_a_zip=True))
    return members


def _name_of(member: ZipInfo) -> str:
    """Many programs write names in UTF-8 without saying so, and `zipfile` then reads cp437."""
    if member.flag_bits & NAME_IS_UTF8:
        return member.filename
    try:
        return member.filename.encode("cp437").decode("utf-8")
    except UnicodeError:
        return member.filename


def _inside(name: str) -> PurePosixPath:
    composed = unicodedata.normalize("NFC", name.encode(errors="replace").decode())
    return PurePosixPath(*(part for part in re.split(r"[/\\]", composed) if part.strip(".")))
