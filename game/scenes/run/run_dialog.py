"""A dialog over a run, under which the run goes on answering its keys."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.devices.actions import Action, Context, Press
from game.scenes.core.frames import Dialog
from game.scenes.core.scene import Prompt
from game.scenes.core.shell import Shell

if TYPE_CHECKING:
    from game.scenes.run.run_scene import RunScene

_RUN_ACTIONS = {Action.RETRY, Action.NEW_MAZE, Action.UNDO}
_STEPPING = {Action.LEFT, Action.RIGHT, Action.FIRST, Action.LAST}


class RunDialog(Dialog):
    context = Context.OVER_RUN

    def __init__(self, shell: Shell, host: RunScene) -> None:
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
