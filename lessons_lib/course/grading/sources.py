"""Where a lesson comes from: the installed course, or the instructor's own `COURSE/lessons/`."""

from collections.abc import Sequence
from pathlib import Path

from nbformat import NotebookNode

from lessons_lib.catalog import find_lesson, lesson_names, read_percent_file
from lessons_lib.course.editions import solve, solved_edition
from lessons_lib.course.examiner import exercises_file, own_exercises
from lessons_lib.course.grading.folder import Course
from lessons_lib.exercises import Workbook

OWN_IMPORT = "from lessons_lib.course.examiner import OwnWorkbook"


def own_folder(course: Course) -> Path:
    return course.root / "lessons"


def own_lessons(course: Course) -> list[str]:
    names = [path.stem for path in own_folder(course).glob("[0-9][0-9]_*.py")]
    return sorted(name for name in names if not name.endswith("_exercises"))


def lessons_called(course: Course, wanted: Sequence[str]) -> list[str]:
    """Full names, from numbers or topics. With none wanted, every lesson."""
    own = own_lessons(course)
    if taken := set(own).intersection(lesson_names()):
        raise ValueError(f"The course has a lesson {min(taken)} already. Give yours another name.")
    local = sorted({*own, *course.lessons()}.difference(lesson_names()))

    def find(name: str) -> str:
        mine = [lesson for lesson in local if name.zfill(2) in (lesson, *lesson.split("_", 1))]
        if len(mine) > 1:
            raise ValueError(f"{name} could be {' or '.join(mine)}. Give its full name.")
        return mine[0] if mine else find_lesson(name)

    return list(dict.fromkeys(map(find, wanted))) or [*lesson_names(), *own]


def workbook_in(folder: Path, lesson: str, seed: int) -> Workbook:
    """An own lesson's exercises are read from the folder."""
    try:
        return Workbook(lesson, seed, False, own_exercises(folder, lesson))
    except Exception as error:  # the instructor's code can raise anything
        raise ValueError(f"The exercises of {lesson} cannot be made: {error!r}") from error


def solved(course: Course, lesson: str, seed: int) -> tuple[NotebookNode, Workbook]:
    """The lesson with its solutions and this seed's numbers, and its exercises."""
    folder = own_folder(course)
    if lesson in lesson_names():
        return solved_edition(lesson, seed), Workbook(lesson, seed)
    for path in (folder / f"{lesson}.py", exercises_file(folder, lesson)):
        if not path.exists():
            raise ValueError(f"Your lesson {lesson} needs the file {path}.")
    work = workbook_in(folder, lesson, seed)
    notebook = solve(read_percent_file(folder / f"{lesson}.py"), work, seed)
    opening = f'work = Workbook("{lesson}"'
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    if not code or opening not in code[0].source:
        raise ValueError(f"The first code cell of {folder / lesson}.py must have: {opening})")
    code[0].source = code[0].source.replace(opening, opening.replace("Workbook", "OwnWorkbook"))
    code[0].source = f"{OWN_IMPORT}\n{code[0].source}"
    return notebook, work
