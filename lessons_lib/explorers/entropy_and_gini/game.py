"""The guessing game, whose chance of a miss is the Gini impurity."""

from collections.abc import Callable
from itertools import product

import numpy as np
from numpy.typing import ArrayLike

from lessons_lib.explorers.engine import (
    Explorer,
    Panel,
    Reading,
    Readout,
    Sheet,
    choice,
    number,
    plain_errors,
    slider,
    style,
)
from lessons_lib.explorers.entropy_and_gini.marbles import count_sliders
from lessons_lib.explorers.entropy_and_gini.readings import EMPTY_BAG, gini_reading
from lessons_lib.metrics import gini, proportions

MOST_ROUNDS = 1000
# From the shares, each strategy gives how often to guess each colour.
STRATEGIES: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "in proportion": lambda shares: shares,
    "all colours equally": lambda shares: np.full(len(shares), 1 / len(shares)),
    "always the commonest": lambda shares: np.eye(len(shares))[shares.argmax()],
}
LOOKS = {
    "so far": (style.INK, "solid"),
    "chance of a miss": (style.GREY, "dotted"),
    "Gini": (style.GINI, "solid"),
}
RULER = -0.05  # where the colours are marked, beside each axis
ROOM_FOR_A_WORD = (0.16, 0.08)


@plain_errors
def guessing_game(counts: ArrayLike = (3, 1), seed: int = 0) -> Explorer:
    """Draw a marble, guess its colour unseen, and put it back. Each `seed` is another game."""
    sliders = count_sliders(counts)
    sheet = Sheet(1, 1.3, height=370)
    square, chart = sheet.panels
    side = (RULER, 1)
    square.setup("Each dot is a round", side, side, "the marble drawn", "your guess", equal=True)
    square.ax.set(xticks=[], yticks=[])
    chart.setup("The share of guesses that missed", (0, MOST_ROUNDS), (0, 1), "rounds played")
    chart.key(LOOKS)
    rounds = slider("rounds", range(10, MOST_ROUNDS + 1, 10), 200, play=True)
    strategy = choice("guess", STRATEGIES)
    every_spot = np.random.RandomState(seed).random_sample((MOST_ROUNDS, 2))

    def draw() -> Readout:
        counts = np.array([control.value for control in sliders])
        if not counts.any():
            return [EMPTY_BAG]
        shares = proportions(counts)
        guesses = strategy.value(shares)
        spots = every_spot[: rounds.value]
        missed = _class_at(spots[:, 0], shares) != _class_at(spots[:, 1], guesses)
        _draw_square(square, shares, guesses, spots, missed)

        chance = 1 - np.sum(shares * guesses)
        played = np.arange(1, rounds.value + 1)
        chart.curve(chart.x, gini(counts), style.GINI, width=4, alpha=0.6)
        chart.curve(chart.x, chance, style.GREY, width=2.5, dash="dotted")
        chart.curve(played, np.cumsum(missed) / played, style.INK, width=1.3)
        chart.dots((rounds.value, missed.mean()), style.INK, size=7)

        pairs = zip(shares, guesses, strict=True)
        hits = " + ".join(f"{number(share, 3)} × {number(guess, 3)}" for share, guess in pairs)
        so_far = f"{missed.sum()} / {rounds.value}"
        return [
            Reading("Missed so far", so_far, missed.mean(), style.INK, 3),
            Reading("Chance of a miss", f"1 − ({hits})", chance, style.GREY, 3),
            gini_reading(shares),
        ]

    return Explorer(
        sheet,
        [*sliders, rounds, strategy],
        draw,
        "A square is divided by the colour drawn and the colour guessed, with the misses shaded "
        "gold and a dot for each round. Beside it, the share of misses wobbles and then settles "
        "near a line at the Gini impurity.",
    )


def _class_at(places: np.ndarray, chances: np.ndarray) -> np.ndarray:
    """The class at each place from 0 to 1, when the classes' chances are laid end to end."""
    return np.searchsorted(np.cumsum(chances)[:-1], places, side="right")


def _draw_square(
    square: Panel,
    shares: np.ndarray,
    guesses: np.ndarray,
    spots: np.ndarray,
    missed: np.ndarray,
) -> None:
    """A box for each outcome, then the rounds, then the words on top."""
    # The misses have Gini's colour only when their area is the Gini.
    miss_colour = style.GINI if np.allclose(guesses, shares) else style.GREY
    xs, ys = np.cumsum([0, *shares]), np.cumsum([0, *guesses])
    words = []
    for drawn, guessed in product(np.flatnonzero(shares), np.flatnonzero(guesses)):
        low = np.array([xs[drawn], ys[guessed]])
        high = np.array([xs[drawn + 1], ys[guessed + 1]])
        if drawn == guessed:
            square.box(low, high, style.GREY, alpha=0, edge=1)
        else:
            square.box(low, high, miss_colour, alpha=0.3, edge=1)
        if (high - low > ROOM_FOR_A_WORD).all():
            words.append(((low + high) / 2, "hit" if drawn == guessed else "miss"))

    for kind in np.flatnonzero(shares):
        _draw_ruler(square, kind, (xs[kind], RULER), (xs[kind + 1], RULER))
    for kind in np.flatnonzero(guesses):
        _draw_ruler(square, kind, (RULER, ys[kind]), (RULER, ys[kind + 1]))
    square.dots(spots[~missed], style.GREY, size=3.5, alpha=0.6)
    square.dots(spots[missed], style.INK, size=4)
    for place, word in words:
        square.label(place, word, bold=True, halo=True)


def _draw_ruler(square: Panel, kind: np.intp, start: tuple, end: tuple) -> None:
    colour = style.CLASS_COLOURS[kind]
    square.line([start, end], colour, width=3.5)
    square.dots(np.mean([start, end], axis=0), colour, style.CLASS_SHAPES[kind], size=12)
