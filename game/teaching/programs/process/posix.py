"""A program and its children on Linux and macOS, held by `keeper.py`."""

import fcntl
import os
import select
import socket
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from game.teaching.programs.process.limits import MAX_MEMORY, UNREAD_REPLIES, Exit

_KEEPER = Path(__file__).with_name("keeper.py")


def roomy_pipe() -> tuple[int, int]:
    reader, writer = os.pipe()
    if sys.platform == "linux":
        with suppress(OSError):
            fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, UNREAD_REPLIES)
    return reader, writer


class Tree:
    def __init__(self, words: Sequence[str], streams: Sequence[int], environment: Mapping[str, str]) -> None:
        self._line, theirs = socket.socketpair()
        with theirs:
            self._keeper = subprocess.Popen(
                [sys.executable, "-P", _KEEPER, str(theirs.fileno()), str(MAX_MEMORY), *words],
                stdin=streams[0],
                stdout=streams[1],
                stderr=streams[2],
                env=environment,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # What kills the game's group must leave the keeper to tidy up.
            )

    def wait(self, seconds: float) -> bool:
        """Whether the program has exited."""
        return bool(select.select([self._line], [], [], seconds)[0])

    def end(self) -> Exit:
        with self._line:
            with suppress(OSError):
                self._line.shutdown(socket.SHUT_WR)
            report = [int(word) for word in self._line.recv(100).split()]
        self._keeper.wait()
        if not report:
            return Exit(self._keeper.returncode)
        if error := report[0]:
            raise OSError(error, os.strerror(error))
        return Exit(report[1], bool(report[2]), bool(report[3]))
