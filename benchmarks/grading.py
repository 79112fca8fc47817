"""Time `lessons grade` beside stock `nbgrader autograde`, by the clock, on one generated class.

    python -m benchmarks.grading [--lesson 1] [--students 30] [--large 300]

Each student solves a random share of the exercises. In its time `lessons grade` also confines each
kernel, proves the key, and writes the feedback, the sheets and the uploads. nbgrader does not.
"""

import argparse
import csv
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from joblib import cpu_count

from lessons_lib.catalog import find_lesson

from .timing import duration, print_table, verdict

LESSONS = [sys.executable, "-c", "from lessons_lib.course.cli import main; main()"]
NBGRADER = [sys.executable, "-m", "nbgrader"]


def timed(command, folder):
    start = time.perf_counter()
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return time.perf_counter() - start


def make_class(course, lesson, size):
    """Assign the lesson, hand in the class's work, and give back the score that each deserves."""
    course.mkdir()
    timed([*LESSONS, "assign", ".", lesson, "--seed", "7"], course)
    place, chance, deserved = Path(lesson, f"{lesson}.ipynb"), random.Random(0), {}
    key = nbformat.read(course / "source" / place, as_version=4)
    for student in (f"student{number:03}" for number in range(size)):
        work, deserved[student] = nbformat.read(course / "release" / place, as_version=4), 0
        for cell, solved in zip(work.cells, key.cells, strict=True):
            if cell.metadata.get("nbgrader", {}).get("solution") and chance.random() < 0.7:
                cell.source = solved.source
                deserved[student] += 1
        (course / "submitted" / student / lesson).mkdir(parents=True)
        nbformat.write(work, course / "submitted" / student / place)
    return deserved


def scores(course, student_column):
    with (course / "grades.csv").open(encoding="utf-8") as file:
        return {row[student_column]: float(row["score"] or "nan") for row in csv.DictReader(file)}


def rows(scratch, lesson, size, large):
    deserved = make_class(ours := scratch / "ours", lesson, size)
    stock = shutil.copytree(ours, scratch / "stock")
    stock_time = timed([*NBGRADER, "autograde", lesson], stock)
    timed([*NBGRADER, "export"], stock)
    yield (
        "`nbgrader autograde`",
        size,
        duration(stock_time),
        "",
        "",
        verdict(scores(stock, "student_id") == deserved),
    )

    our_time = timed([*LESSONS, "grade", "."], ours)
    speed, right = stock_time / our_time, verdict(scores(ours, "student") == deserved)
    yield (
        "`lessons grade`, confined",
        size,
        duration(our_time),
        f"{speed:.1f}× as fast",
        f"4×: {verdict(speed >= 4)}",
        right,
    )

    if large:
        deserved = make_class(big := scratch / "large", lesson, large)
        big_time = timed([*LESSONS, "grade", "."], big)
        growth, right = big_time / our_time, verdict(scores(big, "student") == deserved)
        goal = f"about {large / size:g}×: {verdict(growth <= 1.1 * large / size)}"
        yield (
            "`lessons grade`, confined",
            large,
            duration(big_time),
            f"{growth:.1f}× the time for {size}",
            goal,
            right,
        )


if __name__ == "__main__":
    as_written = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=as_written)
    parser.add_argument("--lesson", default="1", type=find_lesson)
    parser.add_argument("--students", default=30, type=int, help="for both commands")
    parser.add_argument("--large", default=300, type=int, help="for ours alone; 0 leaves it out")
    options = parser.parse_args()
    print(f"Lesson {options.lesson}, {cpu_count()} cores\n")
    with TemporaryDirectory() as scratch:
        headings = ["Command", "Submissions", "Time", "Ratio", "Goal", "Every score as deserved"]
        print_table(headings, rows(Path(scratch), options.lesson, options.students, options.large))
