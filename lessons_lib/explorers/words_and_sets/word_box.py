"""A box in which the learner types a word."""

import ipywidgets as widgets

MOST_LETTERS = 12
ASK_FOR_A_WORD = f"Type a word of 1 to {MOST_LETTERS} letters."


def word_box(label: str, start: str) -> widgets.Text:
    if not isinstance(start, str) or not fits(start.strip()):
        raise ValueError(f"`{label}` must be 1 to {MOST_LETTERS} letters, in quotes.")
    return widgets.Text(description=label, value=start)


def word_in(box: widgets.Text) -> str:
    """What was typed, in small letters and without spaces around it."""
    return box.value.strip().lower()


def fits(word: str) -> bool:
    return 1 <= len(word) <= MOST_LETTERS
