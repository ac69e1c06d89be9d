"""What the rules speak of: where everything stands, what a move did, and why one was refused."""

from dataclasses import dataclass, fields
from operator import attrgetter
from typing import NamedTuple, NewType

from game.errors import UserError

# Each mechanic names its own, beside these.
Event = NewType("Event", str)  # Something that a move did.
Bump = NewType("Bump", str)  # Why a move was refused.

CAUGHT, ESCAPED = Event("caught"), Event("escaped")
WALL_BUMP = Bump("wall")


class TooManyStates(UserError):
    """A search gave up, so the level may or may not be winnable."""


@dataclass(slots=True, unsafe_hash=True)
class State:
    """A move fills in a copy. After that a state never changes, so it can be shared and hashed.

    Each field but the rat belongs to one mechanic. Scissors and twins also change the yarn.
    """

    rat: int
    cheese: int = 0  # A bit for each of `Rules.cheeses` that has been taken.
    keys: int = 0  # A bit for each key held; bit 0 is key a. Always 0 with a pouch.
    cats: tuple[int, ...] = ()  # A cat keeps its index.
    yarn: tuple[int, ...] = ()  # The stack, from the knot to the rat. Empty if the rat is not tied.
    pouch: bytes = b""  # Key symbols; the last is on top.
    used: int = 0  # With a pouch, a bit for each key that has been taken and each door that is open.
    crates: tuple[int, ...] = ()  # In reading order, since one is as good as another.
    loose: bool = False  # The yarn has been cut from its knot.

    @property
    def can_pop(self) -> bool:
        return len(self.yarn) > 1 and not self.loose

    @property
    def weighed_down(self) -> tuple[int, ...]:
        """The blocks on which a plate is pressed."""
        return self.yarn + self.crates

    def copy(self) -> "State":
        return State(*_values(self))


FIELDS = tuple(field.name for field in fields(State))
_values = attrgetter(*FIELDS)


class Turn(NamedTuple):
    before: State
    state: State
    route: tuple[int, ...]  # The blocks that the rat entered, in order; empty for a wait.
    events: frozenset[Event]
