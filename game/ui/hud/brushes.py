"""The editor's brushes, and the button that shows one."""

from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.i18n import N_
from game.ui.kit.sprites import blit_centred, sprite
from game.ui.kit.style import Style
from game.ui.kit.widgets import Control


class Brush(NamedTuple):
    symbol: str
    title: str
    sprite: str
    angle: int = 0


BRUSHES = (
    Brush("#", N_("Wall"), "wall"),
    Brush(".", N_("Floor"), "floor"),
    Brush("S", N_("Entrance"), "entrance"),
    Brush("E", N_("Exit"), "exit"),
    Brush("*", N_("Cheese"), "cheese"),
    Brush("@", N_("Cat"), "cat"),
    Brush("a", N_("Key A"), "key-a"),
    Brush("A", N_("Door A"), "door-a"),
    Brush("b", N_("Key B"), "key-b"),
    Brush("B", N_("Door B"), "door-b"),
    Brush("c", N_("Key C"), "key-c"),
    Brush("C", N_("Door C"), "door-c"),
    Brush("~", N_("Mud"), "mud"),
    Brush("=", N_("Ice"), "ice"),
    Brush("^", N_("Drain, north"), "drain"),
    Brush(">", N_("Drain, east"), "drain", 90),
    Brush("v", N_("Drain, south"), "drain", 180),
    Brush("<", N_("Drain, west"), "drain", 270),
)


@dataclass
class BrushButton(Control):
    brush: Brush
    chosen: bool

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        colours = style.colours
        edge = colours.accent if self.chosen else colours.soft if focused else None
        style.box(surface, self.rect, colours.edge if self.chosen else colours.raised, edge)
        size = max(1, min(self.rect.size) - style.px(9))
        blit_centred(surface, sprite(self.brush.sprite, size, self.brush.angle), self.rect.center)
