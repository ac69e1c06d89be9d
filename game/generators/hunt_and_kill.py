"""Hunt and kill: random walks, with a scan for a fresh start in place of a stack."""

from game.generators.pacing import paced
from game.generators.site import UNCARVED, Generator, Site
from game.generators.tape import FRONTIER
from game.i18n import N_
from game.maze import FLOOR
from game.progress import Progress


def build(site: Site, progress: Progress) -> None:
    tiles, tape = site.tiles, site.begin()
    site.fill_cells(UNCARVED)
    # With the first cell carved, the first uncarved one always touches the maze, so no hunt need look back.
    cell = hunted = site.cell(0, 0)
    site.put(cell, FLOOR)
    orders = site.shuffled_jumps()
    for jumps in paced(orders, site.cell_count - 1, progress):
        for jump in jumps:
            if tiles[cell + jump] == UNCARVED:
                cell += jump
                way = jump >> 1
                look = tape.yarn[way] if tape else FLOOR
                break
        else:
            cell = hunted = tiles.find(UNCARVED, hunted)
            way = next(-jump >> 1 for jump in next(orders) if tiles[cell + jump] == FLOOR)
            look = FRONTIER
            if tape:
                tape.dim()
        tiles[cell - way] = tiles[cell] = FLOOR
        if tape:
            tape.enter(cell, way, look)
            tape.fleeting += (cell - way, cell)
    if tape:
        tape.finish(cell)


GENERATOR = Generator(
    N_("Hunt and kill"),
    N_("Digs on at random until it is stuck. Then it hunts, row by row, for a new cell beside the maze."),
    build,
)
