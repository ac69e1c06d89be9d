"""Kruskal's algorithm: the walls in random order, and disjoint sets of cells."""

from array import array

from game.generators.builder import Generator, MazeBuilder
from game.generators.pacing import paced
from game.generators.sets import Sets
from game.i18n import N_
from game.maze import FLOOR, WALL
from game.progress import Progress, portion


def build(builder: MazeBuilder, progress: Progress) -> None:
    builder.fill_cells(FLOOR)
    tiles, build_log, width = builder.tiles, builder.begin(), builder.cell_cols
    walls = _walls(builder, portion(progress, 0, 0.05))
    sets = Sets(builder.cell_count)
    for wall in paced(builder.dice.drain(walls), len(walls), portion(progress, 0.05, 1)):
        number, south = wall >> 1, wall & 1
        joined = sets.join(number, number + (width if south else 1))
        if joined or build_log:
            passage = builder.cell(*divmod(number, width)) + builder.ways[south]
            tiles[passage] = FLOOR if joined else WALL
            if build_log:
                build_log.dim()
                if joined:
                    build_log.focus(passage)
                else:
                    build_log.step(passage, WALL)
    if build_log:
        build_log.finish(builder.cell(0, 0))


def _walls(builder: MazeBuilder, progress: Progress) -> "array[int]":
    """With cells numbered in reading order, wall 2n is east of cell n and wall 2n + 1 is south of it."""
    walls = array("I")
    for row in paced(range(builder.cell_rows), builder.cell_rows, progress, batch=16):
        first, end = 2 * row * builder.cell_cols, 2 * (row + 1) * builder.cell_cols
        walls.extend(range(first, end - 2, 2))
        if row + 1 < builder.cell_rows:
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
