"""Arrays laid out like the tiles, built a piece at a time so that the window's thread gets its turns."""

from mmap import ACCESS_COPY, mmap
from struct import calcsize
from typing import Literal

from game.maze import WALL, Maze
from game.pieces import filled
from game.solvers.marks import FREE, SOLID

_PIECE = 1 << 19
_UNMARKED = bytes(SOLID if tile == WALL else FREE for tile in range(256))


def blank_marks(maze: Maze) -> bytearray:
    marks = filled(len(maze.tiles))  # One that grew could be copied whole on the way.
    for first in range(0, len(marks), _PIECE):
        marks[first : first + _PIECE] = maze.tiles[first : first + _PIECE].translate(_UNMARKED)
    return marks


def zeros(maze: Maze, typecode: Literal["B", "I", "Q"]) -> memoryview:
    """The system clears each page at its first use, so this costs nothing until the search gets there."""
    return memoryview(mmap(-1, len(maze.tiles) * calcsize(typecode), access=ACCESS_COPY)).cast(typecode)
