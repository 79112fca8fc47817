"""Exercises for lesson 11."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.data import analysis
from lessons_lib.exercises.checking import Choose, Exercise, Random, Reach, WorkOut, Write
from lessons_lib.metrics import mean_absolute_error, mean_squared_error, root_mean_squared_error


def column_pairs(random: Random) -> list[tuple[np.ndarray, np.ndarray]]:
    """A column's training values and its test values."""
    easy = [([1, 2, 9], [7, 5]), ([0, 10], [20, 30, 70])]
    harder = [
        [random.uniform(-20, 60, size).round(1) for size in (n, n // 2 + 2)] for n in range(3, 13)
    ]
    return [
        (np.array(training, float), np.array(test, float)) for training, test in [*easy, *harder]
    ]


def blanks(random: Random) -> Exercise:
    def fill(column: np.ndarray, value: float | np.floating) -> np.ndarray:
        return np.where(np.isnan(column), value, column)

    cases = [
        (np.append(training, np.nan), np.insert(test, 1, np.nan))
        for training, test in column_pairs(random)
    ]
    return Write(
        title="fill the blanks",
        hint="Two questions: which number fills a blank, and where does it go?",
        method=(
            "Find the median of `training`, skipping its blanks. Then let `np.where` pick that "
            "number wherever `test` is blank, and `test`'s own value elsewhere."
        ),
        reasoning=(
            "The median is learned, so it comes from the training values alone. "
            "The test values are only filled."
        ),
        reference=lambda training, test: fill(test, np.nanmedian(training)),
        cases=cases + column_pairs(random)[:1],
        mistakes={
            "That is the median of the test values. Learn it from the training values.": (
                lambda training, test: fill(test, np.nanmedian(test))
            ),
            "The test values took part in the median. Use the training values alone.": (
                lambda training, test: fill(test, np.nanmedian([*training, *test]))
            ),
            "That is the mean, which one wild value can drag away. Use the median.": (
                lambda training, test: fill(test, np.nanmean(training))
            ),
            "The blanks are still there. Find them with `np.isnan`, and use `np.nanmedian`.": (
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
    unscaled = np.sqrt(np.sum((b - a) ** 2) + 2)
    return WorkOut(
        title="two dogs",
        hint="How many coordinates does each dog have, once its coat is one-hot encoded?",
        method=(
            "Divide the gap in age and the gap in walks by their standard deviations. The coats, "
            "(1, 0) and (0, 1), give two more gaps. Square all four, add, and take the root."
        ),
        reasoning=(
            f"The two scaled gaps have squares that add up to {squares:.2f}. "
            "The coats differ in two one-hot columns, which add 1 each."
        ),
        given={"a": a, "b": b, "age_a": a[0], "age_b": b[0], "walk_a": a[1], "walk_b": b[1]}
        | {"spreads": spreads, "age_spread": spreads[0], "walk_spread": spreads[1]},
        expected=np.sqrt(squares + 2),
        mistakes={
            "The coat was left out. Its one-hot columns are coordinates too.": np.sqrt(squares),
            "Two different words differ in two one-hot columns, not in one.": np.sqrt(squares + 1),
            "The numbers were not scaled, so the minutes drown everything else.": unscaled,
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
        hint="What does the baseline predict for each of the three test deliveries?",
        method=(
            "Find the mean of the training times. Subtract it from each test time. "
            "Square those residuals, take their mean, and take its square root."
        ),
        reasoning=(
            f"The baseline always says {training.mean():g}, the training mean. "
            "It is scored on the test times, just as a model would be."
        ),
        given={"training": training, "test": test},
        expected=root_mean_squared_error(test, guesses),
        mistakes={
            "That guesses the mean of the test times, which the baseline may not see.": test.std(),
            "That is the MSE. Take its square root.": mean_squared_error(test, guesses),
            "That is the MAE. Square the residuals before averaging them.": (
                mean_absolute_error(test, guesses)
            ),
            "That is the baseline's guess. How far is it from the test times?": training.mean(),
        },
    )


@cache
def accuracy(shuffle: int) -> float:
    """How well the practice table's alcohol and ash predict its variety."""
    wines = analysis.practice_table()
    return analysis.score_model(wines, ["alcohol", "ash"], "variety", shuffle=shuffle).model


def lucky(random: Random) -> Exercise:
    first = random.randint(10, 9000)
    shuffles = range(first, first + 6)

    def shortfall(shuffle: float) -> str | None:
        if shuffle not in shuffles:
            return f"The shuffle must be a whole number from {shuffles[0]} to {shuffles[-1]}."
        if (score := accuracy(int(shuffle))) == max(map(accuracy, shuffles)):
            return None
        return f"With alcohol and ash, shuffle {shuffle:g} scores {score:.1%}. Another is luckier."

    return Reach(
        title="shop for a score",
        hint="Run the explorer's cell again for a fresh start. It should say 'from 2 features'.",
        method=(
            "Click `alcohol`, then hold Ctrl (⌘ on a Mac) and click `ash`. Type each number into "
            "Shuffle, press Enter, and write down the model's accuracy."
        ),
        reasoning=(
            "The method is the same in all six. They differ only in which wines were held back, "
            "so the best of the six scores is luck as much as skill."
        ),
        example=lambda: max(shuffles, key=accuracy),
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
        hint="If nobody knows a row's right answer, can you say how wrong its prediction was?",
        method="`~np.isnan(expected)` marks the rows to keep. Pick those rows from both arrays.",
        reasoning=(
            "A filled-in feature only blurs a clue. A filled-in target is a made-up right answer, "
            "so a row with no target is left out."
        ),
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
            "Zero is a made-up answer too. Leave those rows out.": lambda y, predicted: filled(
                y, predicted, 0
            ),
            "The rows with blanks count as perfect predictions. Do not count them at all.": (
                lambda y, predicted: filled(y, predicted, predicted)
            ),
            "The rows are right, but that is the MSE. Take its square root.": (
                lambda y, predicted: reference(y, predicted) ** 2
            ),
        },
    )


def fair_test(random: Random) -> Exercise:
    return Choose(
        title="choose the test",
        hint="What will be new to the model when it is really used?",
        method=(
            "For each option, pick one test row, and ask whether the same person's voice "
            "can also be among the training rows."
        ),
        reasoning=(
            "The app will hear people that it has never heard, so it must be tested on such people."
        ),
        expected="whole people",
        misleading={
            "random rows": (
                "Nearly every test recording would have its speaker among the training rows. "
                "The model could score well just by recognising voices."
            ),
            "latest rows": (
                "These are new recordings, but of the same people. The test would show how well "
                "the model knows those 40 voices."
            ),
            "training rows": (
                "A model can remember its training rows, so they say little about new ones."
            ),
        },
    )


def strangers(random: Random) -> Exercise:
    def right_answers(
        pitch: np.ndarray, ill: np.ndarray, is_training: np.ndarray, is_test: np.ndarray
    ) -> np.ndarray:
        nearest = abs(pitch[is_test, None] - pitch[is_training]).argmin(axis=1)
        return ill[is_training][nearest] == ill[is_test]

    def reference(
        person: np.ndarray, pitch: np.ndarray, ill: np.ndarray, held_back: np.ndarray
    ) -> float:
        is_test = np.isin(person, held_back)
        return float(right_answers(pitch, ill, ~is_test, is_test).mean())

    def sees_everyone(
        person: np.ndarray, pitch: np.ndarray, ill: np.ndarray, held_back: np.ndarray
    ) -> float:
        everyone = np.ones(len(person), bool)
        return float(right_answers(pitch, ill, everyone, np.isin(person, held_back)).mean())

    def mixes_up_places(
        person: np.ndarray, pitch: np.ndarray, ill: np.ndarray, held_back: np.ndarray
    ) -> float:
        is_test = np.isin(person, held_back)
        nearest = abs(pitch[is_test, None] - pitch[~is_test]).argmin(axis=1)
        return float(np.mean(ill[nearest] == ill[is_test]))

    def swaps_sides(
        person: np.ndarray, pitch: np.ndarray, ill: np.ndarray, held_back: np.ndarray
    ) -> float:
        return reference(person, pitch, ill, np.setdiff1d(person, held_back))

    example = [1, 1, 2, 2, 3, 3], [100.0, 104, 108, 131, 140, 143], [0, 0, 1, 1, 1, 1], [2]
    cases = [tuple(map(np.array, example))]
    for people in range(4, 14):
        person = random.permutation(np.repeat(np.arange(1, people + 1), 3))
        pitch = random.uniform(90, 250, people)[person - 1] + random.normal(0, 9, len(person))
        ill = random.permutation(np.arange(people) % 2)[person - 1]
        held_back = np.sort(random.choice(people, people // 3 + 1, replace=False)) + 1
        cases.append((person, pitch.round(3), ill, held_back))
    return Write(
        title="test on strangers",
        hint="There are three jobs: split the rows, predict each test row, and count.",
        method=(
            "Mark the test rows with `np.isin`, and pick `pitch` and `ill` for each side. For each "
            "test row, `np.argmin` of the gaps to the training pitches gives the nearest training "
            "row. Count how often that row's `ill` equals the test row's."
        ),
        reasoning=(
            "The split goes by person, so no test row can find its own speaker among the training "
            "rows. The place that `np.argmin` gives is a place among the training rows."
        ),
        reference=reference,
        cases=cases,
        mistakes={
            "Each test row found itself. Look for its neighbour among the training rows only.": (
                sees_everyone
            ),
            "`np.argmin` gave a place among the training rows only. Use their part of `ill`.": (
                mixes_up_places
            ),
            "The sides are swapped. The people in `held_back` are the test rows.": swaps_sides,
            "That is the share that is wrong. Accuracy is the share that is right.": (
                lambda *case: 1 - reference(*case)
            ),
            "That is the number that are right. Divide it by the number of test rows.": (
                lambda *case: reference(*case) * np.isin(case[0], case[3]).sum()
            ),
        },
    )


EXERCISES = [blanks, mixed, baseline, lucky, made_up, fair_test, strangers]
