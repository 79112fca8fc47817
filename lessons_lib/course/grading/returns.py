"""A zip of feedback for one lesson, with each file named as its platform wants it."""

import io
import json
from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from nbformat import NotebookNode

from lessons_lib.course.editions import KERNEL
from lessons_lib.course.grading.feedback import feedback_page
from lessons_lib.course.grading.folder import portable_name
from lessons_lib.course.grading.names import CANVAS
from lessons_lib.course.grading.submissions import Submission


def feedback_zip(feedback: Iterable[tuple[Submission, list[NotebookNode]]]) -> bytes:
    files: dict[str, bytes] = {}
    for work, cells in feedback:
        files |= _named(work, cells)
    return _zipped(files)


def _named(work: Submission, cells: list[NotebookNode]) -> dict[str, bytes]:
    page, name = feedback_page(work.lesson, cells), f"{work.lesson}-feedback.html"
    # Work that came by email still goes back through the platform, if any other file came that way.
    on_platform = [file for file in (work.file.receipt, *work.receipts) if file.claim.platform]
    receipt = next((file for file in on_platform if file.assignment == work.lesson), None)
    if receipt is None:
        return {f"{work.folder}-{name}": page}
    claim = receipt.claim
    if claim.platform == "Moodle":
        return {
            f"{claim.label.replace('_', ' ')}_{claim.number}_assignsubmission_file_/{name}": page
        }
    if claim.platform == "Blackboard":
        return {f"{portable_name(claim.label)}-{name}": page}
    # Canvas shows the file under the name that the student gave theirs, so it must be of that kind.
    upload = next(filter(CANVAS.fullmatch, reversed(PurePosixPath(receipt.path).parts)))
    kinds = {".ipynb": _notebook(cells), ".zip": _zipped({name: page})}
    content = kinds.get(PurePosixPath(upload).suffix.lower())
    return {upload: content} if content else {}


def _notebook(cells: list[NotebookNode]) -> bytes:
    notebook = {"nbformat": 4, "nbformat_minor": 4, "metadata": {"kernelspec": KERNEL}}
    return json.dumps(notebook | {"cells": cells}, indent=1).encode()


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """The same bytes for the same files, because it holds no dates."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            member = ZipInfo(name)
            member.external_attr = 0o644 << 16
            archive.writestr(member, content, ZIP_DEFLATED)
    return buffer.getvalue()
