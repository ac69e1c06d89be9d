"""The yarn is a stack of blocks with the rat on top. A peg ties it anew."""

from collections.abc import Iterator

from game.i18n import N_, ngettext
from game.maze import MAX_YARN, PEG
from game.rules.mechanics.base import Header, Mechanic
from game.rules.state import Bump, Event, State

PUSHED, POPPED, TIED = Event("push"), Event("pop"), Event("tie")
PULLED_TAUT = Event("taut")  # The push took the last of the yarn.
OUT_OF_YARN, CROSSING = Bump("taut"), Bump("crossing")
NO_WAY_BACK = Bump("loose")

_RULE = N_(
    "Yarn ties the rat to the entrance. It cannot cross its yarn or go further than the yarn is long; "
    "going back along the yarn winds it up."
)


def _caption(length: int) -> str:
    return ngettext("Yarn: {count} block", "Yarn: {count} blocks", length)


class Yarn(Mechanic):
    tiles = bytes([PEG])
    header = Header("yarn", "yarn", N_("Yarn"), _caption, most=MAX_YARN)
    sentences = ((b"", _RULE), (tiles, N_("A peg ties the yarn anew, at its full length.")))

    def left(self, state: State) -> int:
        """How many more pushes the ball holds."""
        return self.maze.yarn + 1 - len(state.yarn)

    def begin(self, state: State) -> None:
        state.yarn = (state.rat,)

    def goes_back(self, state: State, ahead: int) -> bool:
        return state.can_pop and state.yarn[-2] == ahead

    def obstacle(self, state: State, block: int, ahead: int) -> Bump | None:
        if ahead not in state.yarn:
            return None
        return NO_WAY_BACK if state.loose and ahead == state.yarn[-2] else CROSSING

    def refuses(self, state: State, block: int, ahead: int, slid: int) -> Bump | None:
        return OUT_OF_YARN if len(state.yarn) + slid > self.maze.yarn and not state.loose else None

    def moved(self, before: State, after: State, route: tuple[int, ...]) -> None:
        if self.maze.tiles[after.rat] == PEG and after.rat not in after.cats:
            after.yarn = (after.rat,)
        elif self.goes_back(before, after.rat):
            after.yarn = before.yarn[:-1]
        else:
            after.yarn = before.yarn + route

    def events(self, before: State, after: State, route: tuple[int, ...]) -> Iterator[Event]:
        if not route:
            return
        yield POPPED if after.yarn == before.yarn[:-1] else PUSHED
        if len(after.yarn) == 1 and after.rat != before.yarn[0]:
            yield TIED
        if not (self.left(after) or after.loose):
            yield PULLED_TAUT
