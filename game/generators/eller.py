"""Eller's algorithm: one row at a time, knowing only which of its cells are connected."""

from collections import defaultdict

from game.generators.pacing import paced
from game.generators.sets import Sets
from game.generators.site import Generator, Site
from game.i18n import N_
from game.maze import FLOOR
from game.progress import Progress


def build(site: Site, progress: Progress) -> None:
    tape, coins = site.begin(), site.dice.rolls(2)
    width = site.cell_cols
    sets = Sets(width)  # Of the columns of the present row.
    for row in paced(range(site.cell_rows), site.cell_rows, progress, batch=2):
        cells, last = site.row_of_cells(row), row == site.cell_rows - 1
        site.fill(cells, FLOOR)
        if tape:
            tape.dim()
            for cell in cells:
                tape.focus(cell)
        for col in range(1, width):
            if (last or next(coins)) and sets.join(col - 1, col):
                site.put(cells[col] - 1, FLOOR)
        if last:
            break
        groups = defaultdict(list)
        for col in range(width):
            groups[sets.root(col)].append(col)
        sets = Sets(width)
        for group in groups.values():
            # A group that did not go on downwards would be cut off for good.
            sure = group[site.dice.below(len(group))]
            for col in group:
                if col == sure or (next(coins) and next(coins)):
                    sets.join(sure, col)
                    site.put(cells[col] + site.stride, FLOOR)
    if tape:
        tape.finish(cells[-1])


GENERATOR = Generator(
    N_("Eller"),
    N_("Row by row, it joins some neighbours, then sends each group down. The last row joins them all."),
    build,
)
