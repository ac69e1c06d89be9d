"""A level of the pyramid enlarged for the screen, kept in squares so that only what is new is enlarged."""

import math
from collections.abc import Iterator
from itertools import product

import pygame

from game.ui.board.pixels import opaque
from game.ui.board.pyramid import Level

_SQUARE_PIXELS = 200  # A side, roughly.

_Key = tuple[int, int]  # How many squares across and down.
_Size = tuple[int, int]


class Mosaic:
    def __init__(self) -> None:
        self._level: Level | None = None
        self._look: object = None
        self._side = 1  # Of a square, in bytes of the level.
        self._squares: dict[_Key, tuple[bytes, pygame.Surface]] = {}  # Those that were last drawn.
        self._doubtful: set[_Key] = set()
        self._blanks: dict[_Size, pygame.Surface] = {}  # In fog most squares are unseen, and can be shared.

    def doubt(self, blocks: pygame.Rect) -> None:
        """Their shades may have changed."""
        if self._level:
            self._doubtful |= self._squares.keys() & self._keys(self._level, blocks)

    def draw(
        self,
        surface: pygame.Surface,
        level: Level,
        blocks: pygame.Rect,
        corner: tuple[int, int],
        zoom: float,
        colours: list[pygame.Color],
    ) -> pygame.Rect:
        """Draw at least `blocks`, given the pixel of the maze's outer corner. Returns the maze's place."""
        scale, whole = level.step * zoom, level.area
        if level is not self._level or (zoom, colours) != self._look:
            self._level, self._look, self._squares, self._blanks = level, (zoom, colours), {}, {}
            self._side = math.ceil(_SQUARE_PIXELS / scale)
        side, kept, self._squares = self._side, self._squares, {}
        blits = []
        for key in self._keys(level, blocks):
            left, top = round(key[0] * side * scale), round(key[1] * side * scale)
            square = kept.get(key)
            if square is None or key in self._doubtful:
                source = whole.clip(key[0] * side, key[1] * side, side, side)
                data = level.cut(source)
                if square is None or data != square[0]:
                    size = round(source.right * scale) - left, round(source.bottom * scale) - top
                    square = data, self._enlarged(data, source.size, size, colours)
            self._squares[key] = square
            blits.append((square[1], (corner[0] + left, corner[1] + top)))
        self._doubtful.clear()
        surface.fblits(blits)
        return pygame.Rect(corner, (round(whole.width * scale), round(whole.height * scale)))

    def _keys(self, level: Level, blocks: pygame.Rect) -> Iterator[_Key]:
        area, side = level.covering(blocks), self._side
        return product(
            range(area.left // side, (area.right - 1) // side + 1),
            range(area.top // side, (area.bottom - 1) // side + 1),
        )

    def _enlarged(
        self, data: bytes, size: _Size, larger: _Size, colours: list[pygame.Color]
    ) -> pygame.Surface:
        if data == bytes(len(data)):
            if larger not in self._blanks:
                self._blanks[larger] = opaque(larger)
                self._blanks[larger].fill(colours[0])
            return self._blanks[larger]
        shades, image = pygame.image.frombuffer(data, size, "P"), opaque(size)
        shades.set_palette(colours)
        image.blit(shades)
        return image if size == larger else pygame.transform.scale(image, larger, opaque(larger))
