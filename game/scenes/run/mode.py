"""How a run's purpose shows in the window. The scenes ask their mode, and know none by name."""

from pathlib import Path
from typing import Generic, TypeVar

from game.i18n import N_
from game.rules.play import PlayRun
from game.rules.run import Run
from game.scenes.core import launch
from game.scenes.core.shell import Shell
from game.storage import saves
from game.ui.kit.widgets import Button

R = TypeVar("R", bound=Run)


class Mode(Generic[R]):
    """A new one is a `ModeName`, a subclass, and a row in the router."""

    counts = True  # The run can be saved, and sets records.
    is_level = False  # Made to be thought about: it is shown whole, with its par and only a player's keys.
    leaving = N_("Leave")

    def __init__(self, shell: Shell, run: R) -> None:
        self.shell, self.run = shell, run
        self._settings_at_start = shell.settings

    @property
    def onward(self) -> str:
        """The name of what `go_on` does; empty if nothing follows this run."""
        return ""

    @property
    def target(self) -> int | None:
        """A count of moves to beat."""
        return None

    def go_on(self) -> None: ...

    def next_maze(self) -> launch.Source:
        """Another like this one, unless the player has changed the settings since."""
        return launch.following(self.run.level, self._settings_at_start, self.shell.settings)

    def go_on_by_key(self) -> None:
        """A key may have been pressed by mistake."""
        self.go_on()

    def autosaves(self) -> list[Path]:
        """Where the run is kept while it goes on."""
        if isinstance(self.run, PlayRun):
            return [saves.autosave_path(), saves.half_done_path(self.run)]
        return [saves.autosave_path()]

    def note_escape(self) -> None:
        """The rat has got out. Its stars and bests are recorded in any case."""

    def headline(self) -> str:
        """In place of the result's usual title."""
        return ""

    def remark(self) -> str:
        """A further sentence for the result."""
        return ""

    def result_buttons(self) -> list[Button]:
        return []
