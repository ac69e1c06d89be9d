"""Reads the maze in a program's source: an array in C, Java, Python, numpy, MATLAB or JSON."""

import re
from collections.abc import Sequence
from math import isqrt

from game.errors import UserError
from game.formats import arrays, brackets, declared, digits, symbols
from game.formats.arrays import SMALLEST_FLAT, Array, cells_of
from game.formats.grid import Row, check_row_count
from game.formats.reading import Reading
from game.formats.surroundings import from_words
from game.formats.text import Text
from game.i18n import _
from game.progress import portion

_OPENING = re.compile(r"[\[{(]")
_CONTEXT = 10_000  # Characters from each end of the source that are searched for sizes and positions.


def read(text: Text) -> Reading | None:
    if not any(map(_OPENING.search, text.sample)):
        return None
    root = brackets.parse(text)
    found = arrays.find(root, portion(text.progress, 0.4, 0.8))
    if not found:
        return None
    chosen = max(found, key=lambda array: array.area)
    _check_brackets(chosen)
    source = _ends_of(text.lines)
    rows, notes = _shaped(chosen, text, source)
    if sum(array.area >= SMALLEST_FLAT for array in found) > 1:
        notes.append(
            _("the file has several arrays; the one at line {line} was read", line=chosen.bracket.line)
        )
    if chosen.share("01") > 0.5:
        return digits.read_rows(rows, from_words(source, in_program=True), text).noting(*notes)
    reading = symbols.read_rows(rows, text)
    return reading and reading.noting(*notes)


def _check_brackets(array: Array) -> None:
    """A bracket too few would lose rows unseen."""
    bracket = array.bracket
    for line, values in bracket.values if bracket.inner else ():
        cells = cells_of(values)
        if cells and not cells.strip("01") and line >= array.rows[0].line - bool(bracket.opening):
            raise UserError(_("line {line}: these values are in no row; is a bracket missing?", line=line))
    for part in (bracket, *bracket.inner):
        if not part.closed:
            raise UserError(_("line {line}: the bracket that opens here is never closed", line=part.line))


def _shaped(array: Array, text: Text, source: str) -> tuple[list[Row], list[str]]:
    """The array's rows, checked against the size that the program declares."""
    line = array.bracket.line
    heading = "\n".join(part[:_CONTEXT] for part in text.lines[max(line - 2, 0) : line])
    size = declared.of_array(heading, source)
    widths = {len(row.cells) for row in array.rows}
    if not array.flat:
        if size and widths == {size[1]} and size[0] != len(array.rows):
            raise _wrong_count(array, size)
        return array.rows, []
    size = size or declared.elsewhere(source)
    if size and size[0] * size[1] == array.area:
        return _cut(array, size[1]), []
    if size and (size[1] not in widths or len(widths) == 1):
        raise _wrong_count(array, size)
    if array.rows[1:] and widths != {1}:
        return array.rows, []
    side = isqrt(array.area)
    if side * side != array.area:
        raise UserError(_("line {line}: nothing says where the rows of this list end", line=line))
    return _cut(array, side), [_("the list has no rows, so it was read as a square")]


def _cut(array: Array, width: int) -> list[Row]:
    check_row_count(array.area // width)
    rows, rest = [], ""
    for line, cells in array.rows:
        rest += cells
        whole = len(rest) - len(rest) % width
        rows += [Row(line, rest[first : first + width]) for first in range(0, whole, width)]
        rest = rest[whole:]
    return rows


def _wrong_count(array: Array, size: declared.Size) -> UserError:
    return UserError(
        _(
            "line {line}: the array is declared as {rows}x{cols}, but holds {count} values",
            line=array.bracket.line,
            rows=size[0],
            cols=size[1],
            count=array.area,
        )
    )


def _ends_of(lines: Sequence[str]) -> str:
    head = "\n".join(line[:_CONTEXT] for line in lines[:200])
    tail = "\n".join(line[-_CONTEXT:] for line in lines[-200:])
    return head if head == tail and len(head) <= _CONTEXT else f"{head[:_CONTEXT]}\n{tail[-_CONTEXT:]}"
