"""Exercises for lesson 03."""

import numpy as np

from lessons_lib.exercises.checking import Choose, Exercise, Random, Reach, WorkOut, Write
from lessons_lib.explorers.errors import WITH_OUTLIER
from lessons_lib.metrics import (
    euclidean,
    manhattan,
    mean_absolute_error,
    mean_squared_error,
    root_mean_squared_error,
    sum_of_squared_errors,
)

ADDED_FIRST = "The residuals were added before they were squared. Square each one first."
NO_ROOT = "The square root is missing: that is the MSE, the area of the average square."


def answer_pairs(random: Random) -> list[tuple[np.ndarray, np.ndarray]]:
    """Right answers and predictions, from ones to do in your head to long ones with negatives."""
    easy = [((5,), (2,)), ((5, 5), (4, 6)), ((3, 5), (2, 12)), ((1, 2, 3), (1, 2, 3))]
    harder = [random.uniform(-9, 9, (2, n)).round(1) for n in (1, 2, 3, 5, 12) for _ in range(4)]
    return [(y, guess) for y, guess in [np.array(pair, float) for pair in easy] + harder]


def squares(random: Random) -> Exercise:
    took = random.randint(15, 30, 3)
    misses = random.choice(range(2, 13), 3, replace=False) * (1, -1, 1)
    promised = took - misses
    signed_squares = misses * np.abs(misses)
    return WorkOut(
        title="three more deliveries",
        hint="Picture a square on each of the three residuals. What is their total area?",
        method=(
            "Subtract to get the residuals. Square each, remembering that (−3)² is +9. Then add."
        ),
        reasoning=(f"The residuals are {misses.tolist()}. The SSE is the total of their squares."),
        given={"took": took, "promised": promised},
        expected=sum_of_squared_errors(took, promised),
        mistakes={
            "That is the sum of the residuals. Square each one before adding.": misses.sum(),
            ADDED_FIRST: misses.sum() ** 2,
            "A square came out negative. In Python `-3 ** 2` is −9, so write `(-3) ** 2`.": (
                signed_squares.sum()
            ),
            "The signs were dropped, but the residuals were not squared.": manhattan(
                took, promised
            ),
            "That is the average square. The SSE is the total.": mean_squared_error(took, promised),
            "In Python `^` is not a power. Square with `** 2`.": np.sum(misses ^ 2),
        },
    )


def rmse(random: Random) -> Exercise:
    return Write(
        title="root, mean, square",
        hint="The name lists the steps, but backwards.",
        method=(
            "Find the residuals and square them. Take their `np.mean`, and then its `np.sqrt`."
        ),
        reasoning=(
            "Squaring stops the residuals cancelling, the mean allows for how many there are, "
            "and the root brings back the target's units."
        ),
        reference=root_mean_squared_error,
        cases=answer_pairs(random),
        mistakes={
            NO_ROOT: mean_squared_error,
            "The squares were added but not averaged. Take their mean, then the root.": euclidean,
            "The division came after the root. Average the squares first.": lambda a, b: (
                euclidean(a, b) / len(a)
            ),
            "The root of each square only undoes it. Take the root last.": mean_absolute_error,
            ADDED_FIRST: lambda a, b: abs(np.mean(a - b)),
        },
    )


def mae(random: Random) -> Exercise:
    return Write(
        title="a flattering score",
        hint=("Try the failing input by hand. At which step do the misses cancel?"),
        method=(
            "The function has the right two steps, `np.abs` and `np.mean`. Think about their order."
        ),
        reasoning=("Late and early cancel in a mean, so the signs must be dropped first."),
        reference=mean_absolute_error,
        cases=answer_pairs(random),
        starter=lambda a, b: np.abs(np.mean(a - b)),
        mistakes={
            "The absolute value is missing, so the residuals still cancel.": lambda a, b: np.mean(
                a - b
            ),
            "That is the total of the misses. The MAE is their mean.": manhattan,
            "The signs were dropped before subtracting. Subtract first.": lambda a, b: np.mean(
                abs(a) - abs(b)
            ),
            "That is the RMSE. The MAE needs no squares and no root.": root_mean_squared_error,
        },
    )


