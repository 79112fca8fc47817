"""Exercises for lesson 02."""

import numpy as np

from lessons_lib.exercises.checking import Choose, Exercise, Random, Reach, WorkOut, Write
from lessons_lib.exercises.distances import NO_ABSOLUTE, point_pairs
from lessons_lib.metrics import euclidean, minkowski
from lessons_lib.models import fit_scaler, standardize


def family(random: Random) -> Exercise:
    return Write(
        title="the whole family",
        hint="Start from the Euclidean distance. Where is its 2, and what undoes that 2?",
        method="Find the gaps, which are never negative. Raise each, add up, then undo the power.",
        reasoning="An odd power keeps a minus sign, so take the absolute value before the power.",
        reference=minkowski,
        cases=[(a, b, p) for a, b in point_pairs(random) for p in (1, 2, 3, 1.5)],
        mistakes={
            NO_ABSOLUTE: lambda a, b, p: np.sum((a - b) ** p) ** (1 / p),
            "The gaps were added before the power was taken. Raise each gap first.": (
                lambda a, b, p: np.sum(np.abs(a - b))
            ),
            "The root is missing: raise the total to the power `(1 / p)`.": lambda a, b, p: np.sum(
                np.abs(a - b) ** p
            ),
            "A square root undoes only p = 2. The root that undoes any p is the power `(1 / p)`.": (
                lambda a, b, p: np.sqrt(np.sum(np.abs(a - b) ** p))
            ),
            "Python reads `total ** 1 / p` as `(total ** 1) / p`. Put brackets round `1 / p`.": (
                lambda a, b, p: np.sum(np.abs(a - b) ** p) / p
            ),
        },
    )


def edge(random: Random) -> Exercise:
    # These keep away from 2, and from where the slider starts.
    power = random.choice([1.1, 1.2, 1.3, 1.7, 1.8, 2.4, 2.6, 2.8])
    x = random.randint(55, 80) / 100
    b = x, round((1 - x**power) ** (1 / power), 2)

    def shortfall(p: float) -> str | None:
        if p < 0.5:
            return "The slider starts at p = 0.5, and the answer is one of its stops."
        length = minkowski((0, 0), b, p)
        if abs(length - 1) < 0.005:
            return None
        change = "grow" if length > 1 else "shrink"
        return f"At p = {p:g}, B's distance is {length:.2f}, so the ball must {change}."

    return Reach(
        title="on the edge",
        hint="Is B inside the circle of p = 2, or outside it? So must the ball grow or shrink?",
        method="The ball swells as p grows. Step p with the arrow keys until B's distance is 1.00.",
        reasoning=(
            f"At p = 1 the distance is {sum(b):.2f}, and it falls as p grows. "
            f"It passes through 1 at about p = {power:g}."
        ),
        example=float(power),
        given={"b": b},
        shape=(),
        shortfall=shortfall,
    )


def shortcut(random: Random) -> Exercise:
    east, north = (int(root) ** 2 for root in random.choice(range(2, 16), 2, replace=False))
    direct, by_corner = minkowski((0, 0), (east, north), 0.5), east + north
    return WorkOut(
        title="an impossible short cut",
        hint="There are three legs to measure. How many gaps does each one have?",
        method=(
            "For the direct trip, take the square root of each gap, add the roots, and square the "
            "total. A leg with only one gap costs just that gap."
        ),
        reasoning=(
            f"The direct trip costs (√{east} + √{north})² = {direct:g}. "
            f"The detour costs {east} + {north} = {by_corner}."
        ),
        given={"b": (east, north), "c": (east, 0)},
        expected=direct - by_corner,
        mistakes={
            "That is the direct trip. Now take away the two legs of the detour.": direct,
            "That is the detour. Take it away from the direct trip.": by_corner,
            "The subtraction is the wrong way round: the direct trip is the longer one.": by_corner
            - direct,
            "The trips differ. For each, add the roots of the gaps, and square the total.": 0,
            "That adds the roots of the gaps. Square that for the direct trip.": np.sqrt(direct),
        },
    )


