"""Rank the features by how much one question about each tells us of the target."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from sklearn.tree import DecisionTreeClassifier

from lessons_lib.data.analysis.columns import ID_LIKE
from lessons_lib.data.analysis.examined import ExaminedTable, Table, examined
from lessons_lib.data.analysis.examples import fit_classes
from lessons_lib.data.analysis.leaks import leaks_in_training
from lessons_lib.data.analysis.splitting import Split, split_rows
from lessons_lib.metrics import entropy, information_gain

MANY_CHILDREN = 10


class Gain(NamedTuple):
    """A feature's gain, from a cut at `threshold` or, if that is None, a child for each value."""

    feature: str
    bits: float
    threshold: float | None
    children: int
    warning: str  # the column's fault, "copy of the target", or ""

    @property
    def id_like(self) -> bool:
        return self.warning == ID_LIKE


class Ranking(NamedTuple):
    """The gains, highest first, and the target's entropy, on the training rows."""

    gains: list[Gain]
    entropy: float
    split: Split
    notes: list[str]


def rank_features(
    table: Table, features: Sequence[str], target: str, kind: str | None = None, shuffle: int = 0
) -> Ranking:
    """Each feature's information gain on the rows that `score_model` trains on.

    A tie goes to the feature that is listed first.
    """
    table = examined(table)
    features = table.checked(features)
    split = split_rows(table, features, target, kind, shuffle)
    answers, notes = pd.Series(table.numbers(target)[split.training]), []
    if split.kind == "numbers":
        answers = np.ceil(4 * answers.rank(pct=True))
        bands = answers.nunique()
        notes.append(f"Entropy needs classes, so the target was sorted into {bands} bands by size.")
    classes = pd.factorize(answers)[0]
    if any(table.columns[name].missing for name in features):
        notes.append("A feature with blanks gets its gain on the other rows, times their share.")
    trusted = [name for name in features if name in table.usable]
    copies, _ = table.once(leaks_in_training, trusted, split)
    gains = [
        Gain(
            name,
            *_gain(table, name, split.training, classes),
            "copy of the target" if name in copies else table.columns[name].fault,
        )
        for name in features
    ]
    if many := [g.feature for g in gains if g.children > MANY_CHILDREN and not g.warning]:
        flattered = ", ".join(map(repr, many))
        notes.append(f"Many small groups gain more by chance alone, which flatters {flattered}.")
    gains.sort(key=lambda gain: -round(gain.bits, 12))
    return Ranking(gains, float(entropy(np.bincount(classes))), split, notes)


def _gain(
    table: ExaminedTable, name: str, rows: np.ndarray, classes: np.ndarray
) -> tuple[float, float | None, int]:
    holds_words = table.columns[name].holds == "words"
    values = table.table[name].iloc[rows] if holds_words else table.numbers(name)[rows]
    known = np.asarray(pd.notna(values))
    child, distinct = pd.factorize(values[known], sort=not holds_words)
    classes, threshold = classes[known], None
    if len(distinct) < 2 or np.ptp(classes) == 0:
        return 0.0, None, 1
    if not holds_words:  # a tree is given places in order, as it rounds numbers to 7 digits
        tree = DecisionTreeClassifier(max_depth=1, criterion="entropy")
        child_of_row = fit_classes(tree, child[:, None], classes).apply(child[:, None])
        is_left = child_of_row == child_of_row[child.argmin()]
        last_left = min(child[is_left].max(), len(distinct) - 2)
        threshold = float(distinct[last_left] + distinct[last_left + 1]) / 2
        child = np.where(child <= last_left, 0, 1)
    children = np.zeros((child.max() + 1, classes.max() + 1))
    np.add.at(children, (child, classes), 1)
    bits = known.mean() * information_gain(children.sum(axis=0), children)
    return float(bits), threshold, len(children)
