"""Exercises for lesson 15."""

from functools import partial

import numpy as np
from scipy.special import expit as sigmoid

from lessons_lib.exercises.checking import Choose, Exercise, Random, Reach, WorkOut, Write


def chance(random: Random) -> Exercise:
    weight, warmth = random.randint(31, 90) / 100, random.randint(2, 6)
    rough_score = random.choice([*range(-20, -3), *range(9, 22)]) / 10
    bias = round(rough_score - weight * warmth, 1)
    if abs(bias) < 0.2:  # or leaving it out would hardly show
        bias = 0.5
    score = weight * warmth + bias
    return WorkOut(
        title="one seed's chance",
        hint="There are two stages: first the line, then the squash.",
        method="The score is weight × warmth + bias. Put it into `1 / (1 + np.exp(-score))`.",
        reasoning=f"The score is {score:.2f}, and the sigmoid turns that into a probability.",
        given={"weight": weight, "warmth": warmth, "bias": bias},
        expected=sigmoid(score),
        mistakes={
            "That is the score. Squash it with the sigmoid.": score,
            "That is the chance of not sprouting. Check the minus sign.": sigmoid(-score),
            "The bias was left out of the score.": sigmoid(weight * warmth),
        },
    )


def first_step(random: Random) -> Exercise:
    cold, mild, warm = -random.randint(2, 7), random.randint(1, 4), random.randint(4, 10)
    rate = random.randint(2, 10) / 10
    step = rate * np.array([(mild + warm - cold) / 6, 1 / 6])
    return WorkOut(
        title="the first step",
        hint="With a weight and a bias of 0, every score is 0. What is every probability?",
        method=(
            "The three values of p − y are 0.5, −0.5 and −0.5. Their mean is the bias's gradient. "
            "For the weight's, multiply each by its warmth first. Subtract rate × gradient from 0."
        ),
        reasoning=(
            "Warm seeds sprouted and the cold one did not, so the weight rises. "
            "Most of the seeds sprouted, so the bias rises too."
        ),
        given={"cold": cold, "mild": mild, "warm": warm, "rate": rate},
        expected=step.tolist(),
        mistakes={
            "That step goes uphill. Use p − y, and subtract rate × gradient.": -step,
            "Those use totals. A gradient here is a mean over the three seeds.": 3 * step,
            "The gradients were not multiplied by the rate.": step / rate,
            "For the weight, multiply each p − y by that seed's warmth.": [step[1], step[1]],
        },
    )


def descend(
    x: np.ndarray,
    y: np.ndarray,
    rate: float,
    steps: int,
    *,
    slip: str = "",
) -> list[float]:
    """Gradient descent on the log loss, done rightly or with one `slip`."""
    weight = bias = 0.0
    for _ in range(steps):
        scores = weight * x + bias
        p = scores if slip == "no squash" else sigmoid(scores)
        if slip == "stale":
            p = np.full(len(x), 0.5)
        weight -= rate * np.mean((p - y) * x)
        if slip != "no bias":
            bias -= rate * np.mean(p - y)
    return [weight, bias]


def train(random: Random) -> Exercise:
    def reference(x: np.ndarray, y: np.ndarray, rate: float, steps: int) -> list[float]:
        return descend(x, y, rate, steps)

    few = np.array([-2.0, 1, 3]), np.array([0, 1, 1])
    cases = [(*few, 0.6, 1), (*few, 0.6, 2)]
    for count, rate, steps in [(5, 0.1, 5), (8, 0.3, 20), (12, 0.2, 60)]:
        x = random.uniform(-3, 3, count).round(1)
        cases.append((x, (x + random.logistic(size=count) > 0).astype(int), rate, steps))
    return Write(
        title="build a logistic regression",
        hint="You took one step by hand in exercise 2. Which lines must be repeated?",
        method=(
            "Set both parameters to 0. Inside `for step in range(steps):`, work out the "
            "probabilities, then move the weight and the bias. Return them after the loop."
        ),
        reasoning=(
            "Each step changes the curve, so the probabilities must be worked out afresh inside "
            "the loop. Both parameters then move against their gradients."
        ),
        reference=reference,
        cases=cases,
        mistakes={
            "The scores were not squashed. Put them through the sigmoid.": partial(
                descend, slip="no squash"
            ),
            "The probabilities never change. Work them out inside the loop.": partial(
                descend, slip="stale"
            ),
            "The bias never moves. It has a gradient of its own.": partial(descend, slip="no bias"),
            "That walks uphill. Use p − y, and subtract the step.": lambda x, y, rate, steps: (
                descend(x, y, -rate, steps)
            ),
            "The gradients are totals. Take means.": lambda x, y, rate, steps: descend(
                x, y, rate * len(x), steps
            ),
            "Only one step was taken. Is `return` inside the loop?": lambda x, y, rate, _: descend(
                x, y, rate, 1
            ),
        },
    )


def sensors(random: Random) -> Exercise:
    return Choose(
        title="which sensors to keep",
        hint="A sensor can be unplugged only if the model makes no use of it at all.",
        method="Which shape in the explorer gave a weight of exactly 0?",
        reasoning=(
            "The diamond's corners lie on the axes, so a strong enough lasso sets many weights to "
            "exactly 0. Those sensors can go."
        ),
        expected="lasso",
        misleading={
            "ridge": "Ridge makes weights small, but hardly ever 0, so every sensor stays in use.",
            "no penalty": "With so few seeds, every sensor gets a weight, and most fit only luck.",
        },
    )


def last_neuron(random: Random) -> Exercise:
    sure = random.randint(85, 99) / 100
    hidden = np.array([(0, 0), (1, 0), (1, 1)])
    kinds = ["cool and dry", "only warm, or only wet", "warm and wet"]

    def shortfall(parameters: np.ndarray) -> str | None:
        chances = sigmoid(hidden @ parameters[:2] + parameters[2])
        for_the_truth = np.where([True, False, True], chances, 1 - chances)
        worst = for_the_truth.argmin()
        if for_the_truth[worst] >= sure:
            return None
        if for_the_truth[worst] > 0.5:
            return (
                "Every seed is on the right side of 0.5, but not sure enough. Scale all three up."
            )
        goal = f"at most {1 - sure:.2f}" if worst == 1 else f"at least {sure:.2f}"
        return f"A seed that is {kinds[worst]} gets {chances[worst]:.2f}. It needs {goal}."

    return Reach(
        title="wire the last neuron",
        hint="Take the rows in order. In the first, only the bias counts.",
        method=(
            "A score of 5 gives 0.99, and −5 gives 0.01. Choose the bias for the first row, then "
            "the weight of `either` for the second, then the weight of `both` for the third."
        ),
        reasoning=(
            "With weights of −10 and 10 and a bias of 5, the three scores are 5, −5 and 5. "
            "`either` counts against sprouting, and `both` cancels it."
        ),
        given={"sure": sure, "unlikely": round(1 - sure, 2)},
        shape=(3,),
        shortfall=shortfall,
        example=[-10, 10, 5],
    )


EXERCISES = [chance, first_step, train, sensors, last_neuron]
