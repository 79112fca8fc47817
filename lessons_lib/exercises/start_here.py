"""Exercises for lesson 00."""

import numpy as np

from lessons_lib.exercises.answers import as_typed
from lessons_lib.exercises.checking import Exercise, Random, Reach, WorkOut, Write
from lessons_lib.metrics import mean_absolute_error


def fare(random: Random) -> Exercise:
    rate, km = random.randint(21, 49) / 10, random.randint(11, 40)
    return WorkOut(
        title="a first prediction",
        hint="What would 1 km cost? What would 2 km cost?",
        method="Multiply the rate by the length. Python writes × as `*`, so 2 × 7 is `2 * 7`.",
        reasoning=f"Each of the {km} kilometres costs {rate} pounds, so the fare is {rate} × {km}.",
        given={"rate": rate, "km": km},
        expected=rate * km,
        mistakes={
            "The rate and the length were added. The rate is paid for every kilometre.": rate + km,
            "The length was divided by the rate. A higher rate should give a higher fare.": km
            / rate,
        },
    )


def loss(random: Random) -> Exercise:
    easy = [((5, 5), (4, 6)), ((4, 6), (3, 9)), ((7,), (7,)), ((1, 2, 9), (1, 2, 3))]
    harder = [
        random.uniform(0, 30, (2, rides)).round(1) for rides in (1, 2, 3, 5, 8) for _ in range(3)
    ]
    return Write(
        title="misses that cancel",
        hint="One prediction is 1 too low and another is 1 too high. What is the average miss?",
        method="Drop the minus sign from each difference first. Take the average after that.",
        reasoning="Too high and too low are both wrong. With their signs gone, they cannot cancel.",
        reference=lambda fares, predicted: mean_absolute_error(fares, predicted),
        cases=[tuple(np.array(pair, float)) for pair in [*easy, *harder]],
        starter=lambda fares, predicted: np.mean(fares - predicted),
        mistakes={
            "The minus sign is dropped too late, when the misses have already cancelled.": (
                lambda fares, predicted: abs(np.mean(fares - predicted))
            ),
            "Swapping the two only swaps the signs, and the misses still cancel.": (
                lambda fares, predicted: np.mean(predicted - fares)
            ),
            "That is the total of the misses, and the loss here is their average.": (
                lambda fares, predicted: np.sum(np.abs(fares - predicted))
            ),
            "Those are the misses, one for each receipt. The loss is their average.": (
                lambda fares, predicted: np.abs(fares - predicted)
            ),
            "Squaring makes a good loss too (lesson 03), but it is not the average miss.": (
                lambda fares, predicted: np.mean((fares - predicted) ** 2)
            ),
        },
    )


def town(random: Random) -> Exercise:
    km, best = np.array([2, 4, 5, 6, 8]), random.randint(30, 66) / 20
    # The rides that cost more per km than `best` nearly balance those that cost less,
    # so only `best` is lowest.
    fares = (km * (best + np.array([1, -1, -1, 0, 1]) * random.randint(3, 10, 5) / 10)).round(2)

    def shortfall(rate: float) -> str | None:
        if abs(rate - best) < 0.005:
            return None
        average_miss = mean_absolute_error(fares, rate * km)
        return f"At a rate of {rate:g} the loss is {average_miss:.2f}, and it can go lower."

    return Reach(
        title="another town",
        hint="Which way does the valley slope where you are?",
        method="Slide the rate downhill. At the bottom, try one step each way with the arrow keys.",
        reasoning=f"The valley is lowest at {best:g}. One step either way raises the loss.",
        example=best,
        given={"km": km, "fares": fares},
        shape=(),
        shortfall=shortfall,
    )


def two_knobs(random: Random) -> Exercise:
    start, rate = random.randint(3, 7), random.randint(2, 5)
    km = np.array([2, 5, 7, 10])
    predicted = start + rate * km
    misses = np.array([random.randint(1, limit) for limit in (4, start, 20, 30)])
    fares = predicted + misses * np.array([1, -1, 1, 1])  # the second prediction is too high
    return WorkOut(
        title="a second knob",
        hint="The model has changed, but the loss has not. What does this model predict?",
        method="Predict each fare as start + rate × km. Find the four misses, and average them.",
        reasoning=(
            f"The model predicts {as_typed(predicted)}, so it misses by {as_typed(misses)}. "
            "The loss is the average of those."
        ),
        given={"start": start, "rate": rate, "km": km, "fares": fares},
        expected=mean_absolute_error(fares, predicted),
        mistakes={
            "That is the total of the misses. The loss is their average.": misses.sum(),
            "One prediction is too high, and its miss has cancelled part of the others.": (
                np.mean(fares - predicted)
            ),
            "The starting charge was left out. Add it once to each prediction.": (
                mean_absolute_error(fares, rate * km)
            ),
        },
    )


EXERCISES = [fare, loss, town, two_knobs]
