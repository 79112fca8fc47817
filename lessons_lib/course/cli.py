"""Reads the `lessons` command line. Each command loads its own module, so that the others' libraries can be absent."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from lessons_lib.catalog import NOTEBOOKS, find_lesson, lesson_names
from lessons_lib.course.grading.commands import add_commands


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

    add_commands(commands)
    return lessons


def main(arguments: Sequence[str] | None = None) -> None:
    options = parser().parse_args(arguments)
    try:
        options.run(options)
    except (ValueError, OSError) as error:
        sys.exit(f"lessons: {error}")
    except KeyboardInterrupt:
        sys.exit("lessons: interrupted. It is safe to run the same command again.")
