"""Kruskal's algorithm: the walls in random order, and disjoint sets of cells."""

from array import array

from game.generators.pacing import paced
from game.generators.sets import Sets
from game.generators.site import Generator, Site
from game.i18n import N_
from game.maze import FLOOR, WALL
from game.progress import Progress, portion


def build(site: Site, progress: Progress) -> None:
    site.fill_cells(FLOOR)
    tiles, tape, width = site.tiles, site.begin(), site.cell_cols
    walls = _walls(site, portion(progress, 0, 0.05))
    sets = Sets(site.cell_count)
    for wall in paced(site.dice.drain(walls), len(walls), portion(progress, 0.05, 1)):
        number, south = wall >> 1, wall & 1
        joined = sets.join(number, number + (width if south else 1))
        if joined or tape:
            passage = site.cell(*divmod(number, width)) + site.ways[south]
            tiles[passage] = FLOOR if joined else WALL
            if tape:
                tape.dim()
                if joined:
                    tape.focus(passage)
                else:
                    tape.step(passage, WALL)
    if tape:
        tape.finish(site.cell(0, 0))


def _walls(site: Site, progress: Progress) -> "array[int]":
    """With cells numbered in reading order, wall 2n is east of cell n and wall 2n + 1 is south of it."""
    walls = array("I")
    for row in paced(range(site.cell_rows), site.cell_rows, progress, batch=16):
        first, end = 2 * row * site.cell_cols, 2 * (row + 1) * site.cell_cols
        walls.extend(range(first, end - 2, 2))
        if row + 1 < site.cell_rows:
            walls.extend(range(first + 1, end, 2))
    return walls


GENERATOR = Generator(
    N_("Kruskal"),
    N_(
        "Every cell starts as a room of its own. Walls are tried in random order, "
        "and one falls only if the two sides are not yet connected."
    ),
    build,
)
