"""Grows from a list of active cells: from the newest as the backtracker does, or from any as Prim does."""

from array import array

from game.generators.build_log import FRONTIER
from game.generators.builder import UNCARVED, Generator, MazeBuilder
from game.generators.pacing import paced
from game.i18n import N_
from game.maze import FLOOR
from game.progress import Progress

NEWEST_SHARE = 0.75

# Deleting from the middle of a long list is slow, so a cell that leaves it only leaves a gap.
_GAP = 0


def build(builder: MazeBuilder, progress: Progress) -> None:
    tiles, build_log, random = builder.tiles, builder.begin(), builder.dice.random
    builder.fill_cells(UNCARVED)
    active = array("I", [builder.random_cell()])
    tiles[active[0]] = FLOOR
    if build_log:
        build_log.step(active[0], FRONTIER)
    # Every cell retires once, and all but the first are carved once.
    for jumps in paced(builder.shuffled_jumps(), 2 * builder.cell_count - 1, progress):
        while active[-1] == _GAP:
            active.pop()
        index = -1
        if random() >= NEWEST_SHARE:
            while active[index := int(random() * len(active))] == _GAP:
                pass
        cell = active[index]
        for jump in jumps:
            if tiles[cell + jump] == UNCARVED:
                passage = cell + (jump >> 1)
                tiles[passage] = tiles[cell + jump] = FLOOR
                active.append(cell + jump)
                if build_log:
                    build_log.show(passage, FLOOR)
                    build_log.step(cell + jump, FRONTIER)
                break
        else:
            active[index] = _GAP
            if build_log:
                build_log.step(cell, FLOOR)


GENERATOR = Generator(
    N_("Growing tree"),
    N_("Keeps a list of cells to dig from. Three times in four it takes the newest, and otherwise any."),
    build,
)
