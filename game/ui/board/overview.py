"""The ground from afar, for a zoomed-out view and for the minimap.

It keeps the whole maze at full size, half size and so on. Sixteen million blocks cannot be read in
one frame, so a few bands of rows at a time are compared with copies, and what differs is shaded anew.
"""

import math
from collections.abc import Iterator
from itertools import chain, count, groupby, zip_longest
from mmap import ACCESS_COPY, mmap

import pygame

from game.maze import Maze
from game.ui.board import shades
from game.ui.board.grid import Layers
from game.ui.board.palettes import Palette
from game.ui.board.picture import Picture
from game.ui.board.pixels import stretch

_LEVELS = 6
_SMALLEST_LEVEL = 48  # No view of a maze is drawn from fewer pixels a side than about this.
_BAND = 2 ** (_LEVELS - 1)  # Rows, which make one row of the smallest level.
_PIECE = 4 * _BAND  # Columns that are shaded together: four bytes of the smallest level, as `shades` needs.

# Effort is counted in blocks compared, of which some five million take a millisecond.
_BAND_EFFORT = 20_000
_PATCH_EFFORT = 500_000
_ROW_EFFORT, _SHADING_EFFORT = 10, 25  # For each block of a row that differs, and for each block shaded.
_USUAL_EFFORT = 1_000_000
_HURRIED_EFFORT = 20_000_000
_UPHEAVAL_ROWS = 24  # So many changed in one band mean a new maze, a jump in time or a search flat out.
_HURRIED_FRAMES = 6
_STILL_FRAMES = 20  # A picture that has been still for so long leaves time to hurry.


class _Level:
    """The maze at one size, a byte a pixel."""

    def __init__(self, width: int, height: int) -> None:
        # Mapped memory is cleared as it is used, and not all in the first frame.
        self._bytes = memoryview(mmap(-1, width * height, access=ACCESS_COPY))
        self.image = pygame.image.frombuffer(self._bytes, (width, height), "P")

    def paste(self, data: bytes, place: pygame.Rect) -> None:
        width, height = place.clip(self.image.get_rect()).size
        sources = range(0, height * place.width, place.width)
        for source, target in zip(
            sources, count(place.top * self.image.width + place.left, self.image.width)
        ):
            self._bytes[target : target + width] = data[source : source + width]


