"""What a reader is told, and what it gives back."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.errors import UserError
from game.i18n import _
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
    notes: tuple[str, ...] = ()  # What was left out or assumed. One that an option can change is a `Note`.
    wall: int | None = None  # The digit of a matrix that was taken as wall.
    swapped: str = ""  # The `Hints.wall` that swaps wall and floor.
    cases: int = 1
    source: Source = field(default=(), repr=False, compare=False)


class Note(str):
    """A sentence that ends by naming an option. The window shows only its `text`."""

    text: str
    option: str

    def __new__(cls, text: str, option: str = "") -> "Note":
        note = super().__new__(cls, _("{guess} (to change that, use {options})", guess=text, options=option))
        note.text, note.option = text, option
        return note


class Refusal(UserError):
    """A file with a mistake, in which a grid was found all the same."""

    def __init__(self, cause: str, attempt: Reading, advice: str = "") -> None:
        super().__init__(f"{cause}; {advice}" if advice else cause)
        self.cause, self.attempt = cause, attempt


class Choice(NamedTuple):
    options: str  # As typed on the command line.
    hints: Hints


class Question(Refusal):
    """The rules leave more than one reading, or none whose ends are sure. Each choice settles it."""

    def __init__(self, cause: str, attempt: Reading, choices: list[Choice]) -> None:
        options = _(", or ").join(choice.options for choice in choices)
        advice = (
            _("say which is meant: {options}") if choices[1:] else _("say what is meant, such as {options}")
        )
        super().__init__(cause, attempt, advice.format(options=options))
        self.choices = choices
