"""F1: the controls of the screen below."""

import pygame

from game.devices.actions import Action, Press
from game.i18n import _
from game.scenes.core.frames import Dialog
from game.scenes.core.scene import Prompt, Scene
from game.scenes.core.shell import Shell
from game.ui.hud.bars import draw_keycap, keycap_width
from game.ui.kit.layout import cut_bottom, cut_left
from game.ui.kit.style import SMALL
from game.ui.kit.widgets import Label, Painting


class HelpDialog(Dialog):
    def __init__(self, shell: Shell, subject: Scene) -> None:
        super().__init__(shell)
        self._subject = subject
        everywhere = [Prompt(_("Mute"), [Action.MUTE]), Prompt(_("Full screen"), [Action.FULLSCREEN])]
        self._prompts = [*subject.prompts(), *everywhere]

    @property
    def rows(self) -> list[tuple[str, str]]:
        """Keys and what they do, for the device in use."""
        return [(keys, prompt.label) for prompt in self._prompts if (keys := self._subject.keys_for(prompt))]

    def compose(self) -> None:
        style, subject = self.style, self._subject
        rows = [self._row(keys, label) for keys, label in self.rows]
        room = self.frame(_("Controls"), 780, style.px(30) * -(-len(rows) // 2) + style.px(50))
        self.add(
            Label(subject.mouse_help(), SMALL, style.colours.soft),
            cut_bottom(room, style.px(42), style.px(6)),
        )
        self.add_list(rows, room, 28, cols=2, gap=2)

    def _row(self, keys: str, label: str) -> Painting:
        style = self.style

        def paint(surface: pygame.Surface, rect: pygame.Rect) -> None:
            room, width = rect.copy(), keycap_width(style, keys)
            draw_keycap(surface, style, cut_left(room, width, max(style.px(8), style.px(92) - width)), keys)
            style.write(surface, label, room)

        return Painting(paint)

    def press(self, press: Press) -> None:
        if press.action in (Action.HELP, Action.CONFIRM):
            self.back()
        else:
            super().press(press)
