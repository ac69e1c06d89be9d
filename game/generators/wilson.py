"""Wilson's algorithm: loop-erased random walks, which make every possible maze equally likely."""

import sys

from game.generators.pacing import paced
from game.generators.site import UNCARVED, Generator, Site
from game.generators.tape import THREAD, Tape
from game.i18n import N_
from game.maze import FLOOR, WALL
from game.progress import Progress


def build(site: Site, progress: Progress) -> None:
    tiles, tape = site.tiles, site.begin()
    site.fill_cells(UNCARVED)
    # Any root gives the same odds, and the middle is the one that walks find soonest.
    site.put(site.cell(site.cell_rows // 2, site.cell_cols // 2), FLOOR)
    joined = 1
    jumps = [2 * way for way in site.ways]
    turns = paced(site.dice.rolls(4), sys.maxsize, lambda share: progress(joined / site.cell_count))
    for first in site.cells():
        if tiles[first] == FLOOR:
            continue
        walk = _ShownWalk(tape, first) if tape else None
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
            way = site.ways[turn]
            tiles[cell] = tiles[cell + way] = FLOOR
            if tape:
                tape.enter(cell + way, way, FLOOR)
            cell += 2 * way
            joined += 1


class _ShownWalk:
    """The walk as yarn, with each loop rubbed out as it closes."""

    def __init__(self, tape: Tape, first: int) -> None:
        self._tape = tape
        self._ways_in = {first: 0}  # In the order walked.
        self._head = first
        tape.step(first, THREAD)

    def move(self, target: int) -> None:
        tape, ways_in = self._tape, self._ways_in
        if target in ways_in:
            while next(reversed(ways_in)) != target:
                cell, way = ways_in.popitem()
                tape.show(cell, WALL)
                tape.show(cell - way, WALL)
            tape.step(target, tape.yarn.get(ways_in[target], THREAD))
        else:
            way = ways_in[target] = (target - self._head) // 2
            tape.enter(target, way, tape.yarn[way])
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
