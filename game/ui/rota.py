"""While a board is in motion, the things round it take turns to be drawn, each in every third frame.

The window keeps its pixels, and nobody can read a figure that changes more than twenty times a second.
"""

from collections.abc import Sequence
from enum import Enum, auto

import pygame

from game.ui.widgets import Widget


class Turn(Enum):
    ALL = auto()
    MINIMAP = auto()
    PANEL = auto()
    BARS = auto()  # With the desk, and whatever else is neither board nor panel.


_AFTER = {Turn.ALL: Turn.MINIMAP, Turn.MINIMAP: Turn.PANEL, Turn.PANEL: Turn.BARS, Turn.BARS: Turn.MINIMAP}


class Rota:
    def __init__(self) -> None:
        self.turn = Turn.ALL
        self._last = Turn.ALL
        self._layout: list[pygame.Rect] = []
        self._places: dict[Turn, list[int]] = {}  # In the list of widgets.
        self._widgets: Sequence[Widget] = ()

    def go_on(self) -> None:
        self._last, self.turn = self.turn, _AFTER[self.turn]

    def start_over(self) -> None:
        """The next frame is drawn whole."""
        self.turn = Turn.ALL

    def share_out(self, widgets: Sequence[Widget], boards: Sequence[pygame.Rect], panel: pygame.Rect) -> None:
        """Whatever lies on or under a board is drawn in every turn. A new layout starts over."""
        self._widgets = widgets
        if (layout := [widget.rect for widget in widgets]) == self._layout:
            return
        self.start_over()
        stage = [rect for rect in layout if rect.collidelist(boards) >= 0]
        owners = [
            None if rect.collidelist(stage) >= 0 else Turn.PANEL if rect == panel else Turn.BARS
            for rect in layout
        ]
        self._layout = [rect.copy() for rect in layout]
        self._places = {
            turn: [place for place, owner in enumerate(owners) if turn is Turn.ALL or owner in (None, turn)]
            for turn in Turn
        }

    @property
    def widgets_due(self) -> list[Widget]:
        return [self._widgets[place] for place in self._places[self.turn]]

    @property
    def minimap_due(self) -> bool:
        """A lone whole frame, such as a key press brings, leaves it to the next."""
        return self.turn is Turn.MINIMAP or self.turn is self._last is Turn.ALL
