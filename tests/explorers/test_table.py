import gc
import re
import weakref
from html import escape

import numpy as np
import pandas as pd
import pytest
from ipywidgets.widgets.widget import _instances

from lessons_lib.data import analysis
from lessons_lib.explorers import your_own_data as explore
from tests.data import made_up

NAMES = ["<b>x</b>", "cost in $ ($)", 'it\'s "odd" \\ 重さ', "kind <i>"]


def awkward_file():
    rows = [
        [n * 7 % 23 / 2, n % 11 * 1.5, ["<u>a</u>", "$b$"][n % 2], ["<s>", "$y$", "z"][n % 3]]
        for n in range(60)
    ]
    return pd.DataFrame(rows, columns=NAMES).to_csv(index=False).encode()


def upload(explorer, name, content, piece=500):
    for start in range(0, max(len(content), 1), piece):
        explorer.upload.receive(
            {"name": name, "size": len(content), "start": start}, [content[start : start + piece]]
        )


def choose(explorer, **choices):
    for label, value in choices.items():
        explorer.controls[label].value = value


def text(explorer):
    return explorer.still()[0]["text/plain"]


@pytest.fixture
def explorer():
    explorer = explore.your_table()
    yield explorer
    explorer.close()


def test_ids_and_constants_are_called_out_and_not_used_unless_chosen(explorer):
    assert explorer.choices.features == [
        "alcohol",
        "ash",
        "flavanoids",
        "magnesium",
        "proline",
        "shade",
    ]
    assert re.search(r"bottle .* 0\.9\d\d \| ID-like", explorer.reports["gain"].text)
    assert "bottle" not in explorer.reports["model"].text
    choose(explorer, Features=["bottle"])
    assert "Careful: 'bottle' looks like an ID" in explorer.reports["model"].text


def test_the_report_opens_with_the_first_rows_and_a_histogram_of_each_column(explorer):
    rows = ["1.5,x,2024-03-01", "1.5,x,2024-03-02", "4.5,y,2024-03-04", ",x,2024-03-04"]
    upload(explorer, "a.csv", "\n".join(["a,b,day", *rows]).encode())
    lines = explorer.reports["look"].text.splitlines()
    assert lines[2:4] == ["row | a | b | day", "0 | 1.5 | x | 2024-03-01"]
    assert lines[8] == "a | numbers | 1 | 2 | █          ▄ | 1.5 to 4.5"
    assert lines[9] == "b | words | 0 | 2 | █▃ | commonest: x"
    assert lines[10] == "day | dates | 0 | 3 | ▄▄█ | 1 March 2024 to 4 March 2024"
    assert 'title="counts: 3, 1"' in explorer.reports["look"].html


def test_free_text_and_times_are_not_the_first_target(explorer):
    table = made_up.signal_by_date(np.random.default_rng(0))
    table["remarks"] = [f"more examples, please, number {n % 70}" for n in range(200)]
    upload(explorer, "a.csv", table.to_csv(index=False).encode())
    assert (explorer.choices.target, explorer.choices.features) == ("y", ["a", "b", "c", "day"])
    assert "'remarks' is free text" in text(explorer) and "the latest ones" in text(explorer)


def test_a_new_target_swaps_places_with_the_old_one_and_its_kind_is_guessed_again(explorer):
    choose(explorer, Predict="classes", Target="proline")
    assert "variety" in explorer.choices.features and "proline" not in explorer.choices.features
    assert "as numbers" in explorer.reports["model"].text
    choose(explorer, Features=["ash"], Target="alcohol")
    assert explorer.choices.features == ["ash"]


@pytest.mark.parametrize(
    ("menu", "entry"), [("Target", "(no target)"), ("Predict", "classes or numbers: guess")]
)
def test_a_menu_shows_its_first_entry_when_that_is_chosen_again(explorer, menu, entry):
    for index in (2, 0):
        explorer.controls[menu].set_state({"index": index})
    assert (explorer.controls[menu].index, explorer.controls[menu].label) == (0, entry)
    assert explorer.choices.kind is None and (explorer.choices.target is None) == (menu == "Target")


def test_a_share_of_a_cluster_says_when_it_leaves_out_blanks(explorer):
    near, far = ["0.5,x", "0.75,x", "1.5,y", "1.25,x", "1.75,"], ["90.5,y", "91.5,y", "92.25,y"]
    upload(explorer, "a.csv", "\n".join(["a,b", *near, *far]).encode())
    choose(explorer, Clusters=2)
    assert "5 | of the 4 with a value: 75% are x" in explorer.reports["clusters"].text
    assert "3 | 100% are y" in explorer.reports["clusters"].text


@pytest.mark.parametrize("columns", [25, 26])
def test_a_report_hides_lines_only_if_it_says_so(explorer, columns):
    table = pd.DataFrame({f"c{n}": [0.5, n + 1.5, 0.25] for n in range(columns)})
    upload(explorer, "a.csv", table.to_csv(index=False).encode())
    page = explorer.reports["look"].html
    assert ("max-height:340px" in page) == (f"see all {columns} lines" in page) == (columns > 25)


