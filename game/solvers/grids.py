"""Arrays laid out like the tiles."""

from mmap import ACCESS_COPY, mmap
from struct import calcsize
from typing import Literal

from game.maze import WALL, Maze
from game.solvers.marks import FREE, SOLID

_UNMARKED = bytes(SOLID if tile == WALL else FREE for tile in range(256))


def blank_marks(maze: Maze) -> bytearray:
    return bytearray(maze.tiles.translate(_UNMARKED))


def zeros(maze: Maze, typecode: Literal["B", "I", "Q"]) -> memoryview:
    """The system clears each page at its first use, so this costs nothing until the search gets there."""
    return memoryview(mmap(-1, len(maze.tiles) * calcsize(typecode), access=ACCESS_COPY)).cast(typecode)
