"""A twin holds each end of the yarn, which makes it a deque. The state's rat is the one who is awake."""

from collections.abc import Iterator

from game.i18n import N_, _
from game.rules.mechanics.base import Header, Mechanic
from game.rules.state import Event, State

SWAPPED = Event("swap")

_RULE = N_(
    "Twins have no knot: each holds an end of the yarn. A swap is one move, and either twin may leave."
)


class Twins(Mechanic):
    header = Header("rats", "twins", N_("Twins"), lambda _on: _("Twins"), word="2", off_word="1", version=3)
    sentences = ((b"", _RULE),)
    rewards_waiting = True  # A wait is a swap.

    def moved(self, before: State, after: State, route: tuple[int, ...]) -> None:
        if not route:
            after.yarn = before.yarn[::-1]
            after.rat = after.yarn[-1]

    def events(self, before: State, after: State, route: tuple[int, ...]) -> Iterator[Event]:
        if not route:
            yield SWAPPED
