"""Which file counts, and for which lesson? No notebook is run here."""

# ruff: noqa: E402
import itertools
import shutil
from pathlib import Path

import pytest

from tests.grading import require
from tests.grading.support import (
    LESSON,
    WEEKS,
    as_zip,
    beside,
    contents,
    export,
    grade,
    hand_in,
    worth,
)

require("nbgrader")
from lessons_lib.course.grading import exports
from lessons_lib.course.grading.choices import use_file
from lessons_lib.course.grading.folder import Course
from lessons_lib.course.grading.receipts import import_export, import_strays
from lessons_lib.course.grading.submissions import find_submissions

SECOND = WEEKS[1]


def take_in(course, members, day=1, lesson=""):
    return import_export(Course(course), export(course, members, day), lesson)


def found(course, lesson=LESSON):
    """The file that counts for each student, or why none does."""
    return {
        work.person.name: work.file.fault or (course / work.file.receipt.stored).read_bytes()
        for work in find_submissions(Course(course))[0]
        if work.lesson == lesson
    }


@pytest.mark.parametrize(("first", "later"), [(5, 0), (2, 5)])
def test_last_weeks_lesson_in_this_weeks_export_changes_nothing(course, first, later):
    take_in(course, {"ada.ipynb": worth(course, first)})
    right = worth(course, 3, SECOND)
    week = {"ada.ipynb": worth(course, later), "bo.ipynb": right, "cy.ipynb": right}
    assert take_in(course, week, day=8) == SECOND
    assert found(course) == {"ada": worth(course, first)}
    assert found(course, SECOND)["ada"] == f"is the wrong lesson, {LESSON}"


def test_an_export_that_could_be_for_either_lesson_must_be_named(course):
    mixed = export(course, {"ada.ipynb": worth(course, 1), "bo.ipynb": worth(course, 1, SECOND)})
    with pytest.raises(ValueError, match=f"could be for {LESSON} or {SECOND}.*--lesson"):
        import_export(Course(course), mixed)
    assert import_export(Course(course), mixed, SECOND) == SECOND
    assert import_export(Course(course), mixed) == SECOND
    assert found(course) == {}


def test_every_file_is_accounted_for(course):
    take_in(course, {"ada.ipynb": worth(course, 1), "bo.ipynb": worth(course, 1)})
    work = worth(course, 4, SECOND)
    week = {
        "ada.pdf": b"%PDF",
        "bo.zip": as_zip({"my work/sums.ipynb": work, "my work/data/x.csv": b"1"}),
        "cy.zip": b"PK",
        "di.zip": as_zip({}),
        "homework.ipynb": work,
    }
    take_in(course, week)
    assert found(course, SECOND) == {
        "ada": "is not a notebook",
        "bo": work,
        "cy": "is a damaged zip",
        "di": "is an empty zip",
    }
    submissions, accounts = find_submissions(Course(course))
    assert len(accounts) == 2 + 6
    assert [list(work.side_files) for work in submissions if work.side_files] == [
        [Path("data/x.csv")]
    ]


def test_a_zipped_notebook_in_a_platforms_zip_in_a_folder_is_found(course):
    inner = as_zip({"byronada_41_9001_hw.zip": as_zip({"hw/a.ipynb": worth(course, 2)})})
    (folder := course.parent / "downloads").mkdir()
    (folder / "submissions.zip").write_bytes(inner)
    import_export(Course(course), folder)
    assert found(course) == {"byronada_41": worth(course, 2)}


def test_the_handout_beats_a_practice_copy_and_an_untouched_one(course):
    practice = worth(course, 1).replace(b", seed=7", b"")
    files = {"a_1_100_a.ipynb": worth(course, 5), "a_1_101_b.ipynb": practice}
    take_in(course, files | {"a_1_102_c.ipynb": worth(course, 0)})
    assert found(course) == {"a_1": worth(course, 5)}


@pytest.mark.parametrize(
    "name",
    [
        "ada.ipynb",
        "Ada_5_assignsubmission_file_/hw.ipynb",
        "ada_1_90{day}_hw.ipynb",
        "HW_ada_attempt_2027-03-0{day}-09-00-00_hw.ipynb",
    ],
)
@pytest.mark.parametrize("versions", [{1: 2, 9: 4}, {1: 2, 5: 4, 9: 2}], ids=["AB", "ABA"])
def test_the_latest_by_its_own_date_counts_in_any_order(course, name, versions):
    files = {day: {name.format(day=day): worth(course, score)} for day, score in versions.items()}
    for order in itertools.permutations(versions):
        copy = shutil.copytree(course, course.with_name(str(order)))
        for day in (*order, order[0]):
            take_in(copy, files[day], day)
        assert list(found(copy).values()) == [worth(course, versions[9])]


