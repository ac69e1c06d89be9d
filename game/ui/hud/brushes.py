"""The editor's brushes, and the button that shows one."""

from dataclasses import dataclass

import pygame

from game.ui.board.tiles import TILE_ART, TileArt
from game.ui.kit.sprites import blit_centred, sprite
from game.ui.kit.style import Style
from game.ui.kit.widgets import Control

BRUSHES = tuple(TILE_ART.values())


@dataclass
class BrushButton(Control):
    brush: TileArt
    chosen: bool

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        colours = style.colours
        edge = colours.accent if self.chosen else colours.soft if focused else None
        style.box(surface, self.rect, colours.edge if self.chosen else colours.raised, edge)
        size = max(1, min(self.rect.size) - style.px(9))
        blit_centred(surface, sprite(self.brush.sprite, size, self.brush.angle), self.rect.center)
