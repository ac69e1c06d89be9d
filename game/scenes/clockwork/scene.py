"""The replay scene as a game: it also has a clock, a referee and an outcome."""

from typing import Any

from game.devices.actions import Action, Context, Press
from game.i18n import _
from game.rules.clockwork_run import ClockworkRun
from game.scenes.clockwork.board import ClockworkBoard
from game.scenes.clockwork.panels import LayingPanel, WindingPanel
from game.scenes.core.shell import Shell
from game.scenes.play.outcome import Outcome
from game.scenes.play.referee import Referee
from game.scenes.play.result import Result
from game.scenes.run.keeper import RunKeeper
from game.scenes.run.mode import Mode
from game.scenes.run.replay_scene import Heading, ReplayScene
from game.ui.hud.bars import Figure


class ClockworkScene(ReplayScene):
    main_button_pans = False

    def __init__(self, shell: Shell, run: ClockworkRun, mode: Mode[Any]) -> None:
        self.run, self.mode = run, mode
        self.board, self.referee = ClockworkBoard(shell, run), Referee(shell, run, mode.counts)
        self._outcome = Outcome(shell, run, mode, self.referee)
        panels = [LayingPanel(self.board, self.referee), WindingPanel(self.board)]
        keeper = RunKeeper(shell, run, mode)
        super().__init__(shell, run.playhead, self.board, panels, keeper, Context.CLOCKWORK)
        run.paused = False  # The playhead has the only pause.

    def heading(self) -> Heading:
        title, figures = self.board.heading()
        if self.run.par is not None and self.referee.solved:
            figures.append(Figure(_(self.run.par_name), str(self.run.par)))
        return title, figures

    def mouse_help(self) -> str:
        return _("Mouse: click to lay or lift a block. Drag along the bar to rewind the rat.")

    def act(self, press: Press) -> None:
        if press.action is Action.UNDO and (result := self.shell.stack.find(Result)):
            self.shell.stack.pop(result)
        if press.action is Action.LAY and self.run.ending:
            self._outcome.show(self)
        else:
            super().act(press)

    def tick(self, ms: int) -> None:
        super().tick(ms)
        self.run.tick(ms)

    def advance(self, ms: int) -> bool:
        moving = super().advance(ms)
        if self.board.fate is not self.run.attempt.fate:
            return True  # The rat is still on its last step.
        self._outcome.notice()
        if self.run.ending:
            return self._outcome.advance(self, ms) or moving
        return moving

    def uncover(self) -> None:
        self.referee.recall_hint()

    def close(self) -> None:
        super().close()
        self._outcome.notice()
        self.referee.stop()
