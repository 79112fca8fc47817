"""Folders and zips as learning platforms export them. No notebook is run here."""

import shutil
import zipfile
from pathlib import Path

import pytest

from lessons_lib.course.cli import main
from lessons_lib.course.grading import exports
from lessons_lib.course.grading.exports import import_export, import_strays
from lessons_lib.course.grading.folder import Course
from lessons_lib.course.grading.names import students_of
from lessons_lib.course.grading.submissions import find_submissions
from tests.grading import require
from tests.grading.support import LESSON, answered, as_bytes, contents, hand_in

require("nbgrader")


@pytest.fixture
def course(assigned, tmp_path):
    return Course(shutil.copytree(assigned, tmp_path / "deep" / "course"))


def zipped(path, members):
    path.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, work in members.items():
            archive.writestr(zipfile.ZipInfo(name), as_bytes(work), zipfile.ZIP_DEFLATED)
    return path


def found(course):
    return {work.student: work.fault or work.path.read_bytes() for work in find_submissions(course)}


@pytest.mark.parametrize(
    "names",
    [
        {"byronada_41_9001_01_distances.ipynb": "byronada_41", "byronada_LATE_42_9002_hw-1.ipynb": "byronada_42"},
        {"Ada Byron_41_assignsubmission_file_/hw.ipynb": "Ada Byron_41", "Bo_7_assignsubmission_file_a.ipynb": "Bo_7"},
        {"Week 1_abyron_attempt_2026-03-01-09-30-00_01_distances.ipynb": "abyron"},
        {"ada.ipynb": "ada", "bo_01_distances.ipynb": "bo", "01_distances-José (2).ipynb": "José"},
        {"week1/ada.ipynb": "ada", "week1/bo.ipynb": "bo"},
        {"week1/ada/hw.ipynb": "ada", "week1/bo/01_distances/01_distances.ipynb": "bo"},
        {"ada/01_distances.ipynb": "ada"},
        {
            "red/ada.ipynb": "red ada",
            "red/bo.ipynb": "red bo",
            "blue/ada.ipynb": "blue ada",
            "blue/cy.ipynb": "blue cy",
        },
        {"01_distances.ipynb": "01_distances", "01_distances (1).ipynb": "01_distances (1)"},
    ],
)
def test_students_are_named_from_their_files(names):
    assert students_of([Path(name) for name in names]) == list(names.values())


def test_the_later_of_two_files_counts_and_an_old_export_does_not_undo_it(course, tmp_path):
    first, second, third = (as_bytes(answered(course.root, solved)) for solved in ([], ["crow"], ["taxi"]))
    old = zipped(tmp_path / "old.zip", {"ada_1_1000_hw.ipynb": second, "ada_1_999_hw.ipynb": first})
    import_export(course, old)
    assert found(course) == {"ada_1": second}
    assert "several files" in find_submissions(course)[0].notes[0]
    import_export(course, zipped(tmp_path / "late.zip", {"ada_late_1_1001_hw.ipynb": third}))
    import_export(course, old)
    assert found(course) == {"ada_1": third}


def test_files_and_zips_dropped_in_submitted_are_found_and_left_alone(course):
    work, submitted = as_bytes(answered(course.root)), course.root / "submitted"
    hand_in(course.root, "cy", work)
    zipped(submitted / "export.zip", {"ada.ipynb": work, "__MACOSX/._ada.ipynb": b"x", "eve.pdf": b"%PDF"})
    (submitted / "di").mkdir()
    for name in ("bo.ipynb", f"di/{LESSON}.ipynb"):
        (submitted / name).write_bytes(work)
    before = contents(submitted)
    import_strays(course)
    assert found(course) == dict.fromkeys(["ada", "bo", "cy", "di"], work) | {"eve": "'eve.pdf' is not a notebook"}
    assert contents(submitted) == before


def test_a_notebook_in_the_wrong_folder_is_not_scored_as_that_lesson(course):
    other = as_bytes(answered(course.root)).replace(b"01_distances", b"03_errors")
    hand_in(course.root, "ada", other)
    assert {work.lesson: work.fault for work in find_submissions(course)} == {
        LESSON: f"'{LESSON}.ipynb' is lesson 03_errors",
        "03_errors": f"'{LESSON}.ipynb' is a lesson that was not assigned",
    }


def test_a_zip_writes_only_in_imported(course, tmp_path):
    names = ["../../a.ipynb", f"{tmp_path}/b.ipynb", "..\\..\\c.ipynb", "../source/d.ipynb", "e" * 400 + ".ipynb", ".."]
    export = zipped(tmp_path / "export.zip", dict.fromkeys(names, answered(course.root)))
    before = contents(tmp_path)
    import_export(course, export)
    added = contents(tmp_path).items() - before.items()
    assert len(added) == 5
    assert all(path.is_relative_to("deep/course/imported") for path, _ in added)


def test_a_huge_or_damaged_member_affects_its_owner_alone(course, tmp_path):
    work = as_bytes(answered(course.root))
    export = zipped(tmp_path / "export.zip", {"cy.ipynb": work, "ada.ipynb": work, "bo.ipynb": bytes(50_000_001)})
    export.write_bytes((content := export.read_bytes())[:100] + bytes(50) + content[150:])
    import_export(course, export)
    files = found(course)
    assert files["ada"] == work
    assert "over 50 MB" in files["bo"]
    assert "damaged" in files["cy"]


def test_an_oversized_export_is_refused_before_anything_is_written(course, tmp_path, monkeypatch):
    monkeypatch.setattr(exports, "LARGEST_EXPORT", 2_000_000)
    with pytest.raises(ValueError, match="Grade it in parts"):
        import_export(course, zipped(tmp_path / "big.zip", {f"{n}.ipynb": bytes(1_000_000) for n in range(3)}))
    assert not (course.root / "imported").exists()


def test_what_is_no_export_is_explained(course, tmp_path):
    (tmp_path / "cut.zip").write_bytes(b"PK\3\4")
    for export, words in [("cut.zip", "not a zip file"), ("lost.zip", "There is no file"), ("deep", "course itself")]:
        with pytest.raises(SystemExit, match=words):
            main(["grade", str(course.root), str(tmp_path / export)])
    with pytest.raises(SystemExit, match="nothing to grade"):
        main(["grade", str(course.root)])
