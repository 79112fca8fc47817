"""Reads the `lessons` command line. Each command loads its own module, so that the others' libraries can be absent."""

import argparse
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from lessons_lib.catalog import NOTEBOOKS, find_lesson, lesson_names


def run_start(options: argparse.Namespace) -> None:
    from lessons_lib.course.start import copy_lessons, launch

    added = copy_lessons(options.folder)
    print(f"Your lessons are in {options.folder.resolve()} ({len(added)} files added, none overwritten).")
    if not options.no_launch:
        launch(options.folder)


def run_build(options: argparse.Namespace) -> None:
    from lessons_lib.course.build import build, is_stale

    lessons = chosen(options.lessons)
    if not options.check:
        for lesson in lessons:
            print(f"Built {build(lesson, NOTEBOOKS)}")
    if stale := [lesson for lesson in lessons if is_stale(lesson, NOTEBOOKS)]:
        raise ValueError(f"These notebooks differ from their sources: {', '.join(stale)}. Run `lessons build`.")


def run_assign(options: argparse.Namespace) -> None:
    require_instructor_extra()
    from lessons_lib.course.assign import assign
    from lessons_lib.course.folder import Course

    for line in assign(Course(options.course.resolve()), chosen(options.lessons), options.seed):
        print(line, flush=True)
    print("The course's solutions are public: the seed changes the numbers, but a student can look up the method.")


def run_grade(options: argparse.Namespace) -> None:
    require_instructor_extra()
    from lessons_lib.course.folder import Course
    from lessons_lib.course.grade import grade

    if options.timeout is not None and options.timeout < 1:
        raise ValueError("The timeout must be at least 1 second.")
    for line in grade(Course(options.course.resolve()), options.exports, options.timeout):
        print(line, flush=True)


def require_instructor_extra() -> None:
    if not all(map(find_spec, ["nbgrader", "tqdm"])):
        raise ValueError(
            "This command needs the instructor's tools. In the project's folder, run: pip install \".[instructor]\""
        )


def chosen(wanted: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(map(find_lesson, wanted))) or lesson_names()


def parser() -> argparse.ArgumentParser:
    lessons = argparse.ArgumentParser(prog="lessons", description="A course on the numbers that machines learn by.")
    commands = lessons.add_subparsers(required=True, metavar="COMMAND")

    start = commands.add_parser("start", help="copy the lessons into your own folder and open them")
    start.add_argument("folder", metavar="DIR", nargs="?", type=Path, default="my-lessons", help="default: %(default)s")
    start.add_argument("--no-launch", action="store_true", help="copy, but do not open JupyterLab")
    start.set_defaults(run=run_start)

    build = commands.add_parser("build", help="make the learner's notebooks from notebooks/source")
    build.add_argument("lessons", metavar="LESSON", nargs="*", help="a number or a name; default: all")
    build.add_argument("--check", action="store_true", help="write nothing, and fail if a notebook is out of date")
    build.set_defaults(run=run_build)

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
    return lessons


def main(arguments: Sequence[str] | None = None) -> None:
    options = parser().parse_args(arguments)
    try:
        options.run(options)
    except (ValueError, OSError) as error:
        sys.exit(f"lessons: {error}")
    except KeyboardInterrupt:
        sys.exit("lessons: interrupted. It is safe to run the same command again.")
