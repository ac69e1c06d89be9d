"""Arrays laid out like the tiles."""

from mmap import ACCESS_COPY, mmap
from struct import calcsize
from typing import Literal

from game.maze import WALL, Maze
from game.solvers.marks import FREE, SOLID

_UNMARKED = bytes(SOLID if tile == WALL else FREE for tile in range(256))


def blank_marks(maze: Maze) -> bytearray:
    """Row by row, since a second whole copy of the largest maze would add a tenth to the game's memory."""
    marks = bytearray(len(maze.tiles))
    for first in range(0, len(marks), maze.stride):
        row = slice(first, first + maze.stride)
        marks[row] = maze.tiles[row].translate(_UNMARKED)
    return marks


def zeros(maze: Maze, typecode: Literal["B", "I", "Q"]) -> memoryview:
    """The system clears each page at its first use, so this costs nothing until the search gets there."""
    return memoryview(mmap(-1, len(maze.tiles) * calcsize(typecode), access=ACCESS_COPY)).cast(typecode)
