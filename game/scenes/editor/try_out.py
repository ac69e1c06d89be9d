"""A run on the maze that is being drawn."""

from pathlib import Path

from game.i18n import N_
from game.rules.run import Run
from game.scenes.core.shell import Shell
from game.scenes.run.mode import Mode


class TryOut(Mode[Run]):
    counts = False
    is_level = True
    leaving = N_("Back to the editor")

    @classmethod
    def claims(cls, shell: Shell, run: Run) -> bool:
        return any(scene.sketched is run.level.maze for scene in shell.stack.scenes)

    def autosaves(self) -> list[Path]:
        return []
