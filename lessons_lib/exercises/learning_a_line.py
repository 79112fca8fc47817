"""Exercises for lesson 06."""

import numpy as np

from lessons_lib.exercises.checking import Exercise, Random, Reach, WorkOut, Write
from lessons_lib.explorers.learning_a_line import (
    DELIVERIES,
    loss_of,
    polynomial_fits,
    waiting_times,
)
from lessons_lib.metrics import root_mean_squared_error
from lessons_lib.models import Line, fit_line, gradient_descent
from lessons_lib.models.line import gradient


def lines_and_examples(random: Random) -> list[tuple[float, float, np.ndarray, np.ndarray]]:
    """A slope, an intercept, x and y, from ones to do in your head to long ones with negatives."""
    easy = [(0, 0, (2,), (3,)), (2, 1, (1, 2), (3, 5)), (2, 1, (0, 3), (2, 4))]
    harder = []
    for count in (2, 3, 5, 9) * 4:
        slope, intercept = random.uniform(-4, 4, 2).round(1)
        x, y = random.uniform(-9, 9, (2, count)).round(1)
        harder.append((slope, intercept, x, y))
    return [
        (float(m), float(c), np.array(x, float), np.array(y, float))
        for m, c, x, y in [*easy, *harder]
    ]


def loss(random: Random) -> Exercise:
    return Write(
        title="the loss of a line",
        hint=("A loss compares predictions with the right answers. What does this line predict?"),
        method=(
            "Multiply `x` by the slope and add the intercept. Take that away from `y`. Then "
            "take the mean of the squares."
        ),
        reasoning=("The line makes the predictions. From there on, it is lesson 03's MSE."),
        reference=lambda slope, intercept, x, y: loss_of(Line(slope, intercept), x, y),
        cases=lines_and_examples(random),
        mistakes={
            "That is the SSE. Take the mean of the squares.": lambda m, c, x, y: np.sum(
                (y - m * x - c) ** 2
            ),
            "That is the RMSE. This loss has no root.": lambda m, c, x, y: (
                loss_of(Line(m, c), x, y) ** 0.5
            ),
            "The residuals were not squared, so they can cancel.": lambda m, c, x, y: np.mean(
                y - m * x - c
            ),
            "The mean came before the square. Square first.": lambda m, c, x, y: (
                np.mean(y - m * x - c) ** 2
            ),
            "The intercept was added to the residual. Put brackets around the whole prediction.": (
                lambda m, c, x, y: loss_of(Line(m, -c), x, y)
            ),
            "The intercept was left out of the prediction.": lambda m, c, x, y: loss_of(
                Line(m, 0), x, y
            ),
            "That is the loss of our first guess. Work out the residuals inside your function.": (
                lambda m, c, x, y: loss_of(Line(2, 1), *np.transpose(DELIVERIES))
            ),
        },
    )


def downhill(random: Random) -> Exercise:
    def stepped(
        m: float, c: float, x: np.ndarray, y: np.ndarray, rates: tuple[float, float]
    ) -> tuple[float, ...]:
        return tuple(np.subtract((m, c), np.multiply(rates, gradient(Line(m, c), x, y))))

    return Write(
        title="a walker who climbs",
        hint=("If the loss rises as a parameter rises, which way should the parameter move?"),
        method=("The gradients are right. Compare the last line with the lesson's formula."),
        reasoning="The gradient points uphill, so each step must subtract it.",
        reference=lambda slope, intercept, x, y, rate: stepped(
            slope, intercept, x, y, (rate, rate)
        ),
        cases=[
            (*case, (0.1, 0.02, 0.25)[i % 3]) for i, case in enumerate(lines_and_examples(random))
        ],
        starter=lambda m, c, x, y, rate: stepped(m, c, x, y, (-rate, -rate)),
        mistakes={
            "The slope now goes downhill, but the intercept still climbs.": (
                lambda m, c, x, y, rate: stepped(m, c, x, y, (rate, -rate))
            ),
            "The intercept now goes downhill, but the slope still climbs.": (
                lambda m, c, x, y, rate: stepped(m, c, x, y, (-rate, rate))
            ),
            "The learning rate is missing from the step.": lambda m, c, x, y, rate: stepped(
                m, c, x, y, (1, 1)
            ),
        },
    )


