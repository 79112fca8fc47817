"""Whose is each file? No notebook is run here."""

# ruff: noqa: E402
import unicodedata
import zipfile

import pytest

from tests.grading import require
from tests.grading.support import LESSON, WEEKS, as_zip, beside, export, hand_in, worth

require("nbgrader")
from lessons_lib.course.grading.choices import name_owner
from lessons_lib.course.grading.folder import Course, portable_name
from lessons_lib.course.grading.receipts import import_export
from lessons_lib.course.grading.roster import adopt_roster, read_roster
from lessons_lib.course.grading.submissions import find_submissions

ATTEMPT = "attempt_2027-03-01-09-30-00"
MOODLE = "assignsubmission_file_/hw.ipynb"


def owners(course, *exports, roster=None):
    """Each export is a list of paths, for a week of its own."""
    if roster:
        adopt_roster(Course(course), beside(course, "roster.csv", roster))
    for lesson, paths in zip(WEEKS, exports, strict=False):
        files = dict.fromkeys(paths, worth(course, 1, lesson))
        import_export(Course(course), export(course, files))
    accounts = find_submissions(Course(course))[1]
    return {file.path: student or f"? {why}" for file, student, why in accounts}


@pytest.mark.parametrize(
    "names",
    [
        {
            "byronada_41_9001_hw.ipynb": "byronada_41",
            "byronada_LATE_42_9002_a.ipynb": "byronada_42",
        },
        {f"Ada Byron_41_{MOODLE}": "Ada Byron", "Bo_7_assignsubmission_file_a.ipynb": "Bo"},
        {"Ada Byron_41_assignsubmission_file/hw.ipynb": "Ada Byron"},
        {f"Al Li_1_{MOODLE}": "Al Li_1", f"Al Li_2_{MOODLE}": "Al Li_2"},
        {f"Week 1_abyron_{ATTEMPT}_01_distances.ipynb": "abyron"},
        {f"HW_j_smith_{ATTEMPT}_a.ipynb": "j_smith", f"HW_k_smith_{ATTEMPT}_a.ipynb": "k_smith"},
        {f"HW_j_smith_{ATTEMPT}_a.ipynb": "j_smith", f"HW_j_jones_{ATTEMPT}_a.ipynb": "j_jones"},
        {f"Week_1_j_smith_{ATTEMPT}_a.ipynb": "j_smith"},
        {f"CS_101_2027_hw1/{name}.ipynb": name for name in ("ada", "bo", "cy")},
        {f"cs_101_2027_{name}.ipynb": f"cs_101_2027_{name}" for name in ("ada", "bo")},
        {"ada.ipynb": "ada", "bo_01_distances.ipynb": "bo", "01_distances-José (2).ipynb": "José"},
        {"week1/ada.ipynb": "ada"},
        {"week1/ada/hw.ipynb": "ada", "week1/bo/01_distances/01_distances.ipynb": "bo"},
        {"ada/01_distances.ipynb": "ada"},
        {"ada_1.ipynb": "ada_1", "ada_2.ipynb": "ada_2"},
        {f"{team}/{name}.ipynb": f"{team} {name}" for team in ("a", "b") for name in ("cy", "di")},
        {"homework.ipynb": "? has no student's name in its path"},
    ],
)
def test_with_no_roster_students_are_named_from_their_files(course, names):
    assert owners(course, names) == names


@pytest.mark.parametrize("file", ["homework.ipynb", "sums.ipynb"])
@pytest.mark.parametrize("order", [1, -1])
def test_a_later_zip_with_one_students_folder_is_hers(course, file, order):
    both = {f"ada/{file}": worth(course, 1), f"bo/{file}": worth(course, 2)}
    exports = [export(course, both), export(course, {f"ada/{file}": worth(course, 5)}, day=2)]
    for path in exports[::order]:
        import_export(Course(course), path)
    submissions = find_submissions(Course(course))[0]
    files = {w.person.name: (course / w.file.receipt.stored).read_bytes() for w in submissions}
    assert files == {"ada": worth(course, 5), "bo": worth(course, 2)}


def test_two_lone_folders_with_the_same_file_name_are_two_people(course):
    assert len(set(owners(course, ["ada/sums.ipynb"], ["bo/sums.ipynb"]).values())) == 2


def test_moodles_number_may_differ_in_each_assignment(course):
    found = owners(course, [f"Ada Byron_501_{MOODLE}"], [f"Ada Byron_733_{MOODLE}"])
    assert list(found.values()) == ["Ada Byron", "Ada Byron"]


def test_a_canvas_student_who_changes_her_name_is_one_student(course):
    found = owners(course, ["byronada_41_9001_a.ipynb"], ["kingada_41_9002_a.ipynb"])
    assert len(set(found.values())) == 1


def test_blackboards_receipt_says_where_the_title_ends(course):
    files = {
        f"Sums_and_roots_j_smith_{ATTEMPT}_a.ipynb": worth(course, 1),
        f"Sums_and_roots_j_smith_{ATTEMPT}.txt": b"Name: Jo Smith (j_smith)\r\nAssignment: Sums",
    }
    import_export(Course(course), export(course, files))
    assert [work.person.name for work in find_submissions(Course(course))[0]] == ["j_smith"]


def test_one_name_typed_in_several_ways_is_one_person(course):
    decomposed = unicodedata.normalize("NFD", "Zoë")
    hand_in(course, decomposed, worth(course, 1, WEEKS[2]), lesson=WEEKS[2])
    found = owners(course, ["Zoë.ipynb", "Ada.ipynb"], [f"{decomposed}.ipynb", "ada.ipynb"])
    assert len(set(found.values())) == 2


