"""Lesson 13's village noticeboard, which is made up, and the real embeddings of its texts.

embeddings/README.md credits the model. After changing a text, run scripts/make_embeddings.py.
"""

from functools import cache
from pathlib import Path

import numpy as np

VECTORS = Path(__file__).parent / "embeddings" / "noticeboard.npz"

NOTICES_BY_TOPIC = {
    "animals": [
        "Puppy found near the school gates",
        "Kittens looking for a kind home",
        "Dog walker free on weekdays",
        "The vet now opens on Sundays",
        "Rabbit hutch for sale",
        "Pony rides at the farm",
    ],
    "food": [
        "Fresh loaves baked every morning",
        "Ripe apples and plums to give away",
        "Learn to cook Indian curries",
        "The cafe serves soup at noon",
        "Birthday cakes made to order",
        "Vegetable boxes delivered weekly",
    ],
    "travel": [
        "Bicycle repairs while you wait",
        "Taxi to the airport, day or night",
        "The last bus leaves at ten",
        "Used car for sale, low mileage",
        "Trains cancelled this weekend",
        "Road closed for bridge repairs",
    ],
    "music": [
        "Piano lessons for beginners",
        "The choir needs more voices",
        "Jazz band plays live on Friday",
        "Drummer wanted for rock group",
        "Old violin for sale",
        "Folk dancing in the village hall",
    ],
}
NOTICES = [notice for notices in NOTICES_BY_TOPIC.values() for notice in notices]

# Each question, and the notice that it was written to find.
QUESTIONS = {
    "Who can fix my bike?": "Bicycle repairs while you wait",
    "Where can I buy bread?": "Fresh loaves baked every morning",
    "I love to sing": "The choir needs more voices",
    "I want to adopt a cat": "Kittens looking for a kind home",
    "I have lost my dog": "Puppy found near the school gates",
    "Is there any free fruit?": "Ripe apples and plums to give away",
    "How do I get to my flight?": "Taxi to the airport, day or night",
    "My hamster is ill": "The vet now opens on Sundays",
    "Is there a violin for sale?": "Old violin for sale",
    "When is the last bus?": "The last bus leaves at ten",
}

WORDS_BY_TOPIC = {
    "animals": ["dog", "puppy", "cat", "kitten", "horse", "rabbit"],
    "food": ["bread", "cake", "soup", "apple", "cheese", "rice"],
    "travel": ["bike", "bicycle", "car", "bus", "train", "taxi"],
    "music": ["piano", "violin", "guitar", "drum", "choir", "song"],
}
WORDS = [word for words in WORDS_BY_TOPIC.values() for word in words]
JOBS = ["nurse", "receptionist", "librarian", "teacher", "engineer", "mechanic", "carpenter"]
OTHER_WORDS = ["he", "she", "hot", "cold", "open", "closed", "cheap", "expensive"]
TEXTS = [*NOTICES, *QUESTIONS, *WORDS, *JOBS, *OTHER_WORDS]


def embed(texts: str | list[str]) -> np.ndarray:
    """The stored embedding of one text, or a table with a row for each text in a list.

    >>> embed("dog").shape, embed(["dog", "cat"]).shape
    ((384,), (2, 384))
    """
    if not isinstance(texts, str):
        return np.array([embed(text) for text in texts])
    if texts not in _stored():
        raise ValueError(
            f"The course has no embedding of {texts!r:.60}. It has only those of the texts in "
            "lessons_lib.data.noticeboard.TEXTS. The end of lesson 13 says how to make your own."
        )
    return _stored()[texts].astype(float)


def words_in(text: str) -> list[str]:
    """The words of a text, in small letters and without their punctuation."""
    return [word.strip(",.?") for word in text.lower().split()]


def count_words(texts: list[str]) -> np.ndarray:
    """A row for each text, with a count for each word that any notice or question uses."""
    vocabulary = sorted(set(words_in(" ".join([*NOTICES, *QUESTIONS]))))
    return np.array([[words.count(word) for word in vocabulary] for words in map(words_in, texts)])


@cache
def _stored() -> dict[str, np.ndarray]:
    with np.load(VECTORS) as file:
        return dict(zip(file["texts"].tolist(), file["vectors"], strict=True))