def month(random: Random) -> Exercise:
    n = random.randint(8, 20) ** 2
    crow = round(random.uniform(2, 6) * n**0.5)
    taxi = round(random.uniform(0.6, 0.85) * crow * n**0.5)
    return WorkOut(
        title="a month of deliveries",
        hint="A distance adds up over all the examples. An error is an average.",
        method=(
            "Divide each distance by something. One needs n, and the other the square root of n."
        ),
        reasoning=(f"RMSE has n under its root: {crow} / √{n}. MAE has no root: {taxi} / {n}."),
        given={"n": n, "euclidean": crow, "manhattan": taxi},
        expected=(crow / n**0.5, taxi / n),
        mistakes={
            "The n in RMSE is under the root, so divide the Euclidean distance by √n.": (
                crow / n,
                taxi / n,
            ),
            "MAE has no root, so divide the Manhattan distance by n itself.": (
                crow / n**0.5,
                taxi / n**0.5,
            ),
            "The two are the wrong way round. Give the RMSE first.": (taxi / n, crow / n**0.5),
            "The Euclidean distance has had its root already. Divide it by √n.": (
                (crow / n) ** 0.5,
                taxi / n,
            ),
            NO_ROOT: (crow**2 / n, taxi / n),
        },
    )


def outlier(random: Random) -> Exercise:
    others = WITH_OUTLIER[1:]
    slowest = random.choice([*range(80, 131), *range(170, 201)]) / 10  # never the starting 15
    best = np.mean([slowest, *others]).round(2)

    def shortfall(minutes: float) -> str | None:
        mean = np.mean([minutes, *others])
        if abs(mean - best) < 0.005:
            return None
        return f"With a time of {minutes:g} minutes, the RMSE is lowest at a guess of {mean:.2f}."

    return Reach(
        title="the pull of one delivery",
        hint="Which single guess always has the lowest RMSE?",
        method=(
            "The best guess is the mean. Find the total that five times need to have that mean, "
            "and take away the four that you know."
        ),
        reasoning=(
            f"The RMSE is lowest at the mean. A mean of {best:g} needs a total of {5 * best:g}, "
            f"and the other four supply {sum(others)}."
        ),
        given={"best": best},
        shape=(),
        shortfall=shortfall,
        example=slowest,
    )


def two_rmses(random: Random) -> Exercise:
    baseline = random.randint(60, 120) / 10
    app = round(baseline * random.uniform(0.25, 0.65), 1)
    ratio = app / baseline
    return WorkOut(
        title="from RMSE to R²",
        hint="R² compares areas. An RMSE is the side of a square.",
        method=(
            "Square each RMSE to get an MSE. Both are averages over the same deliveries, so "
            "they can stand in for the two SSEs in the formula."
        ),
        reasoning=(f"Each SSE is n × RMSE². The n cancel, leaving 1 − {app:g}² / {baseline:g}²."),
        given={"app": app, "baseline": baseline},
        expected=1 - ratio**2,
        within=0.00051,
        mistakes={
            "That compares the sides of the squares. R² compares their areas.": 1 - ratio,
            "That is the share that is left. R² is the share that has gone.": ratio**2,
            "The fraction is upside down. The app's error goes on top.": 1 - 1 / ratio**2,
            "Square the fraction first, and then take it from 1.": (1 - ratio) ** 2,
        },
    )


def refunds(random: Random) -> Exercise:
    return Choose(
        title="the refund",
        hint=(
            "What does one miss of 4 minutes cost the café? What do four misses of 1 minute cost?"
        ),
        method=("Write down the average refund for a delivery, and see which formula it matches."),
        reasoning=(
            "Every minute costs the same, so the average refund is exactly 10p times the MAE."
        ),
        expected="MAE",
        misleading={
            "RMSE": "It counts large misses extra, so it can favour the app that costs more.",
            "SSE": "It grows with the number of deliveries, and one app had eight times as many.",
            "R squared": "It is built from squares, and from a different baseline in each trial.",
            "mean residual": "Early and late would cancel, but the café pays for both.",
        },
    )


def disasters(random: Random) -> Exercise:
    return Choose(
        title="the angry customer",
        hint="She has two wishes: one about large misses, and one about units.",
        method=(
            "Cross out each measure that is not in minutes. Try the rest on ten misses of 2, "
            "and then on one miss of 20 among nine perfect deliveries."
        ),
        reasoning=(
            "RMSE is in minutes, and its squares make a disaster stand out. Ten misses of 2 "
            "score 2, but one miss of 20 in ten deliveries scores 6.3."
        ),
        expected="RMSE",
        misleading={
            "MAE": "To MAE, one miss of 20 is no worse than ten misses of 2.",
            "MSE": "It does punish a disaster, but it is in square minutes.",
            "SSE": "It is in square minutes, and it rises on any busy day, disaster or not.",
            "R squared": "It is not in minutes, and it depends on how varied the trips were.",
        },
    )


EXERCISES = [squares, rmse, mae, month, outlier, two_rmses, refunds, disasters]
