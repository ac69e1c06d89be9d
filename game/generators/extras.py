"""Loops and mud, which can be added to the maze of any generator."""

from array import array
from collections.abc import Iterator
from itertools import compress

from game.generators.builder import MazeBuilder
from game.generators.pacing import paced
from game.maze import FLOOR, MUD, WALL
from game.progress import Progress, portion

_PATCH_SIZES = range(4, 13)
_IS_FLOOR = bytes(tile == FLOOR for tile in range(256))


def add_loops(builder: MazeBuilder, percent: int, progress: Progress) -> None:
    """Knock through the given share of the dead ends."""
    tiles, stride = builder.tiles, builder.stride
    one_way_out = 3 * WALL + FLOOR
    dead_ends = array("I")
    for blocks in _floor_by_rows(builder, portion(progress, 0, 0.6)):
        dead_ends.extend(
            block
            for block in blocks
            if tiles[block - 1] + tiles[block + 1] + tiles[block - stride] + tiles[block + stride]
            == one_way_out
        )
    wanted = _share(len(dead_ends), percent)
    for block in paced(builder.dice.drain(dead_ends), len(dead_ends), portion(progress, 0.6, 1)):
        if sum(tiles[block + way] for way in builder.ways) == one_way_out:
            walls = [block + way for way in builder.ways if _parts_corridors(builder, block + way, way)]
            if not walls:
                continue
            builder.put(walls[builder.dice.below(len(walls))], FLOOR)
        wanted -= 1
        if not wanted:
            break


def _parts_corridors(builder: MazeBuilder, block: int, way: int) -> bool:
    """A wall with floor behind it, whose opening would make a doorway and not a room."""
    tiles, across = builder.tiles, builder.stride + 1 - abs(way)
    return (
        tiles[block + way] == FLOOR and tiles[block] == tiles[block - across] == tiles[block + across] == WALL
    )


def add_mud(builder: MazeBuilder, percent: int, progress: Progress) -> None:
    """Turn the given share of the floor to mud, in patches, and leave the ends dry."""
    tiles, ends = builder.tiles, (builder.start, builder.exit)
    floor = array("I")
    for blocks in _floor_by_rows(builder, portion(progress, 0, 0.3)):
        floor.extend(blocks)
    left = wanted = _share(len(floor) - len(ends), percent)
    sizes = builder.dice.picks(_PATCH_SIZES)
    for drawn, spring in enumerate(builder.dice.drain(floor)):
        if drawn % 1024 == 0:
            progress(1 - 0.7 * left / max(wanted, 1))
        if not left:
            break
        if tiles[spring] != FLOOR:
            continue
        goal, patch = max(0, left - next(sizes)), [spring]
        for block in patch:  # It grows as we go, so the mud spreads evenly.
            if tiles[block] == FLOOR and block not in ends:
                builder.put(block, MUD)
                left -= 1
                if left == goal:
                    break
                patch += [block + way for way in builder.ways]


def _floor_by_rows(builder: MazeBuilder, progress: Progress) -> Iterator[Iterator[int]]:
    for row in paced(range(1, builder.rows + 1), builder.rows, progress, batch=16):
        first, end = row * builder.stride, (row + 1) * builder.stride
        yield compress(range(first, end), builder.tiles[first:end].translate(_IS_FLOOR))


def _share(total: int, percent: int) -> int:
    """Rounded up, so that asking for a little gives some even in a small maze."""
    return (total * percent + 99) // 100
