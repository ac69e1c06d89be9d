"""What an answer says, whatever form it was printed in."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.i18n import _
from game.maze import Position


class Unreadable(Exception):
    """What the text answers cannot be told for sure. The message says why."""


class NoAnswer(Unreadable):
    """Nothing in the text looks like an answer."""


class PartsDiffer(Unreadable):
    def __init__(self) -> None:
        super().__init__(_("its parts give different paths: say with --form which is the answer"))


@dataclass(frozen=True)
class Flaw:
    """A mistake that the positions alone do not show, such as a wrong direction in a triple."""

    step: int | None
    reason: str


@dataclass(frozen=True)
class ClaimedPath:
    """One path as it is claimed, from its first position. It may go anywhere, even off the maze."""

    positions: list[Position]
    flaw: Flaw | None = None
    called_shortest: bool = False  # Its heading says so.


@dataclass(frozen=True)
class Answer:
    routes: list[ClaimedPath]
    reading: str  # How the text was understood, in a few words for people.
    denies: bool = False  # It says that there is no path.
    base: int | None = None  # What its positions count from, if it has any.
    backwards: bool = False  # It lists the exit first.
    lacks_entrance: bool = False  # It left the entrance out, and its routes have had it put in.
    count: int | None = None  # How many paths it says that there are.
    lengths: Sequence[int] = ()  # That it states.
    table: ClaimedPath | None = None  # Where a worksheet's table has the rat after each step.
