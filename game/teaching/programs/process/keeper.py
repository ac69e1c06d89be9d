"""Stands between the game and a program on POSIX: `python keeper.py LINE MEMORY PROGRAM ARGUMENT...`.

It ends the program's whole tree when the program exits, or when the game shuts the socket LINE, as the
system does however the game dies. Then it writes there how the program ended. It imports nothing of ours.
"""

import ctypes
import os
import select
import signal
import sys
import threading
from contextlib import suppress

_PR_SET_CHILD_SUBREAPER = 36
_WEIGH_EVERY_S = 0.2


def _descendants() -> list[int]:
    import psutil  # Most programs end before it is needed, and it would double the keeper's start.

    return [process.pid for process in psutil.Process().children(recursive=True)]


def _memory(exact: bool) -> int:
    """Of all descendants. Forks share pages, and it is slow to count each of those only once."""
    import psutil

    total = 0
    for pid in _descendants():
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            size = process.memory_info().rss
            if exact:
                with suppress(psutil.AccessDenied):
                    size = getattr(process.memory_full_info(), "pss", size)  # Only Linux knows it.
            total += size
    return total


def _kill(target: int) -> bool:
    """Whether there was such a process, or with a minus such a group."""
    try:
        os.kill(target, signal.SIGKILL)
    except OSError:
        return False
    return True


def _guard(line: int, program: int, most_memory: int, too_large: threading.Event) -> None:
    while not select.select([line], [], [], _WEIGH_EVERY_S)[0]:
        if _memory(exact=False) > most_memory and _memory(exact=True) > most_memory:
            too_large.set()
            break
    _kill(program)  # Not its group, which it may have left. The sweep ends the rest.


def _sweep(program: int) -> bool:
    """Ends what the program left, and says whether there was any."""
    left = _kill(-program)
    with suppress(ChildProcessError):
        os.waitpid(-1, os.WNOHANG)  # Raises if there is none, which spares a look at every process.
        while sum(map(_kill, _descendants())):
            left = True
            os.wait()
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
    return left


def _keep(line: int, most_memory: int, words: list[str]) -> str:
    if sys.platform == "linux":
        # Orphans then become our children, even those that have left the program's session.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1))
    os.set_inheritable(line, False)
    try:
        # A group, not a session: Pythons built for old systems, such as conda's, lack `setsid` here.
        program = os.posix_spawn(words[0], words, os.environ, setpgroup=0, setsigdef=[signal.SIGPIPE])
    except OSError as error:
        return str(error.errno)
    for number in signal.SIGTERM, signal.SIGHUP, signal.SIGINT:
        signal.signal(number, lambda *_: _kill(program))
    too_large = threading.Event()
    threading.Thread(target=_guard, args=(line, program, most_memory, too_large), daemon=True).start()
    while (ended := os.wait())[0] != program:
        pass
    return f"0 {os.waitstatus_to_exitcode(ended[1])} {_sweep(program):d} {too_large.is_set():d}"


if __name__ == "__main__":
    report = _keep(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:])
    with suppress(OSError):
        os.write(int(sys.argv[1]), report.encode())
    os._exit(0)
