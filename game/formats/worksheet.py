"""Writes a maze as an SVG page to print: black on white, and small enough for both A4 and Letter."""

import io
import re
import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from html import escape
from itertools import chain, pairwise

from game.formats import glyphs
from game.formats.glyphs import GLYPHS
from game.formats.text import paced
from game.i18n import _
from game.level import Level
from game.maze import ENTRANCE_SYMBOL, EXIT_SYMBOL, Maze, find_all
from game.progress import Progress, portion

LEGIBLE_SIDE = 250  # Blocks.

# In millimetres: the width of A4 and the height of Letter.
_PAGE_WIDTH, _PAGE_HEIGHT, _MARGIN = 210, 279, 16
_ROOM = _PAGE_WIDTH - 2 * _MARGIN
_LARGEST_BLOCK, _SMALLEST_END = 16, 3
_TEXT_SIZE, _TEXT_LINES = 3.8, 6
_WALL_RUN = re.compile(b"#+")


def write(level: Level, route: Sequence[int], progress: Progress) -> bytes:
    title = _printable(level.name) or _("Help the rat find the way out")
    lines = _wrapped(level.text)
    top = _MARGIN + 17 + 5.5 * len(lines)
    used = [tile for tile in GLYPHS if tile in (ENTRANCE_SYMBOL, EXIT_SYMBOL) or tile in level.maze.tiles]
    head = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' width="{_PAGE_WIDTH}mm" height="{_PAGE_HEIGHT}mm" viewBox="0 0 {_PAGE_WIDTH} {_PAGE_HEIGHT}"'
        ' font-family="Verdana, sans-serif" stroke-linecap="round" stroke-linejoin="round">',
        f"<title>{escape(title)}</title>",
        "<defs>",
        *(
            f'<g id="t{tile}" fill="#fff" stroke="#000" stroke-width="1.2">{GLYPHS[tile].shape}</g>'
            for tile in used
        ),
        "</defs>",
        f'<rect width="{_PAGE_WIDTH}" height="{_PAGE_HEIGHT}" fill="#fff"/>',
        _centred(title, _MARGIN + 7, min(8, _ROOM / _ems(title)), "bold"),
        *(_centred(line, _MARGIN + 16 + 5.5 * index, _TEXT_SIZE) for index, line in enumerate(lines)),
    ]
    board = _board(level.maze, route, top, _PAGE_HEIGHT - _MARGIN - 16, progress)
    page = io.BytesIO()  # A list of the largest maze's lines would take long to free.
    for line in chain(head, board, _legend(used, _PAGE_HEIGHT - _MARGIN - 3), ["</svg>"]):
        page.write(f"{line}\n".encode())
    return page.getvalue()


def _printable(text: str) -> str:
    """Without the characters that XML forbids."""
    allowed = (
        symbol for symbol in " ".join(text[:400].split()) if unicodedata.category(symbol) not in ("Cc", "Cs")
    )
    return "".join(symbol for symbol in allowed if symbol not in "\ufffe\uffff")


def _ems(text: str) -> float:
    """About how wide the text is; we cannot know the font."""
    return sum(1 if unicodedata.east_asian_width(symbol) in "WF" else 0.62 for symbol in text)


def _wrapped(text: str) -> list[str]:
    if not (text := _printable(text)):
        return []
    return textwrap.wrap(
        text, int(_ROOM / _TEXT_SIZE * len(text) / _ems(text)), max_lines=_TEXT_LINES, placeholder="…"
    )


def _centred(text: str, y: float, size: float, weight: str = "normal", x: float = _PAGE_WIDTH / 2) -> str:
    style = f'font-size="{size:.3g}" font-weight="{weight}" text-anchor="middle"'
    return f'<text x="{x:g}" y="{y:g}" {style}>{escape(text)}</text>'


def _board(maze: Maze, route: Sequence[int], top: float, bottom: float, progress: Progress) -> Iterator[str]:
    """Drawn in blocks, with the middle of position (row, col) at x = col, y = row."""
    block = min(_ROOM / maze.cols, (bottom - top) / maze.rows, _LARGEST_BLOCK)
    x = _PAGE_WIDTH / 2 - block * (maze.cols + 1) / 2
    y = (top + bottom) / 2 - block * (maze.rows + 1) / 2
    yield f'<g transform="translate({x:.3f} {y:.3f}) scale({block:.6f})">'
    yield from (_thin_walls if maze.thin else _thick_walls)(maze, portion(progress, 0, 0.8))
    if route:
        yield '<polyline id="solution" fill="none" stroke="#6aa5f0" stroke-width=".26" points="'
        yield from _corners(maze, route, portion(progress, 0.8, 0.9))
        yield '"/>'
    size = 1.5 if maze.thin else 1
    for tile in paced([tile for tile in GLYPHS if tile in maze.tiles], portion(progress, 0.9, 1)):
        yield from (_glyph(tile, *maze.position(at), size) for at in find_all(maze.tiles, tile))
    size = max(size, _SMALLEST_END / block)
    yield from (_glyph(EXIT_SYMBOL, *maze.position(at), size) for at in maze.exits)
    yield _glyph(ENTRANCE_SYMBOL, *maze.position(maze.start), size)
    yield "</g>"


def _thick_walls(maze: Maze, progress: Progress) -> Iterator[str]:
    # The stroke closes the seams between rows and rounds the corners.
    yield '<g fill="#222" stroke="#222" stroke-width=".1" transform="translate(.5 -.5)">'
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


def _glyph(tile: int, y: float, x: float, size: float) -> str:
    return f'<use xlink:href="#t{tile}" transform="translate({x:g} {y:g}) scale({size / glyphs.SIZE:.4g})"/>'


def _legend(used: Sequence[int], y: float) -> Iterator[str]:
    entries = {GLYPHS[tile].name: tile for tile in used}
    for index, (name, tile) in enumerate(entries.items()):
        x = _PAGE_WIDTH / 2 + 20 * (index - (len(entries) - 1) / 2)
        yield _glyph(tile, y - 3, x, 7)
        yield _centred(_(name), y + 4, 3, x=x)
