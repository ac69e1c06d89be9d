"""A run that plays back a program's record."""

from game.i18n import _
from game.scenes.programs import starting
from game.scenes.run.mode import Mode
from game.teaching.programs.record import ProgramKind
from game.teaching.programs.watched import ProgramRun


class ProgramMode(Mode[ProgramRun]):
    @property
    def onward(self) -> str:
        return _("New maze") if self.run.task else ""

    def go_on(self) -> None:
        run, shell = self.run, self.shell
        if task := run.task:
            layout = task.program.layout
            takes_any = task.kind is ProgramKind.SOLVER and layout.gives_shape and layout.gives_ends
            source = self.next_maze() if takes_any else starting.new_maze(shell, task)
            starting.watch(
                shell, task._replace(resets=frozenset()), source, run.others, interval_ms=run.interval_ms
            )
