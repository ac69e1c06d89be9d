"""The CSV files of pyamaze: a line of `"(row, col)",E,W,N,S` for each cell, where 1 is open."""

import re

from game.errors import UserError
from game.formats.cells import EAST, NORTH, SOUTH, WEST, CellList
from game.formats.reading import Reading
from game.formats.surroundings import check_other_lines, skipped_note
from game.formats.text import Text
from game.i18n import N_, _
from game.level import Level
from game.maze import Maze
from game.progress import portion

TITLE = N_("pyamaze CSV")

_SIDES = {"e": EAST, "w": WEST, "n": NORTH, "s": SOUTH}
_GAP = r"[\s\"',;|]"
_FLAG = rf"{_GAP}++([01]|true|false)(?:\.0++)?"
_POSITION = r"\( *+([1-9][0-9]{0,8}) *+[,;] *+([1-9][0-9]{0,8}) *+\)"
_CELL = re.compile(rf"[^(]{{0,20}}+{_POSITION}{_FLAG * 4}{_GAP}*+", re.IGNORECASE | re.ASCII)
_LIKE_A_CELL = re.compile(r"\( *+\d")


def read(text: Text) -> Reading | None:
    if (
        2 * sum(bool(_CELL.fullmatch(line)) for line in text.sample) < min(len(text.sample), 8)
        or not text.sample
    ):
        return None
    cells = CellList()
    sides = list(_SIDES.values())
    skipped = []
    for number, line in text.numbered(0, 0.5):
        if match := _CELL.fullmatch(line):
            row, col, *flags = match.groups()
            walls = sum(side for side, flag in zip(sides, flags, strict=True) if flag[0] in "0fF")
            cells.add(number, int(row) - 1, int(col) - 1, walls)
        elif named := _named_sides(line):
            sides = named
        elif _LIKE_A_CELL.search(line):
            raise UserError(
                _('line {line} must be a cell and four 0s or 1s, such as "(1, 1)",1,0,0,1', line=number)
            )
        elif line.strip(' \t,;"'):
            skipped.append(number)
            check_other_lines(len(skipped))
    if not cells.height:
        return None
    rows, notes = cells.to_blocks(portion(text.progress, 0.5, 1))
    maze = Maze.from_rows(rows, thin=True)
    maze = maze.with_ends((maze.rows - 1, maze.cols - 1), (2, 2))
    return Reading(Level(maze), TITLE, (*skipped_note(skipped), *notes))


def _named_sides(line: str) -> list[int]:
    """The sides in the order of the columns, if this is the heading."""
    names = [name[0] for name in re.findall(r"\b(?:[ewns]|east|west|north|south)\b", line[:200].lower())]
    return [_SIDES[name] for name in names] if sorted(names) == sorted(_SIDES) else []
