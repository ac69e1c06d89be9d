"""The pause menu, and the base of every dialog over a run."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from game.devices.actions import Action, Context, Press
from game.i18n import _
from game.scenes.frames import Dialog
from game.scenes.help import HelpDialog
from game.scenes.maze_page import MazePage
from game.scenes.scene import Prompt
from game.scenes.settings import SettingsScene
from game.scenes.shell import Shell
from game.scenes.slots import SlotsPage
from game.ui.widgets import Button

if TYPE_CHECKING:
    from game.scenes.play import PlayScene

_RUN_ACTIONS = {Action.SLOT, Action.SAVE, Action.LOAD, Action.RETRY, Action.NEW_MAZE, Action.UNDO}
_STEPPING = {Action.LEFT, Action.RIGHT, Action.FIRST, Action.LAST}


class RunDialog(Dialog):
    """The run's slot, save, load and stepping keys go on working under it."""

    context = Context.OVER_RUN

    def __init__(self, shell: Shell, host: PlayScene) -> None:
        super().__init__(shell)
        self.host = host

    def prompts(self) -> list[Prompt]:
        return [*super().prompts()[:4], *self.host.save_prompts()]

    def press(self, press: Press) -> None:
        if press.action in _RUN_ACTIONS or (press.action in _STEPPING and self.host.context is Context.WATCH):
            self.host.act(press)
        else:
            super().press(press)

    def animate(self, ms: int) -> None:
        self.host.animate(ms)

    def spend(self, has_time: Callable[[], bool]) -> None:
        self.host.spend(has_time)


class PausedScene(RunDialog):
    def compose(self) -> None:
        shell, host, style = self.shell, self.host, self.style
        buttons = [
            Button(_("Continue"), self.back, "play", aside=self.key_for(Action.BACK)),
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
                lambda: shell.push(MazePage(shell, host.run.level)),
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
