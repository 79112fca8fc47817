"""What a submission was graded from, so that a mark stands until its work or its key changes."""

import json
import math
import shutil
from collections.abc import Collection, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from nbformat import NotebookNode
from nbgrader.api import Gradebook

from lessons_lib.course.examiner import exercises_file
from lessons_lib.course.grading.folder import Course, digest, digest_of_facts, side_files, write
from lessons_lib.course.grading.gradebook import rename_student
from lessons_lib.course.grading.keys import points_of
from lessons_lib.course.grading.submissions import Submission

RECORD, FORMAT_1_RECORD = ".marked.json", ".record.json"


class Record(NamedTuple):
    work: str  # a digest of the student's files
    key: str  # a digest of the key's code, points and files
    notes: list[str]
    blank: list[str]  # the checks that were not attempted
    mistakes: dict[str, str]  # the named mistake that a check found
    stopped_after: int | None  # the timeout, if a cell reached it

    def is_current(self, work: Submission, key: str, timeout: int | None) -> bool:
        has_more_time = self.stopped_after and self.stopped_after < (timeout or math.inf)
        return (self.work, self.key) == (work_digest(work), key) and not has_more_time


OUT_OF_DATE = Record("", "", [], [], {}, None)  # for marks whose work and key are not known


def key_digest(course: Course, lesson: str, key: NotebookNode) -> str:
    code = [cell.source for cell in key.cells if cell.cell_type == "code"]
    return digest_of_facts(code, points_of(key), _digests(side_files(course.key(lesson).parent)))


def work_digest(work: Submission) -> str:
    return digest_of_facts(work.file.receipt.content, _digests(dict(work.side_files)))


def files_for(course: Course, work: Submission) -> dict[Path, Path]:
    """The student's side files and the key's. As in nbgrader, the key's win."""
    own = dict(work.side_files)
    own.pop(exercises_file(Path(), work.lesson), None)
    return own | side_files(course.key(work.lesson).parent)


def read_record(course: Course, work: Submission, key: str) -> Record | None:
    """`None` if the student has not been graded for this lesson."""
    graded = course.graded(work.folder, work.lesson)
    if not graded.exists():
        return None
    if record := _from_format_1(course, work, work.folder, key):
        write_record(course, work, record)
    path = graded.with_name(RECORD)
    return Record(**json.loads(path.read_bytes())) if path.exists() else OUT_OF_DATE


def write_record(course: Course, work: Submission, record: Record | None) -> None:
    """`None` forgets it, as a run does before it starts to change the marks."""
    path = course.graded(work.folder, work.lesson).with_name(RECORD)
    if record:
        write(path, json.dumps(record._asdict(), indent=1).encode())
    else:
        path.unlink(missing_ok=True)
        path.with_name(FORMAT_1_RECORD).unlink(missing_ok=True)


def follow_renaming(
    course: Course,
    gradebook: Gradebook,
    submissions: Sequence[Submission],
    graded: Collection[tuple[str, str]],
) -> None:
    """A roster can give a student a new name. Their marks, by hand too, go with them."""
    folders, marks = course.recall("folders"), course.recall("marks")
    abandoned = set(graded) - {(work.folder, work.lesson) for work in submissions}

    def former_names(work: Submission) -> list[str]:
        stored = [(file.tag, PurePosixPath(file.stored).parts[1]) for file in work.receipts]
        names = [folders.get(tag, in_path) for tag, in_path in stored]
        return [name for name in reversed(names) if (name, work.lesson) in abandoned]

    def was_last_graded(work: Submission) -> bool:
        return any(_from_format_1(course, work, name, "") for name in former_names(work))

    renamed = [work for work in submissions if (work.folder, work.lesson) not in graded]
    # Format 1 could merge two students. The marks are those of the one whose file it graded.
    for work in sorted(renamed, key=was_last_graded, reverse=True):
        for name in former_names(work)[:1]:
            abandoned.remove((name, work.lesson))
            rename_student(gradebook, work.lesson, name, work.folder)
            for place in (course.graded, course.feedback):
                _move(place(name, work.lesson).parent, place(work.folder, work.lesson).parent)
            if name in marks.get(work.lesson, {}):
                marks[work.lesson][work.folder] = marks[work.lesson].pop(name)
    course.remember("marks", marks)
    current = {file.tag: work.folder for work in submissions for file in work.receipts}
    course.remember("folders", folders | current)


def _move(old: Path, new: Path) -> None:
    if old.exists() and not new.exists():
        new.parent.mkdir(exist_ok=True)
        shutil.move(old, new)
        if not any(old.parent.iterdir()):
            old.parent.rmdir()


def _from_format_1(course: Course, work: Submission, folder: str, key: str) -> Record | None:
    """Its stamp was a digest of the files, and of the notes with which the status began."""
    path = course.graded(folder, work.lesson).with_name(FORMAT_1_RECORD)
    if work.file.fault or not path.exists():
        return None
    old = json.loads(path.read_bytes())
    files = [course.root / work.file.receipt.stored, course.key(work.lesson)]
    contents = [file.read_bytes() for file in [*files, *files_for(course, work).values()]]
    notes = old["status"].split("; ")[1:]
    for count in range(len(notes) + 1):
        if digest(*contents, ascii(tuple(notes[:count])).encode()) == old["stamp"]:
            findings = old["blank"], old["mistakes"], old["stopped_after"]
            return Record(work_digest(work), key, notes[count:], *findings)
    return None


def _digests(files: dict[Path, Path]) -> dict[str, str]:
    return {place.as_posix(): digest(path.read_bytes()) for place, path in files.items()}
