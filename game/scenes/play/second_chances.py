"""Help for a player who is stuck: undo, rewind and hints."""

from functools import partial

from game.errors import UserError
from game.i18n import _
from game.rules.play import Ending, PlayRun, find_hint
from game.rules.review import Review, review
from game.scenes.core import launch
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.scenes.play.outcome import can_rewind
from game.scenes.play.referee import Referee
from game.scenes.play.result import Result
from game.ui.anim.play_animator import PlayAnimator


class SecondChances:
    def __init__(self, shell: Shell, run: PlayRun, animator: PlayAnimator, referee: Referee) -> None:
        self._shell, self._run, self._animator, self._referee = shell, run, animator, referee
        self._lost_at = -1  # The run's revision when a hint found no way to win.

    @property
    def setback(self) -> str:
        """Why the player needs a way back just now, if they do."""
        run, state = self._run, self._run.player.state
        if run.ending is Ending.CAUGHT and run.can_undo:
            return _("Caught!")
        stuck = run.live and state.loose and not any(run.rules.safe_moves(state))
        return _("No way to win now") if stuck or self._lost_at == run.revision else ""

    def undo(self, past_retry: bool) -> None:
        run = self._run
        if run.can_undo:
            self._take_back(1)
        elif past_retry and not run.player.moves:
            launch.go_back(self._shell)

    def rewind(self) -> None:
        run = self._run
        if can_rewind(run):
            search = partial(review, run.level.maze, run.moves, run.played)
            work(self._shell, _("Looking for a hint"), search, self._go_back)

    def hint(self) -> None:
        """Each gives more away: the level's idea, then the place that matters, and only then moves."""
        run, level = self._run, self._run.level
        if not run.live or run.race:
            return
        if run.reveal():
            self._referee.note_hint()
        else:
            search = partial(find_hint, level.maze, run.moves, run.player.state)
            work(self._shell, _("Looking for a hint"), search, self._show_hint)

    def _take_back(self, count: int) -> None:
        run = self._run
        run.paused &= not run.ending  # A run that was loaded caught is paused, unseen.
        if result := self._shell.stack.find(Result):
            self._shell.stack.pop(result)
        for _move in range(count):
            run.undo()
        self._animator.show_undo()
        self._shell.sound.play("undo")

    def _go_back(self, found: Review) -> None:
        if found.last_winnable is None:
            raise UserError(_("This level cannot be won in full."))
        self._take_back(len(found.played.moves) - found.last_winnable)
        self._referee.note_hint()
        self._shell.toasts.show(_("It can be won from here."))

    def _show_hint(self, blocks: list[int]) -> None:
        self._animator.hint = blocks
        if blocks:
            self._referee.note_hint()
        elif self._run.winnable is False:
            raise UserError(_("This level cannot be won in full."))
        else:
            self._lost_at = self._run.revision
