"""Exercises for lesson 11."""

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.data import analysis
from lessons_lib.exercises.checking import Exercise, Random, Reach, WorkOut, Write
from lessons_lib.metrics import mean_absolute_error, mean_squared_error, root_mean_squared_error


def column_pairs(random: Random) -> list[tuple[np.ndarray, np.ndarray]]:
    """A column's training values and its test values."""
    easy = [([1, 2, 9], [7, 5]), ([0, 10], [20, 30, 70])]
    harder = [[random.uniform(-20, 60, size).round(1) for size in (n, n // 2 + 2)] for n in range(3, 13)]
    return [(np.array(training, float), np.array(test, float)) for training, test in [*easy, *harder]]


def blanks(random: Random) -> Exercise:
    def fill(column: np.ndarray, value: float | np.floating) -> np.ndarray:
        return np.where(np.isnan(column), value, column)

    cases = [(np.append(training, np.nan), np.insert(test, 1, np.nan)) for training, test in column_pairs(random)]
    return Write(
        title="fill the blanks",
        hint="Find the median of `training`, skipping blanks. `np.where(is_blank, this, that)` picks one by one.",
        reference=lambda training, test: fill(test, np.nanmedian(training)),
        cases=cases + column_pairs(random)[:1],
        mistakes={
            "That is the median of the test values. Nothing may be learned from them: use the training values.": (
                lambda training, test: fill(test, np.nanmedian(test))
            ),
            "The test values took part in the median. Use the training values alone.": (
                lambda training, test: fill(test, np.nanmedian([*training, *test]))
            ),
            "That is the mean, which one wild value can drag away. Use the median.": (
                lambda training, test: fill(test, np.nanmean(training))
            ),
            "The blanks are still there. `np.median` does not skip blanks, and `== np.nan` is never true.": (
                lambda training, test: test
            ),
            "A blank is not a zero: nobody measured it.": lambda training, test: fill(test, 0),
        },
    )


def mixed(random: Random) -> Exercise:
    spreads = np.array([random.randint(2, 5), 5 * random.randint(2, 9)])
    a = np.array([random.randint(1, 5), random.randint(20, 60)])
    b = a + np.array([random.randint(2, 14), random.randint(10, 150)])
    squares = np.sum(((b - a) / spreads) ** 2)
    return WorkOut(
        title="two dogs",
        hint="Divide each difference by its standard deviation. Then write out both coats' one-hot columns.",
        given={"a": a, "b": b, "age_a": a[0], "age_b": b[0], "walk_a": a[1], "walk_b": b[1]}
        | {"spreads": spreads, "age_spread": spreads[0], "walk_spread": spreads[1]},
        expected=np.sqrt(squares + 2),
        mistakes={
            "The coat was left out. Its one-hot columns are coordinates too.": np.sqrt(squares),
            "Two different words differ in two one-hot columns, not in one.": np.sqrt(squares + 1),
            "The numbers were not scaled, so the minutes drown everything else.": np.sqrt(np.sum((b - a) ** 2) + 2),
            "The square root is missing.": squares + 2,
        },
    )


def baseline(random: Random) -> Exercise:
    training = random.randint(10, 30, 5)
    training[-1] += 20 - (training.sum() % 5)  # a whole mean
    test = int(training.mean()) + random.randint([-13, 5, 15], [-2, 15, 40])
    guesses = np.full(3, training.mean())
    return WorkOut(
        title="the score to beat",
        hint="The baseline says the mean of the training times, three times over. Find the RMSE of those guesses.",
        given={"training": training, "test": test},
        expected=root_mean_squared_error(test, guesses),
        mistakes={
            "That guesses the mean of the test times, which the baseline may not see.": test.std(),
            "That is the MSE. Take its square root.": mean_squared_error(test, guesses),
            "That is the MAE. Square the residuals before averaging them.": mean_absolute_error(test, guesses),
            "That is the baseline's guess. How far is it from the test times?": training.mean(),
        },
    )


def lucky(random: Random) -> Exercise:
    first = random.randint(10, 9000)
    shuffles = range(first, first + 6)

    def shortfall(shuffle: float) -> str | None:
        if shuffle not in shuffles:
            return f"The shuffle must be a whole number from {shuffles[0]} to {shuffles[-1]}."
        table = analysis.practice_table()
        scores = {n: analysis.score_model(table, ["alcohol", "ash"], "variety", shuffle=n).model for n in shuffles}
        if (score := scores[int(shuffle)]) == max(scores.values()):
            return None
        return f"With only alcohol and ash, shuffle {shuffle:g} scores {score:.1%}. Another one is luckier."

    return Reach(
        title="shop for a score",
        hint="Click `alcohol`, then hold Ctrl (⌘ on a Mac) and click `ash`. Note each shuffle's accuracy.",
        given={"first": shuffles[0], "last": shuffles[-1]},
        shape=(),
        shortfall=shortfall,
    )


def made_up(random: Random) -> Exercise:
    def reference(expected: np.ndarray, predicted: np.ndarray) -> float:
        known = ~np.isnan(expected)
        return float(root_mean_squared_error(expected[known], predicted[known]))

    def filled(expected: np.ndarray, predicted: np.ndarray, value: ArrayLike) -> float:
        return reference(np.where(np.isnan(expected), value, expected), predicted)

    cases = [(np.array([2, np.nan, 4, 12]), np.array([4.0, 9, 2, 10]))]
    for n in range(4, 12):
        expected, predicted = random.uniform(-20, 60, (2, n)).round(1)
        expected[random.choice(n, n % 3, replace=False)] = np.nan
        cases.append((expected, predicted))
    return Write(
        title="made-up answers",
        hint="A row with no target cannot be scored. `~np.isnan(expected)` marks the rows to keep, in both arrays.",
        reference=reference,
        cases=cases,
        starter=lambda y, predicted: filled(y, predicted, np.nanmedian(y)),
        mistakes={
            "One blank spoils the whole sum. Leave its row out of both arrays.": (
                lambda y, predicted: np.sqrt(np.mean((y - predicted) ** 2))
            ),
            "The mean is a made-up answer too. Leave those rows out.": (
                lambda y, predicted: filled(y, predicted, np.nanmean(y))
            ),
            "Zero is a made-up answer too. Leave those rows out.": lambda y, predicted: filled(y, predicted, 0),
            "The rows with blanks count as perfect predictions. Divide by the number of other rows.": (
                lambda y, predicted: filled(y, predicted, predicted)
            ),
            "The rows are right, but that is the MSE. Take its square root.": (
                lambda y, predicted: reference(y, predicted) ** 2
            ),
        },
    )


EXERCISES = [blanks, mixed, baseline, lucky, made_up]
