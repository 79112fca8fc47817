"""Explorers for lesson 04: how mixed is a bag of marbles?"""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Point,
    Reading,
    Readout,
    Sheet,
    choice,
    number,
    own_numbers,
    plain_errors,
    slider,
    style,
    switch,
    yours,
)
from lessons_lib.explorers.entropy_and_gini.marbles import COLOUR_NAMES, Bag, count_sliders
from lessons_lib.metrics import entropy, gini, proportions, surprise

EMPTY = "The bag is empty, so there are no shares to measure. Add a marble."
ROUNDS = 1000
STRATEGIES: dict[str, Callable[[np.ndarray], np.ndarray]] = {  # from the shares, how often to guess each colour
    "in proportion": lambda shares: shares,
    "all colours equally": lambda shares: np.full(len(shares), 1 / len(shares)),
    "always the commonest": lambda shares: np.eye(len(shares))[shares.argmax()],
}


@plain_errors
def surprise_of_blue(blue: int = 16, total: int = 32) -> Explorer:
    """How surprising it is to draw a blue marble, from a bag of `total` marbles."""
    if total not in range(2, 201) or blue not in range(int(total) + 1):
        raise ValueError("`total` must be a whole number from 2 to 200, and `blue` a whole number from 0 to `total`.")
    total = int(total)
    sheet = Sheet(1, 2, height=320)
    bag, chart = Bag(sheet.panels[0], total), sheet.panels[1]
    top = math.ceil(math.log2(total)) + 1
    chart.setup("The surprise of drawing blue", (0, 1), (0, top), "share of blue", "surprise (bits)")
    chart.ax.set_xticks([0, 1 / 8, 1 / 4, 1 / 2, 3 / 4, 1], labels=["0", "1/8", "1/4", "1/2", "3/4", "1"])
    shares = np.geomspace(2.0 ** -(top + 1), 1, 200)
    chart.ax.plot(shares, surprise(shares), color=style.ENTROPY, linewidth=2)
    count = slider("blue", range(total + 1), int(blue))

    def draw() -> Readout:
        bag.draw([count.value, total - count.value])
        share = count.value / total
        reading = Reading("Share of blue", f"{count.value} / {total}", share, style.BLUE, 3)
        if not share:
            return [reading, "Blue cannot be drawn. As its share shrinks towards 0, its surprise grows without limit."]
        bits = surprise(share)
        chart.line([(share, 0), (share, bits), (0, bits)], style.GREY, width=1.2, dash="dashed")
        chart.dots((share, bits), style.BLUE, size=11)
        return [reading, Reading("Surprise", f"log_{{2}}({total} / {count.value})", bits, style.ENTROPY, unit="bits")]

    return Explorer(
        sheet,
        [count],
        draw,
        "A bag of blue and orange marbles, beside a curve of surprise against the share of blue. "
        "The curve is 0 at a share of 1, and rises by one bit each time the share halves.",
    )


@plain_errors
def bag_of_marbles(counts: ArrayLike = (12, 6, 6), impurity: Callable | None = None) -> Explorer:
    """Each colour's part of the entropy, for up to 8 colours. Your own `impurity(counts)` gets a bar."""
    sliders = count_sliders(counts)
    capacity = sum(len(control.options) - 1 for control in sliders)
    sheet = Sheet(1.05, 1.55, 0.75 if impurity else 0.55, height=330)
    bag, (blocks, stack) = Bag(sheet.panels[0], capacity), sheet.panels[1:]
    blocks.setup("Share × surprise", (0, 1), (0, math.log2(capacity)), "shares, side by side", "surprise (bits)")
    stack.setup("Areas", ["entropy"] + ["yours"] * bool(impurity), (0, math.log2(max(len(sliders), 2)) + 0.2))

    def draw() -> Readout:
        counts = np.array([control.value for control in sliders])
        bag.draw(counts)
        if not counts.any():
            return [EMPTY]
        shares, parts, bits = proportions(counts), entropy_parts(counts), entropy(counts)
        lefts, floors = np.cumsum(shares) - shares, np.cumsum(parts) - parts
        for i in np.flatnonzero(counts):
            colour, height = style.CLASS_COLOURS[i], surprise(shares[i])
            blocks.box((lefts[i], 0), (lefts[i] + shares[i], height), colour, alpha=0.35, edge=1.5)
            blocks.dots((lefts[i] + shares[i] / 2, height / 2), colour, style.CLASS_SHAPES[i], size=10)
            stack.box((-0.32, floors[i]), (0.32, floors[i] + parts[i]), colour, alpha=0.35, edge=1.5)
            if parts[i] > stack.y[1] / 20:
                stack.dots((0, floors[i] + parts[i] / 2), colour, style.CLASS_SHAPES[i], size=9)
        blocks.curve([0, 1], bits, style.ENTROPY, dash="dashed")
        blocks.label((0.02, bits), "average", style.ENTROPY, offset=(0, 9), align="left", halo=True)
        stack.label((0, bits), f"{bits:.3f}", style.ENTROPY, offset=(0, 9), bold=True)
        total = Reading("Entropy", " + ".join(number(part, 4) for part in parts), bits, style.ENTROPY, 3, "bits")
        readout: list[Reading | str] = [*(_part_reading(i, counts, part) for i, part in enumerate(parts)), total]
        if impurity:
            value, line = yours(impurity, counts, digits=3)
            _your_bar(stack, 1, value)
            readout.append(line)
        return readout

    return Explorer(
        sheet,
        sliders,
        draw,
        "A bag of marbles, and a block for each colour that is as wide as its share and as tall as its surprise. "
        "The areas of the blocks are stacked into one bar, whose height is the entropy.",
    )


