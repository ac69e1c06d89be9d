"""Picks out the lists of a program that look like rows of blocks."""

import re
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from game.formats import digits, legend
from game.formats.brackets import Bracket
from game.formats.fields import UNREADABLE, split_fields, to_cells
from game.formats.grid import Row
from game.formats.limits import check_line_count
from game.formats.text import paced
from game.progress import Progress

SMALLEST_FLAT = 9  # A shorter list is more likely to hold directions.

_BLOCK_SYMBOLS = legend.KNOWN - {"="}  # Or a title's "(0 = path, 1 = wall, ...)" could pass for a list.
_QUOTED = re.compile(r"""'([^'])'|"([^"])\"""")


class Array(NamedTuple):
    bracket: Bracket
    rows: list[Row]
    flat: bool = False  # One list of values, whose lines may or may not be rows.

    @property
    def area(self) -> int:
        return sum(len(row.cells) for row in self.rows)

    def share(self, known: Container[str]) -> float:
        sample = "".join(row.cells[:100] for row in self.rows[:100])
        return sum(symbol in known for symbol in sample) / max(len(sample), 1)

    @property
    def like_a_maze(self) -> bool:
        if self.area < (SMALLEST_FLAT if self.flat else 3):
            return False
        if not self.flat and (width := max(len(row.cells) for row in self.rows)) < 3:
            # Pairs are more often positions or directions, and single values are indices.
            return width == 2 and self.area % 2 == 0 and self.share("01SE") == 1
        return self.share(_BLOCK_SYMBOLS) > 0.7


def find(root: Bracket, progress: Progress) -> list[Array]:
    # Rows printed one to a line have no brackets round them all.
    printed = [inner for inner in root.inner if inner.begins_line and not inner.inner]
    whole = _nested(root, printed, progress)
    if len(printed) > 1 and whole.like_a_maze and len(whole.rows[0].cells) > 2:
        return [whole]
    return [array for inner in root.inner for array in _within(inner, progress)]


def cells_of(values: str) -> str:
    """One character for each of the values, which commas or spaces part."""
    if values.lstrip(" \t,").startswith(("'", '"')) and not _QUOTED.sub("", values).strip(" \t,"):
        return "".join(single or double for single, double in _QUOTED.findall(values))
    return to_cells(values.replace(",", " ").split(), packed=False)


def _within(bracket: Bracket, progress: Progress) -> Iterator[Array]:
    for line, string in bracket.strings:
        if "\\n" in string.removesuffix("\\n"):
            array = Array(bracket, [Row(line, _string_cells(row)) for row in string.split("\\n") if row])
            if array.like_a_maze:
                yield array
    if not bracket.inner:
        if (array := _single_list(bracket, progress)).like_a_maze:
            yield array
        return
    lists = [inner for inner in bracket.inner if not inner.inner]
    # The lists of a JSON object or of a call are separate things, not rows.
    named = bracket.strings or (bracket.opening == "(" and len(lists) < 2)
    nested = _nested(bracket, [] if named else lists, progress)
    if found := nested.like_a_maze:
        yield nested
    for inner in bracket.inner:
        if inner.inner or not found:
            yield from _within(inner, progress)


def _nested(bracket: Bracket, lists: Sequence[Bracket], progress: Progress) -> Array:
    return Array(bracket, [Row(inner.line, _row(inner)) for inner in paced(lists, progress)])


def _row(bracket: Bracket) -> str:
    if len(bracket.strings) == 1 and not bracket.values:
        return _string_cells(bracket.strings[0].text)
    return "".join(cells_of(piece.text) for piece in bracket.values) + UNREADABLE * len(bracket.strings)


def _single_list(bracket: Bracket, progress: Progress) -> Array:
    if bracket.strings[1:] and not bracket.values:
        return Array(bracket, [Row(line, _string_cells(text)) for line, text in bracket.strings])
    rows: list[Row] = []
    for line, text in paced(bracket.values, progress):
        rows += [Row(line, cells) for part in text.split(";") if (cells := cells_of(part))]
        check_line_count(len(rows))
    return Array(bracket, rows, flat=not any(";" in piece.text for piece in bracket.values))


def _string_cells(string: str) -> str:
    string = string.removesuffix("\\n")
    cells = to_cells(split_fields(string))
    return string if not cells or cells.strip("01" + digits.MARKS) else cells