def test_a_date_in_the_name_and_a_canvas_number_beat_the_zips_date(course):
    new = {"a_1_1000_hw.ipynb": worth(course, 4)}
    new["HW_bo_attempt_2027-03-02-09-00-00_hw.ipynb"] = worth(course, 4)
    old = {"a_1_999_hw.ipynb": worth(course, 2)}
    old["HW_bo_attempt_2027-03-01-09-00-00_hw.ipynb"] = worth(course, 2)
    take_in(course, new, day=3)
    take_in(course, old, day=4)
    assert found(course) == dict.fromkeys(["a_1", "bo"], worth(course, 4))


def test_a_students_zip_is_dated_by_when_it_was_handed_in(course):
    take_in(course, {"ada.zip": as_zip({"hw.ipynb": worth(course, 2)}, day=4)}, day=5)
    take_in(course, {"ada.zip": as_zip({"hw.ipynb": worth(course, 4)}, day=1)}, day=9)
    assert found(course) == {"ada": worth(course, 4)}


def test_the_instructors_choice_counts_until_they_make_another(course):
    take_in(course, {"ada/v1.ipynb": worth(course, 1), "ada/v2.ipynb": worth(course, 2)})
    use_file(Course(course), "v1.ipynb")
    take_in(course, {"ada/v3.ipynb": worth(course, 3), "ada/notes.pdf": b"%PDF"}, day=2)
    assert found(course) == {"ada": worth(course, 1)}
    take_in(course, {"ada/v4.ipynb": worth(course, 4)}, day=3, lesson=SECOND)
    use_file(Course(course), "v4.ipynb")
    assert found(course) == {"ada": worth(course, 4)}
    with pytest.raises(ValueError, match="cannot count"):
        use_file(Course(course), "notes.pdf")


def test_files_and_zips_dropped_in_submitted_are_found_and_left_alone(course):
    work, submitted = worth(course, 5), course / "submitted"
    hand_in(course, "cy", work)
    members = {"ada.ipynb": work, "__MACOSX/._ada.ipynb": b"x", "eve.pdf": b"%PDF"}
    (submitted / "export.zip").write_bytes(as_zip(members))
    (submitted / "di").mkdir()
    for name in ("bo.ipynb", "di/sums.ipynb"):
        (submitted / name).write_bytes(work)
    (submitted / f"bo_{SECOND}.ipynb").write_bytes(worth(course, 1, SECOND))
    before = contents(submitted)
    import_strays(Course(course))
    graded = dict.fromkeys(["ada", "bo", "cy", "di"], work)
    assert found(course) == graded | {"eve": "is not a notebook"}
    assert list(found(course, SECOND)) == ["bo"]
    assert contents(submitted) == before


def test_a_misfiled_notebook_counts_only_if_there_is_no_other(course):
    hand_in(course, "ada", worth(course, 2), lesson=SECOND)
    assert found(course) == {"ada": worth(course, 2)}
    take_in(course, {"ada.ipynb": worth(course, 1)})
    assert found(course) == {"ada": worth(course, 1)}
    assert "wrong lesson" in found(course, SECOND)["ada"]


def test_a_zip_writes_only_in_the_course(course, tmp_path):
    names = ["../../a.ipynb", f"{tmp_path}/b.ipynb", "..\\..\\c.ipynb", "../source/d.ipynb", ".."]
    path = export(course, dict.fromkeys(names, worth(course, 1)))
    before = contents(tmp_path)
    import_export(Course(course), path)
    added = {path.parent.as_posix() for path, _ in contents(tmp_path).items() - before.items()}
    assert added == {"deep/course", "deep/course/imported/files"}


def test_a_huge_or_damaged_member_affects_its_owner_alone(course):
    work = worth(course, 5)
    content = as_zip({"cy.ipynb": work, "ada.ipynb": work, "bo.ipynb": bytes(50_000_001)})
    import_export(
        Course(course), beside(course, "x.zip", content[:100] + bytes(50) + content[150:])
    )
    assert found(course) == {"ada": work, "bo": "is over 50 MB", "cy": "is damaged or locked"}


@pytest.mark.parametrize("pack", [dict, lambda files: {"ada.zip": as_zip(files)}])
def test_an_oversized_export_is_refused_before_anything_is_written(course, monkeypatch, pack):
    monkeypatch.setattr(exports, "LARGEST_EXPORT", 2_000_000)
    with pytest.raises(ValueError, match="Grade it in parts"):
        take_in(course, pack({f"{n}.ipynb": bytes(1_000_000) for n in range(3)}))
    assert not (course / "imported").exists()


def test_what_is_no_export_is_explained(course):
    other = worth(course, 1).replace(LESSON.encode(), b"03_errors")
    for options, words in [
        ([beside(course, "cut.zip", b"PK\3\4")], "not a zip file"),
        ([course.parent / "lost.zip"], "There is no file"),
        ([course.parent], "course itself"),
        ([export(course, {})], "holds no files"),
        ([export(course, {"ada.ipynb": other})], "mostly 03_errors, which was not assigned"),
        (["--lesson", "3"], "03_errors was not assigned"),
        (["--lesson", "91", "--column", "Week 1"], "needs a roster"),
        ([], "nothing to grade"),
    ]:
        with pytest.raises(SystemExit, match=words):
            grade(course, *options)