def entropy_parts(counts: ArrayLike) -> np.ndarray:
    """Each class's share times its surprise. A class that is absent adds nothing."""
    shares = proportions(counts)
    return shares * surprise(np.where(shares > 0, shares, 1))


@plain_errors
def guessing_game(counts: ArrayLike = (3, 1), seed: int = 0) -> Explorer:
    """Draw a marble, guess its colour unseen, and put it back. Another `seed` plays another game."""
    sliders = count_sliders(counts)
    sheet = Sheet(1, 1.3, height=370)
    square, chart = sheet.panels
    square.setup("Each dot is a round", (-0.05, 1), (-0.05, 1), "the marble drawn", "your guess", equal=True)
    square.ax.set(xticks=[], yticks=[])
    chart.setup("The share of guesses that missed", (0, ROUNDS), (0, 1), "rounds played")
    chart.key(
        {"so far": (style.INK, "solid"), "chance of a miss": (style.GREY, "dotted"), "Gini": (style.GINI, "solid")}
    )
    rounds, strategy = slider("rounds", range(10, ROUNDS + 1, 10), 200), choice("guess", STRATEGIES)
    luck = np.random.RandomState(seed).random_sample((ROUNDS, 2))

    def draw() -> Readout:
        counts = np.array([control.value for control in sliders])
        if not counts.any():
            return [EMPTY]
        shares, played = proportions(counts), np.arange(1, rounds.value + 1)
        guesses = strategy.value(shares)
        missed = picked(shares, luck[: rounds.value, 0]) != picked(guesses, luck[: rounds.value, 1])
        chance, impurity = miss_chance(shares, guesses), gini(counts)
        _draw_outcomes(square, shares, guesses, style.GINI if np.allclose(guesses, shares) else style.GREY)
        square.dots(luck[: rounds.value][~missed], style.GREY, size=3.5, alpha=0.6)
        square.dots(luck[: rounds.value][missed], style.INK, size=4)
        _name_outcomes(square, shares, guesses)
        chart.curve(chart.x, impurity, style.GINI, width=4, alpha=0.6)
        chart.curve(chart.x, chance, style.GREY, width=2.5, dash="dotted")
        chart.curve(played, np.cumsum(missed) / played, style.INK, width=1.3)
        chart.dots((rounds.value, missed.mean()), style.INK, size=7)
        hits = " + ".join(f"{number(p, 3)} × {number(q, 3)}" for p, q in zip(shares, guesses, strict=True))
        return [
            Reading("Missed so far", f"{missed.sum()} / {rounds.value}", missed.mean(), style.INK, 3),
            Reading("Chance of a miss", f"1 − ({hits})", chance, style.GREY, 3),
            _gini_reading(shares),
        ]

    return Explorer(
        sheet,
        [*sliders, rounds, strategy],
        draw,
        "A square is divided by the colour drawn and the colour guessed, with the misses shaded gold and a dot for "
        "each round. Beside it, the share of misses wobbles and then settles near a line at the Gini impurity.",
    )


def picked(chances: np.ndarray, luck: np.ndarray) -> np.ndarray:
    """The class that each number from 0 to 1 lands on, when the classes' chances are laid end to end."""
    return np.searchsorted(np.cumsum(chances)[:-1], luck, side="right")


def miss_chance(shares: np.ndarray, guesses: np.ndarray) -> float:
    """A guess hits when the same class is both drawn and guessed. Everything else is a miss."""
    return float(1 - np.sum(shares * guesses))


