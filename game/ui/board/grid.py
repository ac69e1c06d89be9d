"""Rectangles of blocks, copied out of the maze's arrays. An area has columns as x and rows as y."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import pygame

from game.solvers.marks import FREE
from game.ui.board.state import BoardState

OUTSIDE = 0  # What every array holds beyond the fence.
ALL_CORNERS = 0b01010101  # The corner code in which all four hold 1.

_CHANGES = re.compile(rb"[^\0](?:\0{0,3}[^\0])*")  # Near ones are cheaper to paint together.


def table(values: Mapping[int, int], otherwise: int = 0) -> bytes:
    """For `bytes.translate`."""
    return bytes(values.get(byte, otherwise) for byte in range(256))


class Grid(NamedTuple):
    data: bytes | bytearray
    area: pygame.Rect

    def cut(self, area: pygame.Rect) -> bytes:
        """The rows of another area, end to end."""
        data, ours = self
        common = area.clip(ours)
        if not common:
            return bytes(area.width * area.height)
        first = (common.top - ours.top) * ours.width + common.left - ours.left
        width, stride = common.width, ours.width
        rows = [data[start : start + width] for start in range(first, first + common.height * stride, stride)]
        before = (common.top - area.top) * area.width + common.left - area.left
        after = (area.bottom - common.bottom) * area.width + area.right - common.right
        return bytes(before) + bytes(area.width - width).join(rows) + bytes(after)

    def kept(self, area: pygame.Rect) -> "Grid":
        """At least `area`, safe from later changes."""
        return self if isinstance(self.data, bytes) else Grid(self.cut(area), area)

    def changes(self, earlier: "Grid", common: pygame.Rect) -> Iterator[pygame.Rect]:
        """Runs of blocks that differ, within an area that both grids hold."""
        if self.data is earlier.data and self.area == earlier.area:
            return
        now, then = self.cut(common), earlier.cut(common)
        if now == then:
            return
        width = common.width
        for row, start in enumerate(range(0, len(now), width), common.top):
            ours, theirs = now[start : start + width], then[start : start + width]
            if ours != theirs:
                difference = (int.from_bytes(ours) ^ int.from_bytes(theirs)).to_bytes(width)
                for run in _CHANGES.finditer(difference):
                    yield pygame.Rect(common.left + run.start(), row, run.end() - run.start(), 1)


class Layers(NamedTuple):
    """All that the ground shows."""

    tiles: Grid
    marks: Grid | None
    seen: Grid | None

    @classmethod
    def of(cls, picture: BoardState) -> "Layers":
        maze = picture.maze
        whole = pygame.Rect(0, 0, maze.stride, maze.rows + 2)
        marks, seen = (Grid(data, whole) if data else None for data in (picture.marks, picture.seen))
        return cls(Grid(picture.tiles or maze.tiles, whole), marks, seen)

    def kept(self, area: pygame.Rect) -> "Layers":
        # Marks are cut in any case, since `without_mark` copies them.
        marks = self.marks and Grid(self.marks.cut(area), area)
        return Layers(self.tiles.kept(area), marks, self.seen and self.seen.kept(area))

    def without_mark(self, row: int, col: int) -> "Layers":
        if not self.marks or not self.marks.area.collidepoint(col, row):
            return self
        data, area = bytearray(self.marks.data), self.marks.area
        data[(row - area.top) * area.width + col - area.left] = FREE
        return self._replace(marks=Grid(data, area))


def corner_codes(blocks: bytes, width: int) -> bytes:
    """Values of 0 to 3, packed four to a byte: a block, and those east, south and south-east of it."""
    packed = int.from_bytes(blocks, "little")
    pairs = packed | packed >> 8 << 2
    return (pairs | pairs >> 8 * width << 4).to_bytes(len(blocks), "little")


def corners_of(code: int, value: int) -> tuple[bool, ...]:
    """Which of north-west, north-east, south-west and south-east hold `value`."""
    return tuple(code >> shift & 3 == value for shift in (0, 2, 4, 6))


def rim(outer: pygame.Rect, inner: pygame.Rect) -> list[pygame.Rect]:
    """What is left of a rectangle without one that lies inside it."""
    strips = (
        pygame.Rect(outer.left, outer.top, outer.width, inner.top - outer.top),
        pygame.Rect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom),
        pygame.Rect(outer.left, inner.top, inner.left - outer.left, inner.height),
        pygame.Rect(inner.right, inner.top, outer.right - inner.right, inner.height),
    )
    return [strip for strip in strips if strip]
