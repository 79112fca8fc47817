"""Score nearest neighbours on rows they never saw, beside a baseline that ignores the features."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import stats
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.neighbors import KNeighborsClassifier, KNeighborsRegressor
from sklearn.pipeline import make_pipeline

from lessons_lib.data.analysis.columns import WHY_UNUSED
from lessons_lib.data.analysis.examined import ExaminedTable, Table, examined
from lessons_lib.data.analysis.examples import fit_classes
from lessons_lib.data.analysis.features import preparation, preparation_notes
from lessons_lib.data.analysis.leaks import leaks_in_training
from lessons_lib.data.analysis.splitting import Split, split_rows
from lessons_lib.data.analysis.uncertainty import margin, score_and_range
from lessons_lib.data.phrases import counted

NEIGHBOURS = 5
FEWEST_TO_JUDGE = 10  # test rows


class Rival(NamedTuple):
    """The same model on other features, and its score."""

    label: str
    features: list[str]
    score: float


class ModelScore(NamedTuple):
    """`model` and `baseline` are accuracies for classes, and RMSEs for numbers."""

    kind: str
    model: float
    baseline: float
    model_range: tuple[float, float]  # 95% confidence intervals
    baseline_range: tuple[float, float]
    verdict: str
    features: list[str]  # those that the model used
    rivals: list[Rival]  # with what was left out, and without what is suspect
    guess: Any  # the baseline's one answer, or None if it repeats the last known value
    split: Split
    expected: np.ndarray  # these three have an entry for each test row
    predicted: np.ndarray
    guessed: np.ndarray
    notes: list[str]

    @property
    def training(self) -> np.ndarray:
        return self.split.training

    @property
    def test(self) -> np.ndarray:
        return self.split.test


def score_model(
    table: Table,
    features: Sequence[str],
    target: str,
    kind: str | None = None,
    shuffle: int = 0,
    keep: Collection[str] = (),
) -> ModelScore:
    """Hold back a quarter of the rows, learn everything from the rest, and predict those held back.

    `shuffle` is the seed that picks the test rows, if no time does. An ID, free text or a copy of
    the target is left out of the features, unless it is named in `keep`.
    """
    table = examined(table)
    features = table.checked(features)
    split = split_rows(table, features, target, kind, shuffle)
    faults, deciders = _suspects(table, features, split, keep)
    used = [name for name in features if name not in faults] or list(features)
    rows = np.concatenate([split.training, split.test])
    notes = split.notes + preparation_notes(table, used, rows, "the training rows")

    expected, predicted = table.numbers(target)[split.test], _predict(table, used, split)
    guessed, is_constant = _baseline_answers(table, split)
    losses, baseline_losses = (_losses(split, expected, said) for said in (predicted, guessed))
    model, model_range = score_and_range(split.kind, losses, split.evidence)
    baseline, baseline_range = score_and_range(split.kind, baseline_losses, split.evidence)
    verdict = _verdict(split, expected, losses, baseline_losses)
    if faults.keys() & used:
        reasons = "; ".join(f"{name!r} {fault}" for name, fault in faults.items())
        verdict = f"This score says nothing about new rows: {reasons}."

    def rival(label: str, names: list[str]) -> Rival:
        its_losses = _losses(split, expected, _predict(table, names, split))
        return Rival(label, names, score_and_range(split.kind, its_losses, split.evidence)[0])

    rivals = []
    left_out = [name for name in faults if name not in used]
    notes += [f"Left out {name!r}: it {faults[name]}." for name in left_out]
    if copies := [name for name in left_out if name in table.usable]:
        with_copies = [name for name in features if name in used + copies]
        rivals.append(rival(f"with {', '.join(map(repr, copies))}", with_copies))
    notes += [
        f"{name!r} gives the answer away on its own. If it is worked out from {target!r}, or "
        f"{target!r} from it, take it out."
        for name in deciders
    ]
    if deciders and (others := [name for name in used if name not in deciders]):
        rivals.append(rival(f"without {', '.join(map(repr, deciders))}", others))

    if split.kind == "classes":
        notes += _notes_on_rare_classes(table, split)
        expected, predicted, guessed = (
            _as_classes(table, split, numbers) for numbers in (expected, predicted, guessed)
        )
    guess = guessed[0] if is_constant else None
    return ModelScore(
        split.kind, model, baseline, model_range, baseline_range, verdict, used, rivals, guess,
        split, expected, predicted, guessed, notes,
    )  # fmt: skip


def _suspects(
    table: ExaminedTable, features: Sequence[str], split: Split, keep: Collection[str]
) -> tuple[dict[str, str], list[str]]:
    """What is wrong with each feature that should go, and the features that may be leaks."""
    doubted = [name for name in features if name not in keep]
    faults = {name: WHY_UNUSED[fault] for name in doubted if (fault := table.columns[name].fault)}
    others = [name for name in doubted if name not in faults]
    copies, deciders = table.once(leaks_in_training, others, split)
    copy = f"gives the answer away, being {split.target!r} in another form"
    return faults | dict.fromkeys(copies, copy), deciders


def _predict(table: ExaminedTable, features: list[str], split: Split) -> np.ndarray:
    answers = table.numbers(split.target)[split.training]
    training, test = table.frame(features, split.training), table.frame(features, split.test)
    neighbours = KNeighborsClassifier if split.kind == "classes" else KNeighborsRegressor
    model = make_pipeline(preparation(table, features), neighbours(NEIGHBOURS, algorithm="brute"))
    if split.kind == "numbers":
        return model.fit(training, answers).predict(test)
    classes, codes = np.unique(answers, return_inverse=True)
    return classes[fit_classes(model, training, codes).predict(test)]


def _baseline_answers(table: ExaminedTable, split: Split) -> tuple[np.ndarray, bool]:
    """The baseline's answer for each test row, and whether it is always the same one.

    For rows in time order, repeating the row before takes over if it does better.
    """
    answers = table.numbers(split.target)
    training, expected = answers[split.training], answers[split.test]
    dummy = DummyClassifier() if split.kind == "classes" else DummyRegressor()
    constant = dummy.fit(training[:, None], training).predict(expected[:, None])
    previous = np.concatenate([training[-1:], expected[:-1]])
    losses = [_losses(split, expected, said).sum() for said in (previous, constant)]
    if split.is_in_time_order and losses[0] < losses[1]:
        return previous, False
    return constant, True


def _losses(split: Split, expected: np.ndarray, said: np.ndarray) -> np.ndarray:
    return (expected != said).astype(float) if split.kind == "classes" else (expected - said) ** 2


def _verdict(
    split: Split, expected: np.ndarray, losses: np.ndarray, baseline_losses: np.ndarray
) -> str:
    """Is the model's lead, test row by test row, more than luck would give 1 time in 20?"""
    if len(losses) < FEWEST_TO_JUDGE:
        return f"With only {counted(len(losses), 'test row')}, these scores are mostly luck."
    if losses.mean() >= baseline_losses.mean():
        return "The model does not beat the baseline."
    leads = [baseline_losses - losses]
    if split.kind == "classes":  # the baseline may just have been unlucky in its choice of class
        leads.append(_losses(split, expected, stats.mode(expected).mode) - losses)
    if all(lead.mean() > margin(lead, split.evidence, risk=0.05) for lead in leads):
        return "The model clearly beats the baseline."
    return "Too close to call: with other test rows, a lead this small could vanish."


def _as_classes(table: ExaminedTable, split: Split, numbers: np.ndarray) -> np.ndarray:
    """From the target's numbers back to its values, as the table has them."""
    rows = np.concatenate([split.training, split.test])
    distinct, firsts = np.unique(table.numbers(split.target)[rows], return_index=True)
    values = table.table[split.target].iloc[rows[firsts]].to_numpy()
    return values[np.searchsorted(distinct, numbers)]


def _notes_on_rare_classes(table: ExaminedTable, split: Split) -> list[str]:
    answers = table.numbers(split.target)
    training, test = answers[split.training], answers[split.test]
    classes = np.union1d(training, test)
    counts = np.array([np.sum(training == number) for number in classes])
    problems = {
        f"Too few training rows to outvote others among {NEIGHBOURS} neighbours": (
            classes[counts <= NEIGHBOURS // 2]
        ),
        "Not among the test rows, so not scored": np.setdiff1d(classes, test),
    }
    return [
        f"{problem}: {', '.join(map(repr, _as_classes(table, split, rare).tolist()))}."
        for problem, rare in problems.items()
        if len(rare)
    ]
