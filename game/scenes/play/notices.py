"""What lies over the board in play: the way back from a setback, and the cover of a stopped clock."""

from collections.abc import Iterator, Sequence

import pygame

from game.i18n import _
from game.ui.kit.layout import cut_left, cut_top, grid, middle
from game.ui.kit.sprites import blit_centred, sprite
from game.ui.kit.style import HEADING, Style
from game.ui.kit.widgets import Button, Label, Painting, Widget

Placed = Iterator[tuple[Widget, pygame.Rect]]


def setback(style: Style, room: pygame.Rect, rat_y: float, words: str, buttons: Sequence[Button]) -> Placed:
    """A strip on the side away from the rat. It takes no focus, so leftover arrows do no harm."""
    colours, room = style.colours, style.inset(room, 8)
    said = style.width(words, HEADING) + style.px(20)
    strip = middle(room, said + style.px(20 + 140 * len(buttons)), style.px(58))
    strip.y = room.top if rat_y > room.centery else room.bottom - strip.height
    yield Painting(lambda surface, rect: style.box(surface, rect, colours.back, colours.bad, 16)), strip
    inside = style.inset(strip, 10, 9)
    yield Label(words, HEADING, colours.bad, "centre"), cut_left(inside, min(said, inside.width // 2))
    yield from zip(buttons, grid(inside, len(buttons), gap=style.px(6)), strict=True)


def hidden_maze(style: Style, room: pygame.Rect) -> Placed:
    logo, spot = sprite("logo", style.px(130)), middle(room, room.width, style.px(210))
    yield (
        Painting(lambda surface, rect: blit_centred(surface, logo, rect.center)),
        cut_top(spot, style.px(150)),
    )
    yield Label(_("The maze is hidden while the clock is stopped"), HEADING, align="centre"), spot
