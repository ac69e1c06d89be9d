"""What a reader is told, and what it gives back."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.errors import UserError
from game.level import Level
from game.maze import Position


@dataclass(frozen=True)
class Hints:
    """What the user says about a file. A symbol is a character, a number or the name of a colour."""

    wall: str = ""
    start_mark: str = ""
    exit_mark: str = ""
    case: int | None = None  # Counted from 1.
    encoding: str | None = None
    start: Position | None = None
    exit: Position | None = None
    diagonal: bool = False  # The rat may slip between two walls that meet at a corner.

    @property
    def names_symbols(self) -> bool:
        """Others than those of maze text. A digit for wall is meant for matrices alone."""
        return bool(self.wall.strip("01#") or self.start_mark.strip("S") or self.exit_mark.strip("E"))


class Thumbnail(NamedTuple):
    size: tuple[int, int]
    rgb: bytes


Source = tuple[str, ...] | Thumbnail  # Enough of a file to show beside its reading.


@dataclass(frozen=True)
class Reading:
    level: Level
    format: str  # Marked with N_, and translated when shown.
    notes: tuple[str, ...] = ()  # What was left out, and each guess with the option that settles it.
    wall: int | None = None  # The digit of a matrix that was taken as wall.
    guesses: tuple[str, ...] = ()  # Without the options, for the window.
    doubtful: bool = False  # Some guess is more than a rule applied.
    swapped: str = ""  # The `Hints.wall` that swaps wall and floor.
    cases: int = 1
    source: Source = field(default=(), repr=False, compare=False)


class Refusal(UserError):
    """A file with a mistake, in which a grid was found all the same."""

    def __init__(self, cause: str, attempt: Reading, advice: str = "") -> None:
        super().__init__(f"{cause}; {advice}" if advice else cause)
        self.cause, self.attempt = cause, attempt
