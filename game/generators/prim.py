"""Prim's algorithm in its usual form for mazes: a random frontier cell joins the tree."""

from array import array

from game.generators.pacing import paced
from game.generators.site import UNCARVED, Generator, Site
from game.generators.tape import FRONTIER
from game.i18n import N_
from game.maze import FLOOR
from game.progress import Progress


def build(site: Site, progress: Progress) -> None:
    tiles, tape, random = site.tiles, site.begin(), site.dice.random
    site.fill_cells(UNCARVED)
    frontier = array("I", [site.random_cell()])
    for jumps in paced(site.shuffled_jumps(), site.cell_count, progress):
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
                if tape:
                    tape.show(cell + jump, FRONTIER)
        tiles[passage] = tiles[cell] = FLOOR
        if tape:
            tape.enter(cell, cell - passage, FLOOR)


GENERATOR = Generator(
    N_("Prim"),
    N_("A random cell of the frontier joins the maze, and its new neighbours join the frontier."),
    build,
)
