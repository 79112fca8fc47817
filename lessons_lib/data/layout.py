"""Find the table among a file's rows: where it starts, and where it ends."""

import math
import re

from lessons_lib.data.cells import Cell, Rows, as_text, counted, kind_of, quoted
from lessons_lib.data.header import SAMPLE, is_header
from lessons_lib.data.numbers import MARKS, misfit, to_floats

MAX_TITLE_LINES = 50


def trim(rows: Rows, skip: int | None, notes: list[str]) -> Rows:
    """The rows of the table itself, without blank rows, titles above it or footnotes below."""
    lines = [line for line, row in rows.items() if _filled(row)]
    if not lines:
        raise ValueError("The file is empty.")
    start = _count_titles(rows, lines) if skip is None else sum(line <= skip for line in lines)
    if start == len(lines):
        raise ValueError(f"With skip={skip} nothing is left: the last line is line {lines[-1]}.")
    end = len(lines) - _count_footnotes(rows, lines[start:])
    undo = "" if skip else " To keep every line, pass skip=0."
    for place, left_out, advice in ("above", lines[:start], undo), ("below", lines[end:], ""):
        if left_out:
            notes.append(
                f"Left out {counted(len(left_out), 'line')} {place} the table, "
                f"starting with {quoted(*rows[left_out[0]])} on line {left_out[0]}.{advice}"
            )
    if blank := sum(lines[start] < line < lines[end - 1] for line in rows) - max(end - start - 2, 0):
        notes.append(f"Left out {counted(blank, 'blank row')}.")
    table = {line: rows[line] for line in lines[start:end]}
    _check_widths(table)
    _drop_total(table, notes)
    return table


def _drop_total(table: Rows, notes: list[str]) -> None:
    """Leave out a last row that is labelled as a total and adds up. Without the sum, Total may be a firm's name."""
    *above, (line, row) = table.items()
    label = next(as_text(cell) for cell in row if cell != "")
    if len(above) < 2 or not re.fullmatch("((grand )?totals?|sum|average|mean):?", label, re.IGNORECASE):
        return
    columns = zip(*table.values(), strict=False)
    if any(_adds_up(column, mark) for column in columns for mark in MARKS):
        del table[line]
        notes.append(f"Left out the totals on line {line} ({quoted(*row)}).")
    elif not any(label in other for _, other in above):
        notes.append(f"Line {line} ({quoted(*row)}) was kept as data. If it only sums up the other rows, delete it.")


def _adds_up(column: tuple[Cell, ...], mark: str) -> bool:
    texts = [text for text in map(as_text, column) if misfit([text], mark) is None]
    if len(texts) < 3 or texts[-1] != as_text(column[-1]):
        return False
    *parts, total = to_floats(texts, mark)
    return total != 0 and math.isclose(sum(parts), total, rel_tol=1e-6)


def _filled(row: list[Cell]) -> int:
    return len(row) - row.count("")


def _after_gap(rows: Rows, line: int) -> bool:
    return line - 1 in rows and not _filled(rows[line - 1])


def _has_numbers(rows: list[list[Cell]]) -> bool:
    return any(kind_of(cell) == "number" for row in rows for cell in row)


def _is_remark(row: list[Cell]) -> bool:
    return _filled(row) == 1 and any(kind_of(cell) in ("word", "date") for cell in row)


def _count_titles(rows: Rows, lines: list[int]) -> int:
    """Titles are the lines above a row that is as full as any of them and shows some sign of starting a table."""
    top = [rows[line] for line in lines[: MAX_TITLE_LINES + SAMPLE]]
    margin = min(next(place for place, cell in enumerate(row) if cell != "") for row in top)
    sizes = [_filled(row[margin + 1 :]) for row in top]  # the first column often has no name, so it does not count
    start = 0
    for place in range(1, min(len(top) - 1, MAX_TITLE_LINES + 1)):
        above, row, below = top[:place], top[place], top[place + 1 :]
        if len(row) > max(map(len, below)):
            continue
        after_gap = _after_gap(rows, lines[place])
        if sizes[place] > max(sizes[:place]):
            under_title = all(map(_is_remark, above)) and 2 * sum(map(_is_remark, below)) <= len(below)
            set_apart = after_gap or len(row) > max(map(len, above)) + 1
            if under_title or ((set_apart or _has_numbers(below)) and is_header(row, below)):
                start = place
        elif sizes[place] == max(sizes[:place]) and after_gap and not _after_gap(rows, lines[place + 1]):
            numbers_start = not _has_numbers(above) and _has_numbers(below)
            if numbers_start and is_header(row, below):
                start = place
    return start


def _count_footnotes(rows: Rows, lines: list[int]) -> int:
    """Footnotes are lone phrases at the end, set apart from a wider table by a blank row."""
    end = len(lines)
    while end > 2 and _filled(rows[lines[0]]) > 1:
        row = rows[lines[end - 1]]
        if not (_is_remark(row) and re.search("[ :]", "".join(map(as_text, row)))):
            break
        end -= 1
    apart = (place for place in range(end, len(lines)) if _after_gap(rows, lines[place]))
    return len(lines) - next(apart, len(lines))


def _check_widths(rows: Rows) -> None:
    """With a cell too many or too few, there is no knowing which column each value belongs to."""
    first_line, first = next(iter(rows.items()))
    needed = max(place for place, cell in enumerate(first, 1) if cell != "")
    for line, row in rows.items():
        if len(row) < needed or (len(row) > len(first) and _filled(row[len(first) :])):
            raise ValueError(
                f"Line {line} ({quoted(*row)}) has {counted(len(row), 'cell')}, "
                f"but line {first_line} has {len(first)}. "
                "Give every line the same number, with double quotes round any cell that contains the separator. "
                f"If the table starts on line {line}, pass skip={line - 1}; if the cells were cut in the wrong "
                "places, pass the right separator, for example separator=';'."
            )
