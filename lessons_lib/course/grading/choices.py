"""What the instructor has said about particular files. It is remembered from run to run."""

from pathlib import PurePosixPath

from lessons_lib.course.grading.folder import Course
from lessons_lib.course.grading.people import Directory, sender_of
from lessons_lib.course.grading.receipts import Receipt, receipts_in
from lessons_lib.course.grading.roster import roster_of
from lessons_lib.course.grading.submissions import find_submissions


def name_owner(course: Course, file: str, student: str) -> None:
    """Give this file, and the others from the same sender, to this student."""
    receipt = _find(course, file)
    if roster := roster_of(course):
        people = Directory(roster.people()).called(student)
        if len(people) != 1:
            raise ValueError(
                f"{len(people) or 'No'} students on the roster are called '{student}'. "
                "Give a full name, or an id from grades.csv."
            )
        student = min(people).id or min(people).name
    choices = course.recall("choices")
    choices.setdefault("owners", {})[sender_of(receipt)] = student
    course.remember("choices", choices)


def use_file(course: Course, file: str) -> None:
    """Count this notebook, for the lesson that it holds, before any other of its owner's."""
    receipt = _find(course, file)
    [account] = [each for each in find_submissions(course)[1] if each.receipt.tag == receipt.tag]
    if not account.student:
        raise ValueError(f"'{receipt.path}' {account.outcome}. Say whose it is with --owner.")
    if account.outcome.startswith(("not graded", "put")) and "wrong lesson" not in account.outcome:
        raise ValueError(f"'{receipt.path}' cannot count: it is no notebook of an assigned lesson.")
    choices = course.recall("choices")
    choices["files"] = [*choices.get("files", []), receipt.tag]
    course.remember("choices", choices)


def _find(course: Course, file: str) -> Receipt:
    found = [
        receipt
        for receipt in receipts_in(course)
        if file in (receipt.tag, receipt.path, PurePosixPath(receipt.path).name)
    ]
    if len(found) != 1:
        raise ValueError(
            f"{len(found) or 'No'} files are called '{file}'. "
            "Give the code in the first column of files.csv."
        )
    return found[0]
