"""Find the table among a file's rows: where it starts, and where it ends."""

import re

from lessons_lib.data.phrases import counted, quoted
from lessons_lib.data.reader.cells import SEPARATORS, Row, Rows, looks_like
from lessons_lib.data.reader.header import SAMPLE, is_header

MAX_TITLE_LINES = 50


def trim(rows: Rows, skip: int | None, notes: list[str]) -> Rows:
    """The rows of the table itself, all of one length: no blank rows, titles or footnotes."""
    lines = [line for line, row in rows.items() if any(row)]
    if not lines:
        raise ValueError("The file is empty.")
    start = _count_titles(rows, lines) if skip is None else sum(line <= skip for line in lines)
    if start == len(lines):
        raise ValueError(f"With skip={skip} nothing is left: the last line is line {lines[-1]}.")
    end = start + _count_to_footnotes(rows, lines[start:])
    for place, left_out in ("above", lines[:start]), ("below", lines[end:]):
        if left_out:
            first = f"{quoted(*rows[left_out[0]])} on line {left_out[0]}"
            count = counted(len(left_out), "line")
            notes.append(f"Left out {count} {place} the table, starting with {first}.")
    all_lines = list(rows)
    if blank := all_lines.index(lines[end - 1]) - all_lines.index(lines[start]) + 1 - (end - start):
        notes.append(f"Left out {counted(blank, 'blank row')}.")
    return _of_one_length({line: rows[line] for line in lines[start:end]}, notes)


def _filled(row: Row) -> list[str]:
    return list(filter(None, row))


def _follows_blank(rows: Rows, line: int) -> bool:
    return line - 1 in rows and not any(rows[line - 1])


def _has_numbers(rows: list[Row]) -> bool:
    return any(looks_like(cell) == "number" for row in rows for cell in row)


def _is_remark(row: Row) -> bool:
    return len(_filled(row)) == 1 and not _has_numbers([row])


def _count_titles(rows: Rows, lines: list[int]) -> int:
    """Titles stand above a fuller row of names, or above a blank row and then the names."""
    top = [rows[line] for line in lines[: MAX_TITLE_LINES + SAMPLE]]
    margin = min(row.index(_filled(row)[0]) for row in top)
    sizes = [len(_filled(row[margin + 1 :])) for row in top]  # the first column may have no name
    start = 0
    for place in range(1, min(len(top) - 1, MAX_TITLE_LINES + 1)):
        above, row, below = top[:place], top[place], top[place + 1 :]
        if len(row) > max(map(len, below)) and not _has_numbers(below):
            continue
        after_blank = _follows_blank(rows, lines[place])
        if sizes[place] > max(sizes[:place]):
            under_remarks = all(map(_is_remark, above))
            under_title = under_remarks and 2 * sum(map(_is_remark, below)) <= len(below)
            set_apart = after_blank or len(row) > max(map(len, above)) + 1
            if under_title or ((set_apart or _has_numbers(below)) and is_header(row, below)):
                start = place
        elif sizes[place] == max(sizes[:place]) and after_blank:
            numbers_start = _has_numbers(below) and not _has_numbers(above)
            is_double_spaced = _follows_blank(rows, lines[place + 1])
            if numbers_start and not is_double_spaced and is_header(row, below):
                start = place
    return start


def _count_to_footnotes(rows: Rows, lines: list[int]) -> int:
    """Footnotes are closing remarks that are set apart, or that their column could not hold."""
    end, width = len(lines), len(rows[lines[0]])
    while end > 2 and len(_filled(rows[lines[0]])) > 1:
        row = rows[lines[end - 1]]
        if not (_is_remark(row) or (len(row) < width and " " in row[0])):
            break
        end -= 1
    above = [rows[line] for line in lines[1:end][-SAMPLE:]]
    for place, line in enumerate(lines[end:][-SAMPLE:], max(end, len(lines) - SAMPLE)):
        text = _filled(rows[line])[0]
        column = rows[line].index(text)
        usual = {looks_like(row[column]) for row in above if len(row) > column}
        is_set_apart = _follows_blank(rows, line) and " " in text
        is_out_of_place = looks_like(text) not in usual and len(text) > 4
        if is_set_apart or is_out_of_place or re.search(r": |^[-_=`]{3,}$", text):
            return place
    return len(lines)


def _of_one_length(rows: Rows, notes: list[str]) -> Rows:
    """Some programs leave off a row's last empty cells. A cell too many has no such excuse."""
    first_line, first = next(iter(rows.items()))
    width, short = len(first), []
    for line in [line for line, row in rows.items() if len(row) != width]:
        row = rows[line]
        cut_wrongly = len(row) == 1 and any(row[0].count(mark) == width - 1 for mark in SEPARATORS)
        if any(row[width:]) or (cut_wrongly and looks_like(row[0]) == "number"):
            advice = "Use one separator throughout, and double quotes round any cell that holds it."
            later = [len(other) for at, other in rows.items() if at >= line]
            if set(later) == {len(row)} and 2 * len(later) > len(rows) and len(row) > width:
                advice += f" If the lines above it are only titles, pass skip={line - 1}."
            cells = f"{counted(len(row), 'cell')}, but line {first_line} has {width}"
            raise ValueError(f"Line {line} ({quoted(*row)}) has {cells}. {advice}")
        if any(first[len(row) :]):
            short.append(line)
        rows[line] = (row + ("",) * width)[:width]
    if short:
        example = f"line {short[0]} ({quoted(*rows[short[0]])})"
        notes.append(
            f"Added blanks to the end of {counted(len(short), 'short row')}: see {example}."
        )
    return rows
