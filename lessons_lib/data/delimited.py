"""From the bytes of a CSV or TSV file to rows of cells."""

import csv
import io
import re
import unicodedata

import chardet
import clevercsv

from lessons_lib.data.cells import MAX_BYTES, Rows, check_size, counted, quoted

SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
# A few accented letters are too little to tell one old code page from another, so only the commonest is a candidate.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def decode(content: bytes, encoding: str | None, notes: list[str]) -> tuple[str, str]:
    """The file's text, and the name of its encoding."""
    found = encoding or chardet.detect(content, max_bytes=MAX_BYTES, include_encodings=ENCODINGS)["encoding"]
    if found is None:
        raise ValueError(
            "This is not a CSV, TSV or xlsx file. Open it in a spreadsheet and save it as one of those, "
            "with no password. If it is text, name its encoding, for example encoding='cp1251'."
        )
    try:
        text = content.decode(found)
    except (UnicodeError, LookupError) as error:
        raise ValueError(
            f"The file cannot be read as {found} text ({error}). Save it as 'CSV UTF-8', "
            "or name its encoding, for example encoding='cp1251'."
        ) from None
    if found == "Windows-1252" and not encoding and (letter := re.search(r"[^\x00-\x7f]", text)):
        example = text[max(letter.start() - 8, 0) : letter.end() + 8]
        notes.append(
            f"The file is not UTF-8, so it was read as Western European text. If {quoted(example)} looks wrong, "
            "save it as 'CSV UTF-8' or name its encoding, for example encoding='cp1251'."
        )
    name = "plain" if text.isascii() and len(text) == len(content) else found
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    return unicodedata.normalize("NFC", text), name


def find_separator(text: str, decimal: str | None, skip: int | None) -> str:
    """The character between cells. A file of one column has none, and gets one that it does not use."""
    lines = [line for line in text.split("\n", (skip or 0) + 100)[skip or 0 :][:100] if line.strip()]
    if lines and re.fullmatch("sep=.", lines[0]):  # a line that Excel understands
        return lines[0][-1]
    with_comma = [line for line in lines if "," in line]
    one_heading = with_comma and SEPARATORS.keys().isdisjoint(lines[0])
    if one_heading and all(re.fullmatch(r"-?[\d.]+,[\d.]+", line) for line in with_comma):
        if decimal is None:
            raise ValueError(
                f"{quoted(with_comma[0])} could be one number or two. Pass decimal=',' for one number with a "
                "decimal comma, decimal='.' for one with a thousands comma, or separator=',' for two columns."
            )
        return ";"
    dialect = clevercsv.Sniffer().sniff("\n".join(lines)[:30_000], delimiters=list(SEPARATORS)) if lines else None
    if lines and dialect is None:
        raise ValueError("It is not clear what separates the cells. Say which, for example separator=';'.")
    return dialect.delimiter if dialect and dialect.delimiter else ","


def split_rows(text: str, separator: str, notes: list[str]) -> Rows:
    """Cut the text into cells. Between double quotes, separators and line breaks are part of the cell."""
    # One blank line is added: if it does not come out as a row, an open quote has swallowed it.
    lines = io.StringIO(text.removesuffix("\n") + "\n\n")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows: Rows = {}
    line, width, tall = 1, 1, []
    try:
        for row in reader:
            rows[line] = list(map(str.strip, row))
            if row:
                width = max(width, len(row))
            check_size(len(rows) - 1 or 1, width)
            if reader.line_num > line:
                tall.append(line)
            line = reader.line_num + 1
    except csv.Error:
        raise ValueError(f'Line {line} has a huge cell. Look there for a quote (") that is never closed.') from None
    line, added = rows.popitem()
    if added:
        raise ValueError(f'Line {line} opens a quote (") that is never closed. Close it or remove it.')
    if tall:
        notes.append(f"Quoted text runs over several lines in {counted(len(tall), 'row')}, first on line {tall[0]}.")
    return rows
