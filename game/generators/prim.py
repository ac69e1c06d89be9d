"""Prim's algorithm in its usual form for mazes: a random frontier cell joins the tree."""

from array import array

from game.generators.build_log import FRONTIER
from game.generators.builder import UNCARVED, Generator, MazeBuilder
from game.generators.pacing import paced
from game.i18n import N_
from game.maze import FLOOR
from game.progress import Progress


def build(builder: MazeBuilder, progress: Progress) -> None:
    tiles, build_log, random = builder.tiles, builder.begin(), builder.dice.random
    builder.fill_cells(UNCARVED)
    frontier = array("I", [builder.random_cell()])
    for jumps in paced(builder.shuffled_jumps(), builder.cell_count, progress):
        index = int(random() * len(frontier))
        cell = frontier[index]
        frontier[index] = frontier[-1]
        frontier.pop()
        passage = cell  # The first cell has nothing to join.
        for jump in jumps:
            neighbour = tiles[cell + jump]
            if neighbour == FLOOR:
                passage = cell + (jump >> 1)
            elif neighbour == UNCARVED:
                tiles[cell + jump] = FRONTIER
                frontier.append(cell + jump)
                if build_log:
                    build_log.show(cell + jump, FRONTIER)
        tiles[passage] = tiles[cell] = FLOOR
        if build_log:
            build_log.enter(cell, cell - passage, FLOOR)


GENERATOR = Generator(
    N_("Prim"),
    N_("A random cell of the frontier joins the maze, and its new neighbours join the frontier."),
    build,
)
