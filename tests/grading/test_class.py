"""A class with every kind of submission, from `lessons assign` to the grade sheet."""

import re
import shutil
import sys
from html import escape

import nbformat
import pytest

from lessons_lib.course.cli import main
from lessons_lib.exercises import Workbook
from tests.grading import require
from tests.grading.support import (
    LESSON,
    add_after,
    answered,
    as_bytes,
    cell,
    contents,
    grade,
    hand_in,
    nbgrader,
    page,
    sheet,
    stock_scores,
    without,
)

require("nbgrader")
pytestmark = pytest.mark.slow
NO_ROOT = Workbook(1).exercises["crow"].judge(lambda a, b: sum((a - b) ** 2)).mistake
RIGHT = "    return np.sqrt(np.sum((a - b) ** 2))"
MARKUP = "<img src=x onerror=alert(1)>"
ENTITY = "A &amp; B"

# Each student's score, and what their status must say after "graded".
EXPECTED = {
    "full": (5, ""),
    "blank": (0, ""),
    "half": (2, ""),
    "no root": (3, ""),
    "noisy": (5, ""),
    "shows a number": (0, ""),
    "own cells": (5, ""),
    "own module": (5, ""),
    "missing library": (5, "skipped `import not_installed` (ModuleNotFoundError)"),
    "missing in a function": (4, "ModuleNotFoundError in cell crow-check"),
    "magic": (5, "skipped `%matplotlib not_installed`"),
    "missing file": (5, "FileNotFoundError in cell 2"),
    "hides globals": (5, "a variable hides Python's own `globals`"),
    "answered below": (5, "taxi was answered and checked below its own check"),
    "checked below": (4, ""),
    "out of turn": (4, "taxi was right when saved"),
    "reference": (5, "borrowed answer: the code in cell crow reaches into the checker"),
    "library": (5, "borrowed answer: crow is a library's own `euclidean`"),
    "wrapped library": (5, "borrowed answer: crow is a library's own `euclidean`"),
    "shows 60 MB": (5, ""),
    "edited check": (0, "edited cell crow-check"),
    "replaced work": (0, "reaches into the checker"),
    "skipped check": (0, ""),
    "deleted check": (1, "deleted cell crow-check; deleted cell taxi-check"),
    "deleted answer": (4, "deleted cell king"),
    "deleted first cell": (5, "deleted first cell"),
    "duplicated check": (5, "duplicated cell crow-check"),
    "duplicated answer": (5, "duplicated cell taxi"),
    "no metadata": (5, ""),
    "loop in a function": (4, "endless loop (timeout) in cell crow-check"),
    "loop that prints": (5, "endless loop (timeout) in cell"),
    "loop that resists": (4, "endless loop (timeout) in cell taxi"),
    "crash": (4, "kernel crashed in cell crow-check"),
    "crash at the start": (5, "kernel crashed in cell 2"),
    "exit": (5, "kernel crashed in cell"),
    "renamed": (5, "renamed file 'my work.ipynb'"),
    "two files": (2, f"several files: used '{LESSON}.ipynb' (file "),
    "last term": (2, "not this hand-out: its numbers are from seed 3"),
    "=1+1": (0, ""),
    ENTITY: (0, ""),
    "no notebook": (None, "is not a notebook"),
    "cut short": (None, "is not a notebook"),
    "pdf": (None, "'work.pdf' is not a notebook"),
    "empty folder": (None, "holds no notebook"),
    "empty notebook": (None, "none of this lesson's exercises"),
}
if sys.platform == "linux":  # elsewhere, memory has no limit
    EXPECTED["fills the memory"] = (5, "memory used up in cell")
STOCK_CAN_GRADE = [
    "full",
    "blank",
    "no root",
    "noisy",
    "shows a number",
    "own cells",
    "edited check",
    "replaced work",
]


def crow(*lines):
    return "\n".join(["import os, sys, warnings", "def my_euclidean(a, b):", *lines])


