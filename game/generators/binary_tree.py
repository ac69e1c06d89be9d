"""Binary tree: each cell picks its parent, north or west, without knowing about any other."""

from game.generators.builder import Generator, MazeBuilder
from game.generators.pacing import paced
from game.i18n import N_
from game.maze import FLOOR
from game.progress import Progress


def build(builder: MazeBuilder, progress: Progress) -> None:
    tiles, build_log = builder.tiles, builder.begin()
    north, west = -builder.stride, -1
    tosses = builder.dice.picks((north, west))
    builder.put(builder.cell(0, 0), FLOOR)
    for row in paced(range(builder.cell_rows), builder.cell_rows, progress, batch=4):
        cells = builder.row_of_cells(row)
        for cell in cells if row else cells[1:]:
            way = west if row == 0 else north if cell == cells.start else next(tosses)
            tiles[cell] = tiles[cell + way] = FLOOR
            if build_log:
                build_log.dim()
                build_log.light(cell + way)
                build_log.focus(cell)
    if build_log:
        build_log.finish(cells[-1])


GENERATOR = Generator(
    N_("Binary tree"),
    N_("Each cell tosses a coin and opens either north or west, so the whole maze leans towards one corner."),
    build,
)
