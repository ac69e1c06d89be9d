"""Sidewinder: runs of cells along a row, each with one way up."""

from game.generators.builder import Generator, MazeBuilder
from game.generators.pacing import paced
from game.i18n import N_
from game.maze import FLOOR
from game.progress import Progress


def build(builder: MazeBuilder, progress: Progress) -> None:
    tiles, build_log, coins = builder.tiles, builder.begin(), builder.dice.rolls(2)
    builder.fill_cells(FLOOR)
    for row in paced(range(builder.cell_rows), builder.cell_rows, progress, batch=4):
        cells = builder.row_of_cells(row)
        first, last = cells[0], cells[-1]
        for cell in cells:
            if build_log:
                build_log.focus(cell)
            if cell != last and (row == 0 or next(coins)):
                tiles[cell + 1] = FLOOR
                if build_log:
                    build_log.light(cell + 1)
            elif row > 0:
                chosen = first + 2 * builder.dice.below((cell - first) // 2 + 1)
                if build_log:
                    build_log.dim()
                builder.put(chosen - builder.stride, FLOOR)
                first = cell + 2
        if build_log:
            build_log.finish(last)


GENERATOR = Generator(
    N_("Sidewinder"),
    N_(
        "Digs east until a coin says stop, then opens one way north from somewhere in that run. "
        "The top row is one long corridor."
    ),
    build,
)
