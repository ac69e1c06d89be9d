"""Writes a maze as a picture in flat colours, which reads back with its ends."""

import io
from collections.abc import Sequence

from game.formats import inks
from game.maze import WALL, Maze
from game.progress import Progress

_WANTED_SIDE = 1200  # Pixels.
_LARGEST_BLOCK = 32
_INKS = bytes(inks.WALL if tile == WALL else inks.FLOOR for tile in range(256))


def write(maze: Maze, route: Sequence[int], progress: Progress) -> bytes:
    from PIL import Image, ImageOps

    blocks = bytearray(maze.tiles.translate(_INKS))
    for ink, marked in ((inks.ROUTE, route), (inks.EXIT, maze.exits), (inks.ENTRANCE, [maze.start])):
        for block in marked:
            blocks[block] = ink
    progress(0.5)
    scale = min(max(_WANTED_SIDE // max(maze.rows, maze.cols), 1), _LARGEST_BLOCK)
    image = ImageOps.crop(Image.frombytes("P", (maze.stride, maze.rows + 2), blocks), 1)
    image.putpalette([part for colour in inks.PALETTE for part in colour])
    ImageOps.scale(image, scale, Image.Resampling.NEAREST).save(file := io.BytesIO(), "PNG", compress_level=3)
    return file.getvalue()
