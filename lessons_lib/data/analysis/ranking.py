"""Rank the features by how much one question about each tells us of the target."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from lessons_lib.data.analysis.examples import examples_of
from lessons_lib.data.analysis.looking import ID_LIKE, describe_columns
from lessons_lib.metrics import class_counts, entropy, information_gain
from lessons_lib.models import best_split

MOST_RANKED = 100_000
MANY_CHILDREN = 10


class Gain(NamedTuple):
    """A feature's gain in bits, from a cut at `threshold` or, where that is None, from one child for each value."""

    feature: str
    bits: float
    threshold: float | None
    children: int
    id_like: bool


class Ranking(NamedTuple):
    """The gains, highest first, and the target's entropy, which no gain can exceed."""

    gains: list[Gain]
    entropy: float
    notes: list[str]


def rank_features(table: pd.DataFrame, features: Sequence[str], target: str, kind: str | None = None) -> Ranking:
    """Each feature's information gain. A tie goes to the feature that is listed first.

    >>> table = pd.DataFrame({"legs": [2, 2, 4, 4], "fur": list("nyyy"), "pet": ["hen", "hen", "cat", "cat"]})
    >>> [(gain.feature, round(gain.bits, 3)) for gain in rank_features(table, ["fur", "legs"], "pet").gains]
    [('legs', 1.0), ('fur', 0.311)]
    """
    columns, answers, kind, notes = examples_of(table, features, target, kind, MOST_RANKED)
    codes = pd.factorize(answers if kind == "classes" else quarters(answers.to_numpy(float)))[0]
    if kind == "numbers":
        notes.append(f"Entropy needs classes, so the target was cut at its quartiles into {codes.max() + 1} bands.")
    if columns.isna().any(axis=None):
        notes.append("A feature with blanks is measured on its other rows, and its gain is scaled by their share.")
    ids = {column.name for column in describe_columns(table[columns.columns]) if column.fault == ID_LIKE}
    gains = [Gain(name, *_gain(column, codes), name in ids) for name, column in columns.items()]
    if many := [repr(gain.feature) for gain in gains if gain.children > MANY_CHILDREN and not gain.id_like]:
        notes.append(f"Many small groups gain more by chance alone, which flatters {', '.join(many)}.")
    return Ranking(sorted(gains, key=lambda gain: -round(gain.bits, 12)), float(entropy(class_counts(codes))), notes)


def quarters(values: np.ndarray) -> np.ndarray:
    """Each value's band, from 0 to 3. Equal values share a band, and the largest is never in with the smallest.

    >>> quarters(np.arange(8.0)).tolist(), quarters(np.array([1.0, 9, 9, 9, 9])).tolist()
    ([0, 0, 1, 1, 2, 2, 3, 3], [0, 3, 3, 3, 3])
    """
    cuts = np.minimum(np.quantile(values, [0.25, 0.5, 0.75]), np.unique(values)[-2:][0])
    return np.searchsorted(cuts, values)


def _gain(column: pd.Series, codes: np.ndarray) -> tuple[float, float | None, int]:
    known = column.notna().to_numpy()
    values, codes, share = column[known], codes[known], float(known.mean())
    if values.nunique() < 2:
        return 0.0, None, 1
    if is_numeric_dtype(values) and (split := best_split(values.to_numpy(float), codes)):
        return share * split.gain, split.threshold, 2
    child, words = pd.factorize(values)
    children = np.zeros((len(words), codes.max() + 1))
    np.add.at(children, (child, codes), 1)
    return share * float(information_gain(children.sum(axis=0), children)), None, len(words)
