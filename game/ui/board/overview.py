"""The ground from afar, for a zoomed-out view and for the minimap.

It keeps the whole maze at full size, half size and so on. Sixteen million blocks cannot be read in
one frame, so it is brought up to date a few squares at a time: round the rats, in view, then the rest.
"""

import math
import zlib

import pygame

from game.maze import Maze
from game.ui.board import shades
from game.ui.board.grid import Layers
from game.ui.board.palettes import Palette
from game.ui.board.picture import Picture

Square = tuple[int, int]  # Its left column and top row.

_SIDE = 256
_LEVELS = 6
_SMALLEST_LEVEL = 48  # No view of a maze is drawn from fewer pixels a side than about this.
_MOST_UNCHANGED = 2  # Squares read in vain, in view and out of it, before a frame gives up.
_MOST_REBUILT = 16
_GREYS = [(grey, grey, grey) for grey in range(256)]  # Blits between equal palettes copy the bytes.


def _indexed(size: tuple[int, int], data: bytes | None = None) -> pygame.Surface:
    image = pygame.Surface(size, 0, 8) if data is None else pygame.image.frombuffer(data, size, "P")
    image.set_palette(_GREYS)
    return image


class Overview:
    def __init__(self) -> None:
        self._whole = pygame.Rect(0, 0, 0, 0)
        self._levels: list[pygame.Surface] = []
        self._checksums: dict[Square, int | None] = {}  # The square read longest ago comes first.
        self._unread: set[Square] = set()
        self._maze: Maze | None = None
        self._state: object = None

    @property
    def busy(self) -> bool:
        return bool(self._unread)

    def refresh(self, picture: Picture, visible: pygame.Rect) -> None:
        layers = Layers.of(picture)
        state = picture.revision, [grid and id(grid.data) for grid in layers]
        if layers.tiles.area != self._whole:
            self._resize(layers.tiles.area)
        if state != self._state or picture.maze is not self._maze:
            self._state, self._maze, self._unread = state, picture.maze, set(self._checksums)
        for row, col in (rat.at for rat in picture.rats):
            square = int(col) // _SIDE * _SIDE, int(row) // _SIDE * _SIDE
            if square in self._unread:
                self._read(square, layers)
        waiting = [square for square in self._checksums if square in self._unread]
        in_view = [square for square in waiting if visible.colliderect(square, (_SIDE, _SIDE))]
        rebuilt = 0
        for queue in in_view, waiting:
            unchanged = 0
            for square in queue:
                if unchanged >= _MOST_UNCHANGED or rebuilt >= _MOST_REBUILT:
                    break
                if square in self._unread:
                    changed = self._read(square, layers)
                    rebuilt += changed
                    unchanged += not changed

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
        image = pygame.transform.scale(self._levels[level].subsurface(source), place.size)
        image.set_palette(shades.colours(palette))
        return surface.blit(image, place)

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

    def _read(self, square: Square, layers: Layers) -> bool:
        """True if it had changed."""
        area = pygame.Rect(square, (_SIDE, _SIDE))
        tiles = layers.tiles.cut(area)
        marks, seen = (grid.cut(area) if grid else None for grid in (layers.marks, layers.seen))
        checksum = hash(tuple(zlib.crc32(data or b"") for data in (tiles, marks, seen)))
        changed = self._checksums.pop(square) != checksum
        self._checksums[square] = checksum
        self._unread.remove(square)
        if changed:
            data = shades.shade(tiles, marks, seen)
            for level, image in enumerate(self._levels):
                side = _SIDE >> level
                if level:
                    data = shades.halve(data, 2 * side)
                image.blit(_indexed((side, side), data), (area.left >> level, area.top >> level))
        return changed
