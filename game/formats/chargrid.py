"""Finds a grid of symbols, one to a block, among the lines of a file."""

import re
from collections.abc import Sequence

from game.formats import legend, symbols
from game.formats.fields import delimiter, split_fields, to_cells, unquoted
from game.formats.grid import Row, check_row_count
from game.formats.reading import Reading
from game.formats.surroundings import RULER, WORD, Line, check_other_lines, from_lines, is_numeric
from game.formats.text import BLANKS, Text, is_blank, paced
from game.i18n import _
from game.progress import portion

_CAPITALISED = re.compile("[A-Z][a-z]{2}")


def read(text: Text) -> Reading | None:
    if not any(map(looks_like_row, text.sample)):
        return None
    rows, others = _find_rows(text)
    if not rows:
        return None
    reading = symbols.read_rows(rows, text)
    if not reading:
        return None
    around = from_lines(others, rows, reading.level.maze.cols)
    if around.ends:
        reading = reading.noting(_("the positions given outside the grid were not used"))
    return reading.noting(*around.notes)


def looks_like_row(line: str) -> bool:
    present = set(line).difference(BLANKS)
    letters = {symbol for symbol in present if symbol.isalpha()}
    # Words such as "Test" can be spelled with marks alone.
    spelled = len(letters) > 2 and "#" not in present and _CAPITALISED.search(line)
    if is_numeric(line) or ((letters - legend.KNOWN or spelled) and WORD.search(line)):
        return False
    return any(map(legend.is_known, present - {"0", "1"}))


def _find_rows(text: Text) -> tuple[list[Row], list[Line]]:
    """The rows, and the lines above and below them."""
    filled: list[Line] = []
    likely: dict[int, set[str]] = {}
    for number, line in text.numbered(0, 0.4):
        if not is_blank(line):
            if looks_like_row(line):
                likely[len(filled)] = set(line[:200]).difference(BLANKS)
            filled.append((number, line))
            check_row_count(len(likely))
            check_other_lines(len(filled) - len(likely))
    drawn = set().union(*(used for index, used in likely.items() if not RULER.fullmatch(filled[index][1])))
    # A rule under a title is not a row, but a row that is all wall looks just like one.
    indices = [index for index, used in likely.items() if used & drawn or used == {"#"}]
    if not indices or 2 * len(indices) <= indices[-1] - indices[0]:
        return [], []
    first, last = _widened(filled, indices[0], indices[-1], drawn)
    return _to_rows(text, filled[first][0], filled[last][0]), filled[:first] + filled[last + 1 :]


def _widened(lines: Sequence[Line], first: int, last: int, drawn: set[str]) -> tuple[int, int]:
    """Takes in the next lines if they are as wide and mostly of the same symbols: rows, if odd ones."""
    width = len(lines[first][1].rstrip())

    def belongs(index: int) -> bool:
        line = lines[index][1].rstrip()
        alike = sum(symbol in drawn or symbol in "#SE" for symbol in line)
        return len(line) == width and 2 * alike > len(line) - sum(map(line.count, BLANKS))

    while first > 0 and belongs(first - 1):
        first -= 1
    while last + 1 < len(lines) and belongs(last + 1):
        last += 1
    return first, last


def _to_rows(text: Text, first: int, last: int) -> list[Row]:
    rows = []
    for number, line in enumerate(
        paced(text.lines[first - 1 : last], portion(text.progress, 0.4, 0.6)), first
    ):
        if line:
            rows.append(Row(number, _cells(line)))
            check_row_count(len(rows) // 2)
    # Where spaces are floor, a full row of them is a row all the same.
    spaced = any(" " in cells.strip() for _line, cells in rows)
    widest = max(len(cells.rstrip()) for _line, cells in rows)
    return [row for row in rows if row.cells.strip() or (spaced and len(row.cells) >= widest)]


def _cells(line: str) -> str:
    mark = delimiter(line)
    core = line.strip(" \t,;")
    if mark and mark != "|" and (mark in core or len(unquoted(core)) < 2):
        return to_cells(split_fields(line)).ljust(line.count(mark) + 1)
    if core != unquoted(core):
        return unquoted(core)
    return line.rstrip(",;\t").replace("\t", " ")
