"""Finds a 0/1 matrix among the lines of a file: spaced, packed or saved from a spreadsheet."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import filterfalse
from typing import NamedTuple

from game.formats import chargrid, digits
from game.formats.fields import UNREADABLE, split_fields, to_cells, unquoted
from game.formats.grid import Row, check_row_count, check_row_width, not_a_row, usual_width, wrong_width
from game.formats.reading import Reading
from game.formats.surroundings import RULER, WORD, Line, check_other_lines, from_lines, gives_end, is_numeric
from game.formats.text import Text, is_blank
from game.i18n import _

_COMMENT_MARK = re.compile(
    r"#(?![A-Z/0]{3,6}+[!?]|N/A)|//|/\*|%"
)  # But not a spreadsheet's #REF! and the like.
_LABEL = re.compile(r"[^\d]{0,8}+(\d{1,5})[^\d]{0,2}|([A-Za-z])")


class _Candidate(NamedTuple):
    row: Row
    label: str  # Its first field, which may only number the row.


def read(text: Text) -> Reading | None:
    if not _holds_matrix(text.sample):
        return None
    candidates, others = _sort_lines(text)
    if not candidates or (len(candidates) == 1 and candidates[0].label == candidates[0].row.cells):
        return None  # One packed row is only a number.
    if _has_empty_floor(candidates):
        return _read_with_empty_floor(candidates, others, text)
    width = usual_width(candidate.row for candidate in candidates)
    fitting = [row.line for row, _label in candidates if len(row.cells) == width]
    first, last = fitting[0], fitting[-1]
    for number, line in others:
        if first < number < last and _code(line).strip() and not RULER.fullmatch(line):
            raise not_a_row(number, line)
    body = []
    for candidate in candidates:
        number = candidate.row.line
        line = text.lines[number - 1]
        if first <= number <= last:
            body.append(candidate)
        elif is_numeric(line) or WORD.search(line):
            others.append((number, line))
        else:
            raise wrong_width(candidate.row, width)
    rows = _without_margin(body)
    return digits.read_rows(rows, from_lines(sorted(others), rows, usual_width(rows)), text)


def _has_empty_floor(candidates: Sequence[_Candidate]) -> bool:
    """In a spreadsheet, people often type the walls and leave the floor empty."""
    cells = [candidate.row.cells for candidate in candidates]
    return not any("0" in row for row in cells) and any(" " in row for row in cells)


def _read_with_empty_floor(candidates: Sequence[_Candidate], others: list[Line], text: Text) -> Reading:
    typed = dict(_without_margin(candidates))
    width = max(map(len, typed.values()))
    check_row_width(width)
    rows = []
    for number in range(min(typed), max(typed) + 1):
        line = text.lines[number - 1]
        if number in typed or (line and not line.strip(",;\t")):
            rows.append(Row(number, typed.get(number, "").ljust(width).replace(" ", "0")))
            check_row_count(len(rows))
    around = replace(from_lines(others, rows, width), wall=1)
    return digits.read_rows(rows, around, text).noting(_("empty cells were read as 0"))


def _holds_matrix(sample: Sequence[str]) -> bool:
    """A grid of symbols may have 0s or 1s too, in its size line or as one of its symbols."""
    cells, drawn = "", 0
    for line in filterfalse(gives_end, sample):
        if row := _as_row(split_fields(_code(line))):
            cells += row
        elif chargrid.looks_like_row(line) and not RULER.fullmatch(line):
            drawn += len(line.replace(" ", ""))
    if "0" in cells and "1" in cells:
        return len(cells) >= drawn
    return len(cells) > 1 and not drawn and not cells.strip("01 " + digits.MARKS)


def _sort_lines(text: Text) -> tuple[list[_Candidate], list[Line]]:
    candidates: list[_Candidate] = []
    others: list[Line] = []
    for number, line in text.numbered(0, 0.8):
        if is_blank(line):
            continue
        fields = split_fields(_code(line))
        if not candidates and _is_heading(fields):
            continue
        if (cells := _as_row(fields)) and not gives_end(line):
            candidates.append(_Candidate(Row(number, cells), fields[0]))
            check_row_count(len(candidates))
        else:
            others.append((number, line))
            check_other_lines(len(others))
    return candidates, others


def _code(line: str) -> str:
    """The line without its comment."""
    mark = _COMMENT_MARK.search(line)
    if not mark:
        return line
    code, comment = line[: mark.start()], line[mark.end() :]
    is_comment = len(mark[0]) == 2 or WORD.search(comment) or not (code.strip() or mark[0] in comment)
    return code if is_comment else line


def _as_row(fields: Sequence[str]) -> str:
    """The cells, if most of them could be a matrix's."""
    cells = to_cells(fields).rstrip()
    known = sum(map(cells.count, "01" + digits.MARKS))
    numbers = cells.count("0") + cells.count("1")
    return cells if numbers and 2 * known > len(cells) - cells.count(" ") else ""


def _is_heading(fields: Sequence[str]) -> bool:
    """Column numbers or letters, perhaps after a corner cell."""
    labels = [field for field in fields if field.strip()]
    if len(labels) == 1:
        return labels[0].strip().startswith(("012", "123"))
    return _count_up(labels) or (_count_up(labels[1:]) and WORD.search(labels[0]) is not None)


def _count_up(labels: Sequence[str]) -> bool:
    """Whether three or more labels run like 0 1 2, r1 r2 r3 or A B C."""
    first = None
    for index, label in enumerate(labels):
        if not (match := _LABEL.fullmatch(unquoted(label.strip()))):
            return False
        value = int(match[1]) if match[1] else ord(match[2].upper()) - ord("A")
        first = value if first is None else first
        if first > 1 or value != first + index:
            return False
    return len(labels) > 2


def _without_margin(body: Sequence[_Candidate]) -> list[Row]:
    """The rows without the empty columns or the row numbers on their left."""
    rows = [row for row, _label in body]
    labelled = _count_up([label for _row, label in body]) or all(
        row.cells.startswith(UNREADABLE) and WORD.search(label) for row, label in body
    )
    if labelled:
        rows = [Row(line, cells[1:]) for line, cells in rows]
    margin = min(len(cells) - len(cells.lstrip()) for _line, cells in rows)
    return [Row(line, cells[margin:]) for line, cells in rows]
