"""The maze from afar: one byte a block, which a palette turns into a colour.

A byte is unseen, a mixture of floor and wall, a tile's own colour, or a solver's mark, in that order. The
arithmetic is done by pygame's blend modes, which spares the frame that would have to import numpy.
"""

from functools import cache

import pygame

from game.maze import WALL
from game.solvers import marks
from game.ui.board.layers import OUTSIDE, Blocks, Layers, table
from game.ui.board.palettes import BLACK, NIGHT, Palette
from game.ui.board.tiles import TILE_ART
from game.ui.kit.sprites import mix

_UNSEEN, _FLOOR, _WALL = 0, 1, 12
_COLOURED = {symbol: tile.far for symbol, tile in TILE_ART.items() if tile.far}
_FIRST_MARK = _WALL + 1 + len(_COLOURED)
_KINDS = range(marks.DEAD, marks.PATH + 1, marks.DEAD)

_GROUND = table(
    {OUTSIDE: _WALL, WALL: _WALL} | {symbol: shade for shade, symbol in enumerate(_COLOURED, _WALL + 1)},
    otherwise=_FLOOR,
)
_MARKS = bytes(
    _FIRST_MARK + _KINDS.index(byte & marks.KIND) if byte & marks.KIND in _KINDS else 0 for byte in range(256)
)
_SEEN_MASK = table({0: _UNSEEN}, otherwise=255)
_MARKS_ONLY = bytes(byte if byte >= _FIRST_MARK else 0 for byte in range(256))
_QUARTER = bytes(min(-(-total // 4), _WALL) for total in range(256))  # Rounded up, so seen stays seen.


def shade(layers: Layers) -> Blocks:
    _, tiles, marked, seen = layers
    shades = tiles.translate(_GROUND)
    if marked:
        shades = _blend(pygame.BLEND_RGBA_MAX, shades, marked.translate(_MARKS))
    if seen:
        shades = _blend(pygame.BLEND_RGBA_MIN, shades, seen.translate(_SEEN_MASK))
    return shades


def halve(shades: Blocks, width: int) -> bytes:
    """An area at half the size. Ground is averaged, but the most prominent mark wins, so no path breaks."""
    rows = [shades[start : start + width] for start in range(0, len(shades), width)]
    upper, lower = b"".join(rows[::2]), b"".join(rows[1::2])
    fours = upper[::2], upper[1::2], lower[::2], lower[1::2]
    ground = _blend(pygame.BLEND_RGBA_ADD, *fours).translate(_QUARTER)
    prominent = _blend(pygame.BLEND_RGBA_MAX, *fours).translate(_MARKS_ONLY)
    return _blend(pygame.BLEND_RGBA_MAX, ground, prominent)


def _blend(mode: int, first: Blocks, *others: Blocks) -> bytes:
    """Byte by byte, taking each four as the channels of a pixel."""
    result, size = bytearray(first), (len(first) // 4, 1)
    pixels = pygame.image.frombuffer(result, size, "BGRA")
    for other in others:
        pixels.blit(pygame.image.frombuffer(other, size, "BGRA"), (0, 0), special_flags=mode)
    return bytes(result)


@cache
def colours(palette: Palette) -> list[pygame.Color]:
    wall = mix(palette.wall, BLACK, 0.22)  # As it looks with its front and shadow.
    ground = [mix(palette.floor, wall, step / (_WALL - _FLOOR)) for step in range(_WALL - _FLOOR + 1)]
    kinds = {
        marks.DEAD: mix(palette.floor, palette.filled, 0.45),
        marks.FILLED: mix(palette.floor, palette.filled, 0.7),
        marks.VISITED: mix(palette.floor, palette.visited, 0.7),
        marks.VISITED_BACK: mix(palette.floor, palette.visited_back, 0.7),
        marks.FRONTIER: palette.frontier,
        marks.FRONTIER_BACK: palette.frontier_back,
        marks.THREAD: palette.thread,
    }
    marked = [kinds.get(kind, palette.path) for kind in _KINDS]
    return list(map(pygame.Color, (NIGHT, *ground, *_COLOURED.values(), *marked)))
