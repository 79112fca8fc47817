"""Exercises for lesson 16."""

from collections.abc import Callable
from functools import partial

import numpy as np

from lessons_lib.exercises.checking import Choose, Exercise, Random, WorkOut, Write


def enough(random: Random) -> Exercise:
    apples, narrower = 5 * random.randint(8, 31), random.randint(3, 6)
    width = round(120 / apples**0.5 / narrower) * narrower  # about right for 90% accuracy
    return WorkOut(
        title="how many apples?",
        hint="Half the width took four times the apples, not twice.",
        method="Find how many times narrower it must be. Multiply the apples by that, squared.",
        reasoning=f"To be {narrower} times narrower takes {narrower}² times the apples.",
        given={"apples": apples, "width": width, "goal": width // narrower},
        expected=apples * narrower**2,
        mistakes={
            "The width falls with the square root of the count, so square the factor.": apples
            * narrower,
            "That is the factor. Multiply the number of apples by it.": narrower**2,
            "That is how many more are needed. Give the whole count.": apples * (narrower**2 - 1),
        },
    )


def bootstrap(random: Random) -> Exercise:
    def between(low: float, high: float) -> Callable[..., np.ndarray]:
        def interval(values: np.ndarray, draws: np.ndarray) -> np.ndarray:
            return np.percentile(values[draws].mean(axis=1), [low, high])

        return interval

    reference = between(2.5, 97.5)
    cases = [(np.array([1, 0, 1, 1]), np.array([[0, 0, 2, 3], [1, 1, 2, 0], [3, 1, 0, 0]]))]
    for count, resamples in [(5, 8), (9, 41), (20, 100)]:
        cases.append((random.randint(100, 200, count), random.choice(count, (resamples, count))))
    return Write(
        title="build the bootstrap",
        hint="Each row of `draws` gives one resample, and each resample gives one mean.",
        method=(
            "Start an empty list. For each `rows` in `draws`, append the mean of `values[rows]`. "
            "After the loop, take two percentiles of the list."
        ),
        reasoning=(
            "The means of the resamples show how far a mean can stray. "
            "Cutting 2.5% from each end leaves the middle 95% of them."
        ),
        reference=reference,
        cases=cases,
        mistakes={
            "That cuts 5% from each end, and leaves 90%. Cut 2.5%.": between(5, 95),
            "`np.percentile` counts from 0 to 100, not from 0 to 1.": between(0.025, 0.975),
            "Those are the lowest and highest means. Cut 2.5% from each end.": between(0, 100),
            "Take percentiles of the resamples' means, not of the values.": lambda values, _: (
                np.percentile(values, [2.5, 97.5])
            ),
            "`draws` holds row numbers. Use them to pick from `values`.": lambda values, draws: (
                reference(np.arange(len(values)), draws)
            ),
        },
    )


def f1(random: Random) -> Exercise:
    found, missed, false_alarms = (
        random.randint(12, 60),
        random.randint(2, 9),
        random.randint(30, 99),
    )
    precision, recall = found / (found + false_alarms), found / (found + missed)
    score = 2 * precision * recall / (precision + recall)
    return WorkOut(
        title="F1",
        hint="You need the precision and the recall first.",
        method=(
            "Precision is the finds out of all that were flagged. Recall is the finds out of all "
            "that were bruised. Divide twice their product by their sum."
        ),
        reasoning=f"Precision is {precision:.2f} and recall {recall:.2f}. F1 is nearer the lower.",
        given={"found": found, "missed": missed, "false_alarms": false_alarms},
        expected=score,
        mistakes={
            "That is the plain mean of the two. F1 leans to the lower.": (precision + recall) / 2,
            "The 2 on top of the fraction is missing.": score / 2,
            "That is the precision alone.": precision,
            "That is the recall alone.": recall,
        },
    )


def share_of_pairs(bruised: np.ndarray, sound: np.ndarray, *, tie: float = 0.5) -> float:
    wins, ties = bruised[:, None] > sound, bruised[:, None] == sound
    return float(np.mean(wins + tie * ties))


def area(random: Random) -> Exercise:
    def reference(bruised: np.ndarray, sound: np.ndarray) -> float:
        return share_of_pairs(bruised, sound)

    cases = [(np.array([0.9, 0.4]), np.array([0.1, 0.6])), (np.array([0.5]), np.array([0.2, 0.5]))]
    for count in (3, 5, 8):
        cases.append((random.randint(3, 10, count) / 10, random.randint(0, 8, count + 2) / 10))
    return Write(
        title="the area, by counting pairs",
        hint="Every bruised apple must meet every sound one. That takes one loop inside another.",
        method=(
            "Keep a total. Add 1 when the bruised score is higher, and 0.5 when the two are equal. "
            "Divide by the number of pairs, which is the two lengths multiplied."
        ),
        reasoning="Each pair is one small tile of the ROC's square, under the curve if it is won.",
        reference=reference,
        cases=cases,
        mistakes={
            "A tie was counted as a loss. It counts half.": partial(share_of_pairs, tie=0),
            "A tie was counted as a win. It counts half.": partial(share_of_pairs, tie=1),
            "That is the share won by the sound apple.": lambda bruised, sound: reference(
                sound, bruised
            ),
            "That is the number of wins. Divide by the number of pairs.": lambda bruised, sound: (
                reference(bruised, sound) * len(bruised) * len(sound)
            ),
        },
    )


def remedy(random: Random) -> Exercise:
    return Choose(
        title="choose the remedy",
        hint="The model does badly even on the apples that it was fitted to.",
        method="Decide whether the trouble is bias or variance. Which change lowers that one?",
        reasoning=(
            "Both errors are high and close together, so the trouble is bias. "
            "The line is too stiff, and a curve that can bend will do better."
        ),
        expected="a higher degree",
        misleading={
            "more apples": "More apples lower the variance. A line fitted to them is still a line.",
            "more folds": "Folds only measure the error. They do not change the model.",
            "a penalty": "A penalty makes a model stiffer, and this one is too stiff already.",
        },
    )


EXERCISES = [enough, bootstrap, f1, area, remedy]