@pytest.mark.parametrize("encoding", ["utf-8", "cp437"])
def test_a_zip_without_the_utf8_flag_is_spelt_right(course, encoding):
    name = "José".encode(encoding)
    content = as_zip({"X" * len(name) + ".ipynb": worth(course, 1)})
    path = beside(course, "old.zip", content.replace(b"X" * len(name) + b".", name + b"."))
    with zipfile.ZipFile(path) as archive:
        assert not archive.infolist()[0].flag_bits & 0x800
    import_export(Course(course), path)
    assert owners(course) == {"José.ipynb": "José"}


def test_names_that_windows_forbids_get_folders_of_their_own(course):
    names = ["Con", "nul.x", "a:b", "a_b", "a?b", "x" * 300, "y" + "x" * 300]
    assert sorted(owners(course, [f"{name}.ipynb" for name in names]).values()) == sorted(names)
    folders = [work.folder for work in find_submissions(Course(course))[0]]
    assert len(set(map(str.casefold, folders))) == len(names)
    for name in [*folders, *(path.name for path in (course / "imported").rglob("*"))]:
        assert name.partition(".")[0].upper() not in ("CON", "NUL")
        assert len(name) < 100 and not set(name) & set('<>:"|?*')
    assert portable_name("Zoë Li") == "Zoë Li"


@pytest.mark.parametrize(
    ("roster", "names"),
    [
        (
            "Student,ID,SIS Login ID,Section\n    Points Possible,,,\n"
            '"Li, Al",7,al,A\n"Li, Al",8,li,A',
            {
                "lial_7_900_a.ipynb": "Li, Al (7)",
                "newname_8_901_a.ipynb": "Li, Al (8)",
                "lial_9_902_a.ipynb": "? fits nobody on the roster",
                "Al Li.ipynb": "? fits 'Li, Al (7)' and 'Li, Al (8)'",
                "al.ipynb": "Li, Al (7)",
            },
        ),
        (
            "First name,Last name,Email address\nAl,Li,1@x\nAl,Li,2@x\nZoë,O'Neil,zo@x\nCy,Wu,c@x",
            {
                f"Al Li_1_{MOODLE}": "? fits 'Al Li (1@x)' and 'Al Li (2@x)'",
                f"Zoë ONeil_2_{MOODLE}": "Zoë O'Neil",
                f"Cy Wu_3_{MOODLE}": "? is from one of two accounts called 'Cy Wu'",
                f"Cy Wu_4_{MOODLE}": "? is from one of two accounts called 'Cy Wu'",
            },
        ),
        (
            "Identifier,Full name,Email address\nParticipant 1,Al Li,1@x\nParticipant 2,Al Li,2@x",
            {f"Al Li_1_{MOODLE}": "Al Li (1@x)", f"Al Li_2_{MOODLE}": "Al Li (2@x)"},
        ),
        (
            "Vorname;Nachname;E-Mail-Adresse\nZoë;Weiß;z@x\n".encode("cp1252"),
            {f"Zoë Weiß_2_{MOODLE}": "Zoë Weiß"},
        ),
        (
            "Last Name\tFirst Name\tUsername\nSmith\tJo\tj_smith\nSmith\tSam\tsmith".encode(
                "utf-16"
            ),
            {
                f"HW_j_smith_{ATTEMPT}_a.ipynb": "Jo Smith",
                f"HW_smith_{ATTEMPT}_a.ipynb": "Sam Smith",
                f"HW_k_smith_{ATTEMPT}_a.ipynb": "? fits nobody on the roster",
            },
        ),
        (
            "Ada Byron\n\nByron, Bo\nCy Wu,s1234567\nLi Wei\nWei Li\n",
            {
                "byronada_41_900_a.ipynb": "Ada Byron",
                "Li Wei.ipynb": "Li Wei",
                "liwei.ipynb": "? fits 'Li Wei' and 'Wei Li'",
                "ada_byron_hw1.ipynb": "Ada Byron",
                "Bo Byron.ipynb": "Byron, Bo",
                "maths-s1234567.ipynb": "Cy Wu",
                "ada.ipynb": "? fits nobody on the roster",
            },
        ),
    ],
)
def test_a_roster_says_whose_each_file_is_and_never_guesses(course, roster, names):
    assert owners(course, names, roster=roster) == names


def test_the_instructor_says_whose_a_file_is_and_later_files_follow(course):
    owners(course, [f"Addy_5_{MOODLE}"], roster="Ada Byron\nBo Wu")
    with pytest.raises(ValueError, match="No students on the roster are called 'Ada'"):
        name_owner(Course(course), "hw.ipynb", "Ada")
    with pytest.raises(ValueError, match="No files are called"):
        name_owner(Course(course), "lost.ipynb", "Ada Byron")
    name_owner(Course(course), "hw.ipynb", "ada byron")
    again = {"Addy_5_assignsubmission_file_/b.ipynb": worth(course, 2, LESSON)}
    import_export(Course(course), export(course, again))
    assert list(owners(course).values()) == ["Ada Byron", "Ada Byron"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (as_zip({"xl/workbook.xml": b"<x/>"}), "is not a text file"),
        (b"", "lists nobody"),
        (b"Student,ID,Section\n    Points Possible,,\n", "lists nobody"),
        (b"Al Li\nal li\n", "2 rows for 'al li'"),
        (b'name\n"Al Li\nBo', "cannot be read as a table"),
    ],
)
def test_a_bad_roster_is_explained(content, words):
    with pytest.raises(ValueError, match=words):
        read_roster("class.csv", content)
