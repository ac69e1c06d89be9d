"""The textbook's maze: each block is wall or floor by a roll of its own."""

from game.generators.pacing import paced
from game.generators.site import Generator, Site
from game.i18n import N_
from game.maze import FLOOR, WALL
from game.progress import Progress, portion


def scatter(site: Site, percent: int, progress: Progress) -> None:
    """Make each block wall with a chance of `percent` in 100, and floor otherwise."""
    handfuls = site.dice.handfuls(bytes([WALL] * percent + [FLOOR] * (100 - percent)))
    rolled = b""
    for row in paced(range(1, site.rows + 1), site.rows, progress, batch=64):
        while len(rolled) < site.cols:
            rolled += next(handfuls)
        first = row * site.stride + 1
        site.tiles[first : first + site.cols], rolled = rolled[: site.cols], rolled[site.cols :]


def build(site: Site, progress: Progress) -> None:
    for row in range(1, site.rows + 1):
        site.fill(range(row * site.stride + 1, (row + 1) * site.stride - 1), FLOOR)
    tape = site.begin()
    scatter(site, site.walls, portion(progress, 0, 0.7))
    site.tiles[site.start] = site.tiles[site.exit] = FLOOR
    if tape:
        tape.sweep(tape.opening, site.fenced, portion(progress, 0.7, 1))


GENERATOR = Generator(
    N_("Random blocks"),
    N_("Each block becomes a wall by chance, whatever its neighbours are. This is the textbook's maze."),
    build,
    perfect=False,
)
