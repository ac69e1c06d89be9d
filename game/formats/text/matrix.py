"""Finds matrices of numbers among the lines of a file: spaced, packed or saved from a spreadsheet."""

import re
from collections import Counter
from collections.abc import Sequence
from math import isqrt

from game.errors import UserError
from game.formats.grid import Grid, Row, usual_width
from game.formats.legend import MARKS
from game.formats.limits import check_other_lines, check_row_count, check_row_width
from game.formats.symbols import UNREADABLE, is_number
from game.formats.text import chargrid, layout, surroundings
from game.formats.text.fields import split_fields, to_cells, unquoted
from game.formats.text.lines import Line, Text, is_blank
from game.formats.text.phrases import gives_end
from game.formats.text.surroundings import RULER, WORD, is_numeric, numbers
from game.i18n import _

_COMMENT_MARK = re.compile(r"#(?![A-Z/0]{3,6}+[!?]|N/A)|//|/\*|%")  # But not a spreadsheet's #REF!
_LABEL = re.compile(r"[^\d]{0,8}+(\d{1,5})[^\d]{0,2}|([A-Za-z])")
_LETTERS = "".join(mark for mark in MARKS if mark.upper() in "SAMEGTFB起入终出")


def find(text: Text) -> list[Grid]:
    if not (values := _usual_values(text.sample)):
        return []
    rows, labels, others = _sort_lines(text, values)
    if not rows or (len(rows) == 1 and labels[rows[0].line] == rows[0].cells):
        return []  # One packed row is only a number.
    if not any("0" in row.cells for row in rows) and any(" " in row.cells for row in rows) and "1" in values:
        return [_with_empty_floor(_unlabelled(rows, labels), others, text)]
    rows, others = _settled(rows, others, text)
    if len(rows) == 1:
        rows = _cut_to_size(rows[0], others)
    return [
        surroundings.with_lines(_grid(part, labels), around)
        for part, around in surroundings.cases(rows, others, text.parted)
    ]


def _grid(rows: Sequence[Row], labels: dict[int, str]) -> Grid:
    bare = _unlabelled(rows, labels)
    doubtful = bare is not rows and len(rows) == 3  # A column of 1 2 3 may be a wall and two marks.
    notes = (_("the first column was taken for row numbers"),) if doubtful else ()
    return Grid(layout.without_indent(bare), notes=notes)


def _cut_to_size(row: Row, others: Sequence[Line]) -> list[Row]:
    """Online judges may put all the values on the line after the size."""
    above = dict(others).get(row.line - 1, "")
    size = numbers(above) if is_numeric(above) else [0]
    count = len(row.cells)
    folds = {"0", "1"} <= set(row.cells) and any(count % side == 0 for side in range(3, isqrt(count) + 1))
    if folds and size == [0] and not any(gives_end(line) for _number, line in others):
        message = _("line {line}: nothing says where its rows end; put the size, such as 5 5, above it")
        raise UserError(message.format(line=row.line))
    width = size[-1] if min(size) > 1 and size[0] * size[-1] == count else count
    return [Row(row.line, row.cells[first : first + width]) for first in range(0, len(row.cells), width)]


def _usual_values(sample: Sequence[str]) -> str:
    """The numbers that a matrix here is made of; none if the file is more like a drawing."""
    table = [(line, _cells(line)) for line in sample if not (gives_end(line) or RULER.fullmatch(line))]
    counts = Counter("".join(cells for line, cells in table if cells[2:] and not WORD.search(line)))
    pair = [s for s, count in counts.most_common(2) if is_number(s) and count > max(3, counts.total() / 8)]
    values = "".join({"0", "1", *pair})
    return values if _is_matrix(table, values, counts) and not chargrid.wall_digit(sample) else ""


def _is_matrix(table: list[tuple[str, str]], values: str, counts: Counter[str]) -> bool:
    found = "".join(cells for _line, cells in table if _is_row(cells, values))
    drawn = [line for line, cells in table if not _is_row(cells, values)]
    drawn = [line.replace(" ", "") for line in drawn if chargrid.looks_like_row(line)]
    if sum(value in found for value in values) > 1:
        return len(found) >= sum(map(len, drawn))
    bare = all(map(WORD.search, drawn)) and not chargrid.is_drawn(counts)
    return bare and len(found) > 1 and len(set(found) - set(values + " " + _LETTERS)) < 4


def _sort_lines(text: Text, values: str) -> tuple[list[Row], dict[int, str], list[Line]]:
    """What may be rows, the first field of each, which may only number it, and the other lines."""
    rows: list[Row] = []
    labels = {}
    others: list[Line] = []
    for number, line in text.numbered(0, 0.9):
        if is_blank(line):
            continue
        fields = split_fields(_code(line))
        cells = to_cells(fields).rstrip()
        if not rows and _is_heading(fields):
            continue
        labels[number] = next(filter(None, fields), "")
        like_last = rows and len(cells) == len(rows[-1].cells) > 4 and fields[1:] and UNREADABLE not in cells
        if (_is_row(cells, values) or (like_last and not RULER.fullmatch(line))) and not gives_end(line):
            rows.append(Row(number, cells))
            check_row_count(len(rows))
        else:
            others.append((number, line))
            check_other_lines(len(others))
    return rows, labels, others


