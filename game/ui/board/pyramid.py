"""The shades of a whole maze at full size, half size and so on, a byte a pixel."""

import math
from itertools import count
from mmap import ACCESS_COPY, mmap

import pygame

from game.ui.board import shades

LEVELS = 6
_SMALLEST_LEVEL = 48  # No view of a maze is drawn from fewer pixels a side than about this.


class Level:
    def __init__(self, whole: pygame.Rect, step: int) -> None:
        self.step = step  # Blocks a side to a byte.
        self.area = area = self.covering(whole)
        # Mapped memory is cleared as it is used, and not all in the first frame.
        self._bytes = mmap(-1, area.width * area.height, access=ACCESS_COPY)
        self.image = pygame.image.frombuffer(memoryview(self._bytes), area.size, "P")

    def covering(self, blocks: pygame.Rect) -> pygame.Rect:
        """The bytes that show some blocks."""
        step = self.step
        left, top = blocks.left // step, blocks.top // step
        return pygame.Rect(left, top, -(-blocks.right // step) - left, -(-blocks.bottom // step) - top)

    def cut(self, part: pygame.Rect) -> bytes:
        stride, width, data = self.area.width, part.width, self._bytes
        starts = range(part.top * stride + part.left, part.bottom * stride, stride)
        return b"".join([data[start : start + width] for start in starts])

    def paste(self, data: bytes, blocks: pygame.Rect) -> None:
        place, stride = self.covering(blocks), self.image.width
        width, height = place.clip(self.area).size
        sources = range(0, height * place.width, place.width)
        for source, target in zip(sources, count(place.top * stride + place.left, stride)):
            self._bytes[target : target + width] = data[source : source + width]


class Pyramid:
    def __init__(self, whole: pygame.Rect) -> None:
        self._levels = [Level(whole, 1)]
        while len(self._levels) < LEVELS and max(self._levels[-1].image.size) > _SMALLEST_LEVEL:
            self._levels.append(Level(whole, 2 * self._levels[-1].step))

    def paste(self, data: bytes, blocks: pygame.Rect) -> None:
        """The shades of some blocks, which must make whole bytes of every level."""
        for level in self._levels:
            if level.step > 1:
                data = shades.halve(data, 2 * blocks.width // level.step)
            level.paste(data, blocks)

    def level_for(self, zoom: float) -> Level:
        """Each byte must get a pixel at least, or scaling would drop pieces of the path."""
        return self._levels[max(0, min(math.ceil(-math.log2(zoom)), len(self._levels) - 1))]
