"""Where a command's result goes, and its messages and progress, which go to standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.progress import Progress, quietly

_UNSEEN_S, _REDRAW_S = 0.4, 0.1
_BAR_WIDTH = 24


def say(message: str) -> None:
    printable = "".join(character if character.isprintable() else " " for character in message)
    print(f"maze-rat: {printable}", file=sys.stderr)


def write_result(name: str, data: bytes) -> None:
    if name == "-":
        sys.stdout.buffer.write(data)
    else:
        from game.storage.files import write_whole

        write_whole(Path(name), data, make_folder=False)


@contextmanager
def progress_bar(title: str) -> Iterator[Progress]:
    """Shown only on a terminal, and only if the work takes a while."""
    if not sys.stderr.isatty():
        yield quietly
        return
    due, line = time.monotonic() + _UNSEEN_S, ""

    def report(share: float) -> None:
        nonlocal due, line
        if time.monotonic() >= due:
            due = time.monotonic() + _REDRAW_S
            line = f"{title} [{'#' * round(share * _BAR_WIDTH):<{_BAR_WIDTH}}] {share:4.0%}  Ctrl+C cancels"
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