@plain_errors
def two_class_curves(share: float = 0.25, impurity: Callable | None = None) -> Explorer:
    """Entropy and Gini for every mix of two colours. Your own `impurity(counts)` gets a curve, for 100 marbles."""
    if not 0 <= own_numbers(share, "share", ()) <= 1:
        raise ValueError(f"`share` must be from 0 to 1, but it is {share!r}.")
    sheet = Sheet(2, 1)
    chart, bars = sheet.panels
    chart.setup("Every mix of two colours", (0, 1), (0, 1.05), "share of blue")
    bars.setup("This mix", ["entropy", "Gini"] + ["yours"] * bool(impurity), (0, 1.05))
    blues = np.arange(101)
    bags = np.column_stack([blues, 100 - blues])
    curves = {"entropy": (entropy(bags), style.ENTROPY, "solid"), "Gini": (gini(bags), style.GINI, "dashed")}
    if impurity:
        curves["yours"] = np.array([yours(impurity, bag)[0] for bag in bags], float), style.YOURS, "dotted"
    beads: dict = {"linestyle": "", "marker": "o", "markersize": 7, "markevery": 4, "markeredgecolor": style.PAPER}
    for heights, colour, dash in curves.values():  # the beads' pale rims make them show on top of a dark curve
        chart.ax.plot(blues / 100, heights, color=colour, lw=2.5, **(beads if dash == "dotted" else {"ls": dash}))
    chart.key({name: (colour, dash) for name, (_, colour, dash) in curves.items()})
    mix = Point("share of blue", (share, 0), chart, colour=style.BLUE, move="x", side=None)
    doubled = switch("show 2 × Gini", False)

    def draw() -> Readout:
        blue = mix.xy[0]
        shares = np.array([blue, 1 - blue])
        bits, chance = entropy(shares), gini(shares)
        if doubled.value:
            chart.curve(blues / 100, 2 * curves["Gini"][0], style.GINI, width=1.5)
            chart.label((0.5, 0.91), "2 × Gini", style.GINI, halo=True)
        chart.line([(blue, 0), (blue, bits)], style.GREY, width=1.2)
        chart.dots((blue, bits), style.ENTROPY, size=10)
        chart.dots((blue, chance), style.GINI, "D", size=10)
        bars.bars([bits, chance], [style.ENTROPY, style.GINI], digits=3)
        terms = " + ".join(f"{number(p)} × log_{{2}}(1 / {number(p)})" if p else "0" for p in shares)
        readout: list[Reading | str] = [
            Reading("Entropy", terms, bits, style.ENTROPY, 3, "bits"),
            _gini_reading(shares),
        ]
        if impurity:
            value, line = yours(impurity, np.round(100 * shares, 10), digits=3)
            _your_bar(bars, 2, value)
            readout.append(line)
        return readout

    return Explorer(
        sheet,
        [mix, doubled],
        draw,
        "Two arches over the share of blue marbles. Both are 0 at each end and highest at one half, "
        "where entropy reaches 1 bit and Gini impurity reaches 0.5.",
    )


def _part_reading(i: int, counts: np.ndarray, part: float) -> Reading:
    formula = f"{counts[i]}/{counts.sum()} × log_{{2}}({counts.sum()}/{counts[i]})" if counts[i] else ""
    unit = "bits" if counts[i] else "bits, because it is never drawn"
    return Reading(f"Part from {COLOUR_NAMES[i]}", formula, part, style.CLASS_COLOURS[i], 3, unit)


def _gini_reading(shares: np.ndarray) -> Reading:
    return Reading("Gini", f"1 − ({' + '.join(number(p, 3) + '²' for p in shares)})", gini(shares), style.GINI, 3)


def _your_bar(chart: Panel, place: int, value: float | None) -> None:
    if value is not None:
        chart.box((place - 0.32, 0), (place + 0.32, value), style.YOURS, alpha=0.9)
        chart.label((place, np.clip(value, *chart.y)), f"{value:z.3f}", offset=(0, 9), halo=True)


def _cells(shares: np.ndarray, guesses: np.ndarray) -> list[tuple[int, int, np.ndarray, np.ndarray]]:
    """Each pair of a drawn and a guessed colour that can happen, with two opposite corners of its rectangle."""
    xs, ys = np.cumsum([0, *shares]), np.cumsum([0, *guesses])
    return [
        (i, j, np.array([xs[i], ys[j]]), np.array([xs[i + 1], ys[j + 1]]))
        for i in np.flatnonzero(shares).tolist()
        for j in np.flatnonzero(guesses).tolist()
    ]


def _draw_outcomes(square: Panel, shares: np.ndarray, guesses: np.ndarray, miss_colour: str) -> None:
    """The misses should have Gini's colour only when the guesses are in proportion, so that their area is the Gini."""
    for drawn, guessed, low, high in _cells(shares, guesses):
        hit = drawn == guessed
        square.box(low, high, style.GREY if hit else miss_colour, alpha=0 if hit else 0.3, edge=1)
    for axes, chances in ((slice(None), shares), (slice(None, None, -1), guesses)):
        for i in np.flatnonzero(chances):
            start, end = chances[:i].sum(), chances[: i + 1].sum()
            square.box((start, -0.06)[axes], (end, -0.04)[axes], style.CLASS_COLOURS[i], alpha=1)
            square.dots(((start + end) / 2, -0.05)[axes], style.CLASS_COLOURS[i], style.CLASS_SHAPES[i], size=12)


def _name_outcomes(square: Panel, shares: np.ndarray, guesses: np.ndarray) -> None:
    for drawn, guessed, low, high in _cells(shares, guesses):
        if (high - low > (0.16, 0.08)).all():
            square.label((low + high) / 2, "hit" if drawn == guessed else "miss", bold=True, halo=True)