def _settled(rows: list[Row], others: list[Line], text: Text) -> tuple[list[Row], list[Line]]:
    """A size line may look like a row, and a row of marks like none: their neighbours tell."""
    usual = usual_width(rows)
    kept: dict[int, str] = {}
    rest, widths = dict(others), {number: len(cells) for number, cells in rows}
    # Rows of two are a case under their own size, and otherwise more likely positions.
    pairs = (n for n, line in others if numbers(line) in ([2], [2, 2]) and n + 3 not in widths)
    narrow = {n + step for n in pairs for step in (1, 2) if widths.get(n + 1) == widths.get(n + 2) == 2}
    for index, (number, cells) in enumerate(rows):
        alike = sum(len(row.cells) == len(cells) for row in rows[max(index - 1, 0) : index + 2])
        line = text.lines[number - 1]
        fits = len(cells) == usual or (alike > 1 and (len(cells) > 2 or number in narrow))
        if fits or not (is_numeric(line) or WORD.search(line)):
            kept[number] = cells
        else:
            rest[number] = line
    _take_odd_rows(kept, rest)
    return [Row(*row) for row in sorted(kept.items())], sorted(rest.items())


def _take_odd_rows(kept: dict[int, str], rest: dict[int, str]) -> None:
    for step, order in ((-1, sorted(rest)), (1, sorted(rest, reverse=True))):
        for number in order:
            cells = _cells(rest[number]) if number in rest and number + step in kept else ""
            as_wide = cells and len(cells) == len(kept[number + step])
            if as_wide and _is_odd_row(number, cells, step, rest, kept):
                kept[number] = cells
                del rest[number]


def _is_odd_row(number: int, cells: str, step: int, rest: dict[int, str], rows: dict[int, str]) -> bool:
    """Whether a line as wide as the rows `step` away is one of them, rather than their size or their ends."""
    line = rest[number]
    if not is_numeric(line):
        return not (WORD.search(line) or RULER.fullmatch(line)) and len(split_fields(line)) > 1
    if len(rows.get(number - step, "")) == len(cells) or (len(cells) > 6 and len(split_fields(line)) > 1):
        return True
    height = next(count for count in range(len(rows) + 1) if number + step * (count + 1) not in rows)
    given, above = numbers(line), numbers(rest.get(min(number, number + step * height) - 1, ""))
    sized = height in above[:2] or (step > 0 and given[:2] == [height, 4])
    if len(cells) < 3 or len(given) != len(cells) or sized:
        return False
    ends = len(given) == 4 and max(given[::2]) <= height and given[:2] in ([0, 0], [1, 1])
    return height + 1 in above[:2] or (not ends and len(cells) > 3)


def _with_empty_floor(rows: Sequence[Row], others: list[Line], text: Text) -> Grid:
    """In a spreadsheet, people often type the walls and leave the floor empty."""
    typed = dict(rows)
    empty = {number for number, line in text.numbered(1, 1) if line and not line.strip(",;\t")}
    first, last = rows[0].line, rows[-1].line
    while first - 1 in empty and all(number > first for number, _line in others):
        first -= 1
    while last + 1 in empty and all(number < last for number, _line in others):
        last += 1
    check_row_count(last - first)
    lead = text.lines[rows[0].line - 1]
    width = max(*(len(row.cells) for row in rows), *(lead.count(mark) + 1 for mark in ",;\t"))
    check_row_width(width)
    full = [Row(n, typed.get(n, "").ljust(width)) for n in range(first, last + 1) if n in typed or n in empty]
    rows = layout.without_margin(full)
    notes = layout.empty_edges(rows)
    rows = [Row(line, cells.replace(" ", "0")) for line, cells in rows]
    return surroundings.with_lines(Grid(rows, roles={"1": "#"}, notes=tuple(notes)), others)


def _cells(line: str) -> str:
    return to_cells(split_fields(_code(line))).rstrip()


def _code(line: str) -> str:
    """The line without its comment."""
    mark = _COMMENT_MARK.search(line)
    if not mark:
        return line
    code, comment = line[: mark.start()], line[mark.end() :]
    is_comment = len(mark[0]) == 2 or WORD.search(comment) or not (code.strip() or mark[0] in comment)
    return code if is_comment else line


def _is_row(cells: str, values: str) -> bool:
    usual, filled = sum(map(cells.count, values)), len(cells) - cells.count(" ")
    return usual > 0 and (2 * usual > filled or 2 * (usual + sum(map(cells.count, _LETTERS))) > filled)


def _is_heading(fields: Sequence[str]) -> bool:
    """Column numbers or letters, perhaps after a corner cell."""
    labels = [field for field in fields if field.strip()]
    if len(labels) == 1:
        return labels[0].strip() in "0123456789" * 20 and labels[0].strip().startswith(("012", "123"))
    return _count_up(labels) or (_count_up(labels[1:]) and WORD.search(labels[0]) is not None)


def _count_up(labels: Sequence[str]) -> bool:
    """Whether three or more labels run like 0 1 2, r1 r2 r3 or A B C."""
    first = None
    for index, label in enumerate(labels):
        if not (match := _LABEL.fullmatch(unquoted(label.strip()))):
            return False
        value = int(match[1]) if match[1] else ord(match[2].upper()) - ord("A")
        first = value if first is None else first
        if first > 1 or value not in (first + index, (first + index) % 10):
            return False
    return len(labels) > 2


def _unlabelled(rows: Sequence[Row], labels: dict[int, str]) -> Sequence[Row]:
    """Without the row numbers or names on the left."""
    named = all(cells.startswith(UNREADABLE) and WORD.search(labels[line]) for line, cells in rows)
    marked = len(rows) == 3 and any("3" in cells[1:] for _line, cells in rows)  # With 2 in the corner.
    labelled = named or (_count_up([labels[row.line] for row in rows]) and not marked)
    return [Row(line, cells.lstrip()[1:]) for line, cells in rows] if labelled else rows
