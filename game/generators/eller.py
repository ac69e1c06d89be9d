"""Eller's algorithm: one row at a time, knowing only which of its cells are connected."""

from collections import defaultdict

from game.generators.builder import Generator, MazeBuilder
from game.generators.pacing import paced
from game.generators.sets import Sets
from game.i18n import N_
from game.maze import FLOOR
from game.progress import Progress


def build(builder: MazeBuilder, progress: Progress) -> None:
    build_log, coins = builder.begin(), builder.dice.rolls(2)
    width = builder.cell_cols
    sets = Sets(width)  # Of the columns of the present row.
    for row in paced(range(builder.cell_rows), builder.cell_rows, progress, batch=2):
        cells, last = builder.row_of_cells(row), row == builder.cell_rows - 1
        builder.fill(cells, FLOOR)
        if build_log:
            build_log.dim()
            for cell in cells:
                build_log.focus(cell)
        for col in range(1, width):
            if (last or next(coins)) and sets.join(col - 1, col):
                builder.put(cells[col] - 1, FLOOR)
        if last:
            break
        groups = defaultdict(list)
        for col in range(width):
            groups[sets.root(col)].append(col)
        sets = Sets(width)
        for group in groups.values():
            # A group that did not go on downwards would be cut off for good.
            sure = group[builder.dice.below(len(group))]
            for col in group:
                if col == sure or (next(coins) and next(coins)):
                    sets.join(sure, col)
                    builder.put(cells[col] + builder.stride, FLOOR)
    if build_log:
        build_log.finish(cells[-1])


GENERATOR = Generator(
    N_("Eller"),
    N_("Row by row, it joins some neighbours, then sends each group down. The last row joins them all."),
    build,
)
