"""Depth-first carving with an explicit stack."""

from array import array

from game.generators.build_log import THREAD
from game.generators.builder import UNCARVED, Generator, MazeBuilder
from game.generators.pacing import paced
from game.i18n import N_
from game.maze import FLOOR
from game.progress import Progress


def build(builder: MazeBuilder, progress: Progress) -> None:
    tiles, build_log = builder.tiles, builder.begin()
    builder.fill_cells(UNCARVED)
    # Carved from the entrance, most small mazes could be solved without ever turning back.
    cell = builder.random_cell()
    tiles[cell] = FLOOR
    if build_log:
        build_log.step(cell, THREAD)
    stack = array("I")
    # Every other cell is pushed once and popped once.
    for jumps in paced(builder.shuffled_jumps(), 2 * (builder.cell_count - 1), progress):
        for jump in jumps:
            if tiles[cell + jump] == UNCARVED:
                stack.append(cell)
                way = jump >> 1
                cell += jump
                tiles[cell - way] = tiles[cell] = FLOOR
                if build_log:
                    build_log.enter(cell, way, build_log.yarn[way])
                break
        else:
            if build_log:
                build_log.show((cell + stack[-1]) // 2, FLOOR)
                build_log.step(cell, FLOOR)
            cell = stack.pop()
    if build_log:
        build_log.finish(cell)


GENERATOR = Generator(
    N_("Backtracker"),
    N_("Digs on at random, unwinding a thread. When stuck, it winds back until it can dig again."),
    build,
)
