"""A column beside the board: the yarn that is left, and the pouch as a stack of keys."""

from dataclasses import dataclass

import pygame

from game.i18n import _
from game.ui.board.palettes import Palette
from game.ui.board.tiles import TILE_ART
from game.ui.board.yarn import draw_ball
from game.ui.kit import shapes
from game.ui.kit.layout import cut_bottom, cut_top, middle
from game.ui.kit.sprites import blit_centred, sprite
from game.ui.kit.style import SMALL, SMALL_BOLD, Style
from game.ui.kit.widgets import Widget

WIDTH = 84  # Points.

_YARN_HEIGHT, _POUCH_HEIGHT, _KEY_HEIGHT = 118, 250, 38


@dataclass
class Supplies(Widget):
    palette: Palette
    yarn_left: int | None  # None if the rat is not tied.
    yarn_length: int
    pouch: bytes | None  # Key symbols, the top one last. None if there is no pouch.

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        values = self.palette, self.yarn_left, self.yarn_length, self.pouch
        words = _("Yarn left"), _("of {length}", length=self.yarn_length), _("Pouch"), _("empty")
        shapes.draw_cached(surface, self.rect, _paint, style, words, *values)


def _paint(
    surface: pygame.Surface,
    style: Style,
    words: tuple[str, str, str, str],
    palette: Palette,
    yarn_left: int | None,
    yarn_length: int,
    pouch: bytes | None,
) -> None:
    surface.fill(palette.backdrop)
    room = style.inset(surface.get_rect(), 3, 6).move(style.px(3), 0)
    wanted = (_YARN_HEIGHT + 8) * (yarn_left is not None) + _POUCH_HEIGHT * (pouch is not None)
    room = middle(room, room.width, min(room.height, style.px(wanted)))
    if yarn_left is not None:
        card = _card(surface, style, cut_top(room, style.px(_YARN_HEIGHT), style.px(8)), words[0])
        style.write(surface, words[1], cut_bottom(card, style.px(20)), SMALL, style.colours.soft, "centre")
        draw_ball(surface, card.center, style.px(60), yarn_left, yarn_length, palette.thread)
    if pouch is not None:
        _paint_pouch(surface, style, _card(surface, style, room, words[2]), pouch, words[3])


def _card(surface: pygame.Surface, style: Style, rect: pygame.Rect, title: str) -> pygame.Rect:
    """Returns the room under its title."""
    style.box(surface, rect, style.colours.panel, style.colours.raised, 12)
    room = style.inset(rect, 6)
    style.write(surface, title, cut_top(room, style.px(22)), SMALL_BOLD, style.colours.ink, "centre")
    return room


def _paint_pouch(surface: pygame.Surface, style: Style, room: pygame.Rect, keys: bytes, empty: str) -> None:
    """The top key is lit. Those that find no room are counted on the bag."""
    colours, bag = style.colours, cut_bottom(room, style.px(48))
    shown = keys[-max(1, room.height // style.px(_KEY_HEIGHT)) :]
    blit_centred(surface, sprite("pouch", bag.height), bag.center)
    if buried := len(keys) - len(shown):
        style.write(surface, f"+{buried}", bag.move(0, style.px(6)), SMALL_BOLD, colours.ink, "centre")
    if not keys:
        style.write(surface, empty, cut_bottom(room, style.px(26)), SMALL, colours.soft, "centre")
    for place, key in enumerate(shown, 1):
        slot, on_top = cut_bottom(room, style.px(_KEY_HEIGHT - 2), style.px(2)), place == len(shown)
        style.box(surface, slot, colours.ink if on_top else colours.edge, colours.accent if on_top else None)
        blit_centred(surface, sprite(TILE_ART[key].sprite, style.px(50 if on_top else 42), -90), slot.center)
