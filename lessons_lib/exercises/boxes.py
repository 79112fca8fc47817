"""The coloured boxes in which a workbook speaks."""

import re
from collections.abc import Iterable
from html import escape

from IPython.display import display

CODE = re.compile(r"`([^`]*)`")
GREEN, ORANGE, GREY, BLUE = "#008f68", "#d55e00", "#6b7280", "#0072b2"
LOOKS = {
    "right": ("✔ Right", GREEN),
    "wrong": ("✘ Not yet", ORANGE),
    "not attempted": ("○ Not attempted", GREY),
}


def show_box(heading: str, colour: str, sentences: Iterable[str], printed: str = "") -> None:
    display(box(heading, colour, sentences, printed), raw=True)


def box(heading: str, colour: str, sentences: Iterable[str], printed: str = "") -> dict[str, str]:
    """Sentences, in which `this` is set as code, and then what a function `printed`.

    The first line of `printed` is a sentence that introduces the rest.
    """
    introduction, _, output = printed.partition("\n")
    lines = [line for text in [*sentences, introduction] for line in text.splitlines() if line]
    body = "".join("<br>" + CODE.sub(r"<code>\1</code>", escape(line)) for line in lines)
    if output:
        body += f"<pre>{escape(output)}</pre>"
    look = f"border-left:4px solid {colour};padding:4px 12px;line-height:1.6"
    html = f'<div class="tex2jax_ignore mathjax_ignore" style="{look}"><b>{heading}</b>{body}</div>'
    text = "\n".join([heading, *lines, *output.splitlines()])
    return {"text/html": html, "text/plain": text}
