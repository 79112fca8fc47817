"""`lessons grade`: grade whatever is new, on every core, and report on the whole class."""

import multiprocessing
import os
import re
import signal
import warnings
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path
from tempfile import TemporaryDirectory

from joblib import cpu_count
from nbformat import NotebookNode
from tqdm import tqdm
from traitlets.config import Config

from lessons_lib.course.grading.exports import import_export, import_strays
from lessons_lib.course.grading.feedback import write_refusal
from lessons_lib.course.grading.folder import Course
from lessons_lib.course.grading.kernel import prepare_kernels, when_orphaned
from lessons_lib.course.grading.keys import make_handout, read_edition
from lessons_lib.course.grading.marking import Record, current_record, mark
from lessons_lib.course.grading.results import Result, grade_sheet, results_of, scores_in
from lessons_lib.course.grading.submissions import Submission, find_submissions
from lessons_lib.course.grading.summary import class_summary

CAUTION = (
    "Grading runs your students' code, with your rights to files and the network.\n"
    "To isolate it, grade in a container or virtual machine that has no network and holds only the course folder."
)


def grade(course: Course, exports: Sequence[Path] = (), timeout: int | None = None) -> Iterator[str]:
    """Write the sheet, the feedback and the summary, and yield what the instructor should know."""
    if not course.lessons():
        raise ValueError(f"{course.root} holds no assignment. Make one with `lessons assign`.")
    import_strays(course)
    for export in exports:
        import_export(course, export)
    if not (submissions := find_submissions(course)):
        raise ValueError(
            f"There is nothing to grade. Put each notebook in {course.root / 'submitted' / 'STUDENT' / 'LESSON'}, "
            "or name a folder or zip of notebooks after the course."
        )
    yield CAUTION
    settings = course.settings()
    if timeout:
        settings.Execute.timeout = timeout

    scored = scores_in(course)
    known = [work for work in submissions if not work.fault and (work.student, work.lesson) in scored]
    records: dict[Submission, Record | str] = {work: work.fault for work in submissions if work.fault}
    records |= {work: record for work in known if (record := current_record(course, work, settings))}
    if new := [work for work in submissions if work not in records]:
        records |= _mark_all(course, new, settings)

    results = results_of(course, {work: records[work] for work in submissions})
    for work, result in zip(submissions, results, strict=True):
        if result.score is None and work.lesson:
            write_refusal(course, work, result.status)
    yield from course.save(course.root / "grades.csv", grade_sheet(results).encode(errors="replace"))
    yield from course.save(course.root / "summary.html", class_summary(results).encode(errors="replace"))
    yield from _closing_words(course, results, len(new))


def _mark_all(course: Course, new: Sequence[Submission], settings: Config) -> dict[Submission, Record | str]:
    """Each submission's record, or why it has none."""
    keys = {lesson: read_edition(course.key(lesson)) for lesson in {work.lesson for work in new}}
    editions = {lesson: (key, make_handout(course, lesson, key)) for lesson, key in keys.items()}
    modules = sorted({module for lesson, key in keys.items() for module in _imports(lesson, key)})
    records: dict[Submission, Record | str] = {}
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(min(cpu_count(), len(new)), context, _start_grader, (modules,))
        try:
            jobs = {pool.submit(mark, course, w, *editions[w.lesson], settings, Path(scratch)): w for w in new}
            for job in tqdm(as_completed(jobs), "Grading", len(jobs), unit="notebook"):
                error = job.exception()  # whatever went wrong, it is this student's alone
                records[jobs[job]] = str(error) or repr(error) if error else job.result()
        finally:
            pool.shutdown(cancel_futures=True)
    return records


def _start_grader(modules: Sequence[str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    when_orphaned(lambda: os._exit(1))
    warnings.filterwarnings("ignore", module="nbgrader")  # SQLAlchemy's remarks on nbgrader's own queries
    prepare_kernels(modules)


def _imports(lesson: str, key: NotebookNode) -> list[str]:
    """The library modules that running the key will load."""
    code = "\n".join(cell.source for cell in key.cells if cell.cell_type == "code")
    libraries = re.findall(r"^(?:from|import) ((?:lessons_lib|matplotlib|pandas|scipy|sklearn)[\w.]*)", code, re.M)
    return [*libraries, *(f"lessons_lib.{part}.{lesson.partition('_')[2]}" for part in ("exercises", "explorers"))]


def _closing_words(course: Course, results: Sequence[Result], new: int) -> Iterator[str]:
    unusual = [result for result in results if result.status != "graded"]
    for result in unusual:
        yield "".join(filter(str.isprintable, f"  {result.student}, {result.lesson or 'no lesson'}: {result.status}"))
    graded = sum(result.score is not None for result in results)
    yield f"{graded} of {len(results)} submissions graded ({new} new or changed); {len(unusual)} listed above."
    yield f"In {course.root}: grades.csv, summary.html, and a page for each student in feedback/."
