"""A column beside the board: a card for each thing that the rat carries."""

from dataclasses import dataclass

import pygame

from game.ui.board.palettes import Palette
from game.ui.board.state import Card
from game.ui.kit import shapes
from game.ui.kit.layout import cut_top, middle
from game.ui.kit.style import SMALL_BOLD, Style
from game.ui.kit.widgets import Widget

WIDTH = 84  # Points.


@dataclass
class Supplies(Widget):
    palette: Palette
    cards: tuple[Card, ...]

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        column = style.inset(self.rect, 3, 6).move(style.px(3), 0)
        wanted = sum(card.height + card.gap for card in self.cards)
        column = middle(column, column.width, min(column.height, style.px(wanted)))
        for card in self.cards:
            rect = cut_top(column, min(column.height, style.px(card.height)), style.px(card.gap))
            style.box(surface, rect, style.colours.panel, style.colours.raised, 12)
            shapes.draw_cached(surface, style.inset(rect, 6), _paint, style, self.palette, card)


def _paint(surface: pygame.Surface, style: Style, palette: Palette, card: Card) -> None:
    surface.fill(style.colours.panel)
    room = surface.get_rect()
    style.write(surface, card.title, cut_top(room, style.px(22)), SMALL_BOLD, style.colours.ink, "centre")
    card.paint(surface, style, palette, room, *card.values)
