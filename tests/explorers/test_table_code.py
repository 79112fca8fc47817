"""The table explorer's repeat code gives the numbers on the screen."""

import re

import numpy as np
import pandas as pd
import pytest

from lessons_lib.explorers import your_own_data as explore
from tests.data import made_up

ODD_NAME = 'it\'s "odd" {x} \\ 重さ'


def one_word(random):
    return made_up.signal_in_one_word(random)[:80]


def untidy(random):
    table = made_up.signal(random).rename(columns={"b": ODD_NAME})
    table.loc[::7, "a"] = table.loc[::11, "y"] = np.nan
    table.loc[1, "y"] = "alone"
    towns = random.choice([None, *(f"town {n}" for n in range(25))], 200)
    return table.assign(town=towns, same=1, copy=table["y"].str.upper(), y=table.pop("y"))


def day_first(random):
    table = made_up.signal_in_numbers(random)
    days = pd.Series(pd.to_datetime(random.choice(made_up.dates(90), 200)))
    return table.assign(day=days.dt.strftime("%d/%m/%Y").where(table.index % 30 > 0))


def compact_dates(random):
    table = made_up.walks(random)
    return table.assign(day=table["day"].str.replace("-", ""))


def half_stars(random):
    return made_up.noise(random).assign(y=random.integers(1, 6, 200) / 2)


def large(random):
    table = made_up.measurements(random, 10_500)
    return table.assign(y=made_up.yes_or_no(table["a"]))


def numbers_on_screen(reports):
    """The lines that the code should print, with each number as the screen rounds it."""
    text = {part: piece.text for part, piece in reports.items()}
    near = re.findall(r"(?m)^(\d+) \| ([\d.]+) ", text["nearest"])
    lines = [f"row {row} is {far} away" for row, far in near]
    for sse, kept in re.findall(r"SSE of (\S+)\. .* keeps (\S+)", text["clusters"]):
        lines += [f"SSE of the clusters: {sse}", f"variance kept: {kept}"]
    lines += [f"entropy: {bits}" for bits in re.findall(r"is (\S+) bits", text["gain"])]
    gains = re.findall(r"(?m)^(.*) \| (?:cut at .*|\S+ groups?) \| (\d\.\d+)", text["gain"])
    lines += [f"gain of {name}: {bits}" for name, bits in gains]
    for line in re.findall(r"(?m)^(?:model|baseline).* \| .*", text["model"]):
        label, score, *likely = line.split(" | ")
        lines.append(f"{label.partition(':')[0]}: {score}")
        lines += [f"likely range of the {label.partition(':')[0]}: {ends}" for ends in likely]
    return sorted(lines)


def assert_code_repeats_the_screen(explorer, capsys):
    code, names = explorer.reports["code"].text.split("\n", 2)[2], {}
    exec(code, names)
    assert names.keys() == {"__builtins__", "repeat_analysis"}
    printed = sorted(capsys.readouterr().out.splitlines())
    printed = [line for line in printed if not line.startswith(("Read ", "- "))]
    assert printed == numbers_on_screen(explorer.reports)
    return code, printed


@pytest.fixture
def opened(tmp_path):
    explorers = []

    def open_table(table, choices=(), **how):
        table.to_csv(tmp_path / "it's.csv", index=False, **how)
        explorers.append(explore.your_table(tmp_path / "it's.csv"))
        for label, value in dict(choices).items():
            explorers[-1].controls[label].value = value
        return explorers[-1]

    yield open_table
    for explorer in explorers:
        explorer.close()


@pytest.mark.filterwarnings("error::FutureWarning", "error::UserWarning")
@pytest.mark.parametrize(
    ("kind", "choices"),
    [
        (one_word, {}),
        (untidy, {"Row": 7, "Shuffle": 4, "Clusters": 5}),
        (untidy, {"Target": "a"}),
        (day_first, {}),
        (day_first, {"Target": "day"}),
        (compact_dates, {}),
        (half_stars, {"Predict": "classes"}),
        (large, {}),
        (made_up.repeats, {"Shuffle": 3}),
        (made_up.repeats_of_words, {}),
        (made_up.repeats_with_ids_and_dates, {}),
        (made_up.patients, {}),
        (made_up.walks_without_dates, {}),
        (made_up.walks_of_classes, {}),
        (made_up.rising_ids, {"Features": ["a", "invoice"]}),
    ],
)
def test_the_code_gives_the_numbers_on_screen(kind, choices, opened, capsys):
    explorer = opened(kind(np.random.default_rng(1)), choices)
    _, printed = assert_code_repeats_the_screen(explorer, capsys)
    assert any(line.startswith("likely range of the model") for line in printed)


def test_steps_that_could_not_be_done_are_left_out_of_the_code(opened, capsys):
    explorer = opened(pd.DataFrame({"a": [1.5, 2.5, 1.5], "y": list("pqp")}))
    assert len(assert_code_repeats_the_screen(explorer, capsys)[1]) == 2
    explorer.controls["Features"].value = []
    assert assert_code_repeats_the_screen(explorer, capsys)[1] == []


@pytest.mark.parametrize(
    ("how", "needs_the_course"),
    [({}, False), ({"sep": ";", "decimal": ","}, False), ({"na_rep": "?"}, True)],
)
def test_the_code_needs_the_course_only_to_read_an_untidy_file(
    how, needs_the_course, opened, capsys
):
    explorer = opened(untidy(np.random.default_rng(0)), **how)
    code, _ = assert_code_repeats_the_screen(explorer, capsys)
    assert ("lessons_lib" in code) == needs_the_course
