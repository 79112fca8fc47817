"""The lesson in docs/writing-lessons.md meets the standard, and each check can fail."""

import re
import sys
from types import SimpleNamespace

import pytest

from lessons_lib import catalog
from lessons_lib.course.editions import solved_edition
from lessons_lib.exercises import Workbook
from tests.lessons import standard
from tests.lessons.running import verdicts

PAGE = (catalog.NOTEBOOKS.parent / "docs/writing-lessons.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
LESSON = "99_middles"
SHOW = "from lessons_lib.explorers.source import show_source\nimport argparse\nshow_source"
FAULTS = [
    ("no_cell_needs", {"(2 + 6) / 2)": "(2 + 6) / 2)\nn = 1", "work.summary()": "print(n)"}),
    ("no_cell_needs", {"work.summary()": "print('middle' in dir())"}),
    ("following", {"print({{halfway.a}}": "print(middle"}),
    ("following", {'"(2 + 8)")': '"(2 + eight)")'}),
    ("every_instruction", {"A firm's owner": "Try it in a new cell. A firm's owner"}),
    ("the_source", {"work.summary()": f"{SHOW}(argparse.ArgumentParser.add_argument)"}),
    ("each_exercise", {'"Add the two numbers, and divide by 2."': '""'}),
    ("no_sitting", {"A firm's owner": "word " * 5000}),
    ("the_build", {"{{lesson.minutes}}": "30"}),
]


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Make the page's example the only lesson, with some changes. Give back its instructions."""

    def install(changes):
        examples = EXAMPLES
        for old, new in changes.items():
            examples = [example.replace(old, new) for example in examples]
        exercises, source, instructions = examples
        names = {}
        exec(exercises + instructions, names)
        monkeypatch.setitem(sys.modules, "lessons_lib.exercises.middles", SimpleNamespace(**names))
        monkeypatch.setattr(catalog, "NOTEBOOKS", tmp_path)
        (tmp_path / "source").mkdir()
        (tmp_path / f"source/{LESSON}.py").write_text(source, encoding="utf-8")
        return names["INSTRUCTIONS"]

    return install


@pytest.mark.parametrize("check", standard.CHECKS)
def test_the_example_meets_the_standard(install, check):
    check(LESSON, install({}))


@pytest.mark.parametrize(("name", "fault"), FAULTS)
def test_each_check_finds_its_fault(install, name, fault):
    [check] = [check for check in standard.CHECKS if check.__name__.startswith(name)]
    instructions = install(fault)
    with pytest.raises(AssertionError):
        check(LESSON, instructions)


def test_the_build_fills_in_the_example(install, capsys):
    install({})
    solved = solved_edition(LESSON, seed=3)
    text = "\n".join(cell.source for cell in solved.cells)
    assert "In about 15 minutes" in text  # 2 exercises, 3 code cells and about 70 words
    assert 'wage: `"mean"`, `"median"` or `"range"`?' in text
    assert 'measure = "median"' in text
    assert "A good place to stop" in text
    assert verdicts(solved, solved) == {"halfway": "right", "typical": "right"}
    Workbook(LESSON).solution("typical")
    assert "Not range: The range says" in capsys.readouterr().out
