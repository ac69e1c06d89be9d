"""F1: the controls of the screen below."""

from collections.abc import Callable

import pygame

from game.devices.actions import Action, Press
from game.i18n import _
from game.scenes.core.frames import Dialog
from game.scenes.core.shell import Shell
from game.ui.hud.bars import draw_keycap, keycap_width
from game.ui.kit.layout import cut_bottom, cut_left
from game.ui.kit.style import SMALL
from game.ui.kit.widgets import Label, Painting


class HelpDialog(Dialog):
    def __init__(self, shell: Shell, rows: Callable[[], list[tuple[str, str]]], mouse: str) -> None:
        """`rows` gives keys and what they do. They change with the device in use."""
        super().__init__(shell)
        self.rows, self._mouse = rows, mouse

    def compose(self) -> None:
        style = self.style
        rows = [self._row(keys, label) for keys, label in self.rows()]
        half = -(-len(rows) // 2)
        # Down one column and then the other, which keeps related keys together.
        rows = [row for first in range(half) for row in rows[first::half]]
        room = self.frame(_("Controls"), 780, style.px(30) * half + style.px(50))
        self.add(
            Label(self._mouse, SMALL, style.colours.soft),
            cut_bottom(room, style.px(42), style.px(6)),
        )
        self.add_list(rows, room, 28, cols=2, gap=2)

    def _row(self, keys: str, label: str) -> Painting:
        style = self.style

        def paint(surface: pygame.Surface, rect: pygame.Rect) -> None:
            room, width = rect.copy(), keycap_width(style, keys)
            draw_keycap(surface, style, cut_left(room, width, max(style.px(8), style.px(102) - width)), keys)
            style.write(surface, label, room)

        return Painting(paint)

    def press(self, press: Press) -> None:
        if press.action in (Action.HELP, Action.CONFIRM):
            self.back()
        else:
            super().press(press)
