"""Says which marks have changed since the last run, and why."""

from collections.abc import Mapping, Sequence
from typing import Any

from lessons_lib.course.grading.folder import Course
from lessons_lib.course.grading.gradebook import Score
from lessons_lib.course.grading.records import work_digest
from lessons_lib.course.grading.results import Result


def note_earlier_marks(
    course: Course, scores: Mapping[tuple[str, str], Mapping[str, Score]]
) -> None:
    """A folder that was graded by format 1, or by nbgrader, has marks only in its gradebook."""
    if not (marks := course.recall("marks")):
        for (student, lesson), own in scores.items():
            total = sum(score.earned for score in own.values())
            marks.setdefault(lesson, {})[student] = {"name": student, "score": total}
        course.remember("marks", marks)


def changes(course: Course, results: Sequence[Result]) -> list[str]:
    """A line for each. A student's first mark for a lesson is no change."""
    before, lines = course.recall("marks"), []
    now = {(result.lesson, result.work.folder): result for result in results if result.work}
    for lesson, students in sorted(before.items()):
        for student, old in students.items():
            result = now.get((lesson, student))
            score = result.score if result else None
            if score != old["score"]:
                change = f"{_shown(old['score'])} -> {_shown(score)}"
                name = result.person.name if result else old["name"]
                lines.append(f"{name}, {lesson}: {change}, because {_cause(old, result)}")
    return lines


def newly_unusual(course: Course, results: Sequence[Result]) -> list[str]:
    """A line for each status to look at that the last run did not report."""
    before, lines = course.recall("marks"), []
    for result in results:
        if result.work and result.is_unusual:
            old = before.get(result.lesson, {}).get(result.work.folder, {})
            if old.get("status") != result.status:
                lines.append(f"{result.person.name}, {result.lesson}: {result.status}")
    return lines


def remember_marks(course: Course, results: Sequence[Result]) -> None:
    marks: dict[str, Any] = {}
    for result in results:
        if result.work:
            marks.setdefault(result.lesson, {})[result.work.folder] = _facts(result)
    course.remember("marks", marks)


def _facts(result: Result) -> dict[str, Any]:
    facts: dict[str, Any] = {"name": result.person.name, "score": result.score}
    facts["status"] = result.status
    if result.work:
        is_waiting = result.record and result.record.work != work_digest(result.work)
        facts["notebook"] = "" if is_waiting else result.work.file.receipt.content
    if record := result.record:
        facts |= {"work": record.work, "key": record.key, "timeout": record.stopped_after}
    return facts


def _cause(old: Mapping[str, Any], result: Result | None) -> str:
    if result is None or result.work is None:
        return "no file is theirs now: see files.csv"
    if result.score is None:
        return f"it is {result.status}"
    new, file = _facts(result), result.work.file.describe()
    if "notebook" not in old:
        return f"{file} now counts, or its key or a mark by hand has changed"
    causes = {
        "notebook": f"{file} now counts",
        "key": "the key has changed" if "key" in old else "it can now be graded",
        "work": "the files beside the notebook have changed",
        "timeout": "it was run again with more time",
    }
    changed = (cause for fact, cause in causes.items() if old.get(fact) != new[fact])
    return next(changed, "a mark was given by hand")


def _shown(score: float | None) -> str:
    return "no mark" if score is None else f"{score:g}"