def scale(random: Random) -> Exercise:
    sizes = [(3, 2), (4, 1), (4, 3), (5, 5), (8, 2)]
    tables = [
        (random.uniform(-9, 9, size) * 10.0 ** np.arange(size[1])).round(2)
        for size in sizes
        for _ in range(2)
    ]
    return Write(
        title="one scale for each feature",
        hint="How many numbers does `table.mean()` give? How many means do you need?",
        method="Both the mean and the standard deviation must work down each column. Use `axis`.",
        reasoning="Each feature has its own unit, so it needs its own mean and its own spread.",
        reference=lambda table: standardize(table),
        cases=[(table,) for table in [np.array([(1.0, 10), (3, 50)]), *tables]],
        starter=lambda table: (table - table.mean()) / table.std(),
        mistakes={
            "Each column has its own mean now, but they still share one standard deviation.": (
                lambda table: (table - table.mean(axis=0)) / table.std()
            ),
            "Each column has its own standard deviation now, but they still share one mean.": (
                lambda table: (table - table.mean()) / table.std(axis=0)
            ),
            "`axis=1` works along each row. A feature is a column, which is `axis=0`.": (
                lambda table: (table - table.mean(axis=1)) / table.std(axis=1)
            ),
            "Python divides before it subtracts. Keep the brackets round the subtraction.": (
                lambda table: table - table.mean(axis=0) / table.std(axis=0)
            ),
        },
    )


def drowned(random: Random) -> Exercise:
    gap, extras = random.randint(3, 7), random.randint(100, 900)
    ratio = np.sqrt(extras / (extras + gap**2))
    return WorkOut(
        title="a difference drowned out",
        hint="What does one gap of 1 add to the total under the square root?",
        method="For each of B and C, add up all the squared gaps and take the root. Then subtract.",
        reasoning=(
            f"B is √{extras} away and C is √{extras + gap**2}, so little is left of the {gap}."
        ),
        given={"gap": gap, "extras": extras},
        expected=np.sqrt(extras + gap**2) - np.sqrt(extras),
        within=0.00051,
        mistakes={
            "That is the answer with no extra features. Their squares go under the root too.": gap,
            "The square roots are missing: that compares the squared distances.": gap**2,
            "That is the distance to C. Now take away the distance to B.": np.sqrt(extras + gap**2),
            "That is one distance divided by the other. Subtract them instead.": ratio,
            "That is how many times as far C is. To find how much farther it is, subtract.": 1
            / ratio,
            "The subtraction is the wrong way round: C is the farther one.": np.sqrt(extras)
            - np.sqrt(extras + gap**2),
        },
    )


def sensors(random: Random) -> Exercise:
    return Choose(
        title="which p?",
        hint="What does raising p do to the largest gap? And which values of p give a distance?",
        method="A wild gap counts for less as p falls. Go as low as a true distance can.",
        reasoning="With p = 1 a wild gap is only added, and it is the lowest p that is a distance.",
        expected="1",
        misleading={
            "0.5": (
                "It does play down a wild gap, but it breaks the triangle inequality, "
                "so the fast search could skip the right day."
            ),
            "2": "Squaring makes one gap of 10 count as much as a hundred gaps of 1.",
            "10": "That is nearly Chebyshev, so the wild reading would decide almost alone.",
        },
    )


def jacket(random: Random) -> Exercise:
    shop = np.array([(1.92, 72), (1.71, 88), (1.64, 64), (1.55, 52)])
    cases = [(np.array([1.7, 70]), shop)]
    for rows, columns in [(4, 2), (6, 2), (8, 3), (9, 3), (12, 4)] * 5:
        units = 10.0 ** random.permutation(columns)
        new, *customers = (random.uniform(1, 9, (rows + 1, columns)) * units).round(2)
        cases.append((new, np.array(customers)))

    def nearest(new: np.ndarray, customers: np.ndarray) -> int:
        return int(np.argmin(euclidean(new, customers)))

    def distances(new: np.ndarray, customers: np.ndarray) -> np.ndarray:
        [new_in_z] = fit_scaler(customers).transform([new])
        return euclidean(new_in_z, standardize(customers))

    return Write(
        title="mend the shop",
        hint="The new customer must be measured with the same ruler as the earlier ones.",
        method=(
            "Find the mean and the standard deviation of each column of `customers`. Standardise "
            "both `customers` and `new` with those. Then search as in lesson 01's challenge."
        ),
        reasoning=(
            "Standardising both points and then subtracting comes to dividing each gap by its "
            "feature's standard deviation. A change of unit scales the two alike, so it cancels."
        ),
        reference=lambda new, customers: int(np.argmin(distances(new, customers))),
        cases=cases,
        mistakes={
            "The features are not each on their own scale, so the widest still decides.": nearest,
            "The earlier customers were standardised, but the new one was not.": (
                lambda new, customers: nearest(new, standardize(customers))
            ),
            "`new` was standardised by its own mean and spread. Use those of the columns.": (
                lambda new, customers: nearest(standardize(new), standardize(customers))
            ),
            "That is the smallest distance. Give its position, which `np.argmin` finds.": (
                lambda new, customers: np.min(distances(new, customers))
            ),
        },
    )


EXERCISES = [family, edge, shortcut, scale, drowned, sensors, jacket]
