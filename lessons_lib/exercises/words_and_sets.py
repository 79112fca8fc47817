"""Exercises for lesson 12: Hamming, edit and Jaccard distance."""

import numpy as np

from lessons_lib.data.grocer import PRODUCTS
from lessons_lib.exercises.checking import Choose, Random, WorkOut, Write
from lessons_lib.metrics import edit_distance
from lessons_lib.metrics.words_and_sets import next_row

CODE_LENGTH = 10
ALWAYS_PAYS = "The diagonal was charged even where the two letters match. Keeping a letter is free."
NEVER_INSERTS = "The way in from the left is missing. It starts from the square you just filled."


def codes(random: Random) -> WorkOut:
    scanned = random.randint(0, 10, CODE_LENGTH)
    distances = random.choice(range(1, 8), 3, replace=False)
    stock = np.array([scanned, scanned, scanned])
    for code, distance in zip(stock, distances, strict=True):
        places = random.choice(CODE_LENGTH, distance, replace=False)
        code[places] = (code[places] + random.randint(2, 9, distance)) % 10
    written = ["".join(map(str, code)) for code in [scanned, *stock]]
    return WorkOut(
        title="a smudged label",
        hint="Write one code under the other, and go along them place by place.",
        method="Count 1 wherever the two digits differ, no matter by how much.",
        reasoning=f"The nearest code differs from the scan in only {min(distances)} of its places.",
        given=dict(zip(["scanned", "tea", "jam", "rice"], written, strict=True)),
        expected=distances,
        mistakes={
            "Those are the places that match. Count the ones that differ.": CODE_LENGTH - distances,
            "Those add up the gaps, as Manhattan distance does. A wrong digit counts only 1.": (
                np.abs(stock - scanned).sum(axis=1)
            ),
        },
    )


def row_by_hand(random: Random) -> WorkOut:
    while True:  # until both of the usual mistakes would show
        word, target = random.choice([name for name in PRODUCTS if 4 <= len(name) <= 7], 2).tolist()
        start = word[: random.randint(2, 6)]
        above, letter = _row_for(start[:-1], target), start[-1]
        row = next_row(above, letter, target)
        mistakes = {
            ALWAYS_PAYS: _always_paying(above, letter, target),
            NEVER_INSERTS: _never_inserting(above, letter, target),
        }
        if row not in mistakes.values():
            break
    return WorkOut(
        title="one row by hand",
        hint="Write the target's letters over the row, leaving its first number without a letter.",
        method=(
            f"The row starts with {row[0]}. Each later square is the least of above + 1, left + 1 "
            f"and the diagonal, + 1 unless the column's letter is {letter}."
        ),
        reasoning=f"The last number says that “{start}” is {row[-1]} edits from “{target}”.",
        given={"done": start[:-1], "letter": letter, "target": target, "above": above},
        expected=row,
        mistakes=mistakes,
    )


def any_row(random: Random) -> Write:
    pairs = [("a", "a"), ("pe", "pea"), ("te", "tea"), ("ch", "tea"), ("bann", "banana")]
    pairs += random.choice(PRODUCTS, (6, 2)).tolist()
    return Write(
        title="challenge: any row",
        hint="Do in a loop what you did by hand. Each turn of the loop adds one square to the row.",
        method=(
            "Start with `row = [above[0] + 1]`. For each `place` in `range(len(target))`, the "
            "diagonal is `above[place]`, the square above is `above[place + 1]` and the one on the "
            "left is `row[place]`. Append the cheapest way in."
        ),
        reasoning="A square needs only the row above it and the square just before it.",
        reference=next_row,
        cases=[(_row_for(word[:-1], target), word[-1], target) for word, target in pairs],
        mistakes={
            ALWAYS_PAYS: _always_paying,
            NEVER_INSERTS: _never_inserting,
            "The row has lost its first number, which has no letter over it.": (
                lambda *case: next_row(*case)[1:]
            ),
            "That is the last square alone. Give back the whole row.": (
                lambda *case: next_row(*case)[-1]
            ),
        },
    )