def test_a_path_and_an_upload_give_the_same_reports(explorer, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.csv").write_bytes(awkward_file())
    choose(explorer, Path=' "a.csv" ')
    by_path = dict(explorer.reports)
    upload(explorer, "a.csv", awkward_file())
    assert [part for part in by_path if by_path[part] != explorer.reports[part]] == ["code"]
    assert "Read 60 rows" in text(explorer) and explorer.controls["Path"].value == ""


def test_names_and_cells_stay_text(explorer):
    upload(explorer, "<img src=x>.csv", awkward_file())
    page = explorer.still()[0]["text/html"]
    for typed in [*NAMES, "<u>a</u>", "<s>", "<img src=x>"]:
        assert escape(typed) in page
    assert not re.search("<b>x|<i>|<u>|<s>|src=x>", page)
    assert 'role="alert"' not in page


def test_an_option_that_the_reader_asks_for_can_be_typed_and_does_not_outlive_its_file(explorer):
    upload(explorer, "a.csv", b"a;b\n1,234;x\n2,345;y\n")
    assert "decimal=','" in text(explorer) and "into Options" in text(explorer)
    assert list(explorer.reports) == ["look"]
    choose(explorer, Options="decimal=','")
    assert explorer.table["a"].tolist() == [1.234, 2.345]
    assert "read_csv('a.csv', sep=';', decimal=',')" in text(explorer)
    upload(explorer, "b.csv", b"a;b\n1,234;x\n2,345;y\n")
    assert explorer.table is None


@pytest.mark.parametrize(
    "typed", ["decimal=,", "colour=1", "2", "skip=len('a')", "skip=1)(skip=2", "**{}"]
)
def test_bad_options_are_explained(explorer, typed):
    choose(explorer, Options=typed)
    assert "The options are separator, decimal" in text(explorer)


def test_files_that_do_not_arrive_are_explained(explorer, tmp_path):
    choose(explorer, Path=str(tmp_path / "absent.csv"))
    assert "Cannot open" in text(explorer) and "variety" not in text(explorer)
    explorer.upload.receive({"name": "big.csv", "size": 50_000_001, "start": 0}, [b""])
    assert "over the limit of 50 MB" in text(explorer)
    explorer.upload.receive({"name": "torn.csv", "size": 900, "start": 500}, [b"x" * 400])
    assert "lost on the way" in text(explorer)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"a,b\n1.5,x\n2.5,y\n4,x\n", "Only 3 rows"),
        (b"a,b\n1,x\n", "at least two rows"),
        (b"a\n1.5\n2.5\n7\n", "needs a target"),
        (b"a,b\n1,x\n1,x\n1,x\n", "at least one feature"),
        (b"a,b,c\n" + b"1.5,,x\n2.5,,y\n7,,x\n" * 4, "mostly luck"),
    ],
)
def test_tiny_and_degenerate_tables_get_a_plain_sentence(explorer, content, words):
    upload(explorer, "a.csv", content)
    assert words in text(explorer) and "went wrong" not in text(explorer)


def test_every_target_and_kind_gives_a_result_or_a_plain_sentence(explorer):
    for target in ("", "bottle", "country", "magnesium", "shade"):
        for kind in ("classes", "numbers"):
            choose(explorer, Target=target, Predict=kind)
            assert not re.search(r"went wrong|\bnan\b", text(explorer)), (target, kind)


def test_a_surprise_in_one_step_is_shown_and_the_others_go_on(explorer, monkeypatch):
    monkeypatch.setattr(analysis, "score_model", lambda *_: 1 / 0)
    choose(explorer, Features=["ash"])
    assert "ZeroDivisionError" in explorer.views["model"].value
    assert "keeps 100%" in explorer.views["clusters"].value


def test_progress_is_shown_and_only_what_a_choice_affects_is_redone(explorer):
    said = []
    explorer.status.observe(lambda change: said.append(change.new), "value")
    choose(explorer, Clusters=4)
    assert [re.findall(r"<progress.* step (.*)<", line) for line in said] == [
        ["1 of 2: clusters"],
        ["2 of 2: code that repeats this"],
        [],
    ]


def test_the_stored_form_has_a_picture_and_the_same_text_every_time(explorer):
    forms = explorer.still()[0]
    assert forms.keys() == {"text/html", "text/plain", "image/png"}
    assert forms["text/plain"] == text(explore.your_table())


@pytest.mark.parametrize("make", [explore.your_table, lambda: explore.one_step("gain")])
def test_closing_frees_every_widget_and_the_table(make):
    before = set(_instances)
    explorer = make()
    table = weakref.ref(explorer.table)
    explorer.close()
    gc.collect()
    assert set(_instances) <= before and table() is None
