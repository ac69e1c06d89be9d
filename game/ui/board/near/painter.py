"""Paints the ground close up: floor, walls, marks, items and the darkness of the unseen.

*World pixels* count from the centre of the fence's top left block.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial
from itertools import chain, compress, count, cycle, repeat

import pygame

from game.maze import FLOOR
from game.solvers.marks import DEAD, FILLED, KIND, THREAD, VISITED
from game.ui.board.layers import OUTSIDE, Blocks, Layers, table
from game.ui.board.near import stamps
from game.ui.board.near.props import Prop
from game.ui.board.near.rim import RIM
from game.ui.board.near.stamps import Stamp
from game.ui.board.near.tileset import CROSSED, PERIOD, TERRAIN, tileset
from game.ui.board.palettes import NIGHT, Palette
from game.ui.board.tiles import TILE_ART
from game.ui.kit import shapes

Blit = tuple[pygame.Surface, tuple[int, int]]

_ITEMS = table({symbol: symbol for symbol, tile in TILE_ART.items() if tile.scale})
_CROSSES = bytes(CROSSED * (byte & KIND == DEAD) for byte in range(256))
_UNDERLAYS = bytes(byte if byte >= VISITED else byte & FILLED for byte in range(256))  # A plug shows no link.
_STRANDS = bytes(byte if byte >= THREAD else 0 for byte in range(256))
_REACH = 1.25  # No stamp goes further than so many blocks from its centre.
_PARTLY = bytes(
    code if code != 0b1111 else 0 for code in range(256)
)  # Some of a cell's corners, but not all.
_WITHIN_RIM = table({OUTSIDE: 0, RIM: 0}, otherwise=1)
_MOST_CROSSED_SIZE = 112  # Larger tiles with crosses would be too many to keep.
_SCRAP_SPACING = 11
_SCRAP_KINDS = 12


class Painter:
    """It makes each piece of art when that is first needed, and keeps it."""

    def __init__(self, palette: Palette, thin: bool, size: int) -> None:
        def carved(design: Callable[[int, Palette], stamps.Design]) -> Callable[[int], Stamp]:
            return cache(lambda value: stamps.carve(design(value, palette), size))

        self.size, self.art = size, palette.art
        self._tile = tileset(palette, thin, size)
        self._item, self._scrap = carved(stamps.item), carved(stamps.scrap)
        self._underlay, self._strand = carved(stamps.underlay), carved(stamps.strand)
        self._veil = cache(partial(stamps.veil, size))
        self._footing = cache(partial(stamps.footing, size, palette))
        self._prop = cache(partial(stamps.prop, size))
        self._reach = int(_REACH * size) + 1
        self._with_scraps = size >= stamps.DETAIL_ZOOM and stamps.has_scraps(palette)

    def blocks_touching(self, world: pygame.Rect) -> pygame.Rect:
        """The blocks that can affect some world pixels."""
        size, reach = self.size, self._reach
        left, top = (world.left - reach) // size + 1, (world.top - reach) // size + 1
        right, bottom = (world.right - 1 + reach) // size + 1, (world.bottom - 1 + reach) // size + 1
        return pygame.Rect(left, top, right - left, bottom - top)

    def pixels_touched(self, area: pygame.Rect) -> pygame.Rect:
        """What a change to some blocks can affect."""
        centres = pygame.Rect([length * self.size for length in (area.x, area.y, area.w - 1, area.h - 1)])
        return centres.inflate(2 * self._reach, 2 * self._reach)

    def paint(
        self,
        surface: pygame.Surface,
        world: pygame.Rect,
        layers: Layers,
        props: Iterable[Prop],
        in_room: bool = False,
    ) -> None:
        """Fill `surface` with the pixels of `world`. In a room, what lies beyond the rim is left as it is."""
        area, tiles, marks, seen = layers.cut(self.blocks_touching(world))
        size, width = self.size, area.width
        xs = list(range(area.left * size - world.left, area.right * size - world.left, size))
        ys = list(range(area.top * size - world.top, area.bottom * size - world.top, size))

        def stamp(kind: Callable[[int], Stamp], values: Blocks) -> None:
            """On the blocks whose value is not 0."""
            if chosen := values.translate(None, b"\0"):
                picked = zip(compress(count(), values), map(kind, chosen), strict=True)
                surface.fblits(
                    [(art, (xs[at % width] + x, ys[at // width] + y)) for at, (art, x, y) in picked]
                )

        # A cell in the last column takes its eastern corners from the next row, but lies beyond the surface.
        terrain = tiles.translate(TERRAIN)
        if marks and size <= _MOST_CROSSED_SIZE:
            terrain = (int.from_bytes(terrain) | int.from_bytes(marks.translate(_CROSSES))).to_bytes(
                len(tiles)
            )
        keys: list[Iterable[int]] = [
            _places(area.x % PERIOD, area.y % PERIOD, *area.size),
            *(terrain[at:] for at in (0, 1, width, width + 1)),
        ]
        spots: Iterable[tuple[int, int]] = zip(cycle(xs), chain(*map(repeat, ys, repeat(width))))
        if in_room:
            within = _corners(tiles.translate(_WITHIN_RIM), width)
            stamp(self._footing, within.translate(_PARTLY))
            keys, spots = [compress(key, within) for key in keys], compress(spots, within)
        if lit := _corners(seen, width):
            if 0 in lit:
                shapes.fill(surface, surface.get_rect(), NIGHT)
            keys, spots = [compress(key, lit) for key in keys], compress(spots, lit)
            tiles = (int.from_bytes(tiles) & int.from_bytes(seen) * 255).to_bytes(len(tiles))
        surface.fblits(zip(map(self._tile, *keys), spots, strict=False))
        if self._with_scraps:
            surface.fblits(self._scraps(Layers(area, tiles, marks), xs, ys))
        for name, (col, row, *extent) in props:
            corner = col * size - size // 2 - world.left, row * size - size // 2 - world.top
            surface.blit(self._prop(name, *extent), corner)
        if size > _MOST_CROSSED_SIZE:
            stamp(lambda _: self._underlay(DEAD), marks.translate(_CROSSES))
        stamp(self._underlay, marks.translate(_UNDERLAYS))
        stamp(self._strand, marks.translate(_STRANDS))
        stamp(self._item, tiles.translate(_ITEMS))
        stamp(self._veil, lit.translate(_PARTLY))

    def _scraps(self, layers: Layers, xs: list[int], ys: list[int]) -> Iterator[Blit]:
        """On floor that has no cross, at places that look random but depend only on the position."""
        (left, top, width, _), tiles, marks, _ = layers
        for down, y in enumerate(ys):
            row, start = top + down, down * width
            skip = (row * row * 7 + row * 3 - left) % _SCRAP_SPACING
            for at in range(start + skip, start + width, _SCRAP_SPACING):
                if tiles[at] == FLOOR and not (marks and _CROSSES[marks[at]]):
                    art, right, lower = self._scrap(hash((row, left + at - start)) % _SCRAP_KINDS)
                    yield art, (xs[at - start] + right, y + lower)


@lru_cache(maxsize=64)
def _places(left: int, top: int, width: int, height: int) -> bytes:
    """Where each cell of an area falls within the textures."""
    periods = [
        bytes(row % PERIOD * PERIOD + col % PERIOD for col in range(left, left + PERIOD))
        for row in range(top, top + PERIOD)
    ]
    return b"".join((period * width)[:width] for period in periods) * (height // PERIOD + 1)


def _corners(flags: Blocks, width: int) -> bytes:
    """Four bits for each block: itself, and those east, south and south-east of it."""
    packed = int.from_bytes(flags, "little")
    pairs = packed | packed >> 8 << 1
    return (pairs | pairs >> 8 * width << 2).to_bytes(len(flags), "little")
