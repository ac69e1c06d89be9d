"""A level that came with a friend's moves."""

from game.i18n import _, ngettext
from game.rules.play import Ending, PlayRun
from game.scenes.core.shell import Shell
from game.scenes.play.review import Showing, show_routes
from game.scenes.run.mode import Mode
from game.storage.sharing import Challenge, challenge_in
from game.ui.kit.widgets import Button


class ChallengeMode(Mode[PlayRun]):
    is_level = True

    def __init__(self, shell: Shell, run: PlayRun) -> None:
        super().__init__(shell, run)
        self._theirs = challenge_in(run.level) or Challenge((), 0)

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
        return ngettext(
            "Your friend took {count} move.", "Your friend took {count} moves.", len(self._theirs.moves)
        )

    def result_buttons(self) -> list[Button]:
        return [Button(_("Watch your friend"), self._watch, "eye")]

    def _watch(self) -> None:
        run, theirs = self.run, self._theirs.moves
        routes = [
            Showing(
                ngettext("Your run: {count} move", "Your run: {count} moves", len(run.played)), run.played
            ),
            Showing(
                ngettext("Your friend: {count} move", "Your friend: {count} moves", len(theirs)),
                theirs,
                best=True,
            ),
        ]
        show_routes(self.shell, run.level, routes)
