"""The instructor's sub-commands. Each loads its libraries only when it runs."""

import argparse
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from lessons_lib.catalog import find_lesson, lesson_names


def add_commands(commands: Any) -> None:
    """Add the sub-commands to what `ArgumentParser.add_subparsers` gave."""
    assign = commands.add_parser("assign", help="write keys and hand-outs, with fresh numbers, into a course folder")
    assign.add_argument("course", metavar="COURSE", type=Path, help="a folder, which is made if need be")
    assign.add_argument("lessons", metavar="LESSON", nargs="*", help="a number or a name; default: all")
    assign.add_argument("--seed", type=int, metavar="N", help="sets the numbers; default: the key's own, or a new one")
    assign.set_defaults(run=run_assign)

    grade = commands.add_parser(
        "grade",
        help="grade a class (this runs the students' code)",
        description="Grade COURSE/submitted and each EXPORT. This runs the students' code, with your rights: "
        "to isolate it, use a container or virtual machine that has no network and holds only the course folder.",
    )
    grade.add_argument("course", metavar="COURSE", type=Path, help="the folder that `lessons assign` wrote")
    grade.add_argument("exports", metavar="EXPORT", nargs="*", type=Path, help="a folder or zip of notebooks")
    grade.add_argument("--timeout", type=int, metavar="SECONDS", help="how long one cell may run; default: 30")
    grade.set_defaults(run=run_grade)


def run_assign(options: argparse.Namespace) -> None:
    require_instructor_extra()
    from lessons_lib.course.grading.assign import assign
    from lessons_lib.course.grading.folder import Course

    lessons = list(dict.fromkeys(map(find_lesson, options.lessons))) or lesson_names()
    for line in assign(Course(options.course.resolve()), lessons, options.seed):
        print(line, flush=True)
    print("The course's solutions are public: the seed changes the numbers, but a student can look up the method.")


def run_grade(options: argparse.Namespace) -> None:
    require_instructor_extra()
    from lessons_lib.course.grading.folder import Course
    from lessons_lib.course.grading.grade import grade

    if options.timeout is not None and options.timeout < 1:
        raise ValueError("The timeout must be at least 1 second.")
    for line in grade(Course(options.course.resolve()), options.exports, options.timeout):
        print(line, flush=True)


def require_instructor_extra() -> None:
    if not all(map(find_spec, ["nbgrader", "tqdm"])):
        raise ValueError(
            "This command needs the instructor's tools. In the project's folder, run: pip install \".[instructor]\""
        )
