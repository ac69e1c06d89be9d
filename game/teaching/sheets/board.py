"""Draws a maze on a page, with what is in it, and lines along it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from game import numbering
from game.maze import ENTRANCE_SYMBOL, EXIT_SYMBOL, Maze, find_all
from game.progress import Progress, paced, portion, quietly
from game.teaching.sheets.glyphs import GLYPHS
from game.teaching.sheets.page import GREY, Box, Lettering, Sheet

_LARGEST_BLOCK, _SMALLEST_END, _SMALLEST_RULED = 16, 3, 1.2
_GUTTER = 5  # For the numbers, on each side, so that the maze stays in the middle.
_WALL_RUN = re.compile(b"#+")


class Board:
    """Shapes are in blocks, with the middle of position (row, col) at x = col, y = row."""

    def __init__(self, page: Sheet, maze: Maze, box: Box, numbered: bool = True) -> None:
        self._page, self._maze, self._numbered = page, maze, numbered
        gutter = _GUTTER * numbered
        self._block = block = min(
            (box.width - 2 * gutter) / maze.cols, (box.height - gutter) / maze.rows, _LARGEST_BLOCK
        )
        self._x = box.left + box.width / 2 - block * (maze.cols + 1) / 2
        self._y = box.top + (box.height + gutter) / 2 - block * (maze.rows + 1) / 2

    def _draw(self, shapes: Iterable[str]) -> None:
        self._page.draw([f'<g transform="translate({self._x:.3f} {self._y:.3f}) scale({self._block:.6f})">'])
        self._page.draw(shapes)
        self._page.draw(["</g>"])

    def walls(self, progress: Progress = quietly) -> None:
        maze = self._maze
        if self._block >= _SMALLEST_RULED:
            across = (f"M.5 {row + 0.5}h{maze.cols}" for row in range(maze.rows + 1))
            down = (f"M{col + 0.5} .5v{maze.rows}" for col in range(maze.cols + 1))
            pen = f'fill="none" stroke="#bbb" stroke-width="{min(0.2 / self._block, 0.06):.3f}"'
            self._draw([f'<path id="grid" {pen} d="{"".join((*across, *down))}"/>'])
        self._draw((_thin_walls if maze.thin else _thick_walls)(maze, progress))
        if self._numbered:
            self._number()

    def _number(self) -> None:
        """Every row and column, or every fifth and so on where they are narrow."""
        maze, block, first = self._maze, self._block, numbering.base()
        size = min(max(block * 0.5, 2.2), 3.4)
        needed = 0.56 * size * len(str(max(maze.rows, maze.cols))) + 0.6
        every = next(gap for gap in (1, 5, 10, 50, 100, 500) if gap * block >= needed)
        for index in range(1, max(maze.rows, maze.cols) + 1):
            if (number := index - 1 + first) % every:
                continue
            if index <= maze.cols:
                x, y = self._x + index * block, self._y + block / 2 - 1.8
                self._page.write(Lettering(str(number), x, y, size, colour=GREY))
            if index <= maze.rows:
                x, y = self._x + block / 2 - 1.8, self._y + index * block + 0.35 * size
                self._page.write(Lettering(str(number), x, y, size, "end", colour=GREY))

    def line(
        self, route: Sequence[int], name: str, dashed: bool = False, progress: Progress = quietly
    ) -> None:
        pen = (
            'stroke="#1f5fbf" stroke-width=".07" stroke-dasharray=".1 .16"'
            if dashed
            else 'stroke="#8ab8f5" stroke-width=".26"'
        )
        points = " ".join(_corners(self._maze, route, progress))
        self._draw([f'<polyline id="{name}" fill="none" {pen} points="{points}"/>'])

    def shade(self, blocks: Iterable[int]) -> None:
        squares = (
            f"M{col - 0.4:g} {row - 0.4:g}h.8v.8h-.8z" for row, col in map(self._maze.position, blocks)
        )
        if data := "".join(squares):
            self._draw([f'<path id="laid" fill="#1f5fbf" d="{data}"/>'])

    def crosses(self, blocks: Iterable[int]) -> None:
        strokes = "".join(
            f"M{col - 0.17:g} {row - 0.17:g}l.34 .34m0-.34l-.34 .34"
            for row, col in map(self._maze.position, blocks)
        )
        if strokes:
            self._draw([f'<path fill="none" stroke="{GREY}" stroke-width=".06" d="{strokes}"/>'])

    def things(self, progress: Progress = quietly) -> None:
        maze = self._maze
        size = self._block * (1.5 if maze.thin else 1)
        for tile in paced([tile for tile in GLYPHS if tile in maze.tiles], progress):
            for block in find_all(maze.tiles, tile):
                self._glyph(tile, block, size)
        for block in maze.exits:
            self._glyph(EXIT_SYMBOL, block, max(size, _SMALLEST_END))
        self._glyph(ENTRANCE_SYMBOL, maze.start, max(size, _SMALLEST_END))

    def _glyph(self, tile: int, block: int, size: float) -> None:
        row, col = self._maze.position(block)
        self._page.glyph(tile, self._x + col * self._block, self._y + row * self._block, size)


def _thick_walls(maze: Maze, progress: Progress) -> Iterator[str]:
    # The stroke closes the seams between rows and rounds the corners.
    yield '<g fill="#444" stroke="#444" stroke-width=".06" transform="translate(.5 -.5)">'
    yield f'<rect y="1" width="{maze.cols}" height="{maze.rows}" fill="none"/>'
    for row, tiles in enumerate(paced(maze.unfenced(maze.tiles), progress), 1):
        yield _path(f"M{run.start()} {row}H{run.end()}v1H{run.start()}z" for run in _WALL_RUN.finditer(tiles))
    yield "</g>"


def _thin_walls(maze: Maze, progress: Progress) -> Iterator[str]:
    """Lines through the middles of the wall blocks; a lone post is a dot."""
    yield '<g fill="none" stroke="#000" stroke-width=".26">'
    for row, tiles in enumerate(paced(maze.unfenced(maze.tiles), portion(progress, 0, 0.5)), 1):
        runs = _WALL_RUN.finditer(tiles)
        yield _path(f"M{run.start() + 1} {row}H{run.end()}" for run in runs)
    for col in paced(range(1, maze.cols + 1), portion(progress, 0.5, 1)):
        runs = _WALL_RUN.finditer(maze.tiles[col + maze.stride : -maze.stride : maze.stride])
        yield _path(f"M{col} {run.start() + 1}V{run.end()}" for run in runs if len(run[0]) > 1)
    yield "</g>"


def _path(steps: Iterator[str]) -> str:
    data = "".join(steps)
    return data and f'<path d="{data}"/>'


def _corners(maze: Maze, route: Sequence[int], progress: Progress) -> Iterator[str]:
    heading = None
    for block, following in pairwise(paced(route, progress)):
        if following - block != heading:
            heading = following - block
            yield "{1},{0}".format(*maze.position(block))
    yield "{1},{0}".format(*maze.position(route[-1]))