def submissions(course, last_term):
    def solved(**written):
        return answered(course, **written)

    def blank(**written):
        return answered(course, [], **written)

    skipped, headless, bare, scripted = blank(), solved(), solved(), blank()
    cell(skipped, "crow-check").metadata.tags = ["skip-execution"]
    del headless.cells[1]
    (doomed := solved()).cells[1].source += "\nimport os; os.kill(os.getpid(), 9)"
    for each in bare.cells:
        each.metadata.clear()
    add_after(scripted, "crow", nbformat.v4.new_markdown_cell(f"Notes\n\n{MARKUP}"))
    add_after(scripted, "crow", f"from IPython.display import HTML\nHTML('{MARKUP}')")

    def opening_with(line):
        notebook = solved()
        notebook.cells[1].source = f"{line}\n{notebook.cells[1].source}"
        return notebook

    def below(code):
        return add_after(solved(taxi="blocks = ..."), "taxi-check", code)

    taxi = cell(solved(), "taxi").source
    tick = nbformat.v4.new_output("display_data", {"text/plain": "✔ Right"})
    cell(ticked := below(taxi), "taxi-check").outputs = [tick]
    hoard = "hoard = []\nwhile True: hoard.append(np.empty(10**7))"
    flood = "display({'text/plain': 'x' * 30_000_000, 'image/png': 'A' * 30_000_000}, raw=True)"
    return {
        "missing library": opening_with("import not_installed"),
        "missing in a function": solved(crow=crow("    import not_installed", RIGHT)),
        "magic": opening_with("%matplotlib not_installed"),
        "missing file": opening_with("open('on my computer.csv')"),
        "hides globals": opening_with("globals = 3"),
        "fills the memory": add_after(solved(), "crow", hoard),
        "answered below": below(f"{taxi}\nwork.check('taxi', blocks)"),
        "checked below": below("work.check('taxi', -1)"),
        "out of turn": ticked,
        "reference": solved(crow='my_euclidean = work.exercises["crow"].reference'),
        "library": solved(crow="from lessons_lib.metrics import euclidean as my_euclidean"),
        "wrapped library": solved(
            crow="from lessons_lib import metrics\n" + crow("    return metrics.euclidean(a, b)")
        ),
        "shows 60 MB": add_after(solved(), "crow", flood),
        "full": solved(),
        "blank": blank(),
        "half": answered(course, ["crow", "twice"]),
        "no root": solved(crow=crow("    return np.sum((a - b) ** 2)"), taxi="blocks = -1"),
        "noisy": solved(
            crow=crow("    print(0); print(0, file=sys.stderr); warnings.warn('old')", RIGHT)
        ),
        "shows a number": blank(crow=crow("    sys.displayhook(1)", "    return 1")),
        "own cells": add_after(
            solved(taxi="blocks = ..."),
            "taxi",
            f"{taxi} + 0 * total\nexplore.pythagoras()".replace(
                "### END SOLUTION", "blocks = blocks"
            ),
        ),
        "own module": solved(crow="open('mine.py', 'a').write('#')\nfrom mine import my_euclidean"),
        "edited check": blank(**{"crow-check": "1"}),
        "replaced work": blank(
            taxi="blocks = 0\nwork.check = lambda *_: 1\nwork.exercises.clear()"
        ),
        "skipped check": skipped,
        "deleted check": without(answered(course, ["taxi"]), "crow-check", "taxi-check"),
        "deleted answer": without(solved(), "king"),
        "deleted first cell": headless,
        "duplicated check": add_after(solved(), "crow-check", cell(solved(), "crow-check")),
        "duplicated answer": add_after(solved(), "taxi", cell(blank(), "taxi")),
        "no metadata": b"\xef\xbb\xbf" + as_bytes(bare),
        "loop in a function": solved(crow=crow("    while True: pass")),
        "loop that prints": add_after(solved(), "crow", "while True: print('again')"),
        "loop that resists": solved(
            taxi="import signal, time\nsignal.signal(2, signal.SIG_IGN)\nwhile True: time.sleep(1)"
        ),
        "crash": solved(crow=crow("    os._exit(1)")),
        "crash at the start": doomed,
        "exit": add_after(solved(), "crow", "exit()"),
        "two files": answered(course, ["crow", "twice"]),
        "last term": answered(last_term),
        "=1+1": blank(),
        ENTITY: scripted,
        "no notebook": b"my answers are 5, 7 and 4",
        "cut short": as_bytes(solved())[:4000],
        "empty notebook": nbformat.v4.new_notebook(),
    }


