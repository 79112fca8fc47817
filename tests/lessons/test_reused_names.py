"""An answer may reuse the name of a function too, as in `rmse = 2.7` or `gini = 0.4`."""

import pytest

from lessons_lib.course.editions import solved_edition
from tests.lessons import running

LESSONS = ["03_errors", "04_entropy_and_gini", "05_information_gain", "06_learning_a_line"]
TOOLS = {"print", "np", "explore", "work"}


@pytest.mark.parametrize("lesson", LESSONS)
def test_an_answer_may_overwrite_any_name_but_the_tools(lesson, monkeypatch):
    def overwrite(names):
        for name in names.keys() - TOOLS:
            if not name.startswith(("__", "my_")):
                names[name] = 2.7

    solved = solved_edition(lesson)
    monkeypatch.setattr(running, "forget_values", overwrite)
    assert running.run_lesson(solved, forget=True) == running.run_lesson(solved)
