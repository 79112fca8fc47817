"""Score nearest neighbours on rows that they never saw, beside a baseline that ignores the features."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from lessons_lib.data.analysis.examples import examples_of, shuffled
from lessons_lib.data.analysis.features import affordable_rows, fit_recipe
from lessons_lib.data.analysis.looking import pick
from lessons_lib.data.cells import counted
from lessons_lib.metrics import root_mean_squared_error
from lessons_lib.models import knn_predict, nearest
from lessons_lib.models.checks import as_whole

NEIGHBOURS = 5
TEST_SHARE = 0.25
FEWEST_ROWS = 8  # leaves more training rows than neighbours
FEWEST_TO_JUDGE = 10  # test rows
MOST_SCORED = 10_000


class Score(NamedTuple):
    """`model` and `baseline` are accuracies for classes, and RMSEs for numbers. `guess` is the baseline's one answer.

    `training` and `test` are positions in the table. `expected` and `predicted` have an entry for each test row.
    """

    kind: str
    model: float
    baseline: float
    guess: Any
    training: np.ndarray
    test: np.ndarray
    expected: np.ndarray
    predicted: np.ndarray
    notes: list[str]

    @property
    def verdict(self) -> str:
        """Is the model's lead, test row by test row, more than twice its standard error?"""
        if len(self.test) < FEWEST_TO_JUDGE:
            return f"With only {counted(len(self.test), 'test row')}, these scores are mostly luck."
        leads = self._losses(self.guess) - self._losses(self.predicted)
        if abs(leads.mean()) <= 2 * leads.std(ddof=1) / math.sqrt(len(leads)):
            return "Too close to call: a difference this small could be the luck of the shuffle."
        return "The model clearly beats the baseline." if leads.mean() > 0 else "The baseline clearly beats the model."

    def _losses(self, answers: Any) -> np.ndarray:
        if self.kind == "classes":
            return (self.expected != answers).astype(float)
        return ((self.expected - answers) / (max(self.model, self.baseline) or 1)) ** 2  # in units safe to square


def score_model(
    table: pd.DataFrame, features: Sequence[str], target: str, kind: str | None = None, shuffle: int = 0
) -> Score:
    """Hold back a quarter of the rows, learn everything from the rest, and predict the rows held back.

    `shuffle` is the seed that picks the test rows.
    """
    most = affordable_rows(pick(table, features), MOST_SCORED)
    columns, answers, kind, notes = examples_of(table, features, target, kind, most)
    if len(answers) < FEWEST_ROWS:
        raise ValueError(
            f"Only {len(answers)} rows have a target. It takes at least {FEWEST_ROWS} to train a model on some"
            " and test it on the others."
        )
    order = shuffled(len(answers), as_whole(shuffle, "shuffle", 0))
    test, training = np.split(order, [math.ceil(TEST_SHARE * len(order))])
    recipe = fit_recipe(columns.iloc[training])
    points, queries = recipe.transform(columns.iloc[training]), recipe.transform(columns.iloc[test])
    notes += recipe.notes(columns, learned_from="the training rows")

    if kind == "classes":
        codes, names = pd.factorize(answers, sort=True)
        classes = names.to_numpy()
        expected, guess = classes[codes[test]], classes[np.bincount(codes[training]).argmax()]
        predicted = classes[knn_predict(points, codes[training], queries, NEIGHBOURS)]
        model, baseline = np.mean(predicted == expected), np.mean(expected == guess)
        notes += _rare_classes(classes, np.bincount(codes[training], minlength=len(classes)))
    else:
        values = answers.to_numpy(float)
        expected, guess = values[test], values[training].mean()
        predicted = values[training][nearest(points, queries, NEIGHBOURS)].mean(axis=1)
        model, baseline = (root_mean_squared_error(expected, said) for said in (predicted, np.full(len(test), guess)))
    rows = answers.index.to_numpy()
    return Score(kind, float(model), float(baseline), guess, rows[training], rows[test], expected, predicted, notes)


def _rare_classes(classes: np.ndarray, training_counts: np.ndarray) -> list[str]:
    rare = classes[training_counts <= NEIGHBOURS // 2].tolist()
    advice = f"Too few training rows to win a majority among {NEIGHBOURS} neighbours"
    return [f"{advice}: {'class' if len(rare) == 1 else 'classes'} {', '.join(map(repr, rare))}."] if rare else []
