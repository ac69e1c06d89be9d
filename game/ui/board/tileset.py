"""Opaque pictures of cells (see `relief`), made when they are first needed.

A tile may have a spare column (see `padded`), so tiles are to be laid from left to right. Cutting it off
would take a subsurface, which makes small tiles half as slow again to blit.
"""

from functools import cache
from itertools import compress, product

import pygame

from game.maze import ICE, MUD, WALL
from game.solvers.marks import DEAD
from game.ui.board import relief
from game.ui.board.grid import ALL_CORNERS, corners_of, table
from game.ui.board.palettes import ICE_COLOUR, MUD_COLOUR, Palette
from game.ui.board.pixels import padded
from game.ui.board.stamps import Stamps
from game.ui.kit.sprites import SPRITE_BOX, Colour, drawing, ink, rasterise

PERIOD = 3  # Textures repeat after so many blocks. It is odd, so that corridors do not all look alike.

_WALL, _MUD, _ICE = 1, 2, 3
TERRAIN = table({WALL: _WALL, MUD: _MUD, ICE: _ICE})
BEYOND, CROSSED = 1, 2  # Beyond the fence, and under a chalk cross.

_KEPT_PIXELS = 13_000_000  # Enough for a maze of corridors and its fence at the closest zoom.
_MOST_CROSSED_SIZE = 112  # Crosses can fill a view, so they go into the tiles, unless those are too large.
_MOST_SHEET_SIZE = 48  # Up to here, cells come quicker from one reading of their whole texture.

# The corner codes of the terrain, the place within the texture, and the corner codes of what else is there.
TileKey = tuple[int, int, int]


class Tileset(dict[TileKey, pygame.Surface]):
    def __init__(self, palette: Palette, size: int, thin: bool, underlays: Stamps) -> None:
        self.takes_crosses = size <= _MOST_CROSSED_SIZE
        self._underlays = underlays
        self._palette, self._size, self._thin = palette, size, thin
        self._floor = _dyed(f"floor-{palette.art}", palette.floor)
        self._wall = _dyed(f"wall-{palette.art}", _lit(palette.wall))
        self._textures: dict[tuple[str, int], pygame.Surface] = {}
        self._reliefs: dict[str, pygame.Surface] = {}

    @property
    def pixels(self) -> int:
        return len(self) * self._size**2

    def __missing__(self, key: TileKey) -> pygame.Surface:
        code, place, extra = key
        outside = extra & ALL_CORNERS
        tile = self._ground(*key) if extra == outside else self._crossed(self[code, place, outside], extra)
        if self.pixels > _KEPT_PIXELS:
            del self[next(iter(self))]
        self[key] = tile
        return tile

    def _crossed(self, ground: pygame.Surface, extra: int) -> pygame.Surface:
        size, (cross, left, top), tile = self._size, self._underlays[DEAD], ground.copy()
        for y, x in compress(product((0, size), repeat=2), corners_of(extra, CROSSED)):
            tile.blit(cross, (x + left, y + top))
        return tile

    def _ground(self, code: int, place: int, outside: int) -> pygame.Surface:
        tile = padded((self._size, self._size))
        if outside:
            tile.fill(self._palette.backdrop)
        else:
            tile.blit(self._texture(self._floor, place))
        if any(corners := corners_of(code, _ICE)):
            tile.blit(self._coloured(relief.ice(corners), _dyed("patch-ice", ICE_COLOUR), place))
        if any(corners := corners_of(code, _MUD)):
            tile.blit(self._coloured(relief.mud(corners), _dyed("patch-mud", MUD_COLOUR), place))
        if any(corners := corners_of(code, _WALL)):
            tile.blit(self._coloured(relief.wall(corners, self._thin), self._wall, place))
        return tile

    def _texture(self, shapes: str, place: int) -> pygame.Surface:
        if (shapes, place) not in self._textures:
            size = self._size
            if size > _MOST_SHEET_SIZE:
                self._textures[shapes, place] = rasterise(shapes, _cell(place, 100), (size, size))
            else:
                sheet = rasterise(shapes, _cell(0, 100 * PERIOD), (size * PERIOD, size * PERIOD))
                for each in range(PERIOD**2):
                    self._textures[shapes, each] = sheet.subsurface(_cell(each, size))
        return self._textures[shapes, place]

    def _coloured(self, shape: str, texture: str, place: int) -> pygame.Surface:
        if shape not in self._reliefs:
            self._reliefs[shape] = rasterise(shape, SPRITE_BOX, (self._size, self._size))
        image = self._reliefs[shape].copy()
        image.blit(self._texture(texture, place), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        return image


def _cell(place: int, side: int) -> tuple[int, int, int, int]:
    down, across = divmod(place, PERIOD)
    return across * side, down * side, side, side


def _lit(colour: Colour) -> Colour:
    """The relief can only darken, so a wall's texture has the colour of its brightest edge."""
    red, green, blue = (min(255, round(channel * 1.16) + 10) for channel in colour)
    return red, green, blue


@cache
def _dyed(texture: str, colour: Colour) -> str:
    side = PERIOD * 100 + 20
    return f'<rect x="-10" y="-10" width="{side}" height="{side}" fill="{ink(colour)}"/>{drawing(texture)}'
