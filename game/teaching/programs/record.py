"""What a program did, as plain data. It holds no command, so nothing that is loaded can start a program."""

import base64
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from game.errors import UserError
from game.i18n import _
from game.progress import Progress, paced
from game.teaching.programs.text import decoded, plain_line

MAX_SCRIPT_LINES = 300_000
MAX_PRINTED_LINES = 20_000
_MAX_SCRIPT_BYTES = 64 << 20
OUTPUT, ERROR = ">", "!"  # A line of a script that starts with one of these was printed for people.


class ProgramKind(StrEnum):
    SOLVER = "solver"
    MOUSE = "mouse"
    ANSWER = "answer"  # Pasted or dropped: there is no program to run again.


TIMEOUTS_S = {ProgramKind.SOLVER: 10.0, ProgramKind.MOUSE: 60.0}  # For one maze.


@dataclass(frozen=True)
class ProgramRecord:
    title: str
    kind: ProgramKind
    script: str  # Its events or commands, and what it printed between them, a line each.
    verdict: str  # A word of `run`, or a mouse's `ended`.
    reason: str
    last_errors: tuple[str, ...] = ()
    path: tuple[int, ...] = ()  # The path of a right answer.

    @cached_property
    def packed_script(self) -> str:
        return base64.b64encode(zlib.compress(self.script.encode(errors="replace"), 1)).decode()

    def lines(self, progress: Progress) -> Iterator[str]:
        return paced(self.script.split("\n", MAX_SCRIPT_LINES + MAX_PRINTED_LINES)[:-1], progress)


def unpack_script(packed: str) -> str:
    inflater = zlib.decompressobj()
    try:
        script = inflater.decompress(base64.b64decode(packed), _MAX_SCRIPT_BYTES).decode()
    except (ValueError, zlib.error):
        raise damaged() from None
    if not inflater.eof:
        raise damaged()
    return script


def damaged() -> UserError:
    return UserError(_("the record of the program is damaged"))


class Script:
    """A record's script in the making. Past the limits it takes no more."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._printed = 0
        self._errors_due: dict[int, int] = {}  # By a line's index, the bytes of error before it.

    @property
    def full(self) -> bool:
        return len(self._lines) - self._printed >= MAX_SCRIPT_LINES

    def add(self, line: str) -> None:
        if not self.full:
            self._lines.append(line)

    def print(self, text: str) -> None:
        room = MAX_PRINTED_LINES // 2 - self._printed
        if room > 0 and not self.full:
            lines = [OUTPUT + plain_line(line) for line in text.split("\n", room)[:room] if line.strip()]
            self._lines += lines
            self._printed += len(lines)

    def note_errors(self, written: int) -> None:
        """So many bytes of standard error had been written by now."""
        self._errors_due[len(self._lines)] = written

    def text(self, errors: bytes) -> str:
        """With each line of `errors` where it was finished."""
        lines, done, written = list[str](), 0, 0
        places, sizes = [*self._errors_due, len(self._lines)], list(self._errors_due.values())
        most = MAX_PRINTED_LINES // 2
        for raw, line in zip(
            errors.split(b"\n", most)[:most], decoded(errors).split("\n", most), strict=False
        ):
            written += len(raw) + 1
            place = places[bisect_left(sizes, written)]
            lines += self._lines[done:place]
            done = place
            if line.strip():
                lines.append(ERROR + plain_line(line.rstrip()))
        return "".join(f"{line}\n" for line in (*lines, *self._lines[done:]))


class Printed(NamedTuple):
    step: int
    text: str
    error: bool


class Printout:
    """What a program printed for people, by the step at which it did."""

    def __init__(self) -> None:
        self._lines: list[Printed] = []

    def take(self, line: str, step: int) -> bool:
        """Whether this line of a script was such text."""
        if printed := line.startswith((OUTPUT, ERROR)):
            self._lines.append(Printed(step, plain_line(line[1:]), line.startswith(ERROR)))
        return printed

    def extend(self, errors: Iterable[str], step: int) -> None:
        """Adds the end of standard error, unless it is there already."""
        known = {line.text for line in self._lines if line.error}
        self._lines += [Printed(step, plain_line(line), True) for line in errors if line not in known]

    def count(self, step: int) -> int:
        """The lines printed up to and in `step`."""
        return bisect_right(self._lines, step, key=lambda line: line.step)

    def lines(self, first: int, end: int) -> Sequence[Printed]:
        return self._lines[max(0, first) : end]
