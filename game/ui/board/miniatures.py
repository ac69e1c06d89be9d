"""Small pictures of mazes, for save slots and the level map."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import pygame

from game.maze import EXIT_SYMBOL, fenced, find_all
from game.ui.board.layers import Layers, cut, table
from game.ui.board.near.props import furnished
from game.ui.board.near.tile_cache import painter_of
from game.ui.board.palettes import NIGHT, Palette
from game.ui.board.tiles import SHUT_EXIT, TILE_ART
from game.ui.kit.sprites import blit_centred, sprite

_TRAIL, _RAT, _UNSEEN, _SHUT = b"oR?e"
_SEEN = table({_UNSEEN: 0}, otherwise=1)
_FIGURES = {symbol: (TILE_ART[symbol].sprite, TILE_ART[symbol].scale) for symbol in b"SE@"} | {
    _RAT: ("rat", 2.2),
    _SHUT: (SHUT_EXIT, TILE_ART[EXIT_SYMBOL].scale),
}
_GROUND = bytes.maketrans(b"SEe@oO", b".....o")
_PAINTED_SIZES = (4, 6, 8, 12, 16, 24, 32, 48)  # Few, so that thumbnails share their tiles.
_LEAST_FIGURE = 7  # Pixels a block, as far as figures go.


def picture_of(rows: Sequence[str], palette: Palette) -> Callable[[tuple[int, int]], pygame.Surface]:
    """`rows` are as `storage.summary.miniature` gives them."""
    return partial(_miniature, tuple(rows), palette)


@lru_cache(maxsize=48)
def _miniature(rows: tuple[str, ...], palette: Palette, size: tuple[int, int]) -> pygame.Surface:
    image = pygame.Surface((max(size[0], 0), max(size[1], 0)), 0, 32)
    cols = max(map(len, rows), default=0)
    symbols = fenced([row.ljust(cols, "#").encode("ascii", "replace") for row in rows]) if cols else b""
    image.fill(NIGHT if _UNSEEN in symbols else palette.backdrop)
    if not (symbols and min(size) > 0):
        return image

    area = pygame.Rect(0, 0, cols + 2, len(rows) + 2)
    zoom = min(size[0] / (area.width + 0.4), size[1] / (area.height + 0.4))
    board = _board(
        symbols, area, palette, next((px for px in _PAINTED_SIZES if px >= zoom), _PAINTED_SIZES[-1])
    )
    place = board.get_rect().fit(image.get_rect())
    image.blit(pygame.transform.smoothscale(board, place.size), place)
    for symbol, (name, scale) in _FIGURES.items():
        for block in find_all(symbols, symbol):
            row, col = divmod(block, area.width)
            x = place.centerx + (col + 0.5 - area.width / 2) * zoom
            y = place.centery + (row + 0.5 - area.height / 2) * zoom
            blit_centred(image, sprite(name, round(max(zoom, _LEAST_FIGURE) * scale)), (x, y))
    return image


def _board(symbols: bytes, area: pygame.Rect, palette: Palette, size: int) -> pygame.Surface:
    layers = Layers(
        area, symbols.translate(_GROUND), seen=_seen(symbols, area) if _UNSEEN in symbols else b""
    )
    margin = round(size * 0.7)
    world = pygame.Rect(0, 0, (area.w - 1) * size, (area.h - 1) * size).inflate(2 * margin, 2 * margin)
    board = pygame.Surface(world.size, 0, 32)
    painter_of(palette, False, size).paint(board, world, *furnished(layers, palette.art))

    def centre(block: int) -> tuple[int, int]:
        row, col = divmod(block, area.width)
        return margin + col * size, margin + row * size

    width = max(2, round(size * 0.4))
    for block in find_all(symbols, _TRAIL):
        pygame.draw.circle(board, palette.thread, centre(block), width / 2)
        for neighbour in block - 1, block + 1, block - area.width, block + area.width:
            if symbols[neighbour] in (_TRAIL, _RAT, *b"SEeO"):
                pygame.draw.line(board, palette.thread, centre(block), centre(neighbour), width)
    return board


def _seen(symbols: bytes, area: pygame.Rect) -> bytes:
    """The fence counts as seen where the block inside it has been."""
    inside = cut(symbols.translate(_SEEN), area, area.inflate(-2, -2))
    cols = area.width - 2
    rows = [inside[start : start + cols] for start in range(0, len(inside), cols)]
    return b"".join(row[:1] + row + row[-1:] for row in (rows[0], *rows, rows[-1]))
