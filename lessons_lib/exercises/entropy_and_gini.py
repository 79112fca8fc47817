"""Exercises for lesson 04."""

import numpy as np

from lessons_lib.exercises.answers import as_typed
from lessons_lib.exercises.checking import Exercise, Random, Reach, WorkOut, Write
from lessons_lib.metrics import class_counts, entropy, gini, proportions, surprise

NATURAL_LOG = "That is the natural logarithm, `np.log`. Bits need `np.log2`."
SUM_FIRST = "The shares were added before they were squared, which always gives 0. Square first."
RAW_COUNTS = "The counts were used as they are. Divide by their total to get shares."
CHANCE_OF_A_HIT = "That is the chance of a hit. Take it from 1 to get the chance of a miss."


def bags(random: Random) -> list[tuple[np.ndarray]]:
    """Class counts, from ones to do in your head to ones with many classes, some absent."""
    easy = [[1, 1], [3, 1], [2, 1, 1], [7], [5, 0], [2, 0, 2]]
    harder = [random.randint(1, 40, classes).tolist() for classes in (2, 3, 4, 7) for _ in range(3)]
    return [(np.array(counts),) for counts in [*easy, *harder, [0, *harder[-1]]]]


def rare(random: Random) -> Exercise:
    green, others = random.randint(3, 13), random.randint(30, 200)
    share = green / (green + others)
    return WorkOut(
        title="a rare marble",
        hint="What is the chance of drawing green from this bag?",
        method=(
            "Divide the number of green marbles by the number of all the marbles. Then take "
            "`np.log2` of 1 over that share."
        ),
        reasoning=(
            f"Green is {green} of {green + others} marbles, or one in {1 / share:.2f}. The "
            "surprise is the logarithm of that number, to base 2."
        ),
        given={"green": green, "others": others},
        expected=surprise(share),
        mistakes={
            NATURAL_LOG: -np.log(share),
            "That is the logarithm to base 10. Bits need base 2.": -np.log10(share),
            "A surprise is never negative. Take the logarithm of 1 / share.": np.log2(share),
            "The green marbles are in the bag too, so they count towards the total.": np.log2(
                others / green
            ),
            "That is the share. Now turn it into a surprise.": share,
            "That is 1 / share. Now take its `np.log2`.": 1 / share,
        },
    )


def average_surprise(random: Random) -> Exercise:
    def present(counts: np.ndarray) -> np.ndarray:
        return proportions(counts[counts > 0])

    def forgets_zero(counts: np.ndarray) -> float:
        return np.nan if 0 in counts else entropy(counts)

    return Write(
        title="entropy for any bag",
        hint=("The formula needs shares, and you are given counts. Which counts would upset it?"),
        method=(
            "Divide by `np.sum(counts)`. Keep only the shares above 0. Then multiply each share "
            "by its surprise, and add."
        ),
        reasoning=(
            "Entropy is the average surprise, so each surprise counts as often as its class is "
            "drawn. An absent class is never drawn, and is left out."
        ),
        reference=entropy,
        cases=bags(random),
        mistakes={
            "0 × log 0 has no value. Leave out the shares of 0.": forgets_zero,
            NATURAL_LOG: lambda counts: entropy(counts) * np.log(2),
            f"{NATURAL_LOG} Shares of 0 must be left out, too.": (
                lambda counts: forgets_zero(counts) * np.log(2)
            ),
            "The sign is wrong: the surprise is log₂(1 / share), or −log₂(share).": lambda counts: (
                -entropy(counts)
            ),
            "That is a plain mean of the surprises. Multiply each by its share, then add.": (
                lambda counts: np.mean(surprise(present(counts)))
            ),
            "The surprises were added as they are. Multiply each by its share first.": (
                lambda counts: np.sum(surprise(present(counts)))
            ),
            "Those are the parts, one for each class. Add them up.": (
                lambda counts: present(counts) * surprise(present(counts))
            ),
            RAW_COUNTS: (lambda counts: -np.sum(counts[counts > 0] * np.log2(counts[counts > 0]))),
        },
    )


def fill_the_bag(random: Random) -> Exercise:
    example = [random.randint(8, 14), random.randint(1, 7), random.randint(1, 4)]
    total, bits = sum(example), round(entropy(example), 2)

    def shortfall(counts: np.ndarray) -> str | None:
        if not np.isin(counts, range(1, total + 1)).all() or counts.sum() != total:
            return f"The counts must be whole numbers, each at least 1, that add up to {total}."
        if abs(entropy(counts) - bits) <= 0.02:
            return None
        advice = "more even" if entropy(counts) < bits else "more lopsided"
        found = f"The entropy of {as_typed(counts)} is {entropy(counts):.3f} bits."
        return f"{found} Make the counts {advice}."

    return Reach(
        title="fill the bag",
        hint="Does entropy rise or fall as the counts become more even?",
        method=("Start with one orange, one green and the rest blue. Swap out one blue at a time."),
        reasoning=(
            "Several bags may work. Each swap from the commonest colour to a much rarer one "
            "raises the entropy, so you can creep up on the goal."
        ),
        given={"total": total, "bits": bits},
        shape=(3,),
        shortfall=shortfall,
        example=tuple(example),
    )


