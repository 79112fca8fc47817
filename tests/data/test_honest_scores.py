"""A win is claimed when there is something to learn, and not otherwise."""

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris

from lessons_lib.data import analysis
from tests.data import made_up


def make(kind, seed=0):
    return kind(np.random.default_rng(seed))


def score(table, target="y", **options):
    """With every other column offered as a feature, even the IDs."""
    return analysis.score_model(table, list(table.columns.drop(target)), target, **options)


def wins(kind):
    return sum("clearly beats" in score(make(kind, seed)).verdict for seed in range(100))


@pytest.mark.slow
@pytest.mark.parametrize("kind", made_up.NOTHING_TO_LEARN)
def test_with_nothing_to_learn_a_win_is_rare(kind):
    assert wins(kind) <= 5


@pytest.mark.slow
@pytest.mark.parametrize("kind", made_up.PLAIN_SIGNAL)
def test_a_plain_signal_wins(kind):
    assert wins(kind) >= 95


def test_the_likely_range_holds_the_accuracy_of_tossing_a_coin():
    ranges = [score(make(made_up.repeats, seed)).model_range for seed in range(60)]
    assert sum(low < 0.5 < high for low, high in ranges) >= 54
    assert np.ptp(ranges, axis=1).max() < 0.35


@pytest.mark.parametrize(
    ("kind", "same"), [(made_up.repeats, "a"), (made_up.patients, "patient_id")]
)
def test_repeats_are_counted_and_stay_on_one_side(kind, same):
    table = make(kind)
    found = score(table)
    cases = [
        set(table[[same, "b"]].iloc[rows].itertuples(False))
        for rows in (found.training, found.test)
    ]
    assert not cases[0] & cases[1] and len(found.training) + len(found.test) == len(table)
    assert f"make {len(table) // 5} separate cases" in found.notes[0]


def test_a_rare_class_is_tested_in_every_shuffle():
    table = make(made_up.noise)[:40].assign(y=["common"] * 36 + ["rare"] * 4)
    for shuffle in range(30):
        assert sorted(score(table, shuffle=shuffle).expected) == ["common"] * 9 + ["rare"]


def test_the_latest_rows_are_tested_against_the_row_before():
    table = make(made_up.walks)
    found = score(table[::-1])
    assert found.expected.tolist() == table["y"][150:].tolist()
    assert found.guess is None and found.guessed.tolist() == table["y"][149:-1].tolist()
    assert "'day' is a time" in found.notes[0] and "from 30 May 2024 on" in found.notes[0]


def test_rows_of_one_day_stay_together_and_rows_with_no_day_are_counted():
    table = make(made_up.signal).assign(day=np.repeat(made_up.dates(25), 8))
    table.loc[:2, "day"] = None
    found = score(table)
    assert table["day"][found.training].max() < table["day"][found.test].min()
    assert "Left out 3 rows with no 'day'." in found.notes


def test_a_table_that_is_only_sorted_is_not_taken_for_one_in_time_order():
    by_feature = make(made_up.signal_in_numbers).sort_values("a")
    by_species = load_iris(as_frame=True).data
    assert not score(by_feature).split.is_in_time_order
    assert not score(by_species, "petal length (cm)").split.is_in_time_order


@pytest.mark.parametrize(
    ("kind", "copy"),
    [
        (made_up.noise, lambda y: (y == "yes") * 1),
        (made_up.noise, lambda y: y.str.upper().where(y.index != 5, "NO")),
        (made_up.noise, lambda y: pd.Series(np.sin(y.index)).where(y == "yes")),
        (made_up.noise, lambda y: pd.Series(made_up.dates(200)).where(y == "yes")),
        (made_up.noise_in_numbers, lambda y: (1.8 * y + 32).round(2)),
        (made_up.noise_in_numbers, lambda y: np.exp(-y)),
    ],
)
def test_a_copy_of_the_target_is_named_and_scored_apart(kind, copy):
    clean = make(kind)
    table = clean.assign(leak=copy(clean["y"]))
    found = score(table)
    assert found.features == analysis.usable_columns(table, "y") == list("abc")
    assert found.model == score(clean).model and "clearly beats" not in found.verdict
    assert any(note.startswith("Left out 'leak': it gives the answer away") for note in found.notes)
    assert [rival.label for rival in found.rivals] == ["with 'leak'"]
    assert found.rivals[0].score == score(table, keep=["leak"]).model


def test_a_feature_that_settles_the_target_is_named_and_the_model_is_scored_without_it_too():
    table = make(made_up.noise)
    found = score(table.assign(y=made_up.yes_or_no(table["a"])))
    assert "clearly beats" in found.verdict and "'a' gives the answer away" in found.notes[-1]
    [rival] = found.rivals
    assert rival.features == ["b", "c"] and rival.score < 0.7


def test_an_id_is_left_out_unless_kept_and_alone_it_wins_nothing():
    table = make(made_up.rising_ids)
    assert "Left out 'invoice': it looks like an ID" in score(table).notes[-1]
    assert score(table, keep=["invoice"]).model > 0.85 > score(table).model
    assert "says nothing about new rows: 'invoice'" in score(table[["invoice", "y"]]).verdict
