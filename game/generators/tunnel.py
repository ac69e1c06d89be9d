"""Checks that a rough maze has a path, and digs one if it has not.

A search spreads from each end, always from the block nearest to the other search, until the two meet.
So an open maze is crossed without being explored, and a walled-in end is found out at once.
"""

from heapq import heappop, heappush
from itertools import count

from game.generators.builder import MazeBuilder
from game.maze import FLOOR, WALL
from game.progress import Progress


class _Search:
    def __init__(self, tag: int, end: int) -> None:
        self.tag = tag
        self.tip = end  # The block that has come nearest to the other search.
        self.heap = [(0, end)]


def connect(builder: MazeBuilder, rule: str, dig: bool, progress: Progress) -> bool:
    """Whether there is a path. With `dig`, a search that is walled in tunnels on, so there always is."""
    tiles, stride = builder.tiles, builder.stride
    # An 8-strict diagonal can always be made as two straight moves, so it opens no new way.
    ways = builder.ways + ((stride + 1, stride - 1, -stride - 1, 1 - stride) if rule == "8" else ())

    def gap(block: int, other: int) -> int:
        return (block // stride - other // stride) ** 2 + (block % stride - other % stride) ** 2

    owners = bytearray(len(tiles))
    near, far = _Search(1, builder.start), _Search(2, builder.exit)
    owners[near.tip], owners[far.tip] = near.tag, far.tag
    for turn in count():
        if turn % 2048 == 0:
            progress(1 - (gap(near.tip, far.tip) / gap(builder.start, builder.exit)) ** 0.5)
        if near.heap:
            block = heappop(near.heap)[1]
        elif dig:
            block = near.tip
            while owners[block]:
                block = min((gap(block + way, far.tip), block + way) for way in ways)[1]
            builder.put(block, FLOOR)
            owners[block] = near.tag
        else:
            break
        if gap(block, far.tip) < gap(near.tip, far.tip):
            near.tip = block
        for way in ways:
            neighbour = block + way
            if owners[neighbour] == far.tag:
                return True
            if not owners[neighbour] and tiles[neighbour] != WALL:
                owners[neighbour] = near.tag
                heappush(near.heap, (gap(neighbour, far.tip), neighbour))
        near, far = far, near
    return False
