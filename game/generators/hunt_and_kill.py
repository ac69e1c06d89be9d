"""Hunt and kill: random walks, with a scan for a fresh start in place of a stack."""

from game.generators.build_log import FRONTIER
from game.generators.builder import UNCARVED, Generator, MazeBuilder
from game.generators.pacing import paced
from game.i18n import N_
from game.maze import FLOOR
from game.progress import Progress


def build(builder: MazeBuilder, progress: Progress) -> None:
    tiles, build_log = builder.tiles, builder.begin()
    builder.fill_cells(UNCARVED)
    # With the first cell carved, the first uncarved one always touches the maze, so no hunt need look back.
    cell = hunted = builder.cell(0, 0)
    builder.put(cell, FLOOR)
    orders = builder.shuffled_jumps()
    for jumps in paced(orders, builder.cell_count - 1, progress):
        for jump in jumps:
            if tiles[cell + jump] == UNCARVED:
                cell += jump
                way = jump >> 1
                look = build_log.yarn[way] if build_log else FLOOR
                break
        else:
            cell = hunted = tiles.find(UNCARVED, hunted)
            way = next(-jump >> 1 for jump in next(orders) if tiles[cell + jump] == FLOOR)
            look = FRONTIER
            if build_log:
                build_log.dim()
        tiles[cell - way] = tiles[cell] = FLOOR
        if build_log:
            build_log.enter(cell, way, look)
            build_log.fleeting += (cell - way, cell)
    if build_log:
        build_log.finish(cell)


GENERATOR = Generator(
    N_("Hunt and kill"),
    N_("Digs on at random until it is stuck. Then it hunts, row by row, for a new cell beside the maze."),
    build,
)
