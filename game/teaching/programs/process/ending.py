"""How a run of a program ended, in plain words."""

import signal
from collections.abc import Sequence
from enum import Enum
from itertools import groupby
from typing import NamedTuple

from game.i18n import N_, _
from game.teaching.programs.process.limits import MAX_ERRORS, MAX_MEMORY, MB, Exit
from game.teaching.programs.text import LINE_LENGTH, decoded, plain_line

_TAIL_LINES = 8
_BAD_MEMORY = N_("it used memory that is not its own, or overflowed its stack")
_ABORTED = N_("it aborted")
_DIVIDED = N_("it divided by zero")
_CRASHES = {
    -signal.SIGSEGV: _BAD_MEMORY,
    -signal.SIGABRT: _ABORTED,
    -signal.SIGFPE: _DIVIDED,
    0xC0000005: _BAD_MEMORY,
    0xC0000094: _DIVIDED,
    0xC00000FD: N_("it overflowed its stack"),
    0xC0000135: N_("a DLL that it needs was not found"),
    0xC0000409: _ABORTED,
}


class StopCause(Enum):
    """Why we stopped a program."""

    DONE = ""
    BY_USER = N_("the program was stopped before its end")
    TIMEOUT = N_("the program was still running after {seconds:g} s")
    WAITING = N_("the program waits for a reply that will never come")
    FLOOD = N_("the program printed too much and was stopped; is it in a loop?")
    ERROR_FLOOD = N_("the program wrote over {errors} MB to standard error and was stopped")


class ProgramEnding(NamedTuple):
    exit: Exit
    cut: StopCause | None
    timeout: float
    seconds: float
    errors_tail: bytes

    @property
    def trouble(self) -> str:
        """Empty if all went well."""
        status = self.exit.status
        if self.exit.out_of_memory:
            return _("the program used over {most} MB of memory and was stopped", most=MAX_MEMORY // MB)
        if self.cut:
            return _(self.cut.value, seconds=self.timeout, errors=MAX_ERRORS // MB)
        if status in _CRASHES:
            return _("the program crashed: {cause}", cause=_(_CRASHES[status]))
        if status < 0:
            return _("the program was ended by signal {number}", number=-status)
        return _("the program ended with exit status {status}", status=status) if status else ""

    @property
    def crashed(self) -> bool:
        """The system ended it for a fault."""
        return self.exit.status in _CRASHES

    @property
    def notes(self) -> list[str]:
        left = self.exit.left_children and not self.cut
        return [_("the program left other processes running, and they were stopped")] if left else []

    @property
    def last_errors(self) -> list[str]:
        """A line that repeats is given once. Java's long trace comes after its message, so that is cut."""
        written = filter(str.strip, decoded(self.errors_tail).splitlines())
        lines = [line.rstrip() for line, _repeats in groupby(written)]
        heading = max(
            (index for index, line in enumerate(lines) if not line[0].isspace()), default=len(lines)
        )
        first = max(0, min(heading, len(lines) - _TAIL_LINES))
        return [plain_line(line[-LINE_LENGTH:]) for line in lines[first : first + _TAIL_LINES]]


def with_cause(reason: str, last_errors: Sequence[str]) -> str:
    """Adds the line that names an exception, or else the last that is not indented."""
    lines = [line for line in last_errors if not line.startswith(" ")]
    named = [line for line in lines if "Error" in line or "Exception" in line] or lines
    return _("{reason}; it last said: {cause}", reason=reason, cause=named[-1]) if named else reason