class Overview:
    def __init__(self) -> None:
        self._whole = pygame.Rect(0, 0, 0, 0)
        self._levels: list[_Level] = []
        self._copies: dict[int, list[bytes]] = {}  # Each band's layers; the one read longest ago comes first.
        self._unread: set[int] = set()
        self._lively: set[int] = set()  # Bands that had changed when last read, and their neighbours.
        self._maze: Maze | None = None
        self._state: object = None
        self._still_frames = 0
        self._effort = 0
        self._calm_frames = 0  # Since the last upheaval.

    @property
    def busy(self) -> bool:
        return bool(self._unread)

    def refresh(self, picture: Picture, visible: pygame.Rect, may_hurry: bool) -> None:
        layers = Layers.of(picture)
        state = picture.revision, [grid and id(grid.data) for grid in layers]
        if layers.tiles.area != self._whole:
            self._resize(layers.tiles.area)
        self._still_frames += 1
        if state != self._state or picture.maze is not self._maze:
            self._state, self._maze, self._unread = state, picture.maze, set(self._copies)
            self._still_frames = 0
        self._effort = 0
        self._calm_frames += 1
        for rat in picture.rats:
            self._read(int(rat.at[0]) // _BAND, layers)
        for band in self._in_turn(visible):
            self._read(band, layers)
            hurried = self._calm_frames < _HURRIED_FRAMES or self._still_frames > _STILL_FRAMES
            if self._effort >= (_HURRIED_EFFORT if hurried and may_hurry else _USUAL_EFFORT):
                break

    def _in_turn(self, visible: pygame.Rect) -> Iterator[int]:
        """The kinds take turns, or a changing view would keep the rest of the minimap from being read."""
        waiting = list(filter(self._unread.__contains__, self._copies))
        in_view = range(visible.top // _BAND, (visible.bottom - 1) // _BAND + 1)
        kinds = waiting, filter(self._lively.__contains__, waiting), filter(in_view.__contains__, waiting)
        return (band for band in chain.from_iterable(zip_longest(*kinds)) if band is not None)

    def draw(
        self,
        surface: pygame.Surface,
        area: pygame.Rect,
        corner: tuple[float, float],
        zoom: float,
        palette: Palette,
    ) -> pygame.Rect:
        """Draw an area of blocks, given the pixel of the maze's outer corner. Returns what it covered."""
        # Each byte must get a pixel at least, or scaling would drop pieces of the path.
        level = max(0, min(math.ceil(-math.log2(zoom)), len(self._levels) - 1))
        step = 1 << level
        left, top = area.left // step, area.top // step
        source = pygame.Rect(left, top, -(-area.right // step) - left, -(-area.bottom // step) - top)
        x, y, width, height = (length * step * zoom for length in source)
        place = pygame.Rect(round(corner[0] + x), round(corner[1] + y), math.ceil(width), math.ceil(height))
        image = self._levels[level].image.subsurface(source)
        image.set_palette(shades.colours(palette))
        stretch(surface, image, place)
        return place.clip(surface.get_clip())

    def _resize(self, whole: pygame.Rect) -> None:
        self._whole, self._levels = whole, []
        for level in range(_LEVELS):
            size = math.ceil(whole.width / 2**level), math.ceil(whole.height / 2**level)
            self._levels.append(_Level(*size))
            if max(size) <= _SMALLEST_LEVEL:
                break
        self._copies = {band: [b"", b"", b""] for band in range(math.ceil(whole.height / _BAND))}

    def _read(self, band: int, layers: Layers) -> None:
        if band not in self._unread:
            return
        self._unread.remove(band)
        self._lively.discard(band)
        copies = self._copies[band] = self._copies.pop(band)
        width = self._whole.width
        first, end = band * _BAND * width, (band + 1) * _BAND * width
        self._effort += _BAND_EFFORT + end - first
        changed: set[int] = set()
        for index, grid in enumerate(layers):
            data, copy = grid.data if grid else b"", copies[index]
            if bool(data) != bool(copy) or (copy and not data.startswith(copy, first)):
                copies[index] = bytes(memoryview(data)[first:end])
                rows, pieces = _difference(copies[index], copy, width)
                changed.update(pieces)
                self._effort += _ROW_EFFORT * rows * width
                if rows >= _UPHEAVAL_ROWS and not (copy and grid is layers.seen):  # A lantern is no upheaval.
                    self._calm_frames = 0
        if changed:
            self._lively |= {band - 1, band, band + 1}
        for _gap, run in groupby(enumerate(sorted(changed)), lambda pair: pair[1] - pair[0]):
            pieces = [piece for _place, piece in run]
            self._shade(pygame.Rect(pieces[0] * _PIECE, band * _BAND, len(pieces) * _PIECE, _BAND), layers)

    def _shade(self, area: pygame.Rect, layers: Layers) -> None:
        self._effort += _PATCH_EFFORT + _SHADING_EFFORT * area.width * area.height
        marks, seen = (grid.cut(area) if grid else None for grid in (layers.marks, layers.seen))
        data = shades.shade(layers.tiles.cut(area), marks, seen)
        for halvings, level in enumerate(self._levels):
            if halvings:
                data = shades.halve(data, area.width >> halvings - 1)
            level.paste(data, pygame.Rect([length >> halvings for length in area]))


def _difference(now: bytes, then: bytes, width: int) -> tuple[int, list[int]]:
    """How many rows of a band differ, and in which of its pieces."""
    lefts = range(0, width, _PIECE)
    if len(now) != len(then):
        return _BAND, list(range(len(lefts)))
    rows = [at for at in range(0, len(now), width) if now[at : at + width] != then[at : at + width]]
    bits = 0
    for at in rows:
        bits |= int.from_bytes(now[at : at + width]) ^ int.from_bytes(then[at : at + width])
    columns, same = bits.to_bytes(width) + bytes(_PIECE), bytes(_PIECE)
    return len(rows), [left // _PIECE for left in lefts if not columns.startswith(same, left)]
