"""The ground from afar, for a zoomed-out view and for the minimap.

Sixteen million blocks cannot be read in one frame, so a few bands of rows at a time are compared with
copies, and what differs is shaded anew.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, zip_longest

import pygame

from game.maze import Maze
from game.ui.board import shades
from game.ui.board.camera import Camera
from game.ui.board.grid import Layers
from game.ui.board.mosaic import Mosaic
from game.ui.board.palettes import Palette
from game.ui.board.pixels import stretch
from game.ui.board.pyramid import LEVELS, Pyramid
from game.ui.board.state import BoardState, Point

_BAND = 2 ** (LEVELS - 1)  # Rows, which make one row of the smallest level.
_PIECE = 4 * _BAND  # Columns that are shaded together: four bytes of the smallest level, as `shades` needs.

# Effort is counted in blocks compared, of which some five million take a millisecond.
_BAND_EFFORT = 20_000
_PATCH_EFFORT = 500_000
_ROW_EFFORT, _SHADING_EFFORT = 10, 25  # For each block of a row that differs, and for each block shaded.
_USUAL_EFFORT = 1_000_000
_HURRIED_EFFORT = 14_000_000
_UPHEAVAL_ROWS = 24  # So many changed in one band mean a new maze, a jump in time or a search flat out.
_HURRIED_FRAMES = 6
_STILL_FRAMES = 20  # A picture that has been still for so long leaves time to hurry.
_RESTING_FRAMES = 8  # A held key changes the picture more often than this.
_MOST_STALE_FRAMES = 30


class Overview:
    def __init__(self) -> None:
        self._whole = pygame.Rect(0, 0, 1, 1)
        self._pyramid = Pyramid(self._whole)
        self._view, self._map = Mosaic(), Mosaic()
        self._copies: dict[int, list[memoryview]] = {}  # Each band's layers; the one read longest ago first.
        self._unread: set[int] = set()
        self._lively: set[int] = set()  # Bands that had changed when last read, and their neighbours.
        self._by_rats: set[int] = set()  # Bands in which change is no surprise.
        self._maze: Maze | None = None
        self._state: object = None
        self._still_frames = 0
        self._stale_frames = 0  # Since the last refresh,
        self._rats_at: list[Point] = []  # and where the rats were then.
        self._effort = 0
        self._calm_frames = 0  # Since the last upheaval.

    @property
    def busy(self) -> bool:
        return bool(self._unread)

    @property
    def upset(self) -> bool:
        """Much has changed of late."""
        return self._calm_frames < _HURRIED_FRAMES

    def notice(self, picture: BoardState) -> None:
        """Once a frame: if the picture has changed, every band is to be read again."""
        layers = Layers.of(picture)
        state = picture.revision, [grid and id(grid.data) for grid in layers]
        if layers.tiles.area != self._whole:
            self._resize(layers.tiles.area)
        self._still_frames += 1
        self._stale_frames += 1
        if state != self._state or picture.maze is not self._maze:
            self._state, self._maze, self._unread = state, picture.maze, set(self._copies)
            self._still_frames = 0

    def may_show_news(self, picture: BoardState, zoom: float) -> bool:
        """While the rats make the changes, there is little to see until one has gone a pixel or so."""
        overdue = self._still_frames > _RESTING_FRAMES or self._stale_frames > _MOST_STALE_FRAMES
        pairs = zip(picture.rats, self._rats_at, strict=False)
        return overdue or not picture.rats or any(math.dist(rat.at, then) * zoom >= 1 for rat, then in pairs)

    def follow_rats(self, picture: BoardState) -> None:
        layers = Layers.of(picture)
        self._effort = 0
        bands = [int(rat.at[0]) // _BAND for rat in picture.rats]
        self._by_rats = {band + side for band in bands for side in (-1, 0, 1)}
        for band in bands:
            self._read(band, layers)

    def refresh(self, picture: BoardState, visible: pygame.Rect, may_hurry: bool) -> None:
        layers = Layers.of(picture)
        self._calm_frames += 1
        self._stale_frames, self._rats_at = 0, [rat.at for rat in picture.rats]
        self.follow_rats(picture)
        for band in self._in_turn(visible):
            self._read(band, layers)
            hurried = self.upset or self._still_frames > _STILL_FRAMES
            if self._effort >= max(_USUAL_EFFORT, _HURRIED_EFFORT * may_hurry * hurried):
                break

    def _in_turn(self, visible: pygame.Rect) -> Iterator[int]:
        """The kinds take turns, or a changing view would keep the rest of the minimap from being read."""
        waiting = list(filter(self._unread.__contains__, self._copies))
        in_view = range(visible.top // _BAND, (visible.bottom - 1) // _BAND + 1)
        kinds = waiting, filter(self._lively.__contains__, waiting), filter(in_view.__contains__, waiting)
        return (band for band in chain.from_iterable(zip_longest(*kinds)) if band is not None)

    def draw(self, surface: pygame.Surface, camera: Camera, palette: Palette) -> pygame.Rect:
        """Returns the pixels that the maze covers."""
        zoom, area, (x, y) = camera.zoom, camera.visible(), camera.to_screen((-0.5, -0.5))
        level, colours = self._pyramid.level_for(zoom), shades.colours(palette)
        if not camera.zooming:
            corner = math.floor(x + 0.5), math.floor(y + 0.5)
            return self._view.draw(surface, level, area, corner, zoom, colours)
        source = level.covering(area)
        left, top, width, height = (length * level.step * zoom for length in source)
        place = pygame.Rect(round(x + left), round(y + top), math.ceil(width), math.ceil(height))
        image = level.image.subsurface(source)
        image.set_palette(colours)
        stretch(surface, image, place)
        return place

    def draw_whole(
        self, surface: pygame.Surface, corner: tuple[int, int], zoom: float, palette: Palette
    ) -> None:
        level = self._pyramid.level_for(zoom)
        self._map.draw(surface, level, self._whole, corner, zoom, shades.colours(palette))

    def _resize(self, whole: pygame.Rect) -> None:
        self._whole, self._pyramid = whole, Pyramid(whole)
        self._copies = {band: [memoryview(b"")] * 3 for band in range(math.ceil(whole.height / _BAND))}

    def _read(self, band: int, layers: Layers) -> None:
        if band not in self._unread:
            return
        self._unread.remove(band)
        self._lively.discard(band)
        copies = self._copies[band] = self._copies.pop(band)
        width = self._whole.width
        first, end = band * _BAND * width, (band + 1) * _BAND * width
        self._effort += _BAND_EFFORT + end - first
        everything = range(0, end - first, width), range(math.ceil(width / _PIECE))
        changed: set[int] = set()
        for index, grid in enumerate(layers):
            data, copy = grid.data if grid else b"", copies[index]
            if copy.obj is data or (copy and data.startswith(copy, first)):
                continue
            now = memoryview(data)[first:end]
            rows, pieces = _difference(data, first, copy, width) if len(now) == len(copy) else everything
            if isinstance(data, bytes):  # What cannot change needs no copy.
                copies[index] = now
            elif copy.readonly:
                copies[index] = memoryview(bytearray(now))
            else:
                for at in rows:
                    copy[at : at + width] = now[at : at + width]
            changed.update(pieces)
            self._effort += _ROW_EFFORT * len(rows) * width if copy else 0
            if len(rows) >= _UPHEAVAL_ROWS and not (copy and band in self._by_rats):
                self._calm_frames = 0
        if changed:
            self._lively |= {band - 1, band, band + 1}
        for _gap, run in groupby(enumerate(sorted(changed)), lambda pair: pair[1] - pair[0]):
            pieces = [piece for _place, piece in run]
            self._shade(pygame.Rect(pieces[0] * _PIECE, band * _BAND, len(pieces) * _PIECE, _BAND), layers)

    def _shade(self, area: pygame.Rect, layers: Layers) -> None:
        self._effort += _PATCH_EFFORT + _SHADING_EFFORT * area.width * area.height
        marks, seen = (grid.cut(area) if grid else None for grid in (layers.marks, layers.seen))
        self._pyramid.paste(shades.shade(layers.tiles.cut(area), marks, seen), area)
        self._view.doubt(area)
        self._map.doubt(area)


def _difference(
    data: bytes | bytearray, first: int, copy: memoryview, width: int
) -> tuple[Sequence[int], Sequence[int]]:
    """Where the rows start in which a band differs from its copy, and which of its pieces differ."""
    rows = [at for at in range(0, len(copy), width) if not data.startswith(copy[at : at + width], first + at)]
    bits = 0
    for at in rows:
        bits |= int.from_bytes(data[first + at : first + at + width]) ^ int.from_bytes(copy[at : at + width])
    columns, same = bits.to_bytes(width) + bytes(_PIECE), bytes(_PIECE)
    return rows, [left // _PIECE for left in range(0, width, _PIECE) if not columns.startswith(same, left)]
