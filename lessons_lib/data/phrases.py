"""Pieces of the sentences that describe a table."""


def quoted(*cells: str) -> str:
    """The start of a cell or a row, for a message."""
    text = ", ".join(filter(None, cells))
    return repr(text if len(text) <= 50 else text[:49] + "…")


def counted(count: int, noun: str) -> str:
    """A number with its noun: "1 row", "1,200 rows"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