def shelter(random: Random) -> Exercise:
    counts = np.array([random.randint(30, 120), random.randint(8, 30), random.randint(2, 8)])
    shares = proportions(counts)
    return WorkOut(
        title="an animal shelter",
        hint="Play the guessing game with the animals. How often would you be right?",
        method=("Find the three shares. Square each, add the squares, and take that from 1."),
        reasoning=(
            f"The shares are {as_typed(shares.round(3))}. Their squares add up to the chance of "
            f"a hit, {np.sum(shares**2):.3f}, and the rest is the chance of a miss."
        ),
        given=dict(zip(["cats", "dogs", "rabbits"], counts.tolist(), strict=True)),
        expected=gini(counts),
        within=0.00051,
        mistakes={
            SUM_FIRST: 0,
            CHANCE_OF_A_HIT: np.sum(shares**2),
            "That is the miss rate of always guessing the commonest class.": 1 - shares.max(),
            "That is the entropy. Gini needs no logarithm.": entropy(counts),
            RAW_COUNTS: 1 - np.sum(counts**2),
        },
    )


def broken_gini(random: Random) -> Exercise:
    return Write(
        title="an impossible chance",
        hint="Print `shares` for the failing input. What should shares add up to?",
        method=(
            "For the counts [3, 1], compare `len(counts)` with the number of marbles in the bag."
        ),
        reasoning=(
            "`len(counts)` is the number of classes. A share is a count over the number of "
            "marbles, which is the sum of the counts."
        ),
        reference=gini,
        cases=bags(random),
        starter=lambda counts: 1 - np.sum((counts / len(counts)) ** 2),
        mistakes={
            SUM_FIRST: lambda counts: 0,
            CHANCE_OF_A_HIT: lambda counts: 1 - gini(counts),
            "Dropping the minus sign only hides the bug. Do the shares add up to 1?": (
                lambda counts: abs(1 - np.sum((counts / len(counts)) ** 2))
            ),
            "Dividing by the largest count does not make shares that add up to 1.": (
                lambda counts: 1 - np.sum((counts / counts.max()) ** 2)
            ),
        },
    )


def pairs(random: Random) -> Exercise:
    def mismatch(labels: list[str]) -> float:
        return float(gini(class_counts(labels)))

    def differing_pairs(labels: list[str]) -> float:
        return mismatch(labels) * len(labels) ** 2

    def without_putting_back(labels: list[str]) -> float:
        return differing_pairs(labels) / (len(labels) * (len(labels) - 1))

    def first_draw_only(labels: list[str]) -> float:
        return (len(labels) - labels.count(labels[0])) / len(labels) ** 2

    colours = ["blue", "orange", "green", "purple"]
    easy = [["blue", "orange"], ["blue", "blue", "orange"], ["green", "green"]]
    harder = [random.choice(colours, size).tolist() for size in (4, 5, 7, 10, 16)]
    return Write(
        title="Gini with no formula",
        hint=(
            "Write out the nine pairs for blue, blue, orange. How did you make sure of them all?"
        ),
        method=(
            "Put one `for` loop inside another, both over `labels`. Add 1 to a counter when the "
            "two labels differ. After both loops, divide by the number of pairs."
        ),
        reasoning=(
            "With n marbles there are n × n equally likely pairs. A class with c marbles makes "
            "c × c matching pairs, which is where Gini's squares come from."
        ),
        reference=mismatch,
        cases=[(labels,) for labels in easy + harder],
        mistakes={
            "That is the share of pairs that match.": lambda labels: 1 - mismatch(labels),
            "That is a count. Divide it by the number of pairs.": differing_pairs,
            "That divides by the number of marbles. How many pairs are there?": (
                lambda labels: differing_pairs(labels) / len(labels)
            ),
            "The marble goes back, so it can be paired with itself.": without_putting_back,
            "Blue then orange, and orange then blue, are two pairs. Count both.": (
                lambda labels: mismatch(labels) / 2
            ),
            "Only one first draw was tried. Is `return` inside the loop?": first_draw_only,
        },
    )


EXERCISES = [rare, average_surprise, fill_the_bag, shelter, broken_gini, pairs]
