"""Opaque pictures of cells (see `relief`), made when they are first needed."""

import math
from functools import cache

import pygame

from game.maze import ICE, MUD, WALL
from game.ui.board import relief
from game.ui.board.grid import corners_of, table
from game.ui.board.palettes import ICE_COLOUR, MUD_COLOUR, WHITE, Palette
from game.ui.sprites import Box, Colour, drawing, ink, mix, rasterise, rendered

PERIOD = 3  # Textures repeat after so many blocks. It is odd, so that corridors do not all look alike.

_WALL, _MUD, _ICE = 1, 2, 3
TERRAIN = table({WALL: _WALL, MUD: _MUD, ICE: _ICE})

_CELL: Box = (0, 0, 100, 100)
_ROUGH_SIZE = 48
_KEPT_PIXELS = 1_500_000

# The corner codes of the terrain, the place within the texture, and whether it is beyond the fence.
TileKey = tuple[int, int, int]


@cache
def _texture(name: str, colour: Colour) -> str:
    side = PERIOD * 100 + 20
    return f'<rect x="-10" y="-10" width="{side}" height="{side}" fill="{ink(colour)}"/>{drawing(name)}'


class Tileset(dict[TileKey, pygame.Surface]):
    """Rasterising large art takes several frames' time, so past an allowance small art is enlarged."""

    def __init__(self, palette: Palette, size: int, thin: bool) -> None:
        self.palette, self.size, self.thin = palette, size, thin
        self._allowance = math.inf
        self._sharp: dict[tuple[str, Box], pygame.Surface] = {}
        self._rough: dict[tuple[str, Box], pygame.Surface] = {}

    @property
    def rough(self) -> bool:
        """Some tiles were made from enlarged art."""
        return bool(self._rough)

    def allow(self, pixels: float) -> bool:
        """Set how much may be rasterised from now on. True if rough tiles were dropped to be made again."""
        self._allowance = pixels
        if not (pixels and self._rough):
            return False
        self.clear()
        for art in list(self._rough):
            if self._allowance > 0:
                del self._rough[art]
                self._layer(*art)
        return True

    def __missing__(self, key: TileKey) -> pygame.Surface:
        code, place, outside = key
        palette = self.palette
        down, across = divmod(place, PERIOD)
        box = (across * 100, down * 100, 100, 100)
        tile = pygame.Surface((self.size, self.size), 0, 32)
        if outside:
            tile.fill(palette.backdrop)
        else:
            tile.blit(self._layer(_texture(f"floor-{palette.art}", palette.floor), box))
        if any(corners := corners_of(code, _ICE)):
            self._lay(tile, relief.ice(corners), _texture("patch-ice", ICE_COLOUR), box)
        if any(corners := corners_of(code, _MUD)):
            self._lay(tile, relief.mud(corners), _texture("patch-mud", MUD_COLOUR), box)
        if any(corners := corners_of(code, _WALL)):
            lit = mix(palette.wall, WHITE, 0.12)  # The relief can only darken it.
            art = "plain" if self.thin else palette.art
            self._lay(tile, relief.wall(corners, self.thin), _texture(f"wall-{art}", lit), box)
        if len(self) * self.size**2 > _KEPT_PIXELS:
            self.clear()
        self[key] = tile
        return tile

    def _lay(self, tile: pygame.Surface, shape: str, texture: str, box: Box) -> None:
        coloured = self._layer(shape, _CELL).copy()
        coloured.blit(self._layer(texture, box), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        tile.blit(coloured)

    def _layer(self, shapes: str, box: Box) -> pygame.Surface:
        art, size = (shapes, box), (self.size, self.size)
        layer = self._sharp.get(art) or self._rough.get(art)
        if layer:
            return layer
        if self._allowance > 0:
            self._allowance -= max(self.size, _ROUGH_SIZE) ** 2
            layer = self._sharp[art] = rasterise(shapes, box, size)
        else:
            small = rendered(shapes, box, (_ROUGH_SIZE, _ROUGH_SIZE))
            layer = self._rough[art] = pygame.transform.smoothscale(small, size)
        return layer
