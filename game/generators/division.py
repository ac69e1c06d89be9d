"""Recursive division, with an explicit stack of the rooms still to be split."""

from game.generators.builder import Generator, MazeBuilder
from game.i18n import N_
from game.maze import FLOOR, WALL
from game.progress import Progress

_REPORT_EVERY = 4096  # Cells.


def build(builder: MazeBuilder, progress: Progress) -> None:
    stride, below = builder.stride, builder.dice.below
    for row in range(1, 2 * builder.cell_rows):
        builder.fill(range(row * stride + 1, row * stride + 2 * builder.cell_cols), FLOOR)
    build_log = builder.begin()
    rooms = [
        (builder.cell(0, 0), builder.cell_rows, builder.cell_cols)
    ]  # The first cell, and the size in cells.
    done = next_report = 0
    while rooms:
        corner, height, width = rooms.pop()
        if height == 1 or width == 1:
            done += height * width
            if done >= next_report:
                progress(done / builder.cell_count)
                next_report = done + _REPORT_EVERY
            continue
        if height > width or (height == width and below(2)):
            part = 1 + below(height - 1)
            beyond = corner + 2 * part * stride
            wall = range(beyond - stride, beyond - stride + 2 * width - 1)
            rooms += (beyond, height - part, width), (corner, part, width)
        else:
            part = 1 + below(width - 1)
            beyond = corner + 2 * part
            wall = range(beyond - 1, beyond - 1 + (2 * height - 1) * stride, stride)
            rooms += (beyond, height, width - part), (corner, height, part)
        builder.fill(wall, WALL)
        if build_log:
            for block in wall:
                build_log.step(block, WALL)
        builder.put(wall[2 * below(len(wall) // 2 + 1)], FLOOR)


GENERATOR = Generator(
    N_("Recursive division"),
    N_("Splits an open room with a wall that has one gap, then does the same to each of the two halves."),
    build,
)
