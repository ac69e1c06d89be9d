"""Depth-first carving with an explicit stack."""

from array import array

from game.generators.pacing import paced
from game.generators.site import UNCARVED, Generator, Site
from game.generators.tape import THREAD
from game.i18n import N_
from game.maze import FLOOR
from game.progress import Progress


def build(site: Site, progress: Progress) -> None:
    tiles, tape = site.tiles, site.begin()
    site.fill_cells(UNCARVED)
    # Carved from the entrance, most small mazes could be solved without ever turning back.
    cell = site.random_cell()
    tiles[cell] = FLOOR
    if tape:
        tape.step(cell, THREAD)
    stack = array("I")
    # Every other cell is pushed once and popped once.
    for jumps in paced(site.shuffled_jumps(), 2 * (site.cell_count - 1), progress):
        for jump in jumps:
            if tiles[cell + jump] == UNCARVED:
                stack.append(cell)
                way = jump >> 1
                cell += jump
                tiles[cell - way] = tiles[cell] = FLOOR
                if tape:
                    tape.enter(cell, way, tape.yarn[way])
                break
        else:
            if tape:
                tape.show((cell + stack[-1]) // 2, FLOOR)
                tape.step(cell, FLOOR)
            cell = stack.pop()
    if tape:
        tape.finish(cell)


GENERATOR = Generator(
    N_("Backtracker"),
    N_("Digs on at random, unwinding a thread. When stuck, it winds back until it can dig again."),
    build,
)
