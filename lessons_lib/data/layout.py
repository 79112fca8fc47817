"""Find the table among a file's rows: where it starts and ends, and what its columns are called."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count, zip_longest

from lessons_lib.data.cells import Cell, Rows, as_text, counted, kind_of, quoted

MAX_TITLE_LINES = 50
SAMPLE = 100  # this many rows are enough to see what a column holds


def trim(rows: Rows, skip: int | None, notes: list[str]) -> Rows:
    """The rows of the table itself, without blank rows, titles above it or footnotes below."""
    lines = [line for line, row in rows.items() if row.count("") < len(row)]
    if not lines:
        raise ValueError("The file is empty.")
    start = _count_titles(rows, lines) if skip is None else sum(line <= skip for line in lines)
    if start == len(lines):
        raise ValueError(f"With skip={skip} nothing is left: the last line is line {lines[-1]}.")
    end = len(lines) - _count_footnotes(rows, lines[start:])
    for place, left_out in ("above", lines[:start]), ("below", lines[end:]):
        if left_out:
            notes.append(
                f"Left out {counted(len(left_out), 'line')} {place} the table, "
                f"starting with {quoted(*rows[left_out[0]])} on line {left_out[0]}."
            )
    if blank := sum(lines[start] < line < lines[end - 1] for line in rows) - max(end - start - 2, 0):
        notes.append(f"Left out {counted(blank, 'blank row')}.")
    last = rows[lines[end - 1]]
    if re.fullmatch(r"(grand )?totals?:?|sum|average|mean", as_text(next(c for c in last if c != "")), re.IGNORECASE):
        notes.append(f"Line {lines[end - 1]} ({quoted(*last)}) was kept as data. If it sums up the rest, delete it.")
    return {line: rows[line] for line in lines[start:end]}


def to_columns(rows: Rows, header: bool | None, notes: list[str]) -> tuple[dict[str, Sequence[Cell]], list[int]]:
    """Each column's cells under its name, and the line that each row came from."""
    _check_widths(rows)
    lines, body = list(rows), list(rows.values())
    if header is None:
        header = _is_header(body[0], body[1:SAMPLE])
        if header is None:
            raise ValueError(
                f"Line {lines[0]} ({quoted(*body[0])}) could be column names or data. "
                "Pass header=True if it is names, or header=False if it is data."
            )
        if not header:
            notes.append(f"Line {lines[0]} looks like data, so the columns are numbered. If not, pass header=True.")
    if header and len(body) == 1:
        raise ValueError(f"There are column names ({quoted(*body[0])}) but no rows under them.")
    columns = list(zip_longest(*body, fillvalue=""))
    filled = [column for column in columns if column.count("") < len(column)]
    if empty := len(columns) - len(filled):
        notes.append(f"Left out {counted(empty, 'column')} with no name and no values.")
    if not header:
        return {f"column {place}": column for place, column in enumerate(filled, 1)}, lines
    names = _distinct([as_text(column[0]) for column in filled], notes)
    return {name: column[1:] for name, column in zip(names, filled, strict=True)}, lines[1:]


def _is_header(first: list[Cell], below: list[list[Cell]]) -> bool | None:
    """Is the first row unlike the rows below it? None if the signs point both ways."""
    columns = list(zip(first, zip_longest(*(row for row in below if row != first), fillvalue=""), strict=False))
    alike: list[str] = []
    unlike: list[str] = []
    years = []
    for top, column in columns:
        kinds = Counter(map(kind_of, column))
        usual = max(["number", "date", "word"], key=kinds.__getitem__)
        if usual == "word" or not kinds[usual] or kind_of(top) == "missing":
            continue
        (alike if kind_of(top) == usual else unlike).append(as_text(top))
        if _is_year(top) and 2 * sum(map(_is_year, column)) < kinds[usual]:
            years.append(top)
    if alike and len(years) == len(alike):  # as in: country, 2019, 2020
        return True if len(years) > 1 or unlike else None
    if alike:
        numbered = len(alike) > 2 and alike == [str(place) for place in range(len(alike))]
        return None if unlike or numbered else False
    if unlike:
        return True
    # Only words to go on. A column's name seldom turns up among its values.
    repeats = sum(top != "" and top in column for top, column in columns)
    if repeats:
        return False if 2 * repeats > len(columns) else None
    return any(kind_of(cell) == "word" for cell in first)


