"""A model that guesses the next letter from the few before it, by counting."""

import random
from collections import Counter, defaultdict

import numpy as np

from lessons_lib.metrics import surprise

SPARE = 0.01  # added to every count when scoring, so that no letter is impossible
LONGEST_CONTEXT = 5


class LetterModel:
    """What followed each run of `length` letters in a text."""

    def __init__(self, text: str, length: int) -> None:
        self.length = length
        self.followers: dict[str, Counter[str]] = defaultdict(Counter)
        for place in range(length, len(text)):
            self.followers[text[place - length : place]][text[place]] += 1

    def counts_after(self, written: str) -> Counter[str]:
        return self.followers.get(written[len(written) - self.length :], Counter())

    def loss(self, text: str, alphabet_size: int) -> float:
        """The average surprise, in bits, of each letter that has a whole context before it."""
        chances = []
        for place in range(self.length, len(text)):
            counts = self.counts_after(text[place - self.length : place])
            total = counts.total() + SPARE * alphabet_size
            chances.append((counts[text[place]] + SPARE) / total)
        return float(np.mean(surprise(chances)))

    def weights_after(self, written: str, temperature: float) -> dict[str, float]:
        """exp(log(count) / temperature) for each letter: softmax, before dividing by the total."""
        counts = self.counts_after(written)
        return {letter: count ** (1 / temperature) for letter, count in counts.items()}

    def write(self, opening: str, letters: int, temperature: float, seed: int) -> str:
        """Draw one letter after another. At a context that nothing followed, begin again."""
        dice, written = random.Random(seed), opening
        while len(written) < letters:
            if weights := self.weights_after(written, temperature):
                written += dice.choices(list(weights), list(weights.values()))[0]
            else:
                written += opening
        return written


def commonest_context(text: str) -> str:
    """The commonest run of letters that is long enough to start any of the models."""
    places = range(len(text) - LONGEST_CONTEXT)
    return Counter(text[place : place + LONGEST_CONTEXT] for place in places).most_common(1)[0][0]