def pace(random: Random) -> Exercise:
    x, y = np.transpose(DELIVERIES)

    def loss_after(rate: float) -> float:
        *_, line = gradient_descent(x, y, rate, start, count)
        return loss_of(line, x, y)

    while True:  # until one notch of the learning rate shows in two decimal places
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
            return f"After {count} steps the loss is {reached:.3g}, which is not below {goal:g}."
        if rate > best + 1e-9:
            return f"A learning rate of {rate:g} gets there, but so does a smaller one."
        return None

    return Reach(
        title="just fast enough",
        hint="With only a few steps, a very low learning rate does not get far.",
        method=(
            "Set the start and the steps first. Then raise the learning rate from 0.01, a notch "
            "at a time, and watch the loss."
        ),
        reasoning=(
            f"At {best:g} the loss ends at {enough:.2f}. One notch lower, the steps are too "
            f"short, and it ends at {too_slow:.2f}."
        ),
        given={"slope": start[0], "intercept": start[1], "steps": count, "goal": goal},
        shape=(),
        shortfall=shortfall,
        example=best,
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
        hint="Find the average delivery first, and measure the others from it.",
        method=(
            "Make the lesson's table, with its four rows. The slope is the third row's total "
            "over the fourth's. Then use the two means to find the intercept."
        ),
        reasoning=(
            f"The average delivery is {x.mean():g} km and {y.mean():.2f} minutes. The line "
            f"passes through it, rising by {best.slope:.2f} minutes for each kilometre."
        ),
        given={"x": x, "y": y},
        expected=tuple(best),
        mistakes={
            "The two are the wrong way round. Give the slope first.": best[::-1],
            "That line joins the first and last examples, and ignores the middle one.": ends,
            "The slope is right. The mean of y is the height at the mean of x, not at 0.": (
                best.slope,
                y.mean(),
            ),
            "The slope is right. Take slope × mean of x away from the mean of y.": (
                best.slope,
                y.mean() + best.slope * x.mean(),
            ),
        },
    )


def train(random: Random) -> Exercise:
    def trained(x: np.ndarray, y: np.ndarray, rate: float, steps: int) -> tuple[float, float]:
        *_, line = gradient_descent(x, y, rate, steps=steps)
        return line.slope, line.intercept

    def with_stale_gradients(x: np.ndarray, y: np.ndarray, rate: float, steps: int) -> np.ndarray:
        return steps * np.array(trained(x, y, rate, 1))

    def one_at_a_time(x: np.ndarray, y: np.ndarray, rate: float, steps: int) -> tuple[float, float]:
        slope, intercept = 0.0, 0.0
        for _ in range(steps):
            slope -= rate * gradient(Line(slope, intercept), x, y)[0]
            intercept -= rate * gradient(Line(slope, intercept), x, y)[1]
        return slope, intercept

    def climbing(x: np.ndarray, y: np.ndarray, rate: float, steps: int) -> tuple[float, float]:
        line = Line(0, 0)
        for _ in range(steps):
            line = Line(*np.add(line, rate * np.array(gradient(line, x, y))))
        return line

    cases = [(np.array([1.0, 2.0]), np.array([3.0, 5.0]), 0.1, steps) for steps in (1, 2, 3)]
    for rate, steps in [(0.05, 4), (0.1, 7), (0.02, 12), (0.1, 25)]:
        x = random.uniform(-1, 2.5, 5).round(1)
        cases.append((x, random.uniform(0, 9, 5).round(1), rate, steps))
    return Write(
        title="your own training loop",
        hint=(
            "Exercise 2 takes one step. What must happen before the first step, and after the last?"
        ),
        method=(
            "Set the slope and the intercept to 0. Inside a `for` loop over `range(steps)`, "
            "find the residuals, then both gradients, then move both parameters. Put `return` "
            "after the loop."
        ),
        reasoning=(
            "Each step changes the line, and so changes the residuals and the gradients. That "
            "is why all of them are worked out again inside the loop."
        ),
        reference=trained,
        cases=cases,
        mistakes={
            "Only one step was taken. Keep the start and the `return` outside the loop.": (
                lambda x, y, rate, steps: trained(x, y, rate, 1)
            ),
            "Every step used the first residuals. Work them out afresh inside the loop.": (
                with_stale_gradients
            ),
            "The slope moved before the intercept's gradient was found. Find both first.": (
                one_at_a_time
            ),
            "The walk climbs. Each step must go against the gradient.": climbing,
            "The walk took one step too few. `range(steps)` counts exactly `steps` times.": (
                lambda x, y, rate, steps: trained(x, y, rate, steps - 1)
            ),
            "The steps are half as long as they should be. Each gradient starts with −2.": (
                lambda x, y, rate, steps: trained(x, y, rate / 2, steps)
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
        hint="Which of the two errors says how a curve will do on new customers?",
        method=(
            "Move the degree to the lowest grey square in the chart of RMSE, and read the "
            "validation RMSE under the picture."
        ),
        reasoning=(
            f"Degree {best} has the lowest validation RMSE. The training RMSE is no guide, "
            "because it never rises with the degree."
        ),
        given={"seed": seed, "training": training, "validation": validation},
        expected=(best, unseen[best]),
        mistakes={
            "That degree overfits. Choose by validation error, not by training error.": (
                11,
                unseen[11],
            ),
            "That is the lowest training error. Choose by validation error.": (11, 0),
            "The degree is right, but that is its training RMSE.": (best, seen[best]),
            "That degree comes second. One has a lower validation RMSE still.": (
                runner_up,
                unseen[runner_up],
            ),
        },
    )


def errors_by_degree(training: np.ndarray, points: np.ndarray) -> list[float]:
    fits = polynomial_fits(training[:, 0], training[:, 1], points[:, 0])
    return [root_mean_squared_error(points[:, 1], predicted) for predicted in fits]


EXERCISES = [loss, downhill, pace, exact, train, choose]
