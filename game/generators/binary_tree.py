"""Binary tree: each cell picks its parent, north or west, without knowing about any other."""

from game.generators.pacing import paced
from game.generators.site import Generator, Site
from game.i18n import N_
from game.maze import FLOOR
from game.progress import Progress


def build(site: Site, progress: Progress) -> None:
    tiles, tape = site.tiles, site.begin()
    north, west = -site.stride, -1
    tosses = site.dice.picks((north, west))
    site.put(site.cell(0, 0), FLOOR)
    for row in paced(range(site.cell_rows), site.cell_rows, progress, batch=4):
        cells = site.row_of_cells(row)
        for cell in cells if row else cells[1:]:
            way = west if row == 0 else north if cell == cells.start else next(tosses)
            tiles[cell] = tiles[cell + way] = FLOOR
            if tape:
                tape.dim()
                tape.light(cell + way)
                tape.focus(cell)
    if tape:
        tape.finish(cells[-1])


GENERATOR = Generator(
    N_("Binary tree"),
    N_("Each cell tosses a coin and opens either north or west, so the whole maze leans towards one corner."),
    build,
)
