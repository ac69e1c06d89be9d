"""Lays out by cutting pieces off a rectangle, which shrinks as they are taken."""

from pygame import Rect


def cut_top(room: Rect, height: int, gap: int = 0) -> Rect:
    piece = Rect(room.topleft, (room.width, height))
    room.update(room.x, room.y + height + gap, room.width, max(0, room.height - height - gap))
    return piece


def cut_bottom(room: Rect, height: int, gap: int = 0) -> Rect:
    piece = Rect(room.x, room.bottom - height, room.width, height)
    room.height = max(0, room.height - height - gap)
    return piece


def cut_left(room: Rect, width: int, gap: int = 0) -> Rect:
    piece = Rect(room.topleft, (width, room.height))
    room.update(room.x + width + gap, room.y, max(0, room.width - width - gap), room.height)
    return piece


def cut_right(room: Rect, width: int, gap: int = 0) -> Rect:
    piece = Rect(room.right - width, room.y, width, room.height)
    room.width = max(0, room.width - width - gap)
    return piece


def grid(room: Rect, cols: int, rows: int = 1, gap: int = 0) -> list[Rect]:
    """Equal cells, in reading order."""

    def spans(start: int, length: int, count: int) -> list[tuple[int, int]]:
        edges = [start + (length + gap) * index // count for index in range(count + 1)]
        return [(edges[index], max(0, edges[index + 1] - edges[index] - gap)) for index in range(count)]

    columns = spans(room.x, room.width, cols)
    return [
        Rect(x, y, width, height) for y, height in spans(room.y, room.height, rows) for x, width in columns
    ]


def middle(room: Rect, width: int, height: int) -> Rect:
    """A rectangle in the middle of `room`, and no larger than it."""
    return Rect(0, 0, min(width, room.width), min(height, room.height)).move_to(center=room.center)
