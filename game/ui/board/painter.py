"""Paints the ground close up: floor, walls, marks, items and the darkness of the unseen.

*World pixels* count from the centre of the fence's top left block.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain, compress, count, cycle, repeat
from typing import NamedTuple

import pygame

from game.maze import FLOOR
from game.solvers.marks import DEAD, KIND, THREAD, VISITED
from game.ui.board import fog, stamps
from game.ui.board.grid import ALL_CORNERS, OUTSIDE, Layers, corner_codes, table
from game.ui.board.palettes import Palette
from game.ui.board.stamps import Stamps
from game.ui.board.tileset import BEYOND, CROSSED, PERIOD, TERRAIN, TileKey, Tileset

Blit = tuple[pygame.Surface, tuple[int, int]]

_BEYOND = table({OUTSIDE: BEYOND})
_CROSSED = bytes(CROSSED * (byte & KIND == DEAD) for byte in range(256))
_IS_UNSEEN = table({0: 1})
_SHOWS_GROUND = table({ALL_CORNERS: 0}, otherwise=1)  # A cell with four unseen corners is all veil.
_ITEMS = table({item: item for item in stamps.ITEMS})
IS_MARK = bytes(byte >= DEAD for byte in range(256))
# A cross and a plug show no link, so one stamp serves for all eight.
_UNDERLAYS = bytes(byte if byte >= VISITED else byte & KIND for byte in range(256))
_UNCROSSED = bytes(0 if byte == DEAD else byte for byte in _UNDERLAYS)
_STRANDS = bytes(byte if byte >= THREAD else 0 for byte in range(256))
_SCRAP_SPACING = 11
_SCRAP_KINDS = 12


@cache
def _period(left: int, top: int) -> bytes:
    return bytes(top * PERIOD + (left + col) % PERIOD for col in range(PERIOD))


def _places(area: pygame.Rect) -> bytes:
    """Where each cell of an area falls within the textures."""
    left, top, width, height = area
    rows = [(_period(left % PERIOD, (top + row) % PERIOD) * width)[:width] for row in range(PERIOD)]
    return b"".join(rows) * (height // PERIOD + 1)


class Look(NamedTuple):
    palette: Palette
    thin: bool


class Painter:
    def __init__(self, look: Look, size: int) -> None:
        def carved(design: Callable[[int, Palette], stamps.Design]) -> Stamps:
            return Stamps(lambda value: stamps.carve(design(value, look.palette), size))

        self.size = size
        self._items = carved(stamps.item)
        self._underlays = carved(stamps.underlay)
        self._strands = carved(stamps.strand)
        self._tileset = Tileset(look.palette, size, look.thin, self._underlays)
        self._scraps = carved(stamps.scrap)
        self._with_scraps = size >= stamps.DETAIL_ZOOM and stamps.has_scraps(look.palette)
        self._veils = Stamps(lambda code: fog.veil(code, size))
        self._reach = math.ceil(stamps.REACH * size)

    def blocks_touching(self, world: pygame.Rect) -> pygame.Rect:
        """The blocks that can affect some world pixels."""
        size, reach = self.size, self._reach
        left, top = (world.left - reach) // size + 1, (world.top - reach) // size + 1
        right, bottom = (world.right - 1 + reach) // size + 1, (world.bottom - 1 + reach) // size + 1
        return pygame.Rect(left, top, right - left, bottom - top)

    def pixels_touched(self, area: pygame.Rect, marks: bytes = b"") -> pygame.Rect:
        """What a change to some blocks can affect. It is less if only their `marks`, old and new, differ."""
        size = self.size
        reach = pygame.Rect().inflate(2 * self._reach, 2 * self._reach)
        if marks:
            half = size // 2 + 1  # A scrap goes when a cross comes.
            reach = pygame.Rect(-half, -half, 2 * half, 2 * half)
            reach.unionall_ip([self._underlays[mark].rect for mark in set(marks) if mark >= VISITED])
        extent = (area.width - 1) * size + reach.width, (area.height - 1) * size + reach.height
        return pygame.Rect((area.x * size + reach.x, area.y * size + reach.y), extent)

    def paint(self, surface: pygame.Surface, world: pygame.Rect, layers: Layers) -> None:
        """Fill `surface` with the pixels of `world`."""
        size, area = self.size, self.blocks_touching(world)
        width = area.width
        xs = list(range(area.left * size - world.left, area.right * size - world.left, size))
        ys = list(range(area.top * size - world.top, area.bottom * size - world.top, size))
        tiles, marks, seen = (grid.cut(area) if grid else b"" for grid in layers)
        crosses_in_tiles = bool(marks) and self._tileset.takes_crosses

        def stamp(kinds: Stamps, values: bytes) -> None:
            """On the blocks whose value is not 0."""
            if chosen := values.translate(None, b"\0"):
                picked = zip(compress(count(), values), map(kinds.__getitem__, chosen), strict=True)
                surface.fblits(
                    [(art, (xs[at % width] + x, ys[at // width] + y)) for at, (art, x, y) in picked]
                )

        extra = tiles.translate(_BEYOND)
        if crosses_in_tiles:
            extra = (int.from_bytes(extra) | int.from_bytes(marks.translate(_CROSSED))).to_bytes(len(extra))
        unseen = seen.translate(_IS_UNSEEN)
        veils = corner_codes(unseen, width)
        # Codes in the last row and column lack neighbours, but those cells lie beyond the surface.
        terrain = corner_codes(tiles.translate(TERRAIN), width)
        keys: Iterable[TileKey] = zip(terrain, _places(area), corner_codes(extra, width), strict=False)
        corners: Iterable[tuple[int, int]] = zip(cycle(xs), chain(*map(repeat, ys[:-1], repeat(width))))
        if seen:
            showing = veils.translate(_SHOWS_GROUND)
            keys, corners = compress(keys, showing), compress(corners, showing)
        surface.fblits(zip(map(self._tileset.__getitem__, keys), corners, strict=False))

        if self._with_scraps:
            surface.fblits(self._scattered(area, tiles, marks, xs, ys))
        stamp(self._underlays, marks.translate(_UNCROSSED if crosses_in_tiles else _UNDERLAYS))
        stamp(self._strands, marks.translate(_STRANDS))
        items = tiles.translate(_ITEMS)
        if seen:
            items = (int.from_bytes(items) & ~(int.from_bytes(unseen) * 255)).to_bytes(len(items))
        stamp(self._items, items)
        stamp(self._veils, fog.joined(veils, width) if size <= fog.MOST_JOINED_SIZE else veils)

    def _scattered(
        self, area: pygame.Rect, tiles: bytes, marks: bytes, xs: list[int], ys: list[int]
    ) -> Iterator[Blit]:
        """Scraps on floor that has no cross, at places that look random but depend only on the position."""
        first_col, first_row, width, _height = area
        for down, y in enumerate(ys):
            row, start = first_row + down, down * width
            first = (row * row * 7 + row * 3 - first_col) % _SCRAP_SPACING
            for at in range(start + first, start + width, _SCRAP_SPACING):
                if tiles[at] == FLOOR and not (marks and _CROSSED[marks[at]]):
                    image, left, top = self._scraps[hash((row, first_col + at - start)) % _SCRAP_KINDS]
                    yield image, (xs[at - start] + left, y + top)