def _is_year(cell: Cell) -> bool:
    return bool(re.fullmatch(r"(19|20)\d\d", as_text(cell)))


def _filled(row: list[Cell]) -> int:
    return len(row) - row.count("")


def _after_gap(rows: Rows, line: int) -> bool:
    return line - 1 in rows and not _filled(rows[line - 1])


def _is_remark(row: list[Cell]) -> bool:
    return _filled(row) == 1 and any(kind_of(cell) in ("word", "date") for cell in row)


def _count_titles(rows: Rows, lines: list[int]) -> int:
    """Titles are the lines above a row that is fuller than all of them and shows some sign of starting a table."""
    top = [rows[line] for line in lines[: MAX_TITLE_LINES + SAMPLE]]
    margin = min(next(place for place, cell in enumerate(row) if cell != "") for row in top)
    sizes = [_filled(row[margin + 1 :]) for row in top]  # the first column often has no name, so it does not count
    start = 0
    for place in range(1, min(len(top) - 1, MAX_TITLE_LINES + 1)):
        row, below, fullest = top[place], top[place + 1 :], max(sizes[:place])
        after_gap = _after_gap(rows, lines[place])
        if sizes[place] < fullest + (not after_gap) or len(row) > max(map(len, below)):
            continue
        fuller = sizes[place] > fullest
        if fuller and all(map(_is_remark, top[:place])) and (start or not _is_remark(below[0])):
            start = place
        elif _is_header(row, below):
            over_numbers = any(kind_of(cell) == "number" for cell in below[0])
            wider = len(row) > max(map(len, top[:place])) + 1
            if over_numbers or (fuller and (after_gap or wider)):
                start = place
    return start


def _count_footnotes(rows: Rows, lines: list[int]) -> int:
    """Footnotes are lone cells of text at the end, set apart from a wider table by a blank row."""
    end = len(lines)
    while end > 2 and _is_remark(rows[lines[end - 1]]) and _filled(rows[lines[0]]) > 1:
        end -= 1
    apart = (place for place in range(end, len(lines)) if _after_gap(rows, lines[place]))
    return len(lines) - next(apart, len(lines))


def _check_widths(rows: Rows) -> None:
    """With a cell too many or too few, there is no knowing which column each value belongs to."""
    first_line, first = next(iter(rows.items()))
    needed = max(place for place, cell in enumerate(first, 1) if cell != "")
    for line, row in rows.items():
        if len(row) < needed or _filled(row[len(first) :]):
            raise ValueError(
                f"Line {line} ({quoted(*row)}) has {counted(len(row), 'cell')}, "
                f"but line {first_line} has {len(first)}. "
                "Give every line the same number, with double quotes round any cell that contains the separator. "
                f"If the table starts on line {line}, pass skip={line - 1}; if the cells were cut in the wrong "
                "places, pass the right separator, for example separator=';'."
            )


def _distinct(names: list[str], notes: list[str]) -> list[str]:
    """Give a name of its own to each column that has none, or has the same one as an earlier column."""
    result: list[str] = []
    taken, changes = set(names), []
    for place, name in enumerate(names, 1):
        if not name or name in result:
            wanted = name or f"column {place}"
            candidates = (wanted if copy == 1 else f"{wanted} ({copy})" for copy in count(1))
            name = next(candidate for candidate in candidates if candidate not in taken)
            taken.add(name)
            changes.append(name)
        result.append(name)
    if changes:
        notes.append(f"Named {counted(len(changes), 'column')} whose name was empty or repeated: {quoted(*changes)}.")
    return result
