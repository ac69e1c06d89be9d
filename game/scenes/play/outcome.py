"""What follows the end of a run that people play: a sound, a record, and a moment later the result."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.devices.actions import Action
from game.i18n import _
from game.rules.play import Ending, PlayRun
from game.rules.purpose import FREE, TRY_OUT
from game.scenes.core import launch
from game.scenes.core.copying import copy_challenge
from game.scenes.core.requests import ShowRoute
from game.scenes.core.shell import Shell
from game.scenes.play.referee import Referee
from game.scenes.play.result import ResultDialog, WinStrip
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.mode import Mode
from game.ui.kit.widgets import Button

_RESULT_AFTER_MS = 600
_STILL_AFTER_MS = 3750  # Until then the rat cheers, or is dizzy.


class Outcome:
    """It is handed the scene each time: if the two held each other, a large maze would outlive them."""

    def __init__(self, shell: Shell, run: PlayRun, mode: Mode[Any], referee: Referee) -> None:
        self._shell, self._run, self._mode, self._referee = shell, run, mode, referee
        self._ending = run.ending
        self._ended_ms = 0

    def notice(self) -> bool:
        """Call it after any move or undo. Says whether the run has just ended, or is going again."""
        run = self._run
        if run.ending is self._ending:
            return False
        self._ending, self._ended_ms = run.ending, 0
        if run.over:
            self._shell.sound.play("win" if any(player.escaped for player in run.players) else "lose")
        if run.ending is Ending.ESCAPED:
            self._mode.note_escape()
        self._referee.note_ending()
        return True

    def advance(self, scene: BoardScene, ms: int) -> bool:
        """Call it in each frame after the ending. Says whether the board should still be drawn anew."""
        due = self._ended_ms < _RESULT_AFTER_MS <= self._ended_ms + ms
        if scene is self._shell.stack.top or not due:
            self._ended_ms += ms
            if due and (self._run.over or not self._run.can_undo):
                self.show(scene)
        return self._ended_ms < _STILL_AFTER_MS

    def show(self, scene: BoardScene) -> None:
        shell, run, mode = self._shell, self._run, self._mode
        self._ended_ms = max(self._ended_ms, _RESULT_AFTER_MS)
        buttons = [*self._buttons(scene)]
        rat_x = scene.panes[0].camera.to_screen(run.level.maze.position(run.player.state.rat))[0]
        card = ResultDialog(shell, run, mode, self._referee, buttons, rat_x)
        if run.ending is Ending.ESCAPED:
            onward = buttons[0] if mode.onward else buttons[-1]
            shell.stack.push(WinStrip(shell, run, mode, onward, card))
        else:
            shell.stack.push(card)

    def ways_back(self, scene: BoardScene) -> Iterator[Button]:
        if self._run.can_undo:
            yield scene.key_button(_("Undo"), Action.UNDO, "backtrack")
        if can_rewind(self._run):
            rewind = scene.key_button(_("Rewind"), Action.REWIND, "first")
            yield replace(rewind, tip=_("Rewind to the last winnable move"))

    def answer_button(self) -> Button:
        """The solvers see only walls and mud, so a level gets its true best route instead."""
        shell, run = self._shell, self._run
        if run.level.maze.plain:
            purpose = TRY_OUT if run.purpose == TRY_OUT else FREE
            watch = partial(launch.watch, shell, launch.given(run.level), purpose=purpose)
            return Button(_("Watch the solver"), watch, "eye")
        return Button(
            _("The best route"), partial(shell.go, ShowRoute(run.level, run.played, run.purpose)), "eye"
        )

    def _buttons(self, scene: BoardScene) -> Iterator[Button]:
        """The first has the focus: onward after an escape, and back after a failure."""
        run, mode = self._run, self._mode
        assert scene.keeper
        if run.stars:
            yield from (*scene.onward_choices(), *mode.result_buttons())
        if run.stars < 3:
            yield from self.ways_back(scene)
        yield scene.key_button(_("Retry"), Action.RETRY, "retry")
        if not run.stars:
            yield from (*scene.onward_choices(), *mode.result_buttons())
        if run.stars < 3 or run.level.maze.plain:
            yield self.answer_button()
        if run.stars and mode.counts and run.played and not run.race:
            yield Button(_("Challenge a friend"), partial(copy_challenge, self._shell, run), "share")
        yield Button(_(mode.leaving), scene.keeper.leave, "door")


def can_rewind(run: PlayRun) -> bool:
    return run.can_undo and (not run.over or run.cheese_missed > 0)
