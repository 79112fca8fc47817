"""Choose test rows that are as new to the model as the rows it will meet later."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split

from lessons_lib.data.analysis.examined import ExaminedTable
from lessons_lib.data.analysis.examples import kind_of_target, rows_with_target, sampled
from lessons_lib.data.analysis.features import affordable_rows
from lessons_lib.data.analysis.repeats import (
    count_copies,
    group_numbers,
    identifying_columns,
    shared_id,
)
from lessons_lib.data.analysis.times import drifts, is_sorted
from lessons_lib.data.phrases import counted
from lessons_lib.models.checks import as_whole

TEST_SHARE = 0.25
MOST_ROWS = 10_000
FEWEST_TRAINING = 6  # more than the model has neighbours
FEWEST_ROWS = 8
STRETCHES = 10  # test rows in time order count as this many pieces of evidence


@dataclass(eq=False)
class Split:
    """`training` and `test` are positions in the table. The rest says how they were chosen."""

    target: str
    kind: str
    training: np.ndarray = field(init=False)
    test: np.ndarray = field(init=False)
    evidence: np.ndarray = field(init=False)  # test rows that share a number are not independent
    notes: list[str] = field(default_factory=list)
    sample: int | None = None  # how many rows were used, if not all
    repeats_in: list[str] = field(default_factory=list)  # rows that agree here were kept together
    copies: int | None = None  # in sets of this many, if not all of them
    is_in_time_order: bool = False
    time: str | None = None  # the column that gave that order, if it is not the file's own
    is_stratified: bool = False
    has_lone_class: bool = False  # a class with one example, which has to be a training row


def split_rows(
    table: ExaminedTable, features: Sequence[str], target: str, kind: str | None, shuffle: int
) -> Split:
    """Hold back a quarter of the rows: the latest if there is a time, and otherwise at random.

    The features matter only in that very many of them make a large table's sample smaller.
    """
    if target in features:
        raise ValueError(f"{target!r} is the target. As a feature it would give the answer away.")
    most = affordable_rows(table, [name for name in features if name in table.usable], MOST_ROWS)
    return table.once(_split, target, kind, as_whole(shuffle, "shuffle", 0, 2**32 - 1), most)


def _split(table: ExaminedTable, target: str, kind: str | None, shuffle: int, most: int) -> Split:
    notes: list[str] = []
    known = rows_with_target(table, target, notes)
    split = Split(target, kind_of_target(table, target, kind), notes=notes)
    rows = sampled(known, most, notes)
    split.sample = len(rows) if len(rows) < len(known) else None
    if len(rows) < FEWEST_ROWS:
        raise ValueError(
            f"Only {len(rows)} rows have a target. It takes at least {FEWEST_ROWS} "
            "to train a model on some and test it on the others."
        )
    if not _hold_back_latest(table, rows, split):
        _hold_back_at_random(table, rows, split, shuffle)
    return split


def _hold_back_latest(table: ExaminedTable, rows: np.ndarray, split: Split) -> bool:
    """Fill in the split by time, or give False if the rows have no time that can divide them."""
    times = [name for name in table.usable if table.columns[name].is_time and name != split.target]
    times = [name for name in times if np.isnan(table.numbers(name)[rows]).mean() < 0.2]
    time = max(times, key=lambda name: _merit_as_time(table, name), default=None)
    drifting = None if time is not None else _drifting_column(table)
    if time is None and drifting is None:
        return False
    when = pd.Series(rows if time is None else table.numbers(time)[rows], index=rows)
    when = when.dropna().sort_values(kind="stable")
    undated = len(rows) - len(when)
    names, is_proof = identifying_columns(table, split.target, split.kind)
    if not is_proof:  # rows that look alike on different days are different events
        names = list(dict.fromkeys([*names, time, split.target])) if names and time else []
    is_repeat = pd.Index(group_numbers(table, names, when.index.to_numpy())).duplicated()
    when = when[~is_repeat]
    start = when.iloc[int(len(when) * (1 - TEST_SHARE))]
    training, test = when.index[when < start].to_numpy(), when.index[when >= start].to_numpy()
    if len(training) < max(FEWEST_TRAINING, len(when) / 4):
        split.notes.append("Too few rows come before the latest ones to split the table by time.")
        return False

    split.training, split.test = training, test
    split.evidence = np.arange(len(test)) * STRETCHES // len(test)
    split.is_in_time_order, split.time = True, time
    if time is None:
        reason = f"Each value of {drifting!r} follows on from the one above, as if in time order"
        latest = f"row {start}"
    else:
        reason, latest = f"{time!r} is a time", table.written(time, start)
    split.notes.append(
        f"{reason}, so the test rows are the latest ones, from {latest} on. "
        "The shuffle plays no part."
    )
    if undated:
        split.notes.append(f"Left out {counted(undated, 'row')} with no {time!r}.")
    if is_repeat.any():
        split.repeats_in = names
        repeats = counted(int(is_repeat.sum()), "row")
        split.notes.append(f"Left out {repeats} for repeating an earlier row in {_listed(names)}.")
    return True


def _merit_as_time(table: ExaminedTable, name: str) -> tuple[bool, int]:
    """Of several times, the best is one that the file is sorted by, and then the finest."""
    return is_sorted(pd.Series(table.numbers(name)).dropna()), table.columns[name].different


def _drifting_column(table: ExaminedTable) -> str | None:
    """In a table that is sorted by one of its measurements, the others only seem to drift."""
    names = [name for name in table.usable if table.columns[name].holds == "numbers"]
    columns = {name: np.clip(table.numbers(name), -1e300, 1e300) for name in names}
    drifting = next((name for name, values in columns.items() if drifts(values)), None)
    if drifting is None or any(
        is_sorted(pd.Series(values).dropna()) for values in columns.values()
    ):
        return None
    return drifting


def _hold_back_at_random(table: ExaminedTable, rows: np.ndarray, split: Split, seed: int) -> None:
    """Fill in the split by drawing lots among the first rows of the groups of repeats."""
    names = shared_id(table, split.target)
    names = names or identifying_columns(table, split.target, split.kind)[0]
    whole_row = list(dict.fromkeys([*table.usable, split.target]))
    if not names and (copies := count_copies(table, whole_row, rows)) > 1:
        names, split.copies = whole_row, copies
    groups = pd.Series(group_numbers(table, names, rows, split.copies), index=rows)
    firsts = groups.drop_duplicates().index.to_numpy()
    if len(firsts) < FEWEST_ROWS:
        raise ValueError(
            f"The rows repeat in {_listed(names)}, and make only {len(firsts)} separate cases. "
            f"It takes at least {FEWEST_ROWS} to train a model on some and test it on the others."
        )
    if len(firsts) < len(rows):
        split.repeats_in = names
        split.notes.append(
            f"Counting rows that agree in {_listed(names)} as repeats, the {len(rows):,} rows make "
            f"{len(firsts):,} separate cases. Each case was kept on one side of the split."
        )
    classes = None
    if split.kind == "classes":
        shared = pd.Series(table.numbers(split.target)[firsts], index=firsts)
        shared = shared[shared.duplicated(keep=False)]
        split.is_stratified = 0 < shared.nunique() <= TEST_SHARE * len(shared) >= 2
        if split.is_stratified:
            split.has_lone_class = len(shared) < len(firsts)
            firsts, classes = shared.index.to_numpy(), shared.to_numpy()
            split.notes.append("Each class has about the same share of the training and test rows.")
    split.training, split.test = train_test_split(
        firsts, test_size=TEST_SHARE, stratify=classes, random_state=seed
    )
    if len(firsts) < len(rows):
        is_test = groups.isin(groups[split.test])
        split.training = groups[~is_test].sample(frac=1, random_state=seed).index.to_numpy()
        split.test = groups[is_test].index.to_numpy()
    split.evidence = groups[split.test].to_numpy()


def _listed(names: list[str]) -> str:
    more = f" and {counted(len(names) - 3, 'other column')}" if len(names) > 3 else ""
    return ", ".join(map(repr, names[:3])) + more
