"""Wilson's algorithm: loop-erased random walks, which make every possible maze equally likely."""

import sys

from game.generators.build_log import THREAD, BuildLog
from game.generators.builder import UNCARVED, Generator, MazeBuilder
from game.generators.pacing import paced
from game.i18n import N_
from game.maze import FLOOR, WALL
from game.progress import Progress


def build(builder: MazeBuilder, progress: Progress) -> None:
    tiles, build_log = builder.tiles, builder.begin()
    builder.fill_cells(UNCARVED)
    # Any root gives the same odds, and the middle is the one that walks find soonest.
    builder.put(builder.cell(builder.cell_rows // 2, builder.cell_cols // 2), FLOOR)
    joined = 1
    jumps = [2 * way for way in builder.ways]
    turns = paced(builder.dice.rolls(4), sys.maxsize, lambda share: progress(joined / builder.cell_count))
    for first in builder.cells():
        if tiles[first] == FLOOR:
            continue
        walk = _ShownWalk(build_log, first) if build_log else None
        cell = first
        for turn in turns:
            target = cell + jumps[turn]
            tile = tiles[target]
            if tile == WALL:
                continue
            # A cell remembers only how it was last left, which is all that erasing loops takes.
            tiles[cell] = turn
            if tile == FLOOR:
                break
            if walk:
                walk.move(target)
            cell = target
        cell = first
        while (turn := tiles[cell]) != FLOOR:
            way = builder.ways[turn]
            tiles[cell] = tiles[cell + way] = FLOOR
            if build_log:
                build_log.enter(cell + way, way, FLOOR)
            cell += 2 * way
            joined += 1


class _ShownWalk:
    """The walk as yarn, with each loop rubbed out as it closes."""

    def __init__(self, build_log: BuildLog, first: int) -> None:
        self._tape = build_log
        self._ways_in = {first: 0}  # In the order walked.
        self._head = first
        build_log.step(first, THREAD)

    def move(self, target: int) -> None:
        build_log, ways_in = self._tape, self._ways_in
        if target in ways_in:
            while next(reversed(ways_in)) != target:
                cell, way = ways_in.popitem()
                build_log.show(cell, WALL)
                build_log.show(cell - way, WALL)
            build_log.step(target, build_log.yarn.get(ways_in[target], THREAD))
        else:
            way = ways_in[target] = (target - self._head) // 2
            build_log.enter(target, way, build_log.yarn[way])
        self._head = target


GENERATOR = Generator(
    N_("Wilson"),
    N_(
        "Wanders at random, rubbing out its own loops, until it meets the maze; then the walk is dug. "
        "Every possible maze is equally likely."
    ),
    build,
    longest_recorded_side=1024,  # The first walks take many steps for each cell of the maze.
)
