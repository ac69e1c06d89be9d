"""Opaque pictures of cells (see `relief`), made when they are first needed."""

from functools import cache

import pygame

from game.maze import ICE, MUD, WALL
from game.ui.board import relief
from game.ui.board.easel import Art, Easel
from game.ui.board.grid import corners_of, table
from game.ui.board.palettes import ICE_COLOUR, MUD_COLOUR, Palette
from game.ui.board.pixels import opaque
from game.ui.sprites import SPRITE_BOX, Colour, drawing, ink

PERIOD = 3  # Textures repeat after so many blocks. It is odd, so that corridors do not all look alike.

_WALL, _MUD, _ICE = 1, 2, 3
TERRAIN = table({WALL: _WALL, MUD: _MUD, ICE: _ICE})

_KEPT_PIXELS = 11_000_000  # Enough for a maze of corridors at the closest zoom.

# The corner codes of the terrain, the place within the texture, and whether it is beyond the fence.
TileKey = tuple[int, int, int]


class Tileset(dict[TileKey, pygame.Surface]):
    def __init__(self, easel: Easel, palette: Palette, size: int, thin: bool) -> None:
        self._easel, self._palette, self._size, self._thin = easel, palette, size, thin

    def __missing__(self, key: TileKey) -> pygame.Surface:
        code, place, outside = key
        palette = self._palette
        tile = opaque((self._size, self._size), palette.backdrop if outside else None)
        if not outside:
            tile.blit(self._texture(f"floor-{palette.art}", palette.floor, place))
        if any(corners := corners_of(code, _ICE)):
            tile.blit(self._coloured(relief.ice(corners), self._texture("patch-ice", ICE_COLOUR, place)))
        if any(corners := corners_of(code, _MUD)):
            tile.blit(self._coloured(relief.mud(corners), self._texture("patch-mud", MUD_COLOUR, place)))
        if any(corners := corners_of(code, _WALL)):
            texture = self._texture(f"wall-{palette.art}", _lit(palette.wall), place)
            tile.blit(self._coloured(relief.wall(corners, self._thin), texture))
        if len(self) * self._size**2 > _KEPT_PIXELS:
            del self[next(iter(self))]
        self[key] = tile
        return tile

    def _texture(self, name: str, colour: Colour, place: int) -> pygame.Surface:
        down, across = divmod(place, PERIOD)
        box = (across * 100, down * 100, 100, 100)
        return self._easel.draw(Art(_dyed(name, colour), box, (self._size, self._size), sheet=PERIOD))

    def _coloured(self, shape: str, texture: pygame.Surface) -> pygame.Surface:
        image = self._easel.draw(Art(shape, SPRITE_BOX, texture.size)).copy()
        image.blit(texture, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        return image


def _lit(colour: Colour) -> Colour:
    """The relief can only darken, so a wall's texture has the colour of its brightest edge."""
    red, green, blue = (min(255, round(channel * 1.16) + 10) for channel in colour)
    return red, green, blue


@cache
def _dyed(texture: str, colour: Colour) -> str:
    side = PERIOD * 100 + 20
    return f'<rect x="-10" y="-10" width="{side}" height="{side}" fill="{ink(colour)}"/>{drawing(texture)}'
