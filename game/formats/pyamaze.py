"""The CSV files of pyamaze: a line of `"(row, col)",E,W,N,S` for each cell, where 1 is open."""

import re

from game.errors import UserError
from game.formats.cells import EAST, NORTH, SOUTH, WEST, CellList
from game.formats.fields import split_fields, to_cells, unquoted
from game.formats.reading import Reading
from game.formats.surroundings import check_other_lines, skipped_note
from game.formats.text import Text, is_blank
from game.i18n import N_, _
from game.level import Level
from game.maze import Maze
from game.progress import portion

TITLE = N_("pyamaze CSV")

Columns = dict[int, int]  # For each side of a cell, the index of its field.

_SIDES = {"e": EAST, "w": WEST, "n": NORTH, "s": SOUTH}
_USUAL_COLUMNS = {side: index for index, side in enumerate(_SIDES.values(), 1)}
_POSITION = re.compile(r"\( *+([0-9]{1,9}) *+[,;] *+([0-9]{1,9}) *+\)")
_LONGEST = 300


def read(text: Text) -> Reading | None:
    if not _lists_cells(text.sample):
        return None
    cells = CellList()
    columns = _USUAL_COLUMNS
    skipped = []
    for number, line in text.numbered(0, 0.5):
        if position := _POSITION.search(line, 0, _LONGEST):
            row, col, flags = int(position[1]), int(position[2]), _flags(line, columns)
            if not (row and col and flags):
                raise UserError(
                    _('line {line} must be a cell and four 0s or 1s, such as "(1, 1)",1,0,0,1', line=number)
                )
            cells.add(number, row - 1, col - 1, sum(side for side in flags if flags[side] == "0"))
        elif heading := _heading(line):
            columns = heading
        elif not is_blank(line):
            skipped.append(number)
            check_other_lines(len(skipped))
    rows, notes = cells.to_blocks(portion(text.progress, 0.5, 1))
    maze = Maze.from_rows(rows, thin=True)
    maze = maze.with_ends((maze.rows - 1, maze.cols - 1), (2, 2))
    return Reading(Level(maze), TITLE, (*skipped_note(skipped), *notes))


def _lists_cells(sample: list[str]) -> bool:
    listed = [line for line in sample if _POSITION.search(line, 0, _LONGEST)]
    if any(_heading(line) or _names(line)[:1] == ["cell"] for line in sample[:10]):
        return bool(listed)
    bare = [line for line in listed if _POSITION.match(line.lstrip(' "')) and _flags(line, _USUAL_COLUMNS)]
    return 2 * len(bare) > len(sample)


def _flags(line: str, columns: Columns) -> dict[int, str]:
    """The digit for each side; empty unless all four are there."""
    values = to_cells(split_fields(_POSITION.sub("@", line[:_LONGEST], 1)), packed=False).lstrip()
    flags = {side: values[index : index + 1] for side, index in columns.items()}
    return flags if set(flags.values()) <= {"0", "1"} else {}


def _names(line: str) -> list[str]:
    return [unquoted(field.strip()).strip().lower() for field in split_fields(line[:_LONGEST])]


def _heading(line: str) -> Columns:
    """Where the sides are, if this line names them."""
    names = _names(line.lstrip(",;\t"))
    return {side: names.index(name) for name, side in _SIDES.items()} if _SIDES.keys() <= set(names) else {}
