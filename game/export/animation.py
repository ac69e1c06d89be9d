"""Writes a GIF of a solver at work."""

import io
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageOps

from game.directions import Moves
from game.maze import MUD, WALL, Maze
from game.progress import Progress, portion
from game.solvers import SOLVERS, marks, run_to
from game.solvers.base import Solver

MAX_FRAMES, MAX_PIXELS_ACROSS = 150, 640

Grid = NDArray[np.uint8]

# A later colour covers an earlier one.
_COLOURS = {
    "floor": (250, 236, 204),
    "mud": (190, 156, 108),
    "wall": (104, 66, 46),
    "dead": (214, 190, 160),
    "visited": (246, 204, 132),
    "frontier": (240, 156, 56),
    "thread": (226, 104, 72),
    "path": (62, 126, 220),
    "entrance": (96, 168, 96),
    "exit": (255, 214, 48),
    "rat": (72, 72, 88),
}
_INK = {name: index for index, name in enumerate(_COLOURS)}
_KIND_INKS = {
    marks.DEAD: "dead",
    marks.FILLED: "dead",
    marks.VISITED: "visited",
    marks.VISITED_BACK: "visited",
    marks.FRONTIER: "frontier",
    marks.FRONTIER_BACK: "frontier",
    marks.THREAD: "thread",
}
_MARK_INKS = np.array([_INK[_KIND_INKS.get(mark & marks.KIND, "floor")] for mark in range(256)], np.uint8)
_TILE_INKS = np.array([_INK[{WALL: "wall", MUD: "mud"}.get(tile, "floor")] for tile in range(256)], np.uint8)
_LARGEST_BLOCK = 32
_BORDER = 6
_PLAY_MS, _QUICKEST_MS, _SLOWEST_MS, _LAST_MS = 9000, 60, 300, 2500


def write(maze: Maze, moves: Moves, solver_name: str, progress: Progress) -> bytes:
    run_to(scout := SOLVERS[solver_name](maze, moves), None, portion(progress, 0, 0.3))
    count = min(scout.step + 1, MAX_FRAMES - 1)
    shown = [scout.step * index // max(count - 1, 1) for index in range(count)]
    del scout  # Its journal may be large.
    frames = _frames(SOLVERS[solver_name](maze, moves), shown, portion(progress, 0.3, 1))
    pace = min(max(_PLAY_MS // count, _QUICKEST_MS), _SLOWEST_MS)
    timing = {"duration": [pace] * count + [_LAST_MS], "loop": 0}
    stream = io.BytesIO()
    next(frames).save(stream, "GIF", save_all=True, append_images=frames, optimize=False, **timing)
    return stream.getvalue()


def _frames(solver: Solver, steps: list[int], progress: Progress) -> Iterator[Image.Image]:
    """A frame for each of the steps, and one more with the path."""
    camera = _Camera(solver.maze)
    for index, step in enumerate(steps):
        run_to(solver, step, portion(progress, index / len(steps), (index + 1) / len(steps)))
        yield camera.frame(camera.inks(solver), solver.position)
    inks = camera.inks(solver)
    last = solver.position
    for count, block in enumerate(solver.walk_path()):
        inks[camera.cell(block)] = _INK["path"]
        last = last if count else block
        if count % 20_000 == 0:
            progress(1)
    yield camera.frame(inks, last)


class _Camera:
    """Fits the maze to a frame: `group` blocks to a cell, and `scale` pixels to a cell, each way."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        side, room = max(maze.rows, maze.cols), MAX_PIXELS_ACROSS - 2 * _BORDER
        # An odd group, or a sample of a carved maze would hit nothing but posts.
        self.group = -(-side // room) | 1
        self.scale = min(max(room // side, 1), _LARGEST_BLOCK)
        self.ground = _TILE_INKS[self._sample(maze.tiles)]

    def cell(self, block: int) -> tuple[int, int]:
        row, col = self.maze.position(block)
        return (row - 1) // self.group, (col - 1) // self.group

    def inks(self, solver: Solver) -> Grid:
        inks: Grid = np.maximum(self.ground, _MARK_INKS[self._sample(solver.marks)])
        return inks

    def frame(self, inks: Grid, rat: int) -> Image.Image:
        image = ImageOps.scale(Image.fromarray(inks), self.scale, Image.Resampling.NEAREST)
        image = ImageOps.expand(image, _BORDER, _INK["wall"])
        image.putpalette([part for colour in _COLOURS.values() for part in colour])
        pen = ImageDraw.Draw(image)
        radius = max(self.scale * 0.36, 3)
        ends = [*((block, "exit") for block in self.maze.exits), (self.maze.start, "entrance"), (rat, "rat")]
        for block, ink in ends:
            y, x = (_BORDER + (index + 0.5) * self.scale - 0.5 for index in self.cell(block))
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), _INK[ink], _INK["wall"])
        return image

    def _sample(self, blocks: bytes | bytearray) -> Grid:
        grid = np.frombuffer(blocks, np.uint8).reshape(-1, self.maze.stride)
        return grid[1 : -1 : self.group, 1 : -1 : self.group]
