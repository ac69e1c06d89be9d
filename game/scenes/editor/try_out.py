"""A run on the maze that is being drawn."""

from pathlib import Path

from game.i18n import N_
from game.rules.run import Run
from game.scenes.run.mode import Mode


class TryOut(Mode[Run]):
    counts = False
    is_level = True
    leaving = N_("Back to the editor")

    def autosaves(self) -> list[Path]:
        return []
