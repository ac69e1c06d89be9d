"""Writes a maze as a picture in flat colours, which reads back with its ends."""

from collections.abc import Iterator, Sequence

from game.formats import inks, png
from game.formats.text import paced
from game.maze import WALL, Maze
from game.pieces import cut
from game.progress import Progress

_WANTED_SIDE = 1200  # Pixels.
_LARGEST_BLOCK = 32
_INKS = bytes(inks.WALL if tile == WALL else inks.FLOOR for tile in range(256))


def write(maze: Maze, route: Sequence[int], progress: Progress) -> bytes:
    blocks = bytearray().join([piece.translate(_INKS) for piece in cut(maze.tiles)])
    for ink, marked in ((inks.ROUTE, route), (inks.EXIT, maze.exits), (inks.ENTRANCE, [maze.start])):
        for block in marked:
            blocks[block] = ink
    scale = min(max(_WANTED_SIDE // max(maze.rows, maze.cols), 1), _LARGEST_BLOCK)
    rows = _scaled(maze.unfenced(blocks), scale, progress)
    return png.write(rows, maze.cols * scale, maze.rows * scale, inks.PALETTE)


def _scaled(rows: Sequence[bytes], scale: int, progress: Progress) -> Iterator[bytes]:
    for row in paced(rows, progress):
        wide = bytearray(len(row) * scale)
        for offset in range(scale):
            wide[offset::scale] = row
        yield from [bytes(wide)] * scale