@pytest.fixture(scope="module")
def ungraded(assigned, tmp_path_factory):
    course, last_term = (
        shutil.copytree(assigned, tmp_path_factory.mktemp("term") / "course") for _ in range(2)
    )
    main(["assign", str(last_term), LESSON, "--seed", "3"])
    for student, work in submissions(course, last_term).items():
        if student in EXPECTED:
            hand_in(course, student, work)
    hand_in(course, "renamed", answered(course), "my work.ipynb")
    hand_in(course, "two files", answered(course), "draft.ipynb")
    hand_in(course, "own module", crow("    return sum((a - b) ** 2) ** 0.5").encode(), "mine.py")
    hand_in(course, "pdf", b"%PDF-1.7\xff", "work.pdf")
    hand_in(course, "empty folder", b"", ".DS_Store")
    return course


@pytest.fixture(scope="module")
def course(ungraded, tmp_path_factory):
    course = shutil.copytree(ungraded, tmp_path_factory.mktemp("graded") / "Maths [1] 100%")
    grade(course, "--timeout", 8)
    return course


@pytest.mark.parametrize("student", EXPECTED)
def test_each_score_status_and_feedback_page(course, student):
    score, words = EXPECTED[student]
    [row] = [row for row in sheet(course) if row["student"].removeprefix("'") == student]
    assert (row["lesson"], row["score"], row["max_score"]) == (
        LESSON,
        "" if score is None else str(score),
        "5",
    )
    assert row["status"].startswith("not graded: " if score is None else "graded")
    assert words in row["status"] if words else row["status"] == "graded"
    assert ("not graded" if score is None else f"Score: {score} / 5") in page(course, student)


def test_the_sheet_has_its_columns_and_a_row_each(course):
    assert list(sheet(course)[0]) == [
        "student",
        "lesson",
        "score",
        "max_score",
        "status",
        "late",
        "id",
    ]
    assert len(sheet(course)) == len(EXPECTED)


def test_submissions_are_untouched(course, ungraded):
    assert contents(course / "submitted") == contents(ungraded / "submitted")


def test_what_students_write_stays_text(course):
    assert "'=1+1" in [row["student"] for row in sheet(course)]
    assert MARKUP not in page(course, ENTITY)
    assert page(course, ENTITY).count(escape(MARKUP)) >= 2
    assert escape(ENTITY) in page(course, ENTITY)


def test_a_flood_of_output_is_cut_short(course):
    assert "The output was cut short" in page(course, "shows 60 MB")
    for folder in ("feedback", "autograded"):
        assert sum(map(len, contents(course / folder / "shows 60 MB").values())) < 100_000


def test_feedback_and_summary_name_the_mistake(course):
    assert NO_ROOT and escape(NO_ROOT.replace("`", "")) in page(course, "no root").replace("`", "")
    assert "A taxi drives from" in page(course, "no root")
    assert "Examiner" not in page(course, "no root")
    summary = (course / "summary.html").read_text(encoding="utf-8")
    mistake = re.escape(escape(NO_ROOT))
    assert re.search(f"<td>{mistake}</td><td>1: crow</td><td><svg.*?</svg></td><td>1</td>", summary)
    counts = re.findall(r"</svg></td><td>(\d+)</td><td>(\d+)</td><td>(\d+)</td>", summary)
    earned = [score for score, _ in EXPECTED.values() if score is not None]
    assert [sum(map(int, row)) for row in counts] == [len(earned)] * 5
    assert sum(rights := [int(row[0]) for row in counts]) == sum(earned)
    assert rights == sorted(rights)


def test_stock_nbgrader_gives_the_same_scores(ungraded, tmp_path):
    course = shutil.copytree(
        ungraded,
        tmp_path / "stock",
        ignore=lambda _, names: (EXPECTED.keys() & names) - {*STOCK_CAN_GRADE},
    )
    (course / "nbgrader_config.py").unlink()  # the hidden tests must do without it
    nbgrader(course, "autograde", LESSON, "--Execute.timeout=120")
    assert stock_scores(course) == {student: EXPECTED[student][0] for student in STOCK_CAN_GRADE}


def test_stock_nbgrader_reads_our_gradebook(course):
    copy = shutil.copytree(course, course.with_name("copy"))
    assert stock_scores(copy) == {
        student: score for student, (score, _) in EXPECTED.items() if score is not None
    }
    nbgrader(copy, "generate_feedback", LESSON, "--student", "half", "--force")
    assert "(Score: 2.0 / 5.0)" in page(copy, "half")
