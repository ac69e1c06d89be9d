"""A level that came with a friend's moves."""

from contextlib import suppress

from game.errors import UserError
from game.i18n import _
from game.rules.play import Ending, PlayRun
from game.rules.run import Run
from game.scenes.core.shell import Shell
from game.scenes.play.review import ReviewScene, Showing
from game.scenes.run.mode import Mode
from game.storage.sharing import Challenge, challenge_in
from game.ui.kit.widgets import Button


def _challenge(run: Run) -> Challenge | None:
    with suppress(UserError):  # A file or a save can say anything.
        return challenge_in(run.level)
    return None


class ChallengeMode(Mode[PlayRun]):
    is_level = True

    def __init__(self, shell: Shell, run: PlayRun) -> None:
        super().__init__(shell, run)
        self._theirs = _challenge(run) or Challenge((), 0)

    @classmethod
    def claims(cls, shell: Shell, run: Run) -> bool:
        return isinstance(run, PlayRun) and not run.race and _challenge(run) is not None

    @property
    def target(self) -> int | None:
        return len(self._theirs.moves)

    def headline(self) -> str:
        """More cheese ranks first, as in the records."""
        if self.run.ending is not Ending.ESCAPED:
            return ""
        ours = self.run.cheese_missed, len(self.run.played)
        theirs = self._theirs.cheese_missed, len(self._theirs.moves)
        return _("You win!") if ours < theirs else _("A draw!") if ours == theirs else _("Your friend wins")

    def remark(self) -> str:
        return _("Your friend took {count} moves.", count=len(self._theirs.moves))

    def result_buttons(self) -> list[Button]:
        return [Button(_("Watch your friend"), self._watch, "eye")]

    def _watch(self) -> None:
        run, theirs = self.run, self._theirs.moves
        routes = [
            Showing(_("Your run: {count} moves", count=len(run.played)), run.played),
            Showing(_("Your friend: {count} moves", count=len(theirs)), theirs, best=True),
        ]
        self.shell.stack.push(ReviewScene(self.shell, run.level, routes))
