"""A picture as a notebook stores it: it shows without a kernel, and has alt text."""

import base64
import io
from html import escape
from typing import Any

from IPython.display import display
from matplotlib.figure import Figure


def data_url(png: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"


def stored_forms(
    png: bytes, width: int, alt: str, html: str = "", text: str = ""
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The picture and its caption in each form that a viewer may prefer, and their metadata."""
    forms = {
        "text/html": f'<img src="{data_url(png)}" alt="{escape(alt)}" width="{width}">{html}',
        "image/png": base64.b64encode(png).decode(),
        "text/plain": f"{alt}\n{text}".strip(),
    }
    return forms, {"image/png": {"width": width}}


def show_chart(figure: Figure, alt: str) -> None:
    """Show an ordinary matplotlib figure, with a description for readers who cannot see it."""
    file = io.BytesIO()
    figure.savefig(file, format="png", dpi=200, facecolor="white", bbox_inches="tight")
    forms, metadata = stored_forms(file.getvalue(), round(100 * figure.get_figwidth()), alt)
    display(forms, metadata=metadata, raw=True)
