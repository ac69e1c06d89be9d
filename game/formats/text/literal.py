"""Finds the arrays in a program's source: C, Java, Python, numpy, MATLAB or JSON. None of it is run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from math import isqrt
from typing import NamedTuple

from game.errors import UserError
from game.formats import legend, limits
from game.formats.grid import Grid, Row, wrong_width
from game.formats.symbols import UNREADABLE, is_number, symbol_for
from game.formats.text import layout, phrases
from game.formats.text.fields import split_fields, to_cells
from game.formats.text.lines import Text
from game.i18n import N_, _, ngettext

COMPUTED = N_("this program has no maze written out, and is never run here; save the maze that it prints")

# Values come in runs, quoted symbols included: a token for each of 16 million would be too slow.
_TOKEN = re.compile(
    r"""(?P<values>(?:[^\[\]{}()"'/#%]++|"[^"]"|'[^']'|[#%](?=[,\]])|/(?![/*]))++)
    |(?P<open>[\[{(])|(?P<close>[\]})])|(?P<string>"[^"]*+"|'[^']*+')
    |(?P<unfinished>/\*(?:[^*]|\*(?!/))*+$)|(?P<comment>/\*.*?\*/|(?://|[#%]).*+)""",
    re.VERBOSE,
)
_QUOTED = re.compile(r"""'([^'])'|"([^"])\"""")
# As in `maze.append([0, 1])`, `maze[2] = new int[] {0, 1};` or `+ "#..#\n"`.
_ROW_STATEMENT = re.compile(
    r"\s*+(?:\w++\.(?:append|add|push\w*+)\(|[\w ]++(?:\[\d++\] ?)?\+?=|\+|(?=\".*\\n\"))"
    r" ?(?:new \w++\[\] ?)?"
    r"""(?:[\[{]([^\[\]{}]++)[\]}]|"([^"\\]++)(?:\\n)?")[\s+);]*+(?:(?:#|//).*+)?"""
)
_NO_CODE = re.compile(r"\s*+(?:$|#|//)")
_SMALLEST_FLAT = 9  # A shorter list is more likely to hold directions.
_CONTEXT = 10_000  # Characters from each end of the source that are searched for sizes and positions.


class _Array(NamedTuple):
    line: int
    rows: list[Row]
    flat: bool = False  # One list of values, whose lines may or may not be rows.

    @property
    def area(self) -> int:
        return sum(len(row.cells) for row in self.rows)

    @property
    def like_a_maze(self) -> bool:
        if self.area < (_SMALLEST_FLAT if self.flat else 3):
            return False
        counts = layout.sampled(self.rows)
        if not self.flat and (width := max(len(row.cells) for row in self.rows)) < 3:
            # Pairs are more often positions or directions, and single values are indices.
            return width == 2 and self.area % 2 == 0 and counts.keys() <= set("01SE")
        # With "=", a title's "(0 = path, 1 = wall)" could pass for a list.
        return counts["="] < 2 and layout.is_plain(counts)


@dataclass
class _Bracket:
    line: int
    opening: str = ""
    values: list[Row] = field(default_factory=list)  # Its own, a line or a string at a time.
    strings: list[Row] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)  # One for each plain list in it.
    singles: list[_Array] = field(default_factory=list)  # Those lists, if each is an array of its own.
    deep: bool = False
    ruled: bool = False  # MATLAB ends a row with a semicolon.


def find(text: Text) -> list[Grid]:
    if not any(re.search(r"[\[{(]", line) for line in text.sample):
        return []
    found = _candidates(text)
    # A table of noughts for the solution is as large as the maze.
    largest = max(found, key=lambda array: (array.area, not _is_blank(array.rows)), default=_Array(0, []))
    cases = [array for array in found if array is largest or _is_rival(array, largest)]
    left = [array.line for array in found if array.area >= _SMALLEST_FLAT and array not in cases]
    notes = [_("the array at line {line} was left out", line=line) for line in left[:3]]
    head, tail = "\n".join(line[:_CONTEXT] for line in text.lines[:200]), "\n".join(text.lines[-200:])
    source = head if head == tail and len(head) < _CONTEXT else f"{head[:_CONTEXT]}\n{tail[-_CONTEXT:]}"
    grids = []
    for index, array in enumerate(cases):
        rows, guesses = _shaped(array, text, source)
        grid = Grid(rows, notes=(*guesses, *notes), fault=_computed(rows, source))
        if not all(is_number(symbol) for symbol, _count in layout.sampled(rows).most_common(1)):
            grid = layout.squared(grid, text.progress)
        if layout.could_be_maze(grid):
            grids.append(phrases.with_phrases(grid, source, program=True, case=(index, len(cases))))
    return grids


def _candidates(text: Text) -> list[_Array]:
    """Statements that each add a row count only in a program that has no whole array."""
    found = sorted(_arrays(text), key=lambda array: array.line)
    if all(array.flat or wrong_width(array.rows, len(array.rows[0].cells)) for array in found):
        return list(_row_by_row(text)) or found
    return found


def _computed(rows: list[Row], source: str) -> str:
    """An array of one value, in a program that sets blocks of it, is not yet the maze."""
    return _(COMPUTED) if _is_blank(rows) and re.search(r"\] ?\[\w++\] ?=[^=]", source) else ""


def _is_blank(rows: list[Row]) -> bool:
    return len(layout.sampled(rows)) == 1


def _row_by_row(text: Text) -> Iterator[_Array]:
    """Mazes that a program builds with a statement for each row."""
    lines = [(number, line) for number, line in text.numbered(0.9, 0.9) if not _NO_CODE.match(line)]
    for are_rows, run in groupby(lines, lambda line: bool(_ROW_STATEMENT.fullmatch(line[1]))):
        rows = [Row(number, _stated_row(line)) for number, line in run if are_rows]
        if len(rows) > 2 and (array := _Array(rows[0].line, rows)).like_a_maze:
            yield array


def _stated_row(statement: str) -> str:
    values, string = _ROW_STATEMENT.findall(statement)[0]
    return _cells(values) if values else _string(string)


def _is_rival(array: _Array, largest: _Array) -> bool:
    """Whether it is another maze, and no table of directions or of blocks visited."""
    mine, its = (dict(layout.sampled(each.rows).most_common(2)).keys() for each in (array, largest))
    shaped = min(len(array.rows), len(array.rows[0].cells)) > 2
    sizeable = array.area > _SMALLEST_FLAT or largest.area < 6 * _SMALLEST_FLAT
    return shaped and sizeable and len(mine) > 1 and mine <= its


def _arrays(text: Text) -> Iterator[_Array]:
    stack = [_Bracket(1)]
    count, in_comment = 0, False
    for number, line in text.numbered(0, 0.9):
        if in_comment:
            _comment, end, line = line.partition("*/")
            in_comment = not end
        for index, token in enumerate(_TOKEN.finditer(line)):
            kind, top = token.lastgroup, stack[-1]
            if kind == "values" and stack[1:] and token[0].strip(" \t,"):
                top.values += [Row(number, cells) for part in token[0].split(";") if (cells := _cells(part))]
                top.ruled |= ";" in token[0]
            elif kind == "string":
                yield from _add_string(top, number, token[0][1:-1])
            elif kind == "open":
                stack.append(_Bracket(number, token[0]))
            elif kind == "close" and stack[1:]:
                # Rows printed one to a line have no brackets round them all.
                alone = stack[2:] or re.match(r"[-\s]*+[\[{(]", text.lines[top.line - 1])
                yield from _closed(stack.pop(), stack[-1], bool(alone))
            in_comment = kind == "unfinished"
            count += kind != "values" or index > 0
            limits.check_brackets(number, len(stack) - 1, count)
            limits.check_line_count(len(top.values))
    yield from _left_over(stack)


def _add_string(bracket: _Bracket, number: int, string: str) -> Iterator[_Array]:
    """It may be a block, a row, or with line ends a whole maze."""
    bracket.values.append(Row(number, symbol_for(string)))
    lines = [Row(number, _string(part)) for part in string.split("\\n") if part]
    bracket.strings += lines[:1]
    if lines[1:] and _Array(number, lines).like_a_maze:
        yield _Array(number, lines)


def _left_over(stack: list[_Bracket]) -> Iterator[_Array]:
    if unclosed := [bracket for bracket in stack[1:] if list(_closed(bracket, _Bracket(0), False))]:
        raise UserError(_("line {line}: the bracket that opens here is never closed", line=unclosed[-1].line))
    printed = _Array(1, stack[0].rows)
    if printed.rows[1:] and printed.like_a_maze and len(printed.rows[0].cells) > 2:
        yield printed
    else:
        yield from (array for array in stack[0].singles if array.like_a_maze)


def _add_list(bracket: _Bracket, parent: _Bracket, as_row: bool) -> None:
    """A plain list waits for its parent, whose row it may be."""
    # Strings are rows, unless each names one block, as "wall" does.
    named = all(row.cells != UNREADABLE and not is_number(row.cells[0]) for row in bracket.values)
    listed = len(bracket.strings) >= len(bracket.values) and not named
    own = _Array(bracket.line, bracket.strings if listed else bracket.values, not (listed or bracket.ruled))
    parent.singles += [own] if own.rows[listed:] else []
    cells = bracket.values if own.rows[1:] else own.rows
    parent.rows += [Row(bracket.line, "".join(row.cells for row in cells))] if as_row else []


def _closed(bracket: _Bracket, parent: _Bracket, as_row: bool) -> Iterator[_Array]:
    """The arrays that end with a bracket."""
    if not bracket.deep and bracket.values:
        _add_list(bracket, parent, as_row)
    parent.deep |= bool(bracket.values or bracket.deep)
    # The lists of a JSON object or of a call are separate things, not rows.
    separate = bracket.strings or (bracket.opening == "(" and len(bracket.rows) < 2)
    if not separate and (nested := _Array(bracket.line, bracket.rows)).like_a_maze:
        loose = [line for line, cells in bracket.values if not cells.strip("01")]
        for line in (line for line in loose if line >= bracket.rows[0].line - 1):
            raise UserError(_("line {line}: these values are in no row; is a bracket missing?", line=line))
        yield nested
    else:
        yield from (array for array in bracket.singles if array.like_a_maze)


def _cells(values: str) -> str:
    """One character for each of the values, which commas or spaces part."""
    if values.lstrip(" \t,").startswith(("'", '"')) and not _QUOTED.sub("", values).strip(" \t,"):
        return "".join(single or double for single, double in _QUOTED.findall(values))
    return to_cells(values.replace(",", " ").split(), packed=False)


def _string(string: str) -> str:
    cells = to_cells(split_fields(string))
    return cells if re.search("[01]", cells) and not cells.strip("0123456789" + legend.MARKS) else string


def _shaped(array: _Array, text: Text, source: str) -> tuple[list[Row], list[str]]:
    """The array's rows, checked against the size that the program declares."""
    heading = "\n".join(line[:_CONTEXT] for line in text.lines[max(array.line - 2, 0) : array.line])
    size = phrases.declared_size(heading, source, anywhere=array.flat)
    widths = {len(row.cells) for row in array.rows}
    sized = size and size[0] * size[1] == array.area
    if size and not sized and (widths == {size[1]} or (array.flat and size[1] not in widths)):
        message = ngettext(
            "line {line}: the array is declared as {rows}x{cols}, but holds {count} value",
            "line {line}: the array is declared as {rows}x{cols}, but holds {count} values",
            array.area,
            line=array.line,
            rows=size[0],
            cols=size[1],
        )
        raise UserError(message)
    if not array.flat or (not sized and array.rows[1:] and widths != {1}):
        return array.rows, []
    width = size[1] if size else isqrt(array.area)
    if not size and width * width != array.area:
        raise UserError(_("line {line}: nothing says where the rows of this list end", line=array.line))
    limits.check_row_count(array.area // width)
    cells = "".join(row.cells for row in array.rows)
    rows = [Row(array.line, cells[first : first + width]) for first in range(0, len(cells), width)]
    return rows, [] if size else [_("the list has no rows, so it was read as a square")]
