"""A result for each student and lesson, read from the gradebook so that marks by hand count."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lessons_lib.course.grading.gradebook import Score, scores_in
from lessons_lib.course.grading.keys import points_of
from lessons_lib.course.grading.marking import Marker
from lessons_lib.course.grading.records import Record
from lessons_lib.course.grading.roster import Person
from lessons_lib.course.grading.submissions import Submission

NOTHING = "not handed in"
KEY_REFUSED = "the key was refused"


class Result(NamedTuple):
    """A row of the grade sheet. Work that could not be graded has no score, which is not 0."""

    person: Person
    lesson: str
    score: float | None
    max_score: float | None
    status: str
    work: Submission | None = None
    record: Record | None = None
    scores: Mapping[str, Score] = {}  # by cell

    @property
    def is_final(self) -> bool:
        waits = any(score.awaits_marking for score in self.scores.values())
        return self.score is not None and not waits

    @property
    def is_unusual(self) -> bool:
        return self.status not in ("graded", NOTHING)


def results_of(
    marker: Marker, submissions: Sequence[Submission], roster: Sequence[Person]
) -> list[Result]:
    scores = scores_in(marker.gradebook)
    most = {lesson: sum(points_of(key).values()) for lesson, key in marker.keys.items()}
    results = []
    for work in submissions:
        result = Result(work.person, work.lesson, None, most.get(work.lesson), "", work)
        record = marker.records.get(work.place)
        if work.file.fault:
            result = result._replace(status=f"not graded: {work.file.name} {work.file.fault}")
        elif work.place in marker.failures or record is None:
            reason = marker.failures.get(work.place, KEY_REFUSED)
            result = result._replace(status=f"not graded: {reason}")
        else:
            own = scores[work.place]
            notes = [*work.notes, *record.notes, *_notes_on_marking(own)]
            if work.place in marker.stale:
                notes.insert(0, f"an earlier mark stands, as {KEY_REFUSED}")
            total = sum(score.earned for score in own.values())
            status = "; ".join(["graded", *notes])
            result = result._replace(score=total, status=status, record=record, scores=own)
        results.append(result)

    handed_in = {(work.person, work.lesson) for work in submissions}
    for lesson in most.keys() & {work.lesson for work in submissions}:
        absent = [person for person in roster if (person, lesson) not in handed_in]
        results += [Result(person, lesson, None, most[lesson], NOTHING) for person in absent]
    return sorted(results, key=lambda result: (result.person.name, result.lesson))


def _notes_on_marking(scores: Mapping[str, Score]) -> list[str]:
    waiting = [name for name, score in scores.items() if score.awaits_marking]
    overridden = [name for name, score in scores.items() if score.is_overridden]
    notes = [f"{name} needs marking by hand" for name in sorted(waiting)]
    return notes + [f"{name} was marked by hand" for name in sorted(overridden)]
