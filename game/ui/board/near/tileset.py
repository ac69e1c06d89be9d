"""Pictures of cells (see `relief`), made when they are first needed. All but those of a rim are opaque.

A tile may have a spare column (see `shapes.opaque`), so tiles are to be laid from left to right. Cutting it
off would take a subsurface, which makes small tiles half as slow again to blit.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import product

import pygame

from game.maze import FLOOR, WALL
from game.solvers.marks import DEAD
from game.ui.board import relief
from game.ui.board.layers import OUTSIDE, table
from game.ui.board.near import stamps
from game.ui.board.near.rim import RIM
from game.ui.board.palettes import Palette
from game.ui.board.tiles import TILE_ART
from game.ui.kit.sprites import SPRITE_BOX, Colour, drawing, ink, rasterise

PERIOD = 3  # Textures repeat after so many blocks. It is odd, so that corridors do not all look alike.

_PUDDLES = {symbol: tile for symbol, tile in TILE_ART.items() if tile.puddle}
TERRAIN = table({symbol: symbol for symbol in (OUTSIDE, RIM, WALL, *_PUDDLES)}, otherwise=FLOOR)
CROSSED = 0x80  # Added to a block's terrain. Crosses can fill a view, so they are part of the tiles.

_KEPT_PIXELS = 10_000_000  # Enough for a maze of corridors and its fence at the closest zoom.


def tileset(palette: Palette, thin: bool, size: int) -> Callable[..., pygame.Surface]:
    """Gives the tile for a cell's place within the textures, and the `TERRAIN` of its four corners."""

    @cache
    def texture(name: str, colour: Colour) -> pygame.Surface:
        side = PERIOD * 100
        shapes = f'<rect x="-9" y="-9" width="{2 * side}" height="{2 * side}" fill="{ink(colour)}"/>'
        return rasterise(shapes + drawing(name), (0, 0, side, side), (size * PERIOD, size * PERIOD))

    @cache
    def shape(shapes: str) -> pygame.Surface:
        return rasterise(shapes, SPRITE_BOX, (size, size))

    cross = stamps.carve(stamps.underlay(DEAD, palette), size)

    @lru_cache(maxsize=_KEPT_PIXELS // size**2)
    def tile(place: int, *terrain: int) -> pygame.Surface:
        corners = tuple(WALL if corner == RIM else corner & ~CROSSED for corner in terrain)
        image = pygame.Surface((size | 1, size), 0, 32)
        part = pygame.Rect(place % PERIOD * size, place // PERIOD * size, size, size)

        def coat(shapes: str, name: str, colour: Colour) -> None:
            layer = shape(shapes).copy()
            layer.blit(texture(name, colour), (0, 0), part, pygame.BLEND_RGB_MULT)
            image.blit(layer)

        if OUTSIDE in corners:
            image.fill(palette.backdrop)
        else:
            image.blit(texture(f"floor-{palette.art}", palette.floor), (0, 0), part)
        for symbol, row in _PUDDLES.items():
            if symbol in corners and row.puddle and row.far:
                coat(row.puddle(_holding(symbol, corners)), f"patch-{row.sprite}", row.far)
        if WALL in corners:
            coat(relief.wall(_holding(WALL, corners), thin), f"wall-{palette.art}", _lit(palette.wall))
        for (y, x), corner in zip(product((0, size), repeat=2), terrain, strict=True):
            if corner & CROSSED:
                image.blit(cross.image, (x + cross.left, y + cross.top))
        return cut_out(image, tuple(corner != RIM for corner in terrain)) if RIM in terrain else image

    def cut_out(image: pygame.Surface, within: relief.Corners) -> pygame.Surface:
        top = shape(relief.board(within)).copy()
        top.blit(image, special_flags=pygame.BLEND_RGB_MULT)
        edged = shape(relief.board_edge(within, ink(_lit(palette.wall)))).copy()
        edged.blit(top)
        return edged

    return tile


def _holding(symbol: int, corners: tuple[int, ...]) -> relief.Corners:
    return tuple(corner == symbol for corner in corners)


def _lit(colour: Colour) -> Colour:
    """The relief can only darken, so a wall's texture has the colour of its brightest edge."""
    red, green, blue = (min(255, round(channel * 1.16) + 10) for channel in colour)
    return red, green, blue
