"""`lessons assign`: write each lesson's key and hand-out into a course folder."""

import secrets
from collections.abc import Iterator, Sequence

import nbformat

from lessons_lib.course.grading.exports import import_strays
from lessons_lib.course.grading.folder import SETTINGS, Course, side_files, write
from lessons_lib.course.grading.keys import is_edited, make_handout, make_key, read_edition, seed_of
from lessons_lib.course.grading.submissions import find_submissions

SEEDS = range(2**32)


def assign(course: Course, lessons: Sequence[str], seed: int | None = None) -> Iterator[str]:
    """Write the files, and yield a line about each lesson. With no `seed`, a key keeps the one that it has."""
    if seed is not None and seed not in SEEDS:
        raise ValueError(f"The seed must be a whole number from 0 to {SEEDS[-1]}, not {seed}.")
    keys = {lesson: read_edition(course.key(lesson)) for lesson in lessons if course.key(lesson).exists()}
    renewed = [lesson for lesson, key in keys.items() if seed not in (None, seed_of(key)) and not is_edited(key)]
    if renewed and (answered := sorted(_answered(course).intersection(renewed))):
        raise ValueError(
            f"Students have handed in {', '.join(answered)}, and a new seed would make their answers wrong. "
            "No key was changed. Use a new course folder for the new class."
        )
    if not (settings := course.root / "nbgrader_config.py").exists():
        write(settings, SETTINGS.encode())
    fresh = 1 + secrets.randbelow(9999)  # 0 has the practice notebooks' numbers

    for lesson in lessons:
        if lesson in renewed or lesson not in keys:
            keys[lesson] = make_key(lesson, _seed_handed_out(course, lesson, fresh) if seed is None else seed)
            yield from course.save(course.key(lesson), nbformat.writes(keys[lesson]).encode())
        key, path = keys[lesson], course.handout(lesson)
        yield from course.save(path, nbformat.writes(make_handout(course, lesson, key)).encode())
        for place, original in side_files(course.key(lesson).parent).items():
            yield from course.save(path.parent / place, original.read_bytes())
        yield f"Hand out {path} (seed {seed_of(key)}{', from your edited key' if is_edited(key) else ''})"
        if seed not in (None, seed_of(key)):
            yield f"Seed {seed} was not used, because you edited {course.key(lesson)}. Move it away for a new key."


def _answered(course: Course) -> set[str]:
    import_strays(course)
    return {work.lesson for work in find_submissions(course)}


def _seed_handed_out(course: Course, lesson: str, otherwise: int) -> int:
    """A key that takes the place of a lost one must fit the hand-out that students have."""
    seed = seed_of(read_edition(course.handout(lesson))) if course.handout(lesson).exists() else None
    return otherwise if seed is None else seed
