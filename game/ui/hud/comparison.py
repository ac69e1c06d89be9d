"""Solvers side by side: where their boards go, and the table that ends the comparison."""

from collections.abc import Callable

import pygame

from game.i18n import N_, _
from game.maze import Maze
from game.rules.solver_run import SolverRun
from game.solvers.base import Outcome
from game.ui.kit.layout import cut_left, grid, middle
from game.ui.kit.style import BODY, SMALL_BOLD, STRONG, Style

ROW_HEIGHT = 22

_HEADINGS = (N_("Steps"), N_("Blocks visited"), N_("Peak memory"), N_("Path length"), N_("Cost"))
VERDICTS = {Outcome.NO_PATH: N_("No path"), Outcome.GAVE_UP: N_("Gave up")}


def board_cells(room: pygame.Rect, maze: Maze, count: int, caption_height: int) -> list[pygame.Rect]:
    """The arrangement that draws the maze largest."""
    if count == 1:
        return [room]

    def block_size(cols: int) -> float:
        return min(room.width / cols / (maze.cols + 2), room.height / -(-count // cols) / (maze.rows + 3))

    cols = max(range(1, count + 1), key=block_size)
    rows = -(-count // cols)
    # No taller than the mazes need, so that each caption sits on its own.
    height = rows * (round(block_size(cols) * (maze.rows + 3)) + caption_height)
    return grid(middle(room, room.width, height), cols, rows, gap=2)[:count]


def figures(track: SolverRun) -> tuple[float | None, ...]:
    counters = track.solver.counters()
    path = (len(track.path) - 1, round(track.cost, 1)) if track.path else (None, None)
    return counters.steps, counters.visited, counters.peak, *path


def draw_table(
    surface: pygame.Surface,
    style: Style,
    rect: pygame.Rect,
    tracks: list[SolverRun],
    verdict: Callable[[SolverRun], str],
) -> None:
    """A solver with no path has its `verdict` in place of the path's figures."""
    colours = style.colours
    heading, *rows = grid(rect, 1, len(tracks) + 1)
    table = [figures(track) for track in tracks]
    if all(row[-1] == row[-2] for row in table):  # The cost would only repeat the length.
        table = [row[:-1] for row in table]
    headings = _HEADINGS[: len(table[0])]
    solved = [row for row in table if row[-1] is not None]
    cut_left(heading, rect.width * 3 // 10)
    for name, cell in zip(headings, grid(heading, len(headings)), strict=True):
        style.write(surface, _(name), cell, SMALL_BOLD, colours.soft, "centre")
    for track, values, row in zip(tracks, table, rows, strict=True):
        style.box(surface, row.inflate(0, -2), colours.back, radius=5)
        style.write(
            surface, _(track.solver.title), style.inset(cut_left(row, rect.width * 3 // 10), 8, 0), STRONG
        )
        for column, (value, cell) in enumerate(zip(values, grid(row, len(values)), strict=True)):
            shown = verdict(track) if value is None else f"{value:.10g}"
            best = values in solved and all(
                value is not None and value <= (other[column] or 0) for other in solved
            )
            style.write(
                surface, shown, cell, STRONG if best else BODY, colours.accent if best else None, "centre"
            )
