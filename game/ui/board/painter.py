"""Paints the ground close up: floor, walls, marks, items and the darkness of the unseen.

*World pixels* count from the centre of the fence's top left block.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import compress

import pygame

from game.maze import FLOOR
from game.solvers.marks import DEAD, THREAD
from game.ui.board import fog, stamps
from game.ui.board.easel import Easel
from game.ui.board.grid import OUTSIDE, Layers, corner_codes, table
from game.ui.board.palettes import Palette
from game.ui.board.stamps import Stamps
from game.ui.board.tileset import PERIOD, TERRAIN, TileKey, Tileset

Blit = tuple[pygame.Surface, tuple[int, int]]

_IS_OUTSIDE = table({OUTSIDE: 1})
_IS_UNSEEN = table({0: 1})
_SHOWS_GROUND = table({0b01010101: 0}, otherwise=1)  # A cell with four unseen corners is all veil.
_IS_ITEM = table(dict.fromkeys(stamps.ITEMS, 1))
IS_MARK = bytes(byte >= DEAD for byte in range(256))
_IS_STRAND = bytes(byte >= THREAD for byte in range(256))
_SCRAP_SPACING = 11
_SCRAP_KINDS = 12


@lru_cache(maxsize=256)
def _places(left: int, top: int, width: int, height: int) -> bytes:
    """Where each cell of an area falls within the textures."""
    periods = [
        bytes((top + row) % PERIOD * PERIOD + (left + col) % PERIOD for col in range(PERIOD))
        for row in range(PERIOD)
    ]
    return b"".join((period * width)[:width] for period in periods) * (height // PERIOD + 1)


class Painter:
    def __init__(self, easel: Easel, palette: Palette, size: int, thin: bool) -> None:
        def carved(design: Callable[[int, Palette], stamps.Design]) -> Stamps:
            return Stamps(lambda value: stamps.carve(design(value, palette), easel, size))

        self.size = size
        self._tileset = Tileset(easel, palette, size, thin)
        self._items = carved(stamps.item)
        self._underlays = carved(stamps.underlay)
        self._strands = carved(stamps.strand)
        self._scraps = (
            carved(stamps.scrap) if size >= stamps.DETAIL_ZOOM and stamps.has_scraps(palette) else None
        )
        self._veils = Stamps(lambda code: fog.veil(code, size))
        self._reach = math.ceil(stamps.REACH * size)

    def blocks_touching(self, world: pygame.Rect) -> pygame.Rect:
        """The blocks that can affect some world pixels."""
        size, reach = self.size, self._reach
        left, top = (world.left - reach) // size + 1, (world.top - reach) // size + 1
        right, bottom = (world.right - 1 + reach) // size + 1, (world.bottom - 1 + reach) // size + 1
        return pygame.Rect(left, top, right - left, bottom - top)

    def pixels_touched(self, area: pygame.Rect) -> pygame.Rect:
        size = self.size
        centres = pygame.Rect(area.x * size, area.y * size, (area.w - 1) * size, (area.h - 1) * size)
        return centres.inflate(2 * self._reach, 2 * self._reach)

    def paint(self, surface: pygame.Surface, world: pygame.Rect, layers: Layers) -> None:
        """Fill `surface` with the pixels of `world`."""
        size, area = self.size, self.blocks_touching(world)
        xs = range(area.left * size - world.left, area.right * size - world.left, size)
        ys = range(area.top * size - world.top, area.bottom * size - world.top, size)
        centres = [(x, y) for y in ys for x in xs]
        tiles = layers.tiles.cut(area)

        # Codes in the last row and column lack neighbours, but those cells lie beyond the surface.
        terrain = corner_codes(tiles.translate(TERRAIN), area.width)
        outside = corner_codes(tiles.translate(_IS_OUTSIDE), area.width)
        places = _places(area.left % PERIOD, area.top % PERIOD, *area.size)
        keys: Iterable[TileKey] = zip(terrain, places, outside, strict=False)
        corners: Iterable[tuple[int, int]] = centres[: -area.width]
        if layers.seen:
            unseen = layers.seen.cut(area).translate(_IS_UNSEEN)
            veils = corner_codes(unseen, area.width)
            showing = veils.translate(_SHOWS_GROUND)
            keys, corners = compress(keys, showing), compress(corners, showing)
        surface.fblits(zip(map(self._tileset.__getitem__, keys), corners, strict=False))

        surface.fblits(self._scattered(area, tiles, centres))
        if layers.marks:
            marks = layers.marks.cut(area)
            surface.fblits(_stamped(self._underlays, marks, marks.translate(IS_MARK), centres))
            surface.fblits(_stamped(self._strands, marks, marks.translate(_IS_STRAND), centres))
        items = tiles.translate(_IS_ITEM)
        if layers.seen:
            items = (int.from_bytes(items) & ~int.from_bytes(unseen)).to_bytes(len(items))
        surface.fblits(_stamped(self._items, tiles, items, centres))
        if layers.seen:
            surface.fblits(_stamped(self._veils, veils, veils, centres))

    def _scattered(self, area: pygame.Rect, tiles: bytes, centres: list[tuple[int, int]]) -> Iterator[Blit]:
        """Scraps on the floor, at places that look random but depend only on the position."""
        if self._scraps is None:
            return
        for row in range(area.top, area.bottom):
            first = (row * row * 7 + row * 3 - area.left) % _SCRAP_SPACING
            for across in range(first, area.width, _SCRAP_SPACING):
                index = (row - area.top) * area.width + across
                if tiles[index] == FLOOR:
                    image, left, top = self._scraps[hash((row, area.left + across)) % _SCRAP_KINDS]
                    yield image, (centres[index][0] + left, centres[index][1] + top)


def _stamped(kinds: Stamps, values: bytes, chosen: bytes, centres: list[tuple[int, int]]) -> list[Blit]:
    picked = zip(map(kinds.__getitem__, compress(values, chosen)), compress(centres, chosen), strict=True)
    return [(image, (x + left, y + top)) for (image, left, top), (x, y) in picked]
