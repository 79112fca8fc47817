"""What the table explorer reports at each step. The numbers all come from `lessons_lib.data.analysis`."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_numeric_dtype

from lessons_lib.data import analysis
from lessons_lib.data.analysis.examples import guess_kind
from lessons_lib.data.analysis.scoring import NEIGHBOURS
from lessons_lib.data.cells import counted
from lessons_lib.explorers.engine import style
from lessons_lib.explorers.table.pictures import clusters_picture, predictions_picture
from lessons_lib.explorers.table.report import Bar, Piece, grid, picture, problem, remarks, sentence, written

NO_TARGET = sentence("This step needs a target. Choose one above.")


def look(table: pd.DataFrame, columns: Sequence[analysis.Column], notes: Sequence[str]) -> list[Piece]:
    rows = [
        [c.name, c.holds, f"{c.missing:,}", f"{c.different:,}", ", ".join(map(written, table[c.name][:3])), c.fault]
        for c in columns
    ]
    pieces = [sentence(notes[0]), *remarks(notes[1:])]
    pieces.append(grid(["column", "holds", "blanks", "different values", "first rows", "warning"], rows))
    if any(column.fault for column in columns):
        pieces.append(sentence("A column with a warning is not used as a feature unless you choose it."))
    return pieces


def nearest(table: pd.DataFrame, features: list[str], target: str | None, row: int) -> list[Piece]:
    found = analysis.nearest_rows(table, features, row)
    shown = table[features if target is None else [target, *features]]
    distances = ["chosen", *(f"{distance:.2f}" for distance in found.distances)]
    rows = [[at, far, *shown.iloc[at]] for at, far in zip([row, *found.rows], distances, strict=True)]
    return [
        sentence(f"Euclidean distances from row {row}, after scaling. Rows count from 0. The target plays no part."),
        grid(["row", "distance", *shown.columns], rows, wrap=False),
        *remarks(found.notes),
    ]


def gains(table: pd.DataFrame, ranked: list[str], target: str | None, kind: str | None) -> list[Piece]:
    if target is None:
        return [NO_TARGET]
    ranking = analysis.rank_features(table, ranked, target, kind)
    rows = [
        [
            gain.feature,
            f"cut at {gain.threshold:.10g}" if gain.threshold is not None else counted(gain.children, "group"),
            f"{gain.bits:.3f}",
            Bar(gain.bits / (ranking.entropy or 1), style.GREY if gain.id_like else style.GAIN),
            "ID-like" if gain.id_like else "",
        ]
        for gain in ranking.gains
    ]
    warning = "An ID-like column is ranked even if you did not choose it. It is unlikely to help with a new row."
    return [
        sentence(f"The entropy of {target!r} is {ranking.entropy:.3f} bits. No gain can be higher."),
        grid(["feature", "split", "gain in bits", "", ""], rows),
        *remarks([warning] * any(gain.id_like for gain in ranking.gains) + ranking.notes),
    ]


def model(table: pd.DataFrame, features: list[str], target: str | None, kind: str | None, shuffle: int) -> list[Piece]:
    if target is None:
        return [NO_TARGET]
    score = analysis.score_model(table, features, target, kind, shuffle)
    split = f"{len(score.training):,} training rows and {len(score.test):,} test rows"
    return [
        sentence(f"Predicting {target!r} as {score.kind} from {counted(len(features), 'feature')}, with {split}."),
        *(_accuracies(score) if score.kind == "classes" else _errors(score)),
        *remarks(score.notes),
    ]


def clusters(table: pd.DataFrame, features: list[str], target: str | None, kind: str | None, k: int) -> list[Piece]:
    found = analysis.find_clusters(table, features, k)
    members = {label: found.rows[found.labels == label] for label in np.unique(found.labels)}
    headings, rows = ["cluster", "rows"], [[label, f"{len(at):,}"] for label, at in members.items()]
    if target is not None:
        headings.append(f"{target} (k-means never saw it)")
        is_numbers = is_numeric_dtype(table[target]) and (kind or guess_kind(table[target].dropna())) == "numbers"
        for row, at in zip(rows, members.values(), strict=True):
            row.append(_typical(table[target].iloc[at], is_numbers))
    alt = (
        f"{len(found.rows):,} rows on their first two principal components, marked by which of {k} clusters holds each."
    )
    return [
        sentence(
            f"k-means ends with an SSE of {found.sse:,.1f}. The picture keeps {found.kept.sum():.0%} of the variance."
        ),
        picture(clusters_picture(found), alt),
        grid(headings, rows),
        *remarks(found.notes),
    ]


def _accuracies(score: analysis.Score) -> list[Piece]:
    right = score.predicted == score.expected
    by_class = [[name, f"{right[score.expected == name].sum():,} of {np.sum(score.expected == name):,}"]
                for name in np.unique(score.expected)]  # fmt: skip
    return [
        *_contest(score, written(score.guess), "accuracy (higher is better)", "{:.1%}".format, 1),
        grid(["class", "test rows that the model got right"], by_class),
    ]


def _errors(score: analysis.Score) -> list[Piece]:
    alt = "Predicted against expected values of the test rows. A perfect prediction would lie on the dashed diagonal."
    worst = max(score.model, score.baseline) or 1
    return [
        *_contest(score, _rounded(score.guess), "RMSE (lower is better)", _rounded, worst),
        picture(predictions_picture(score), alt),
    ]


def _contest(
    score: analysis.Score, guess: str, measure: str, write: Callable[[float], str], full: float
) -> list[Piece]:
    rows = [
        [f"model: {NEIGHBOURS} nearest neighbours", write(score.model), Bar(score.model / full, style.MODEL)],
        [f"baseline: always say {guess}", write(score.baseline), Bar(score.baseline / full, style.GREY)],
    ]
    return [grid(["", measure, ""], rows), sentence(score.verdict)]


def _typical(cells: pd.Series, is_numbers: bool) -> Any:
    values = cells.dropna()
    if values.empty:
        return None
    among = f"of the {len(values):,} with a value: " * (len(values) < len(cells))
    if is_numbers:
        return f"{among}mean {_rounded(values.mean())}"
    commonest = values.mode().iloc[0]
    return f"{among}{np.mean(values == commonest):.0%} are {written(commonest)}"


def _rounded(value: float) -> str:
    return f"{value:,.2f}" if 1 <= abs(value) < 1e15 else f"{value:z.3g}"


def explained(error: Exception) -> Piece:
    """A `ValueError` is already worded for the learner. Anything else is a surprise, and is named as one."""
    return problem(str(error) if isinstance(error, ValueError) else f"This went wrong. {type(error).__name__}: {error}")
