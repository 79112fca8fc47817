"""Pages that stand alone: no scripts and no internet, with formulas that a browser draws itself."""

from collections.abc import Iterable, Sequence
from functools import cache
from html import escape

import mistune
from latex2mathml.converter import convert

STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1f2328; max-width: 56em; margin: 2em auto;
  padding: 0 1em }
table { border-collapse: collapse; margin: 0.7em 0 }
th, td { text-align: left; padding: 0.3em 0.9em 0.3em 0; border-bottom: 1px solid #d9dde3 }
pre { white-space: pre-wrap; overflow-wrap: anywhere; margin: 0.5em 0 }
img { max-width: 100% }
"""


def page(title: str, body: str, style: str = "") -> bytes:
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    head += f"<title>{escape(title)}</title><style>{STYLE}{style}</style>"
    return f'<!DOCTYPE html>\n<html lang="en">{head}\n{body}\n</html>\n'.encode(errors="replace")


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The cells are HTML already."""
    lines = ["".join(f"<th>{heading}</th>" for heading in headings)]
    lines += ["".join(f"<td>{cell}</td>" for cell in row) for row in rows]
    return "<table>\n" + "".join(f"<tr>{line}</tr>\n" for line in lines) + "</table>"


class _WithFormulas(mistune.HTMLRenderer):
    def inline_math(self, text: str) -> str:
        return _formula(text, "inline")

    def block_math(self, text: str) -> str:
        return _formula(text, "block")


def _formula(latex: str, display: str) -> str:
    try:
        return convert(latex, display=display)
    except Exception:  # it has many kinds for LaTeX that it cannot read
        return f"<code>{escape(latex)}</code>"


@cache
def prose(markdown: str) -> str:
    """Only for the lesson's or the instructor's own words, because HTML in them is kept."""
    renderer = _WithFormulas(escape=False)
    return str(mistune.create_markdown(renderer=renderer, plugins=["table", "math"])(markdown))
