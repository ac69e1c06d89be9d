"""The rat that solves mazes behind the menu."""

import secrets

import pygame

from game.generators import Recipe, generate
from game.level import Level
from game.rules.watch import WatchRun
from game.ui.anim.solver_animator import SolverAnimator
from game.ui.board.palettes import Palette
from game.ui.board.pane import Pane
from game.ui.board.state import BoardState
from game.ui.kit import shapes

_STEP_MS = 170


class Backdrop:
    def __init__(self) -> None:
        self._pane = Pane()
        self._still: tuple[tuple[tuple[int, int], Palette], pygame.Surface] | None = None
        self._begin((11, 11))

    def _begin(self, size: tuple[int, int]) -> None:
        self._run = WatchRun(
            Level(generate(Recipe(*size, seed=secrets.randbelow(10**6)))), ["stack"], _STEP_MS
        )
        self._actor = SolverAnimator(self._run.tracks[0].solver)

    def place(self, rect: pygame.Rect, block_px: int) -> None:
        """The maze is made to the shape of `rect`, fence included."""
        rows, cols = (
            max(5, min(25, round((side / block_px - 3) / 2) * 2 + 1)) for side in (rect.height, rect.width)
        )
        if (rows, cols) != (self._run.level.maze.rows, self._run.level.maze.cols):
            self._begin((rows, cols))
        self._pane.place(self._run.level.maze, rect)

    def advance(self, ms: int) -> None:
        self._run.tick(ms)
        self._actor.update(ms, _STEP_MS, instant=False)
        self._pane.follow(ms, None, instant=True)
        if self._run.ended and not self._actor.busy:
            self._begin((self._run.level.maze.rows, self._run.level.maze.cols))

    def draw(self, surface: pygame.Surface, palette: Palette) -> None:
        run, actor = self._run, self._actor
        picture = BoardState(
            run.level.maze, run.revision, marks=run.tracks[0].marks, loose_yarn=actor.loose_yarn
        )
        picture.rats = [actor.figure(still=False)]
        self._pane.draw(surface, picture, palette)

    def draw_still(self, surface: pygame.Surface, palette: Palette) -> None:
        """A dark, close view of a maze, as wallpaper for the pages."""
        if not self._still or self._still[0] != (surface.size, palette):
            # Drawn small and enlarged: it comes within a frame, and its softness suits a background.
            pane, wallpaper = Pane(), pygame.Surface([side // 2 + 1 for side in surface.size], 0, surface)
            block = max(wallpaper.size) // 20 + 1
            maze = generate(Recipe(21, 21, seed=7))
            # The whole maze, larger than the window, so that there is no edge and no minimap.
            pane.place(
                maze, pygame.Rect(0, 0, 24 * block, 24 * block).move_to(center=wallpaper.get_rect().center)
            )
            pane.draw(wallpaper, BoardState(maze), palette)
            shapes.dim(wallpaper, 0.3)
            self._still = (surface.size, palette), pygame.transform.smoothscale(wallpaper, surface.size)
        surface.blit(self._still[1])
