"""Marks whatever is new: proves each key, runs the students' notebooks, and enters the scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import nbformat
from nbformat import NotebookNode
from nbgrader.api import Gradebook
from nbgrader.utils import is_grade, is_solution, is_task
from tqdm import tqdm
from traitlets.config import Config

from lessons_lib.course.grading import findings
from lessons_lib.course.grading.batch import run_all
from lessons_lib.course.grading.contents import read_cells
from lessons_lib.course.grading.folder import Course, side_files, write
from lessons_lib.course.grading.gradebook import make_handout, save_scores, scores_in
from lessons_lib.course.grading.keys import first_code_cell, read_edition, role_of
from lessons_lib.course.grading.proof import failed_checks, job_for_key, prove
from lessons_lib.course.grading.questions import check_questions
from lessons_lib.course.grading.records import (
    Record,
    files_for,
    key_digest,
    read_record,
    work_digest,
    write_record,
)
from lessons_lib.course.grading.repair import repair
from lessons_lib.course.grading.running import LOOP, Job
from lessons_lib.course.grading.submissions import Submission


@dataclass
class Marker:
    """Afterwards, a submission has a record or a failure, or its lesson has a refusal."""

    course: Course
    gradebook: Gradebook
    keys: Mapping[str, NotebookNode]
    settings: Config
    records: dict[tuple[str, str], Record] = field(default_factory=dict)
    failures: dict[tuple[str, str], str] = field(default_factory=dict)
    refusals: dict[str, str] = field(default_factory=dict)
    stale: set[tuple[str, str]] = field(default_factory=set)  # their records are out of date
    news: list[str] = field(default_factory=list)
    _handouts: dict[str, NotebookNode] = field(default_factory=dict)
    _keys_own_notes: dict[str, set[str]] = field(default_factory=dict)

    def bring_up_to_date(self, submissions: Sequence[Submission], confined: bool) -> int:
        """Say how many submissions were new or changed."""
        digests = {name: key_digest(self.course, name, key) for name, key in self.keys.items()}
        scored, new = scores_in(self.gradebook), []
        for work in (work for work in submissions if not work.file.fault):
            key, timeout = digests[work.lesson], self.settings.Execute.timeout
            record = read_record(self.course, work, key) if work.place in scored else None
            if record:
                self.records[work.place] = record
            if record is None or not record.is_current(work, key, timeout):
                new.append(work)
        self.stale = {work.place for work in new}
        self._mark(new, confined)
        return len(new) - len(self.stale)

    def _mark(self, new: Sequence[Submission], confined: bool) -> None:
        for lesson in sorted({work.lesson for work in new}):
            try:
                check_questions(self.course, lesson, self.keys[lesson])
                self._handouts[lesson] = make_handout(self.course, lesson, self.keys[lesson])
            except ValueError as refusal:
                self.refusals[lesson] = str(refusal)
        if not (lessons := list(self._handouts)):
            return
        prepared = [self._prepare(work) for work in new if work.lesson in lessons]
        waiting = [each for each in prepared if each]
        keys = [self.keys[lesson] for lesson in lessons]
        beside = [side_files(self.course.key(lesson).parent) for lesson in lessons]
        jobs = [job_for_key(*each, self.settings) for each in zip(keys, beside, strict=True)]
        outcomes = run_all([*jobs, *(job for _, job, _ in waiting)], keys, confined)
        for lesson in lessons:
            try:
                notes = prove(self.course.key(lesson), next(outcomes), self.settings)
                self._keys_own_notes[lesson] = notes
            except ValueError as refusal:
                self.refusals[lesson] = str(refusal)
        progress = tqdm(outcomes, "Grading", len(waiting), unit="notebook")
        for outcome, (work, _, repairs) in zip(progress, waiting, strict=True):
            if isinstance(outcome, str):
                self.failures[work.place] = outcome
            elif work.lesson not in self.refusals:
                self._enter(work, outcome[0], outcome[1], repairs)

    def _submitted(self, work: Submission) -> list[dict[str, Any]]:
        return read_cells((self.course.root / work.file.receipt.stored).read_bytes()) or []

    def _prepare(self, work: Submission) -> tuple[Submission, Job, list[str]] | None:
        handout = self._handouts[work.lesson]
        try:
            notebook, repairs = repair(self._submitted(work), self.keys[work.lesson], handout)
        except ValueError as fault:
            self.failures[work.place] = str(fault)
            return None
        files, timeout = files_for(self.course, work), self.settings.Execute.timeout
        return work, Job(notebook, first_code_cell(handout).source, files, timeout), repairs

    def _enter(
        self, work: Submission, ran: NotebookNode, stopped: dict[int, str], notes: list[str]
    ) -> None:
        """The scores, the graded notebook and, last, the record."""
        notes += findings.accept_later_checks(ran, failed_checks(ran, self.settings))
        failed = failed_checks(ran, self.settings)
        notes += findings.remarks(ran, stopped, self._handouts[work.lesson], bool(failed))
        notes += findings.right_when_saved(self._submitted(work), failed)
        notes = [note for note in notes if note not in self._keys_own_notes[work.lesson]]

        path = self.course.graded(*work.place)
        before = _answers(read_edition(path)) if path.exists() else {}
        changed = [role for role, answer in before.items() if _answers(ran).get(role) != answer]
        write_record(self.course, work, None)
        for dropped in save_scores(self.gradebook, *work.place, ran, changed):
            self.news.append(f"{work.person.name}, {work.lesson}: {dropped}")
        write(path, nbformat.v4.writes(ran).encode(errors="replace"))
        key = key_digest(self.course, work.lesson, self.keys[work.lesson])
        timeout = self.settings.Execute.timeout if LOOP in stopped.values() else None
        blank, mistakes = findings.blanks_and_mistakes(ran)
        record = Record(
            work_digest(work), key, list(dict.fromkeys(notes)), blank, mistakes, timeout
        )
        write_record(self.course, work, record)
        self.records[work.place] = record
        self.stale.remove(work.place)


def _answers(notebook: NotebookNode) -> dict[str, list[str]]:
    """For each cell that can be marked or commented on by hand, the text that was judged."""
    answers, latest = {}, ""
    for cell in notebook.cells:
        latest = cell.source.strip() if is_solution(cell) else latest
        if is_task(cell):  # a task may be answered anywhere
            own = [other for other in notebook.cells if is_solution(other) or not role_of(other)]
            answers[str(role_of(cell))] = [other.source.strip() for other in own]
        elif is_grade(cell) or is_solution(cell):
            answers[str(role_of(cell))] = [latest]
    return answers
