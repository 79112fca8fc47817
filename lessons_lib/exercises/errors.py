"""Exercises for lesson 03."""

import numpy as np

from lessons_lib.exercises.checking import Exercise, Random, Reach, WorkOut, Write
from lessons_lib.explorers.errors import WITH_OUTLIER
from lessons_lib.metrics import (
    euclidean,
    manhattan,
    mean_absolute_error,
    mean_squared_error,
    root_mean_squared_error,
    sum_of_squared_errors,
)

ADDED_FIRST = "The residuals were combined before they were squared, so they cancelled. Square each one first."
NO_ROOT = "The square root is missing: that is the MSE, the area of the average square."


def answer_pairs(random: Random) -> list[tuple[np.ndarray, np.ndarray]]:
    """Expected and predicted values, from ones to do in your head to longer lists with negative numbers."""
    easy = [((5,), (2,)), ((5, 5), (4, 6)), ((3, 5), (2, 12)), ((1, 2, 3), (1, 2, 3))]
    harder = [random.uniform(-9, 9, (2, n)).round(1) for n in (1, 2, 3, 5, 12) for _ in range(4)]
    return [(y, guess) for y, guess in [np.array(pair, float) for pair in easy] + harder]


def squares(random: Random) -> Exercise:
    took = random.randint(15, 30, 3)
    misses = random.choice(range(2, 13), 3, replace=False) * (1, -1, 1)
    promised = took - misses
    return WorkOut(
        title="three more deliveries",
        hint="Find the three residuals. Square each one, remembering that (−3)² is +9, and add the squares.",
        given={"took": took, "promised": promised},
        expected=sum_of_squared_errors(took, promised),
        mistakes={
            "That is the sum of the residuals. Square each one before adding.": misses.sum(),
            ADDED_FIRST: misses.sum() ** 2,
            "A square came out negative. In Python `-3 ** 2` is −9, so write `(-3) ** 2`.": misses @ np.abs(misses),
            "The signs were dropped, but the residuals were not squared.": manhattan(took, promised),
            "That is the average square. The SSE is the total.": mean_squared_error(took, promised),
            "In Python `^` is not a power. Square with `** 2`.": np.sum(misses ^ 2),
        },
    )


def rmse(random: Random) -> Exercise:
    return Write(
        title="root, mean, square",
        hint="Read the name backwards: square the residuals, take their `np.mean`, then its `np.sqrt`.",
        reference=root_mean_squared_error,
        cases=answer_pairs(random),
        mistakes={
            NO_ROOT: mean_squared_error,
            "The squares were added but not averaged. Divide by their number before taking the root.": euclidean,
            "The division came after the root. Average the squares first.": lambda a, b: euclidean(a, b) / len(a),
            "The root was taken of each square, which only undoes it. Take the root last.": mean_absolute_error,
            ADDED_FIRST: lambda a, b: abs(np.mean(a - b)),
        },
    )


def mae(random: Random) -> Exercise:
    return Write(
        title="a flattering score",
        hint="Work out the failing input by hand. At which step do the two misses wipe each other out?",
        reference=mean_absolute_error,
        cases=answer_pairs(random),
        starter=lambda a, b: np.abs(np.mean(a - b)),
        mistakes={
            "The absolute value is missing, so the residuals still cancel.": lambda a, b: np.mean(a - b),
            "That is the total of the misses. The MAE is their mean.": manhattan,
            "The signs were dropped before subtracting. Subtract first.": lambda a, b: np.mean(abs(a) - abs(b)),
            "That is the RMSE. The MAE needs no squares and no root.": root_mean_squared_error,
        },
    )


def month(random: Random) -> Exercise:
    n = random.randint(8, 20) ** 2
    crow = round(random.uniform(2, 6) * n**0.5)
    taxi = round(random.uniform(0.6, 0.85) * crow * n**0.5)
    return WorkOut(
        title="a month of deliveries",
        hint="Each error is a distance divided by something. One needs n, and the other the square root of n.",
        given={"n": n, "euclidean": crow, "manhattan": taxi},
        expected=(crow / n**0.5, taxi / n),
        mistakes={
            "The n in RMSE is under the root, so divide the Euclidean distance by √n.": (crow / n, taxi / n),
            "MAE has no root, so divide the Manhattan distance by n itself.": (crow / n**0.5, taxi / n**0.5),
            "The two are the wrong way round. Give the RMSE first.": (taxi / n, crow / n**0.5),
            "The Euclidean distance has had its root already. Divide it by √n.": ((crow / n) ** 0.5, taxi / n),
            NO_ROOT: (crow**2 / n, taxi / n),
        },
    )


def outlier(random: Random) -> Exercise:
    others = WITH_OUTLIER[1:]
    best = np.mean([random.choice([*range(80, 131), *range(170, 201)]) / 10, *others]).round(2)

    def shortfall(minutes: float) -> str | None:
        mean = np.mean([minutes, *others])
        if abs(mean - best) < 0.005:
            return None
        return f"If example 1 takes {minutes:g} minutes, the RMSE is lowest at a guess of {mean:.2f}."

    return Reach(
        title="the pull of one delivery",
        hint="The RMSE is lowest at the mean. Each minute added to one of five examples adds 0.2 to their mean.",
        given={"best": best},
        shape=(),
        shortfall=shortfall,
    )


EXERCISES = [squares, rmse, mae, month, outlier]
