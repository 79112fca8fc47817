"""Exercises for lesson 00."""

import numpy as np

from lessons_lib.exercises.checking import Exercise, Random, Reach, WorkOut, Write
from lessons_lib.metrics import mean_absolute_error


def fare(random: Random) -> Exercise:
    rate, km = random.randint(21, 49) / 10, random.randint(11, 40)
    return WorkOut(
        title="a first prediction",
        hint="Every kilometre costs the same, so multiply. Python writes × as `*`: 2 × 7 is `2 * 7`.",
        given={"rate": rate, "km": km},
        expected=rate * km,
        mistakes={
            "The rate and the length were added. The rate is paid once for every kilometre.": rate + km,
            "The length was divided by the rate. A higher rate should give a higher fare.": km / rate,
        },
    )


def loss(random: Random) -> Exercise:
    easy = [((5, 5), (4, 6)), ((4, 6), (3, 9)), ((7,), (7,)), ((1, 2, 9), (1, 2, 3))]
    harder = [random.uniform(0, 30, (2, rides)).round(1) for rides in (1, 2, 3, 5, 8) for _ in range(3)]
    return Write(
        title="misses that cancel",
        hint="One prediction is 1 too low and another is 1 too high. Make both misses positive before you average.",
        reference=lambda fares, predicted: mean_absolute_error(fares, predicted),
        cases=[tuple(np.array(pair, float)) for pair in [*easy, *harder]],
        starter=lambda fares, predicted: np.mean(fares - predicted),
        mistakes={
            "The minus sign is dropped too late: by then the misses have cancelled. Drop it from each miss.": (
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
            "Squaring makes a good loss too, as lesson 03 shows, but it is not the average miss.": (
                lambda fares, predicted: np.mean((fares - predicted) ** 2)
            ),
        },
    )


def town(random: Random) -> Exercise:
    km, best = np.array([2, 4, 5, 6, 8]), random.randint(30, 66) / 20
    # The rides that cost more per km than `best` nearly balance those that cost less, so only `best` is lowest.
    fares = (km * (best + np.array([1, -1, -1, 0, 1]) * random.randint(3, 10, 5) / 10)).round(2)

    def shortfall(rate: float) -> str | None:
        if abs(rate - best) < 0.005:
            return None
        return f"At a rate of {rate:g} the loss is {mean_absolute_error(fares, rate * km):.2f}, and it can go lower."

    return Reach(
        title="another town",
        hint="Slide the rate to the bottom of the valley. Then try one step each way with the arrow keys.",
        given={"km": km, "fares": fares},
        shape=(),
        shortfall=shortfall,
    )


EXERCISES = [fare, loss, town]
