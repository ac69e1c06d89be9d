"""The pouch: its top key by the rat, the whole stack beside the board, and the doors that it has opened."""

import pygame

from game.i18n import _
from game.maze import DOORS
from game.rules.mechanics.pouch import Pouch
from game.rules.play import PlayRun
from game.rules.state import State
from game.ui.board.camera import Pixel
from game.ui.board.figures import zoomed_sprite
from game.ui.board.mechanics.hinges import HingedView
from game.ui.board.palettes import CREAM, INK, Palette
from game.ui.board.state import Card, Frame
from game.ui.board.tiles import TILE_ART
from game.ui.kit.layout import cut_bottom
from game.ui.kit.sprites import blit_centred, sprite
from game.ui.kit.style import SMALL, SMALL_BOLD, Style

_CARD_HEIGHT, _KEY_HEIGHT = 250, 38


class PouchView(HingedView):
    def __init__(self, pouch: Pouch, run: PlayRun) -> None:
        self._pouch = pouch
        super().__init__(run)

    def jump(self, state: State) -> None:
        """A shut door is part of the ground, so only the open ones are drawn here."""
        gone, tiles = self._pouch.gone_blocks(state), self._pouch.maze.tiles
        self.moved = frozenset(block for block in gone if tiles[block] in DOORS)
        self.shares = {door: self.shares.get(door, 0) for door in self.moved}

    def card(self, state: State) -> Card:
        return Card(_("Pouch"), _CARD_HEIGHT, 0, _paint_card, (state.pouch, _("empty")))

    def draw_raised(self, frame: Frame) -> None:
        self.draw_tiles(frame, self.shares)

    def draw_carried(self, frame: Frame, player: int, centre: Pixel, size: float) -> None:
        if keys := self._run.players[player].state.pouch:
            spot = centre[0] + size * 0.34, centre[1] - size * 0.36
            for colour, radius in (INK, 0.235), (CREAM, 0.21):
                pygame.draw.aacircle(frame.surface, colour, spot, size * radius)
            key = zoomed_sprite(frame.camera, TILE_ART[keys[-1]].sprite, size * 0.4)
            blit_centred(frame.surface, key, spot)


def _paint_card(
    surface: pygame.Surface, style: Style, palette: Palette, room: pygame.Rect, keys: bytes, empty: str
) -> None:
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
