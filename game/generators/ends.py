"""Opens an entrance or exit that was placed on a wall of a tree maze, and keeps the maze a tree.

Such a block may touch no floor, or close up to three loops, and the other end may be in the way. Rather
than tell the cases apart, we take up the passages round both ends and lay them again as Kruskal would.
"""

from itertools import count

from game.directions import Moves
from game.generators.builder import MazeBuilder
from game.generators.sets import Sets
from game.maze import FLOOR, WALL
from game.neighbours import Neighbours
from game.progress import Progress

_REACH = 2  # Far enough to cut any loop through an end.


def graft_ends(builder: MazeBuilder, progress: Progress) -> None:
    tiles, ends = builder.tiles, (builder.start, builder.exit)
    for end in ends:
        if sum(tiles[end + way] == FLOOR for way in builder.ways) == 1:
            builder.put(end, FLOOR)
    if all(tiles[end] == FLOOR for end in ends):
        return
    nearby = {block for end in ends for block in builder.around(end, _REACH)}
    parts = _parts_beyond(builder, nearby, progress)
    fixed = sorted(block for block in nearby if block in ends or _is_cell(builder, block))
    loose = sorted(nearby.difference(fixed))
    for attempt in count(1):
        # The old floor goes first, so that little changes; but less surely so each time that fails.
        ranked = sorted((builder.dice.random() + (tiles[block] == WALL) / attempt, block) for block in loose)
        if floor := _lay_tree(builder, fixed, [block for _, block in ranked], parts):
            break
    for block in sorted(nearby):
        builder.put(block, FLOOR if block in floor else WALL)


def _lay_tree(builder: MazeBuilder, fixed: list[int], loose: list[int], parts: dict[int, int]) -> set[int]:
    """The fixed blocks and some loose ones, joining all the parts without a loop; or none, if that fails."""
    nodes = dict(parts)
    sets = Sets(len(parts) + len(fixed) + len(loose))
    for block in fixed + loose:
        roots = [sets.root(nodes[block + way]) for way in builder.ways if block + way in nodes]
        closes_loop = len(set(roots)) < len(roots)
        useful = block in fixed or builder.tiles[block] == FLOOR or len(roots) > 1
        if useful and not closes_loop:
            nodes[block] = len(nodes)
            for root in roots:
                sets.join(root, nodes[block])
    whole = all(block in nodes for block in fixed) and len(set(map(sets.root, nodes.values()))) == 1
    return set(nodes) if whole else set()


def _is_cell(builder: MazeBuilder, block: int) -> bool:
    row, col = divmod(block, builder.stride)
    return row % 2 == col % 2 == 1


def _parts_beyond(builder: MazeBuilder, nearby: set[int], progress: Progress) -> dict[int, int]:
    """For each floor block that borders on `nearby`, which part of the rest of the maze it is in."""
    rest = bytearray(builder.tiles)
    for block in nearby:
        rest[block] = WALL
    border = [block + way for block in sorted(nearby) for way in builder.ways if rest[block + way] == FLOOR]
    neighbours, wanted = Neighbours(rest, builder.stride, Moves()), set(border)
    parts: dict[int, int] = {}
    flooded = 0
    for part, first in enumerate(block for block in border if block not in parts):
        for block, _distance in neighbours.flood([first]):
            if flooded % 16384 == 0:
                progress(flooded / (builder.rows * builder.cols))
            flooded += 1
            if block in wanted:
                parts[block] = part
    return parts
