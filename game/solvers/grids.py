"""Arrays laid out like the tiles, built a piece at a time so that the window's thread gets its turns."""

from array import array

from game.maze import WALL, Maze
from game.solvers.marks import FREE, SOLID

_PIECE = 1 << 19
_UNMARKED = bytes(SOLID if tile == WALL else FREE for tile in range(256))


def blank_marks(maze: Maze) -> bytearray:
    marks = bytearray()
    for first in range(0, len(maze.tiles), _PIECE):
        marks += maze.tiles[first : first + _PIECE].translate(_UNMARKED)
    return marks


def zeros(maze: Maze, typecode: str) -> "array[int]":
    pieces, rest = divmod(len(maze.tiles), _PIECE)
    grid = array(typecode, [0]) * rest
    for _piece in range(pieces):
        grid += array(typecode, [0]) * _PIECE
    return grid
