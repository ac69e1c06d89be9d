"""Micromouse mazes as numbers or raw bytes, counted from the bottom left. `lineart` reads the drawings."""

import re
from math import isqrt

from game.errors import UserError
from game.formats.cells import EAST, NORTH, SOUTH, WEST, CellList, as_micromouse
from game.formats.reading import Reading
from game.formats.surroundings import check_other_lines, skipped_note
from game.formats.text import Text, is_blank
from game.i18n import N_, _
from game.level import Level
from game.maze import Maze
from game.progress import Progress, portion

NUMBERS, BINARY = N_("Micromouse numbers"), N_("Micromouse binary")

_SIDES = (NORTH, EAST, SOUTH, WEST)
_BINARY_SIZES = (16 * 16, 32 * 32)
_ALL_WALLS = 0x0F  # Some tools keep flags of their own in the other bits.
_GAP = r"[\s\",;|]"
_CELL = re.compile(rf"{_GAP}*+([0-9]{{1,9}}){_GAP}++([0-9]{{1,9}}){(_GAP + '++([01])') * 4}{_GAP}*+")
_LIKE_A_CELL = re.compile(rf"(?:{_GAP}*+\d++){{3}}")


def read_numbers(text: Text) -> Reading | None:
    """Lines of `X Y N E S W`, where 1 is wall."""
    if not _lists_cells(text.sample):
        return None
    cells = CellList()
    skipped = []
    for number, line in text.numbered(0, 0.5):
        if match := _CELL.fullmatch(line):
            x, y, *flags = match.groups()
            cells.add(
                number,
                int(y),
                int(x),
                sum(side for side, flag in zip(_SIDES, flags, strict=True) if flag == "1"),
            )
        elif _LIKE_A_CELL.match(line):
            raise UserError(_("line {line} must be X, Y and four 0s or 1s, such as 0 0 0 1 1 1", line=number))
        elif not is_blank(line):
            skipped.append(number)
            check_other_lines(len(skipped))
    if not cells.height:
        return None
    return _reading(cells, NUMBERS, portion(text.progress, 0.5, 1)).noting(*skipped_note(skipped))


def read_binary(data: bytes, progress: Progress) -> Reading | None:
    """A byte of wall bits for each cell, column by column."""
    if len(data) not in _BINARY_SIZES:
        return None
    side = isqrt(len(data))
    edges = {WEST: data[:side], EAST: data[-side:], SOUTH: data[::side], NORTH: data[side - 1 :: side]}
    closed = sum(bool(cell & wall) for wall, edge in edges.items() for cell in edge)
    agreed = sum(
        bool(data[cell] & EAST) == bool(data[cell + side] & WEST) for cell in range(len(data) - side)
    )
    # With other bits set it could be text, so then the cells must agree on their walls, and not be all alike.
    if closed < 4 * side - 2 or (
        max(data) > _ALL_WALLS and (agreed < len(data) - side or len(set(data)) < 4)
    ):
        return None
    cells = CellList()
    for index, walls in enumerate(data):
        cells.add(0, index % side, index // side, walls & _ALL_WALLS)
    return _reading(cells, BINARY, progress)


def _lists_cells(sample: list[str]) -> bool:
    """A matrix of six columns has such lines too, but their first pairs do not fill a rectangle."""
    places = [(int(match[1]), int(match[2])) for line in sample if (match := _CELL.fullmatch(line))]
    if len(places) < 6 or 2 * len(places) < len(sample) or len(set(places)) < 0.9 * len(places):
        return False
    xs, ys = ({place[axis] for place in places} for axis in (0, 1))
    return len(ys) > 1 and len(places) >= 0.7 * len(xs) * len(ys)


def _reading(cells: CellList, title: str, progress: Progress) -> Reading:
    rows, notes = cells.to_blocks(progress, upwards=True)
    return Reading(Level(as_micromouse(Maze.from_rows(rows, thin=True))), title, tuple(notes))
