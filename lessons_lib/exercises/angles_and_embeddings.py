"""Exercises for lesson 13: the dot product, cosine similarity and search by meaning."""

import numpy as np

from lessons_lib.exercises.checking import Choose, Random, Reach, WorkOut, Write
from lessons_lib.metrics import cosine_similarity, euclidean

NEAR_ENOUGH = 0.03


def two_notices(random: Random) -> WorkOut:
    a = [random.randint(3, 8), random.randint(1, 4), 0]
    b = [random.randint(1, 4), random.randint(2, 7), random.randint(2, 7)]
    dot_product, squares = np.dot(a, b), (np.dot(a, a), np.dot(b, b))
    return WorkOut(
        title="two notices",
        hint="You need three numbers: the dot product, and the length of each arrow.",
        method="Multiply matching counts and add. Divide by one length, and then by the other.",
        reasoning=f"The dot product is {dot_product}. Divide by √{squares[0]} × √{squares[1]}.",
        given={"a": a, "b": b},
        expected=cosine_similarity(a, b),
        within=0.00051,
        mistakes={
            "That is the dot product. Divide it by both lengths.": dot_product,
            "A length needs a square root, after the squares are added.": (
                dot_product / np.prod(squares)
            ),
            "The lengths were added. Multiply them.": dot_product / np.sqrt(squares).sum(),
            "It was multiplied by the second length. Put brackets round the two lengths.": (
                dot_product / np.sqrt(squares[0]) * np.sqrt(squares[1])
            ),
        },
    )


def aim(random: Random) -> Reach:
    x, y = random.choice([-4, -3, -2, 2, 3, 4], 2, replace=False).tolist()
    goal = -random.randint(3, 9) / 10
    direction = np.arctan2(y, x) + np.arccos(goal)

    def shortfall(b: np.ndarray) -> str | None:
        if not b.any():
            return "An arrow of length 0 has no direction, so it has no cosine."
        cosine = cosine_similarity((x, y), b)
        if abs(cosine - goal) <= NEAR_ENOUGH:
            return None
        if abs(np.dot((x, y), b) - goal) <= NEAR_ENOUGH:
            return f"That makes the dot product {goal}, but the cosine is {cosine:.2f}."
        turn = "away from" if cosine > goal else "towards"
        return f"That gives a cosine of {cosine:.2f}. Turn B {turn} A."

    return Reach(
        title="aim an arrow",
        hint="Is the angle for a negative cosine more or less than a right angle?",
        method="Keep B long, so that each step turns it only a little, and swing it away from A.",
        reasoning="Only the direction matters. There is one on each side of A, at any length.",
        given={"x": x, "y": y, "cosine": goal},
        shape=(2,),
        shortfall=shortfall,
        example=(round(4 * float(np.cos(direction)), 1), round(4 * float(np.sin(direction)), 1)),
    )


def broken_normalise(random: Random) -> Write:
    def normalise(arrow: np.ndarray) -> np.ndarray:
        return arrow / np.sqrt(np.sum(arrow**2))

    arrows = [[3, 4], [0, 2], [1, -2, 2], *random.randint(1, 9, (3, 4)).tolist()]
    return Write(
        title="not quite length 1",
        hint="Work out the length of what it gives for (3, 4). What did it really divide by?",
        method="An arrow's length is its Euclidean distance from the origin.",
        reasoning="Dividing by the sum makes shares, which add up to 1. We need the squares to.",
        reference=normalise,
        starter=lambda arrow: arrow / np.sum(arrow),
        cases=[(np.array(arrow),) for arrow in arrows],
        mistakes={
            "That divides by the length squared. Take the square root.": (
                lambda arrow: arrow / np.sum(arrow**2)
            ),
            "That divides by the Manhattan length. The cosine uses the Euclidean one.": (
                lambda arrow: arrow / np.sum(np.abs(arrow))
            ),
        },
    )


def search(random: Random) -> Write:
    def best_row(question: np.ndarray, notices: np.ndarray) -> np.intp:
        return np.argmax(cosine_similarity(question, notices))

    long_right_and_near = (np.array([2, 1]), np.array([[9, 9], [6, 3], [1, 2]]))
    others = [(random.randn(size).round(1), random.randn(6, size).round(1)) for size in (4, 5, 6)]
    negative = (np.array([1, 0, 0]), np.array([[-5, 0, 1], [0, 1, 1], [1, 3, 3], [-1, 1, 0]]))
    return Write(
        title="challenge: search by meaning",
        hint="Give each notice a score, and then find where the best score is.",
        method=(
            "Loop over the rows of `notices`. For each, divide its dot product with `question` by "
            "the two lengths, and append that to a list. Finish with `np.argmax`."
        ),
        reasoning="The best match has the highest cosine, so this takes a maximum, not a minimum.",
        reference=best_row,
        cases=[long_right_and_near, negative, *others],
        mistakes={
            "That ranks by the dot product, so long arrows win. Divide by each notice's length.": (
                lambda question, notices: np.argmax(notices @ question)
            ),
            "That finds the worst match. A similarity is best when it is highest.": (
                lambda question, notices: np.argmin(cosine_similarity(question, notices))
            ),
            "That ranks by Euclidean distance, which counts length as well as direction.": (
                lambda question, notices: np.argmin(euclidean(question, notices))
            ),
            "That is the best cosine. Give its row number, with `np.argmax`.": (
                lambda question, notices: np.max(cosine_similarity(question, notices))
            ),
        },
    )


def boxes(random: Random) -> Choose:
    return Choose(
        title="choose a measure",
        hint="One household eats (1, 2, 1) and another (5, 10, 5). Should they get the same box?",
        method="Ask whether length means something here, or only direction.",
        reasoning="Here the amounts matter, and Euclidean distance is 0 only for the same amounts.",
        expected="Euclidean",
        misleading={
            "cosine": "It ignores length, so a box with five times too much is a perfect match.",
            "dot product": "It grows with length, so a huge box would win for every household.",
        },
    )


EXERCISES = [two_notices, aim, broken_normalise, search, boxes]
