"""Any maze that is played for its own sake, alone or in a race."""

from functools import partial

from game.i18n import _
from game.rules.play import Ending, PlayRun
from game.scenes.core import launch
from game.scenes.core.shell import Shell
from game.scenes.dialogs import race
from game.scenes.run.mode import Mode
from game.ui.kit.widgets import Button


class FreePlay(Mode[PlayRun]):
    def __init__(self, shell: Shell, run: PlayRun) -> None:
        super().__init__(shell, run)
        self.is_level = not run.level.maze.plain

    @property
    def onward(self) -> str:
        return _("New maze")

    def go_on(self) -> None:
        run = self.run
        launch.play(self.shell, self.next_maze(), race=None if run.race and run.race.ghost else run.race)

    def headline(self) -> str:
        run = self.run
        if len(run.players) > 1 and run.ending in (Ending.ESCAPED, Ending.BEATEN):
            return _("Player {number} wins!", number=1 if run.player.escaped else 2)
        return _("You win!") if run.race and run.ending is Ending.ESCAPED else ""

    def result_buttons(self) -> list[Button]:
        run = self.run
        if run.stars and run.level.maze.plain and len(run.players) == 1:
            return [Button(_("Race on this maze"), partial(race.choose, self.shell, run.level), "flag")]
        return []
