"""While a board is in motion, the things round it take turns to be drawn, each in every fourth frame.

The window keeps its pixels, and nobody can read a figure that changes more than fifteen times a second.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

import pygame

from game.ui.widgets import Painting, Widget


class Turn(Enum):
    ALL = auto()
    NONE = auto()
    MINIMAP = auto()
    BARS = auto()  # The widgets are built anew in this turn.
    REST = auto()
    TABLE = auto()


_AFTER = {
    Turn.ALL: Turn.MINIMAP,
    Turn.MINIMAP: Turn.BARS,
    Turn.BARS: Turn.REST,
    Turn.REST: Turn.TABLE,
    Turn.TABLE: Turn.MINIMAP,
}


class Rota:
    def __init__(self) -> None:
        self.turn = self._last = self._waiting = Turn.ALL
        self._layout: list[pygame.Rect] = []
        self._owners: list[Turn | None] = []  # None for what is drawn in every turn.
        self._widgets: Sequence[Widget] = ()

    def go_on(self) -> None:
        self._last, self.turn = self.turn, self._waiting if self.turn is Turn.NONE else _AFTER[self.turn]

    def start_over(self) -> None:
        """The next frame is drawn whole."""
        self.turn = Turn.ALL

    def make_way(self) -> None:
        """The next frame has enough to do on the board, so its turn waits, though never twice running."""
        if self.turn not in (Turn.ALL, Turn.NONE) and self._last is not Turn.NONE:
            self.turn, self._waiting = Turn.NONE, self.turn

    def share_out(self, widgets: Sequence[Widget], boards: Sequence[pygame.Rect]) -> None:
        """Whatever lies on or under a board is drawn with it. A new layout starts over."""
        self._widgets = widgets
        if (layout := [widget.rect for widget in widgets]) != self._layout:
            self.start_over()
            self._layout = [rect.copy() for rect in layout]
            stage = [rect for rect in layout if rect.collidelist(boards) >= 0]
            self._owners = [None if each.rect.collidelist(stage) >= 0 else _turn_of(each) for each in widgets]

    @property
    def widgets_due(self) -> list[Widget]:
        owned = zip(self._widgets, self._owners, strict=True)
        return [widget for widget, owner in owned if owner is None or self.turn in (owner, Turn.ALL)]

    @property
    def minimap_due(self) -> bool:
        """A lone whole frame, such as a key press brings, leaves it to the next."""
        return self.turn is Turn.MINIMAP or self.turn is self._last is Turn.ALL


@dataclass
class Readout(Painting):
    """A painting that covers its whole rectangle, so that it can have a turn apart from the rest."""

    turn: Turn


def _turn_of(widget: Widget) -> Turn:
    return widget.turn if isinstance(widget, Readout) else Turn.REST
