"""Opens an entrance or exit that was placed on a wall of a tree maze, and keeps the maze a tree.

Such a block may touch no floor, or close up to three loops. Rather than tell the cases apart, we try
changes to the few blocks nearby, fewest first, until the floor is one piece without loops again.
"""

from itertools import combinations

from game.generators.sets import Sets
from game.generators.site import Site
from game.maze import FLOOR, WALL
from game.progress import Progress, portion

_REACH = 2


def graft_ends(site: Site, progress: Progress) -> None:
    _graft(site, site.start, portion(progress, 0, 0.5))
    _graft(site, site.exit, portion(progress, 0.5, 1))


def _graft(site: Site, end: int, progress: Progress) -> None:
    tiles = site.tiles
    if tiles[end] == WALL and sum(tiles[end + way] == FLOOR for way in site.ways) != 1:
        nearby = site.around(end, _REACH)
        pieces = _pieces_beyond(site, nearby, progress)
        floor = {block for block in nearby if tiles[block] == FLOOR} | {end}
        kept = {end} | ({site.start, site.exit} & floor)
        loose = [block for block in nearby if block not in kept and not _is_cell(site, block)]
        changes = (change for count in range(len(loose) + 1) for change in combinations(loose, count))
        for block in next(change for change in changes if _is_tree(site, floor ^ set(change), pieces)):
            site.put(block, WALL if block in floor else FLOOR)
    site.put(end, FLOOR)


def _is_cell(site: Site, block: int) -> bool:
    row, col = divmod(block, site.stride)
    return row % 2 == col % 2 == 1


def _pieces_beyond(site: Site, nearby: list[int], progress: Progress) -> dict[int, int]:
    """For each floor block that borders on `nearby`, which piece of the rest of the maze it is in."""
    rest = bytearray(site.tiles)
    for block in nearby:
        rest[block] = WALL
    border = [block + way for block in nearby for way in site.ways if rest[block + way] == FLOOR]
    piece = flooded = 0  # At most 20 pieces, so their numbers are never taken for tiles.
    for first in border:
        if rest[first] != FLOOR:
            continue
        rest[first], stack = piece, [first]
        while stack:
            if flooded % 16384 == 0:
                progress(flooded / (site.rows * site.cols))
            flooded += 1
            block = stack.pop()
            for way in site.ways:
                if rest[block + way] == FLOOR:
                    rest[block + way] = piece
                    stack.append(block + way)
        piece += 1
    return {block: rest[block] for block in border}


def _is_tree(site: Site, floor: set[int], pieces: dict[int, int]) -> bool:
    """Whether these nearby blocks join all the pieces, and each other, without a loop."""
    piece_count = len(set(pieces.values()))
    nodes = pieces | {block: piece_count + number for number, block in enumerate(floor)}
    links = [
        (nodes[block], nodes[block + way])
        for block in floor
        for way in site.ways
        if block + way in pieces or (way > 0 and block + way in floor)
    ]
    sets = Sets(piece_count + len(floor))
    return len(links) == piece_count + len(floor) - 1 and all(sets.join(*link) for link in links)
