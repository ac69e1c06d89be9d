"""Notices in play: the way back from a setback, and the cover of a stopped clock."""

from collections.abc import Iterator, Sequence

import pygame

from game.i18n import _
from game.ui.kit.layout import cut_left, cut_top, grid, middle
from game.ui.kit.sprites import blit_centred, sprite
from game.ui.kit.style import HEADING, Style
from game.ui.kit.widgets import Button, Fill, Label, Painting, Widget

Placed = Iterator[tuple[Widget, pygame.Rect]]


def setback(style: Style, strip: pygame.Rect, words: str, buttons: Sequence[Button]) -> Placed:
    """It takes no focus, so leftover arrows do no harm."""
    colours = style.colours
    yield Fill(colours.panel), strip.copy()
    yield Fill(colours.bad), cut_top(strip, style.px(2))
    said = style.width(words, HEADING) + style.px(20)
    row = middle(style.inset(strip, 10, 6), said + style.px(150 * len(buttons)), strip.height)
    yield Label(words, HEADING, colours.bad, "centre"), cut_left(row, min(said, row.width // 2))
    yield from zip(buttons, grid(row, len(buttons), gap=style.px(6)), strict=True)


def hidden_maze(style: Style, room: pygame.Rect) -> Placed:
    logo, spot = sprite("logo", style.px(130)), middle(room, room.width, style.px(210))
    yield (
        Painting(lambda surface, rect: blit_centred(surface, logo, rect.center)),
        cut_top(spot, style.px(150)),
    )
    yield Label(_("The maze is hidden while the clock is stopped"), HEADING, align="centre"), spot
