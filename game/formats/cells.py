"""Mazes of cells with thin walls: n by m cells become 2n+1 by 2m+1 blocks."""

from array import array
from collections.abc import Sequence
from dataclasses import replace

from game.errors import UserError
from game.formats.text import paced
from game.i18n import _
from game.maze import WALL, Maze, check_size
from game.progress import Progress, portion

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8

_MISSING = 0xFF


class CellList:
    """Cells as a file lists them, in any order, with rows and columns counted from 0."""

    def __init__(self) -> None:
        self._lines, self._rows, self._cols = array("l"), array("l"), array("l")
        self._walls = bytearray()
        self.height = self.width = 0

    def add(self, line: int, row: int, col: int, walls: int) -> None:
        if row >= self.height or col >= self.width:
            self.height, self.width = max(self.height, row + 1), max(self.width, col + 1)
            check_size(2 * self.height + 1, 2 * self.width + 1)
        self._lines.append(line)
        self._rows.append(row)
        self._cols.append(col)
        self._walls.append(walls)

    def to_blocks(self, progress: Progress, upwards: bool = False) -> tuple[list[bytes], list[str]]:
        """Rows of tiles, and notes. With `upwards`, row 0 is at the bottom."""
        cells = bytearray([_MISSING]) * (self.height * self.width)
        for index in paced(range(len(self._walls)), portion(progress, 0, 0.3)):
            row = self.height - 1 - self._rows[index] if upwards else self._rows[index]
            cell = row * self.width + self._cols[index]
            if cells[cell] != _MISSING:
                raise UserError(_("line {line}: this cell is listed twice", line=self._lines[index]))
            cells[cell] = self._walls[index]
        if _MISSING in cells:
            raise UserError(
                _(
                    "a maze of {rows}x{cols} cells needs {count} lines of them, but the file has {found}",
                    rows=self.height,
                    cols=self.width,
                    count=len(cells),
                    found=len(self._walls),
                )
            )
        return _draw(cells, self.width, portion(progress, 0.3, 1))


def _draw(cells: bytearray, width: int, progress: Progress) -> tuple[list[bytes], list[str]]:
    rows = [bytearray(b"#." * width + b"#")]
    one_sided = 0
    for first in paced(range(0, len(cells), width), progress):
        rows += [bytearray(b"." * (2 * width + 1)), bytearray(b"#." * width + b"#")]
        above, middle, below = rows[-3:]
        for col, walls in zip(range(1, 2 * width, 2), cells[first : first + width], strict=True):
            one_sided += first > 0 and (above[col] == WALL) != bool(walls & NORTH)
            one_sided += col > 1 and (middle[col - 1] == WALL) != bool(walls & WEST)
            for side, row, at in (
                (NORTH, above, col),
                (SOUTH, below, col),
                (WEST, middle, col - 1),
                (EAST, middle, col + 1),
            ):
                if walls & side:
                    row[at] = WALL
    note = _("walls that are listed for only one of their two cells were kept: {count}", count=one_sided)
    return [bytes(row) for row in rows], [note] if one_sided else []


def centre(maze: Maze) -> tuple[int, ...]:
    """The middle cell, or the two or four that share the middle."""
    return tuple(maze.block((row, col)) for row in _middle(maze.rows) for col in _middle(maze.cols))


def as_micromouse(maze: Maze) -> Maze:
    """From the bottom left to any centre cell."""
    return replace(maze, start=maze.block((maze.rows - 1, 2)), exits=centre(maze))


def _middle(blocks: int) -> Sequence[int]:
    cells = blocks // 2
    return sorted({2 * ((cells + 1) // 2), 2 * (cells // 2 + 1)})
