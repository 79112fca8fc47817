"""Printed papers, and their answer sheet."""

import math
import re
from ast import literal_eval

import pytest

from lessons_lib.catalog import lesson_names
from lessons_lib.course.cli import main
from tests.grading import require
from tests.grading.support import LESSON, contents

require("nbgrader")


def quiz(course, *options):
    before = set(course.glob("quiz/*"))
    main(["quiz", str(course), *map(str, options)])
    [folder] = set(course.glob("quiz/*")) - before
    return [(folder / name).read_text(encoding="utf-8") for name in ("papers.html", "answers.html")]


def test_each_paper_has_its_own_numbers_and_the_sheet_has_their_answers(course):
    papers, answers = quiz(course, LESSON, "--variants", 12)
    expected = []
    for paper in papers.split("<section>")[1:]:
        a, b, c, d = map(literal_eval, re.findall(r"<code>(.*?)</code>", paper))
        expected += [abs(a[0] - b[0]) + abs(a[1] - b[1]), math.dist(c, d)]
    given = re.findall(r"</td><td><b>([\d.]+)</b></td>", answers)
    assert list(map(float, given)) == pytest.approx(expected, abs=1e-3)
    assert len(set(zip(expected[::2], expected[1::2], strict=True))) == 12
    assert "<math" in papers and "Python" not in papers and "bug" not in papers


def test_a_seed_gives_the_same_papers_and_a_new_quiz_replaces_no_answer_sheet(course):
    quiz(course, LESSON, "--variants", 2, "--seed", 5)
    first = contents(course / "quiz")
    main(["quiz", str(course), LESSON, "--variants", "2", "--seed", "5"])
    assert contents(course / "quiz") == first
    quiz(course, LESSON, "--variants", 2)
    assert first.items() < contents(course / "quiz").items()


def test_a_lesson_with_nothing_to_do_by_hand_is_refused(course):
    path = course / "lessons" / f"{LESSON}.py"
    source = path.read_bytes().replace(b"How far", b"In the explorer, how far")
    path.write_bytes(
        source.replace(
            b'%% nbgrader={"grade_id": "songs",',
            b'%% tags=["no-quiz"] nbgrader={"grade_id": "songs",',
        )
    )
    with pytest.raises(SystemExit, match="can be done by hand"):
        quiz(course, LESSON)


def test_the_whole_course_prints_with_no_internet(tmp_path):
    papers, answers = quiz(tmp_path, *lesson_names(), "--seed", 1)
    assert papers.count("<article>") == answers.count("<tr><td>") >= len(lesson_names())
    for page in (papers, answers):
        assert not re.findall(r"<script|<link|\bsrc=|url\(|\{\{|\\(?:frac|sqrt|sum)", page)
