"""The pause menu."""

from dataclasses import replace

from game.devices.actions import Action
from game.i18n import _
from game.scenes.dialogs.help import HelpDialog
from game.scenes.menus.slots import SlotsPage
from game.scenes.opening.maze_page import MazePage
from game.scenes.run.run_dialog import RunDialog
from game.scenes.settings.page import SettingsScene
from game.ui.kit.widgets import Button


class PausedScene(RunDialog):
    def compose(self) -> None:
        shell, host, style = self.shell, self.host, self.style
        buttons = [
            Button(_("Continue"), self.closing(host.resume), "play"),
            *(replace(choice, command=self.closing(choice.command)) for choice in host.choices()),
            Button(
                _("Save…"),
                lambda: shell.push(SlotsPage(shell, host.run)),
                "save",
                aside=self.key_for(Action.SAVE),
            ),
            Button(
                _("Load…"), lambda: shell.push(SlotsPage(shell)), "folder", aside=self.key_for(Action.LOAD)
            ),
            Button(
                _("This maze: race, edit, share…"),
                lambda: shell.push(MazePage(shell, host.run.level, run=host.run)),
                "maze",
            ),
            Button(_("Settings"), lambda: shell.push(SettingsScene(shell)), "sliders"),
            Button(_("Controls"), lambda: shell.push(HelpDialog(shell, host)), "keys"),
            Button(_("Leave"), host.leave, "door"),
        ]
        row = max(30, min(38, (style.size[1] / style.scale - 112) // len(buttons) - 4))
        room = self.frame(
            _("Paused"), 400, len(buttons) * (style.px(row) + style.px(4)) - style.px(4), closer=False
        )
        self.add_list(buttons, room, row, gap=4)
