import copy
import multiprocessing
import shutil
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from lessons_lib.course.cli import main
from tests.grading import require
from tests.grading.short_lesson import write_lesson
from tests.grading.support import WEEKS


@pytest.fixture(scope="session")
def assigned(tmp_path_factory):
    """A course with three weeks assigned, for tests to copy."""
    require("nbgrader")
    course = tmp_path_factory.mktemp("assigned")
    for lesson in WEEKS:
        write_lesson(course, lesson)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", "")  # as when the environment was not activated
        main(["assign", str(course), *WEEKS, "--seed", "7"])
    return course


@pytest.fixture
def course(assigned, tmp_path):
    return shutil.copytree(assigned, tmp_path / "deep" / "course")


@pytest.fixture(scope="session")
def run_once():
    """Runs a job as `run_all` would, but in a worker that lasts, and once for identical jobs."""
    require("nbgrader")
    from lessons_lib.course.grading.kernel import FORKS, prepare_kernels
    from lessons_lib.course.grading.running import run

    def outcome(job, confined):
        cells = [(cell.source, cell.metadata) for cell in job.notebook.cells]
        files = {place: path.read_bytes() for place, path in job.files.items()}
        identity = repr((cells, job.notebook.metadata, files, job.timeout, confined))
        if identity not in outcomes:
            outcomes[identity] = worker.submit(run, job, Path(scratch), confined).result()
        return copy.deepcopy(outcomes[identity])

    outcomes, spawn = {}, multiprocessing.get_context("spawn")
    with TemporaryDirectory(dir="/tmp" if FORKS else None) as scratch:
        setting = ["lessons_lib.exercises.distances"], scratch, FORKS
        with ProcessPoolExecutor(1, spawn, prepare_kernels, setting) as worker:
            yield outcome


@pytest.fixture
def run_each_once(run_once, monkeypatch):
    """For tests that grade many times, in which starting workers would take most of the time."""

    def run_all(jobs, keys, confined):
        return (run_once(job, confined) for job in jobs)

    for module in ("assign", "marking"):
        monkeypatch.setattr(f"lessons_lib.course.grading.{module}.run_all", run_all)
