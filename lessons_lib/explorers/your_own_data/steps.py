"""What the table explorer reports at each step. The numbers come from `data.analysis`."""

from typing import Any

import numpy as np

from lessons_lib.data import analysis
from lessons_lib.data.analysis import ExaminedTable, ModelScore
from lessons_lib.data.analysis.examples import guess_kind
from lessons_lib.data.analysis.scoring import NEIGHBOURS
from lessons_lib.data.phrases import counted
from lessons_lib.explorers.engine import style
from lessons_lib.explorers.your_own_data.pictures import clusters_picture, predictions_picture
from lessons_lib.explorers.your_own_data.report import (
    Bar,
    Piece,
    grid,
    headline,
    picture,
    problem,
    remarks,
    sentence,
    written,
)

Outcome = tuple[Any, list[Piece]]  # a step's result, or None, and the report on it
NO_TARGET: Outcome = None, [sentence("This step needs a target. Choose one above.")]


def nearest(table: ExaminedTable, features: list[str], target: str | None, row: int) -> Outcome:
    found = analysis.nearest_rows(table, features, row)
    names = features if target is None else [target, *features]
    shown = table.table.iloc[[row, *found.rows]][names].itertuples(name=None)
    distances = ["chosen", *(f"{distance:.2f}" for distance in found.distances)]
    rows = [[at, far, *cells] for (at, *cells), far in zip(shown, distances, strict=True)]
    return found, [
        sentence(f"Euclidean distances from row {row}, after scaling. The target plays no part."),
        grid(["row", "distance", *names], rows, wrap=False),
        *remarks(found.notes),
    ]


def gains(
    table: ExaminedTable, ranked: list[str], target: str | None, kind: str | None, shuffle: int
) -> Outcome:
    if target is None:
        return NO_TARGET
    ranking = analysis.rank_features(table, ranked, target, kind, shuffle)
    rows = []
    for gain in ranking.gains:
        split = counted(gain.children, "group")
        if gain.threshold is not None:
            split = f"cut at {table.written(gain.feature, gain.threshold)}"
        bar = Bar(gain.bits / (ranking.entropy or 1), style.GREY if gain.warning else style.GAIN)
        rows.append([gain.feature, split, f"{gain.bits:.3f}", bar, gain.warning])
    notes = ranking.notes
    if any(gain.id_like for gain in ranking.gains):
        notes = [
            "An ID is ranked even if you did not choose it, to show its false promise.",
            *notes,
        ]
    return ranking, [
        sentence(
            f"On the {len(ranking.split.training):,} training rows, the entropy of {target!r} is "
            f"{ranking.entropy:.3f} bits. No gain can be higher."
        ),
        grid(["feature", "split", "gain in bits", "", ""], rows),
        *remarks(notes),
    ]


def model(
    table: ExaminedTable, features: list[str], target: str | None, kind: str | None, shuffle: int
) -> Outcome:
    if target is None:
        return NO_TARGET
    chosen_despite_fault = [name for name in features if table.columns[name].fault]
    score = analysis.score_model(table, features, target, kind, shuffle, chosen_despite_fault)
    task = f"{target!r} as {score.kind} from {counted(len(score.features), 'feature')}"
    rows = f"{len(score.training):,} training rows and {len(score.test):,} test rows"
    notes = score.notes
    if score.kind == "classes":
        details = _by_class(score)
    else:
        alt = "Predicted against expected. A perfect prediction would lie on the dashed diagonal."
        details = picture(predictions_picture(score), alt)
        if table.columns[target].holds == "dates":
            notes = ["The target is a date, so it is measured in days since 1970.", *notes]
    return score, [
        sentence(f"Predicting {task}, with {rows}."),
        _contest(score),
        headline(score.verdict),
        *remarks(notes),
        details,
    ]


def clusters(
    table: ExaminedTable, features: list[str], target: str | None, kind: str | None, k: int
) -> Outcome:
    found = analysis.find_clusters(table, features, k)
    members = {label: found.rows[found.labels == label] for label in np.unique(found.labels)}
    headings = ["cluster", "rows"]
    rows = [[label, f"{len(places):,}"] for label, places in members.items()]
    if target is not None:
        headings.append(f"{target} (k-means never saw it)")
        for row, places in zip(rows, members.values(), strict=True):
            row.append(_typical(table, target, kind or guess_kind(table, target), places))
    alt = (
        f"{len(found.rows):,} rows on their first two principal components, "
        f"marked by which of {k} clusters holds each."
    )
    kept = f"The picture keeps {found.kept.sum():.0%} of the variance."
    return found, [
        sentence(f"k-means ends with an SSE of {found.sse:,.1f}. {kept}"),
        picture(clusters_picture(found), alt),
        grid(headings, rows),
        *remarks(found.notes),
    ]


def explained(error: Exception) -> Piece:
    """A `ValueError` is already worded for the learner. Anything else is named as a surprise."""
    if isinstance(error, ValueError):
        return problem(str(error))
    return problem(f"This went wrong. {type(error).__name__}: {error}")


def rmse_format(score: ModelScore) -> str:
    """Two decimal places, unless the errors are tiny or huge."""
    return ",.2f" if 1 <= min(score.model, score.baseline) < 1e15 else ".3g"


def _contest(score: ModelScore) -> Piece:
    """The model, the baseline and any rivals, each with its score."""
    is_accuracy = score.kind == "classes"
    write = ("{:" + (".1%" if is_accuracy else rmse_format(score)) + "}").format
    longest = max(score.model, score.baseline, *(rival.score for rival in score.rivals))
    full = 1 if is_accuracy else longest or 1

    def line(label: str, value: float, likely: tuple[float, ...], colour: str) -> list[Any]:
        return [label, write(value), Bar(value / full, colour), " to ".join(map(write, likely))]

    rule = "repeat the last known value"
    if score.guess is not None:
        rule = f"always say {written(score.guess) if is_accuracy else _rounded(score.guess)}"
    rows = [
        line(
            f"model: {NEIGHBOURS} nearest neighbours", score.model, score.model_range, style.MODEL
        ),
        line(f"baseline: {rule}", score.baseline, score.baseline_range, style.GREY),
        *(line(f"model {rival.label}", rival.score, (), style.FAINT) for rival in score.rivals),
    ]
    measure = "accuracy (higher is better)" if is_accuracy else "RMSE (lower is better)"
    return grid(["", measure, "", "likely range"], rows)


def _by_class(score: ModelScore) -> Piece:
    rows = []
    for name in dict.fromkeys(sorted(score.expected.tolist())):
        said = score.predicted[score.expected == name]
        rows.append([name, f"{np.sum(said == name):,} of {len(said):,}"])
    return grid(["class", "test rows that the model got right"], rows)


def _typical(table: ExaminedTable, target: str, kind: str, rows: np.ndarray) -> str | None:
    """The mean or the commonest value of the target in these rows."""
    known = rows[~np.isnan(table.numbers(target)[rows])]
    if len(known) == 0:
        return None
    among = f"of the {len(known):,} with a value: " if len(known) < len(rows) else ""
    holds = table.columns[target].holds
    if kind == "numbers" and holds != "words":
        mean = table.numbers(target)[known].mean()
        return f"{among}mean {table.written(target, mean) if holds == 'dates' else _rounded(mean)}"
    values = table.table[target].iloc[known]
    commonest = values.mode().iloc[0]
    return f"{among}{np.mean(values == commonest):.0%} are {written(commonest)}"


def _rounded(value: float) -> str:
    return f"{value:,.2f}" if 1 <= abs(value) < 1e15 else f"{value:z.3g}"
