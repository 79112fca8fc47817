"""The pieces of a report, each as HTML and as plain text. All text is escaped here, and nowhere else."""

from collections.abc import Iterable, Sequence
from html import escape
from numbers import Real
from typing import Any, NamedTuple

import pandas as pd

from lessons_lib.explorers.engine import shortened, style
from lessons_lib.explorers.engine.sheet import WIDTH
from lessons_lib.explorers.engine.still import stored_forms

LONGEST_CELL = 80  # characters
MOST_ROWS = 25  # a longer table scrolls


class Piece(NamedTuple):
    html: str
    text: str
    png: bytes = b""


class Bar(NamedTuple):
    """A cell that shows a `share`, from 0 to 1, as a length."""

    share: float
    colour: str


def card(title: str, pieces: Sequence[Piece]) -> Piece:
    """A titled box, in which MathJax leaves dollar signs alone."""
    body = "".join(piece.html for piece in pieces)
    return Piece(
        f'<div class="lesson-report tex2jax_ignore mathjax_ignore"><p><b>{escape(title)}</b></p>{body}</div>',
        "\n".join([title, *(piece.text for piece in pieces)]),
        next((piece.png for piece in pieces if piece.png), b""),
    )


def sentence(text: str) -> Piece:
    return Piece(f"<p>{escape(text)}</p>", text)


def problem(text: str) -> Piece:
    return Piece(
        f'<p role="alert" style="border-left:4px solid {style.ORANGE};padding:2px 10px">{escape(text)}</p>', text
    )


def remarks(notes: Iterable[str]) -> list[Piece]:
    return [sentence(f"• {note}") for note in notes]


def code(lines: str) -> Piece:
    return Piece(f"<pre>{escape(lines)}</pre>", lines)


def picture(png: bytes, alt: str) -> Piece:
    return Piece(stored_forms(png, WIDTH, alt)[0]["text/html"], alt, png)


def grid(headings: Sequence[Any], rows: Sequence[Sequence[Any]], wrap: bool = True) -> Piece:
    """A table that scrolls if it is large. Without `wrap`, each row keeps to one line."""
    head = "".join(
        f'<th scope="col" style="text-align:left">{escape(str(name))}</th>' if str(name) else "<td></td>"
        for name in headings
    )
    body = "".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in rows)
    lines = [" | ".join(written(cell) for cell in row if not isinstance(cell, Bar)) for row in [headings, *rows]]
    look = "margin-left:0" if wrap else "margin-left:0;white-space:nowrap"
    table = f'<table style="{look}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
    height, cue = "none", ""
    if len(rows) > MOST_ROWS:  # some systems hide their scroll bars
        height, cue = "340px", f"<p>Scroll the table to see all {len(rows):,} lines.</p>"
    return Piece(f'<div tabindex="0" style="max-height:{height};overflow:auto">{table}</div>{cue}', "\n".join(lines))


def written(value: Any) -> str:
    """A cell of a table as a person would write it.

    >>> written(3750.0), written(0.1 + 0.2), written(float("nan"))
    ('3750', '0.3', '(blank)')
    """
    if pd.isna(value):
        return "(blank)"
    text = f"{float(value):z.15g}" if isinstance(value, Real) else str(value)
    return shortened(text, LONGEST_CELL)


def _cell(value: Any) -> str:
    if isinstance(value, Bar):
        return (
            f'<td><div style="width:{180 * value.share:.0f}px;height:12px;background-color:{value.colour}"></div></td>'
        )
    return f'<td style="text-align:left">{escape(written(value))}</td>'
