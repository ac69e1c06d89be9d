"""Rectangles of blocks, copied out of the maze's arrays. An area has columns as x and rows as y."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import pygame

from game.ui.board.state import BoardState

Blocks = bytes | bytearray  # One byte each, row by row.

OUTSIDE = 0  # What every array holds beyond the fence.


def table(values: Mapping[int, int], otherwise: int = 0) -> bytes:
    """For `bytes.translate`."""
    return bytes(values.get(byte, otherwise) for byte in range(256))


def cut(data: Blocks, whole: pygame.Rect, area: pygame.Rect) -> bytes:
    """The rows of `area`, end to end, from those of `whole`."""
    common = area.clip(whole)
    if not common:
        return bytes(area.width * area.height)
    first = (common.top - whole.top) * whole.width + common.left - whole.left
    width, stride = common.width, whole.width
    rows = [data[start : start + width] for start in range(first, first + common.height * stride, stride)]
    before = (common.top - area.top) * area.width + common.left - area.left
    after = (area.bottom - common.bottom) * area.width + area.right - common.right
    return bytes(before) + bytes(area.width - width).join(rows) + bytes(after)


class Layers(NamedTuple):
    """All that the ground shows. `marks` and `seen` may be empty."""

    area: pygame.Rect
    tiles: Blocks
    marks: Blocks = b""
    seen: Blocks = b""

    @classmethod
    def of(cls, board: BoardState) -> "Layers":
        whole = pygame.Rect(0, 0, board.maze.stride, board.maze.rows + 2)
        return cls(whole, board.tiles or board.maze.tiles, board.marks or b"", board.seen or b"")

    def cut(self, area: pygame.Rect) -> "Layers":
        return Layers(area, *(cut(data, self.area, area) if data else b"" for data in self[1:]))


def changes(pairs: Iterable[tuple[Blocks, Blocks]], width: int) -> pygame.Rect:
    """The smallest area outside which each pair is the same. It is empty if nothing differs."""
    rows, columns = [], 0  # `columns` has a byte for each.
    for now, then in pairs:
        if len(now) != len(then):
            return pygame.Rect(0, 0, width, max(len(now), len(then)) // width)
        for at in range(0, len(now), width) if now != then else ():
            if (ours := now[at : at + width]) != (theirs := then[at : at + width]):
                columns |= int.from_bytes(ours, "little") ^ int.from_bytes(theirs, "little")
                rows.append(at // width)
    if not rows:
        return pygame.Rect()
    left, right = ((columns & -columns).bit_length() - 1) // 8, (columns.bit_length() + 7) // 8
    return pygame.Rect(left, min(rows), right - left, max(rows) + 1 - min(rows))
