"""A whole maze to look at, in a frame on a page."""

import pygame

from game.level import Level
from game.scenes.core.shell import Shell
from game.ui.board.pane import Pane
from game.ui.board.state import BoardState
from game.ui.kit.widgets import Painting


class Preview:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._pane = shell, Pane()

    def widget(self, level: Level) -> Painting:
        def paint(surface: pygame.Surface, rect: pygame.Rect) -> None:
            style, palette = self._shell.appearance.style, self._shell.appearance.palette(level.place)
            style.box(surface, rect, palette.backdrop, radius=12)
            self._pane.place(level.maze, style.inset(rect, 8))
            self._pane.draw(surface, BoardState(level.maze), palette)

        return Painting(paint)

    def animate(self) -> None:
        if self._pane.view.busy:
            self._shell.invalidate()