def corrector(random: Random) -> Write:
    def correct(typed: str, products: list[str], limit: float) -> str:
        nearest = min(products, key=lambda product: edit_distance(typed, product))
        return nearest if edit_distance(typed, nearest) <= limit else typed

    def first_within(typed: str, products: list[str], limit: int) -> str:
        return next((name for name in products if edit_distance(typed, name) <= limit), typed)

    shelf = random.choice(PRODUCTS, 6, replace=False).tolist()
    return Write(
        title="challenge: the corrector",
        hint="This is lesson 07's nearest neighbour, with one `if` at the end.",
        method=(
            "Make a list of the edit distances from `typed` to each product. `np.argmin` gives the "
            "place of the first smallest. Compare that distance with `limit`."
        ),
        reasoning="The nearest product is the best guess, but only if it is near enough to trust.",
        reference=correct,
        cases=[
            ("mlk", ["tea", "milk"], 2),
            ("wine", ["tea", "milk"], 1),
            ("cofee", ["cheese", "coffee"], 1),
            ("pers", ["peas", "pears"], 2),
            ("tomatos", ["potatoes", "tomatoes", "oats"], 3),
            *[(product[1:], shelf, 2) for product in shelf[:3]],
        ],
        mistakes={
            "It corrects a word however far away it is. Beyond `limit`, give back `typed`.": (
                lambda typed, products, limit: correct(typed, products, np.inf)
            ),
            "A word that is exactly `limit` edits away should be corrected too.": (
                lambda typed, products, limit: correct(typed, products, limit - 1)
            ),
            "In a tie it takes the last product. The first is the better seller.": (
                lambda typed, products, limit: correct(typed, products[::-1], limit)
            ),
            "It stops at the first product within the limit. A later one may be nearer.": (
                first_within
            ),
        },
    )


def regulars(random: Random) -> WorkOut:
    both = random.randint(3, 10)
    first, second = both + random.randint(6, 16), both + random.randint(7, 30)
    either = first + second - both
    return WorkOut(
        title="two regulars",
        hint="Sketch the two overlapping baskets, and write a count in each of the three parts.",
        method="Adding the two counts takes the shared products twice, so subtract them once.",
        reasoning=f"{either} products are in either set, and {either - both} are in only one.",
        given={"first": first, "second": second, "both": both},
        expected=(either - both) / either,
        mistakes={
            "That is the share that is in both: the similarity. Take it from 1.": both / either,
            "The shared products were counted twice in the total.": 1 - both / (first + second),
            "That is the number in only one set. Divide by the number in either.": either - both,
        },
        within=0.00051,
    )


def routes(random: Random) -> Choose:
    return Choose(
        title="choose a distance",
        hint="Does the order matter? And what does one missed street do to those after it?",
        method="Try each distance on the plan ABCDE against BCDE, and then against EDCBA.",
        reasoning="A missed street is one deletion, and a route in another order takes many edits.",
        expected="edit",
        misleading={
            "Hamming": "One missed street moves all the later ones, and the lengths then differ.",
            "Jaccard": "Sets have no order, so a route driven backwards would be at distance 0.",
        },
    )


def _row_for(start: str, target: str) -> list[int]:
    return [edit_distance(start, target[:length]) for length in range(len(target) + 1)]


def _always_paying(above: list[int], letter: str, target: str) -> list[int]:
    return next_row(above, None, target)  # None matches no letter


def _never_inserting(above: list[int], letter: str, target: str) -> list[int]:
    diagonals = np.add(above[:-1], [letter != wanted for wanted in target])
    return [above[0] + 1, *np.minimum(diagonals, np.add(above[1:], 1)).tolist()]


EXERCISES = [codes, row_by_hand, any_row, corrector, regulars, routes]
