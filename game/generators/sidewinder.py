"""Sidewinder: runs of cells along a row, each with one way up."""

from game.generators.pacing import paced
from game.generators.site import Generator, Site
from game.i18n import N_
from game.maze import FLOOR
from game.progress import Progress


def build(site: Site, progress: Progress) -> None:
    tiles, tape, coins = site.tiles, site.begin(), site.dice.rolls(2)
    site.fill_cells(FLOOR)
    for row in paced(range(site.cell_rows), site.cell_rows, progress, batch=4):
        cells = site.row_of_cells(row)
        first, last = cells[0], cells[-1]
        for cell in cells:
            if tape:
                tape.focus(cell)
            if cell != last and (row == 0 or next(coins)):
                tiles[cell + 1] = FLOOR
                if tape:
                    tape.light(cell + 1)
            elif row > 0:
                chosen = first + 2 * site.dice.below((cell - first) // 2 + 1)
                if tape:
                    tape.dim()
                site.put(chosen - site.stride, FLOOR)
                first = cell + 2
        if tape:
            tape.finish(last)


GENERATOR = Generator(
    N_("Sidewinder"),
    N_(
        "Digs east until a coin says stop, then opens one way north from somewhere in that run. "
        "The top row is one long corridor."
    ),
    build,
)
