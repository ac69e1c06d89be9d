"""The whole maze at full size, half size and so on, for a zoomed-out view and for the minimap.

Sixteen million blocks cannot be read in one frame, so a few bands of rows at a time are compared with
copies, and what differs is shaded anew.
"""

import math
from itertools import islice

import pygame

from game.ui.board.camera import Pixel
from game.ui.board.far import shades
from game.ui.board.layers import Layers, changes
from game.ui.board.palettes import Palette
from game.ui.board.pixels import scaled, stretch
from game.ui.board.state import BoardState

_DEEPEST = 5
_BAND = 2**_DEEPEST  # Rows, which make one row of the smallest level.
_BLOCKS_A_FRAME = 400_000


def level_for(zoom: float) -> int:
    """How often the maze is halved. Each byte must get a pixel, or scaling would drop pieces of the path."""
    return max(0, min(math.ceil(-math.log2(zoom)), _DEEPEST))


def _aligned(area: pygame.Rect, across: int, down: int) -> pygame.Rect:
    """Grown until its edges are multiples of these."""
    left, top = area.left - area.left % across, area.top - area.top % down
    return pygame.Rect(
        left, top, area.right + -area.right % across - left, area.bottom + -area.bottom % down - top
    )


class Overview:
    def __init__(self, whole: pygame.Rect, deepest: int) -> None:
        self.whole, self.deepest = whole, deepest
        bands = math.ceil(whole.height / _BAND)
        self._step = (
            4 << deepest
        )  # Shaded areas make whole groups of four bytes in every level, as `shades` needs.
        self._width = math.ceil(whole.width / self._step) * self._step
        self._levels = [bytearray(self._width * bands * _BAND >> 2 * level) for level in range(deepest + 1)]
        # Each band's layers as they were last shaded. The one that was read longest ago comes first.
        self._copies: dict[int, list[memoryview]] = {band: [memoryview(b"")] * 3 for band in range(bands)}
        self._unread: set[int] = set()
        self._source: object = None

    @property
    def busy(self) -> bool:
        return bool(self._unread)

    def catch_up(self, board: BoardState, visible: pygame.Rect | None) -> None:
        """Read the bands that have waited longest. With `visible`, also those in view and the rats'."""
        layers = Layers.of(board)
        if (source := (board.revision, board.maze, *map(id, layers[1:]))) != self._source:
            self._source, self._unread = source, set(self._copies)
        most = math.ceil(_BLOCKS_A_FRAME / (self.whole.width * _BAND))
        waiting = [band for band in self._copies if band in self._unread]
        due = set(waiting[:most])
        if visible:
            in_view = range(visible.top // _BAND, (visible.bottom - 1) // _BAND + 1)
            due.update(islice(filter(in_view.__contains__, waiting), most))
            due.update(int(rat.at[0]) // _BAND for rat in board.rats)
        for band in due & self._unread:
            self._read(band, layers)
        self._unread -= due

    def draw(
        self, surface: pygame.Surface, blocks: pygame.Rect, corner: Pixel, zoom: float, palette: Palette
    ) -> pygame.Rect:
        """Given the pixel of the maze's outer corner. Returns the pixels that `blocks` cover."""
        level = min(level_for(zoom), self.deepest)
        data, width, step = self._levels[level], self._width >> level, 1 << level
        source = scaled(_aligned(blocks, step, step), 1 / step)
        image = pygame.image.frombuffer(data, (width, len(data) // width), "P")
        image.set_palette(shades.colours(palette))
        place = scaled(source, step * zoom).move(corner)
        stretch(surface, image.subsurface(source), place)
        return place

    def _read(self, band: int, layers: Layers) -> None:
        width, copies, pairs = self.whole.width, self._copies.pop(band), []
        first = band * _BAND * width
        rows = slice(first, first + _BAND * width)
        for index, (data, then) in enumerate(zip(layers[1:], copies, strict=True)):
            if then.obj is not data and not (then and data.startswith(then, first)):
                # What cannot change needs no copy, and is known again at a glance.
                copies[index] = memoryview(data)[rows] if isinstance(data, bytes) else memoryview(data[rows])
                pairs.append((bytes(copies[index]), bytes(then)))
        self._copies[band] = copies
        if changed := changes(pairs, width):
            self._shade(_aligned(changed.move(0, band * _BAND), self._step, 1 << self.deepest), layers)

    def _shade(self, area: pygame.Rect, layers: Layers) -> None:
        data = shades.shade(layers.cut(area))
        for level, target in enumerate(self._levels):
            width, stride = area.width >> level, self._width >> level
            data = shades.halve(data, 2 * width) if level else data
            for row, start in enumerate(range(0, len(data), width), area.top >> level):
                at = row * stride + (area.left >> level)
                target[at : at + width] = data[start : start + width]
