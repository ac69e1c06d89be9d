"""The textbook's maze: each block is wall or floor by a roll of its own."""

from game.generators.builder import Generator, MazeBuilder
from game.generators.pacing import paced
from game.i18n import N_
from game.maze import FLOOR, WALL
from game.progress import Progress, portion


def scatter(builder: MazeBuilder, percent: int, progress: Progress) -> None:
    """Make each block wall with a chance of `percent` in 100, and floor otherwise."""
    handfuls = builder.dice.handfuls(bytes([WALL] * percent + [FLOOR] * (100 - percent)))
    rolled = b""
    for row in paced(range(1, builder.rows + 1), builder.rows, progress, batch=64):
        while len(rolled) < builder.cols:
            rolled += next(handfuls)
        first = row * builder.stride + 1
        builder.tiles[first : first + builder.cols], rolled = rolled[: builder.cols], rolled[builder.cols :]


def build(builder: MazeBuilder, progress: Progress) -> None:
    for row in range(1, builder.rows + 1):
        builder.fill(range(row * builder.stride + 1, (row + 1) * builder.stride - 1), FLOOR)
    build_log = builder.begin()
    scatter(builder, builder.walls, portion(progress, 0, 0.7))
    builder.tiles[builder.start] = builder.tiles[builder.exit] = FLOOR
    if build_log:
        build_log.sweep(build_log.opening, builder.fenced, portion(progress, 0.7, 1))


GENERATOR = Generator(
    N_("Random blocks"),
    N_("Each block becomes a wall by chance, whatever its neighbours are. This is the textbook's maze."),
    build,
    perfect=False,
)
