"""Each exercise's own solution, rewritten as learners write it, gets the verdict it deserves."""

import ast
import re
from functools import cache

import numpy as np

from lessons_lib.course.editions import solved_edition
from lessons_lib.exercises.answers import as_numbers, results_agree
from lessons_lib.exercises.checking import Choose, Reach, WorkOut, Write
from lessons_lib.exercises.solutions import SOLUTION
from tests.lessons.running import answers, run_cell
from tests.lessons.test_every_lesson import every_exercise, supplied, workbook

OTHER_METHODS = {
    "mean": ["median", "sum"],
    "median": ["mean"],
    "nanmedian": ["nanmean"],
    "sum": ["mean", "max"],
    "max": ["min", "sum"],
    "min": ["max"],
    "argmin": ["argmax"],
    "argmax": ["argmin"],
    "abs": ["array"],
    "sqrt": ["array"],
    "log2": ["log"],
    "std": ["var"],
    "unique": ["sort"],
}


@cache
def solutions(lesson):
    solved = solved_edition(lesson)
    sources = {cell.id: cell.source for cell in solved.cells}
    return {
        name: (SOLUTION.findall(sources[name])[0], names, ast.parse(check).body[-1].value.args[1])
        for name, names, check in answers(solved, solved)
    }


def solved_with(lesson, name, code=""):
    """The answer that the lesson's solution gives, or that this code gives in its place."""
    _, names, answer = solutions(lesson)[name]
    return run_cell(f"{code}\n{ast.unparse(answer)}", dict(names))


def said(lesson, name, answer):
    verdict = workbook(lesson, 0).exercises[name].judge(answer)
    return f"{verdict.status}: {verdict.mistake} {verdict.detail}"


def rewritten(lesson, name, old, new):
    """Each answer that comes from replacing one match of `old` in the solution."""
    code = solutions(lesson)[name][0]
    for found in re.finditer(old, code):
        line_so_far = code[: found.start()].rpartition("\n")[2]
        if "#" not in line_so_far:
            yield solved_with(lesson, name, code[: found.start()] + new + code[found.end() :])


@every_exercise(Write)
def test_a_right_function_may_round_or_guard_its_logarithms(lesson, name):
    right = solved_with(lesson, name)

    def rounded(places):
        def function(*case):
            result = right(*case)
            return result if as_numbers(result) is None else np.round(as_numbers(result), places)

        return function

    guarded = rewritten(lesson, name, r"np\.log2(?=\()", "(lambda x: np.log2(x + 1e-9))")
    for function in [*map(rounded, (2, 3, 4, 5, 6)), *guarded]:
        assert said(lesson, name, function).startswith("right")


@every_exercise(Write)
def test_the_cases_tell_other_methods_from_the_right_one(lesson, name):
    harmless = getattr(supplied(lesson), "SAME_RESULT", {}).get(name, [])
    accepted = {
        f"{method} to {other}"
        for method, others in OTHER_METHODS.items()
        for other in others
        if "while " not in solutions(lesson)[name][0]  # a changed loop might never end
        for function in rewritten(lesson, name, rf"(?<=\.){method}(?=\()", other)
        if said(lesson, name, function).startswith("right")
    }
    assert accepted <= set(harmless), "add a case, or list the change in SAME_RESULT"


@every_exercise(Write)
def test_slips_in_a_function_are_named(lesson, name):
    exercise, right = workbook(lesson, 0).exercises[name], solved_with(lesson, name)
    for function in rewritten(lesson, name, r"\*\*(?= ?2)", "^"):
        assert "`**`" in said(lesson, name, function)
    for function in rewritten(lesson, name, r"(, )?axis=[01]\b", ""):
        verdict = exercise.judge(function)
        assert verdict.mistake or "`axis=" in verdict.detail or "still there" in verdict.detail
    if as_numbers(right(*exercise.cases[-1])) is not None:
        in_quotes = said(lesson, name, lambda *case: np.array(right(*case), str))
        assert "Quotes turn a number into text" in in_quotes

    def talkative(*case):
        print("here")
        return right(*case)

    assert exercise.judge(talkative).printed.endswith("it printed:\nhere")


@every_exercise((WorkOut, Reach))
def test_slips_in_a_value_are_named(lesson, name):
    right = solved_with(lesson, name)
    numbers = as_numbers(right)
    assert said(lesson, name, np.array(right).tolist()).startswith("right")
    if numbers is None:
        return
    assert "Quotes turn a number into text" in said(lesson, name, numbers.astype(str).tolist())
    if numbers.shape[:1] == (2,) and not results_agree(numbers[::-1], numbers):
        assert re.search("^right|wrong (way round|order)", said(lesson, name, numbers[::-1]))


@every_exercise(Choose)
def test_each_other_option_is_told_why_it_misleads(lesson, name):
    exercise = workbook(lesson, 0).exercises[name]
    assert len(exercise.misleading) >= 2
    for option, reason in exercise.misleading.items():
        assert said(lesson, name, option).startswith(f"wrong: {reason}")
        assert reason in said(lesson, name, exercise.expected)
