"""Exercises for lesson 06."""

import numpy as np

from lessons_lib.exercises.checking import Exercise, Random, Reach, WorkOut, Write
from lessons_lib.explorers.learning_a_line import DELIVERIES, loss_of, polynomial_fits, waiting_times
from lessons_lib.metrics import root_mean_squared_error
from lessons_lib.models import Line, fit_line, gradient_descent
from lessons_lib.models.line import gradient


def lines_and_examples(random: Random) -> list[tuple[float, float, np.ndarray, np.ndarray]]:
    """A slope, an intercept, x and y, from ones to do in your head to longer ones with negative numbers."""
    easy = [(0, 0, (2,), (3,)), (2, 1, (1, 2), (3, 5)), (2, 1, (0, 3), (2, 4))]
    harder = [(*random.uniform(-4, 4, 2).round(1), *random.uniform(-9, 9, (2, n)).round(1)) for n in (2, 3, 5, 9) * 4]
    return [(float(m), float(c), np.array(x, float), np.array(y, float)) for m, c, x, y in [*easy, *harder]]


def loss(random: Random) -> Exercise:
    return Write(
        title="the loss of a line",
        hint="First find the predictions, `slope * x + intercept`. Then take the mean of the squared residuals.",
        reference=lambda slope, intercept, x, y: loss_of(Line(slope, intercept), x, y),
        cases=lines_and_examples(random),
        mistakes={
            "That is the SSE. Take the mean of the squares.": lambda m, c, x, y: np.sum((y - m * x - c) ** 2),
            "That is the RMSE. This loss has no root.": lambda m, c, x, y: loss_of(Line(m, c), x, y) ** 0.5,
            "The residuals were not squared, so they can cancel.": lambda m, c, x, y: np.mean(y - m * x - c),
            "The mean came before the square. Square first.": lambda m, c, x, y: np.mean(y - m * x - c) ** 2,
            "The intercept was added to the residual. Put brackets around the whole prediction.": (
                lambda m, c, x, y: loss_of(Line(m, -c), x, y)
            ),
            "The intercept was left out of the prediction.": lambda m, c, x, y: loss_of(Line(m, 0), x, y),
            "That is always the loss of the lesson's guess. Work out the residuals inside your function.": (
                lambda m, c, x, y: loss_of(Line(2, 1), *np.transpose(DELIVERIES))
            ),
        },
    )


def downhill(random: Random) -> Exercise:
    def stepped(m: float, c: float, x: np.ndarray, y: np.ndarray, rates: tuple[float, float]) -> tuple[float, ...]:
        return tuple(np.subtract((m, c), np.multiply(rates, gradient(Line(m, c), x, y))))

    return Write(
        title="a walker who climbs",
        hint="A positive gradient means that the loss rises as the parameter rises. Which way should it move, then?",
        reference=lambda slope, intercept, x, y, rate: stepped(slope, intercept, x, y, (rate, rate)),
        cases=[(*case, (0.1, 0.02, 0.25)[i % 3]) for i, case in enumerate(lines_and_examples(random))],
        starter=lambda m, c, x, y, rate: stepped(m, c, x, y, (-rate, -rate)),
        mistakes={
            "The slope now goes downhill, but the intercept still climbs.": (
                lambda m, c, x, y, rate: stepped(m, c, x, y, (rate, -rate))
            ),
            "The intercept now goes downhill, but the slope still climbs.": (
                lambda m, c, x, y, rate: stepped(m, c, x, y, (-rate, rate))
            ),
            "The learning rate is missing from the step.": lambda m, c, x, y, rate: stepped(m, c, x, y, (1, 1)),
        },
    )


def pace(random: Random) -> Exercise:
    x, y = np.transpose(DELIVERIES)

    def loss_after(rate: float) -> float:
        *_, line = gradient_descent(x, y, rate, start, count)
        return loss_of(line, x, y)

    while True:  # until one notch of the rate makes a difference that shows in two decimal places
        start, count = (random.randint(-2, 2), random.randint(4, 9)), random.randint(8, 16)
        best = random.randint(3, 21) / 100
        enough, too_slow = loss_after(best), loss_after(best - 0.01)
        if too_slow - enough > 0.035:
            break
    goal = round((enough + too_slow) / 2, 2)

    def shortfall(rate: float) -> str | None:
        if not 0 < rate <= 1:
            return "Choose a learning rate from the slider: they are all between 0 and 1."
        if (reached := loss_after(rate)) >= goal:
            return f"At a rate of {rate:g}, the loss after {count} steps is {reached:.3g}, which is not below {goal:g}."
        return f"A rate of {rate:g} gets there, but so does a smaller one." if rate > best + 1e-9 else None

    return Reach(
        title="just fast enough",
        hint="Set the start and the steps first. Then raise the rate from 0.01, a notch at a time, watching the loss.",
        given={"slope": start[0], "intercept": start[1], "steps": count, "goal": goal},
        shape=(),
        shortfall=shortfall,
    )


def exact(random: Random) -> Exercise:
    while True:  # until no usual mistake gives the right answer by luck
        x = random.randint(3, 6) + np.array([-2, -1, 3])
        y = 3 * x + random.randint(2, 9) + (0, random.randint(2, 6), random.randint(-3, 6))
        best, ends = fit_line(x, y), fit_line(x[::2], y[::2])
        if min(abs(best.slope - best.intercept), abs(best.intercept - ends.intercept)) > 0.1:
            break
    return WorkOut(
        title="the best line by hand",
        hint="Take the mean off each x and each y. Multiply those in pairs and add, for the top of the fraction.",
        given={"x": x, "y": y},
        expected=tuple(best),
        mistakes={
            "The two are the wrong way round. Give the slope first.": best[::-1],
            "That line joins the first and last examples, and ignores the middle one.": ends,
            "The slope is right. The mean of y is the line's height at the mean of x, not at 0.": (
                best.slope,
                y.mean(),
            ),
            "The slope is right. For the intercept, take slope × mean of x away from the mean of y.": (
                best.slope,
                y.mean() + best.slope * x.mean(),
            ),
        },
    )


def choose(random: Random) -> Exercise:
    while True:  # until one degree wins clearly enough to see in the explorer
        seed = random.randint(10, 1000)
        training, validation = waiting_times(seed)
        seen, unseen = (errors_by_degree(training, points) for points in (training, validation))
        best, runner_up = np.argsort(unseen)[:2]
        if unseen[runner_up] - unseen[best] > 0.03 and abs(unseen[best] - seen[best]) > 0.03:
            break
    return WorkOut(
        title="another café",
        hint="Move the degree to the lowest grey square on the right, and read the number under the picture.",
        given={"seed": seed, "training": training, "validation": validation},
        expected=(best, unseen[best]),
        mistakes={
            "That degree has the lowest training error, but it overfits. Choose by validation error.": (11, unseen[11]),
            "That is the lowest training error, which flatters the model. Choose by validation error.": (11, 0),
            "The degree is right, but that is its training RMSE.": (best, seen[best]),
            "That degree comes second. One has a lower validation RMSE still.": (runner_up, unseen[runner_up]),
        },
    )


def errors_by_degree(training: np.ndarray, points: np.ndarray) -> list[float]:
    fits = polynomial_fits(training[:, 0], training[:, 1], points[:, 0])
    return [root_mean_squared_error(points[:, 1], predicted) for predicted in fits]


EXERCISES = [loss, downhill, pace, exact, choose]
