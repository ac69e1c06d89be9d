"""A run that plays back a program's record."""

from game.i18n import _
from game.scenes.core import launch
from game.scenes.core.shell import Shell
from game.scenes.programs import starting
from game.scenes.run.mode import Mode
from game.teaching.programs.record import ProgramKind
from game.teaching.programs.watched import ProgramRun


class ProgramMode(Mode[ProgramRun]):
    def __init__(self, shell: Shell, run: ProgramRun) -> None:
        super().__init__(shell, run)
        self._settings_at_start = shell.settings

    @property
    def onward(self) -> str:
        return _("New maze") if self.run.task else ""

    def go_on(self) -> None:
        run, shell = self.run, self.shell
        if task := run.task:
            following = launch.following(run.level, self._settings_at_start, shell.settings)
            source = starting.mouse_maze() if task.kind is ProgramKind.MOUSE else following
            starting.watch(
                shell, task._replace(resets=frozenset()), source, run.others, interval_ms=run.interval_ms
            )
