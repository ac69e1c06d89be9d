"""The ground from afar, for a zoomed-out view and for the minimap.

It keeps the whole maze at full size, half size and so on. Sixteen million blocks cannot be read in
one frame, so it is brought up to date a few squares at a time: round the rats, in view, then the rest.
"""

import math
import zlib
from collections.abc import Iterator
from itertools import zip_longest

import pygame

from game.maze import Maze
from game.ui.board import shades
from game.ui.board.grid import Layers
from game.ui.board.palettes import Palette
from game.ui.board.picture import Picture
from game.ui.board.pixels import stretch

Square = tuple[int, int]  # Its left column and top row.

_SIDE = 128
_LEVELS = 6
_SMALLEST_LEVEL = 48  # No view of a maze is drawn from fewer pixels a side than about this.

# Effort is counted in readings of a square that turns out not to have changed.
_REBUILD_EFFORT = 4
_USUAL_EFFORT = 7
_HURRIED_EFFORT = 110
_STILL_FRAMES = 20  # A picture that has been still for so long leaves time to hurry.


def _indexed(size: tuple[int, int]) -> pygame.Surface:
    image = pygame.Surface(size, 0, 8)
    # Between equal palettes, a blit copies the bytes as they are.
    image.set_palette([(grey, grey, grey) for grey in range(256)])
    return image


class Overview:
    def __init__(self) -> None:
        self._whole = pygame.Rect(0, 0, 0, 0)
        self._levels: list[pygame.Surface] = []
        self._checksums: dict[Square, int | None] = {}  # The square read longest ago comes first.
        self._unread: set[Square] = set()
        self._maze: Maze | None = None
        self._state: object = None
        self._still_frames = 0
        self._scratch = [_indexed((_SIDE >> level, _SIDE >> level)) for level in range(_LEVELS)]

    @property
    def busy(self) -> bool:
        return bool(self._unread)

    def refresh(self, picture: Picture, visible: pygame.Rect) -> None:
        layers = Layers.of(picture)
        state = picture.revision, [grid and id(grid.data) for grid in layers]
        if layers.tiles.area != self._whole:
            self._resize(layers.tiles.area)
        self._still_frames += 1
        if state != self._state or picture.maze is not self._maze:
            self._state, self._maze, self._unread = state, picture.maze, set(self._checksums)
            self._still_frames = 0
        effort = 0
        for row, col in (rat.at for rat in picture.rats):
            square = int(col) // _SIDE * _SIDE, int(row) // _SIDE * _SIDE
            if square in self._unread:
                effort += self._read(square, layers)
        all_changed = True  # So far; then this is a new maze or a jump in time, and worth a longer frame.
        for square in self._in_turn(visible):
            if square in self._unread:
                spent = self._read(square, layers)
                effort += spent
                all_changed &= spent == _REBUILD_EFFORT
            hurried = all_changed or self._still_frames > _STILL_FRAMES
            if effort >= (_HURRIED_EFFORT if hurried else _USUAL_EFFORT):
                break

    def _in_turn(self, visible: pygame.Rect) -> Iterator[Square]:
        waiting = list(filter(self._unread.__contains__, self._checksums))
        corners = visible.union(visible.move(1 - _SIDE, 1 - _SIDE))
        # They take turns, or a changing view would keep the rest of the minimap from ever being read.
        for in_view, any_square in zip_longest(filter(corners.collidepoint, waiting), waiting):
            yield in_view or any_square
            yield any_square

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
        image = self._levels[level].subsurface(source).copy()
        image.set_palette(shades.colours(palette))
        stretch(surface, image, place)
        return place.clip(surface.get_clip())

    def _resize(self, whole: pygame.Rect) -> None:
        self._whole, self._levels = whole, []
        for level in range(_LEVELS):
            size = math.ceil(whole.width / 2**level), math.ceil(whole.height / 2**level)
            self._levels.append(_indexed(size))
            if max(size) <= _SMALLEST_LEVEL:
                break
        self._checksums = {
            (left, top): None
            for top in range(0, whole.height, _SIDE)
            for left in range(0, whole.width, _SIDE)
        }

    def _read(self, square: Square, layers: Layers) -> int:
        """Returns the effort that it took."""
        area = pygame.Rect(square, (_SIDE, _SIDE))
        tiles = layers.tiles.cut(area)
        marks, seen = (grid.cut(area) if grid else None for grid in (layers.marks, layers.seen))
        checksum = hash(tuple(zlib.crc32(data or b"") for data in (tiles, marks, seen)))
        changed = self._checksums.pop(square) != checksum
        self._checksums[square] = checksum
        self._unread.remove(square)
        if changed:
            data = shades.shade(tiles, marks, seen)
            for level, (image, scratch) in enumerate(zip(self._levels, self._scratch, strict=False)):
                if level:
                    data = shades.halve(data, 2 * scratch.width)
                scratch.get_buffer().write(data)
                image.blit(scratch, (area.left >> level, area.top >> level))
        return _REBUILD_EFFORT if changed else 1
