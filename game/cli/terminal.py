"""Where a command's result goes, and its messages and progress, which go to standard error."""

import io
import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from game.errors import UserError
from game.i18n import _
from game.progress import Progress, quietly

_UNSEEN_S, _REDRAW_S = 0.4, 0.1
_BAR_WIDTH = 24


def prepare_streams() -> None:
    """After this both streams exist, take any text, and write all that they are given or raise."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # There is no console.
            stream = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
        elif isinstance(getattr(stream, "buffer", None), io.FileIO):
            # An unbuffered stream drops whatever a write leaves over, as on a full disk.
            stream = open(stream.fileno(), "w", 1, stream.encoding, closefd=False)  # noqa: SIM115
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
        setattr(sys, name, stream)


def make_room_for(sample: str) -> None:
    """Turns a stream to UTF-8 if its own encoding lacks this language's characters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and b"?" in sample.encode(stream.encoding, "replace"):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def abandon(stream: TextIO) -> None:
    """For a stream that is gone or full, which Python would try once more on the way out."""
    with suppress(OSError, ValueError), Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def _to_stderr(text: str) -> None:
    """A message that cannot be shown must not change the result."""
    try:
        print(text, end="", file=sys.stderr, flush=True)
    except OSError:
        abandon(sys.stderr)


def say(message: str) -> None:
    printable = "".join(character if character.isprintable() else " " for character in message)
    _to_stderr(f"maze-rat: {printable}\n")


def same_file(read: str, written: str | Path) -> bool:
    """Under any name or link. A `-` that is read is standard input, which may come from a file."""
    try:
        source = os.fstat(sys.stdin.fileno()) if read == "-" and sys.stdin else Path(read).stat()
        return Path(written).is_file() and os.path.samestat(source, Path(written).stat())
    except (OSError, ValueError):
        return False


def protect(inputs: Iterable[str], *outputs: str | Path) -> None:
    """A result never replaces what it is made from."""
    existing = [output for output in outputs if output != "-" and os.path.lexists(output)]
    for name in inputs:
        for output in existing:
            if same_file(name, output):
                raise UserError(_("{file} is being read; give the result another name", file=output))


def write_result(name: str, data: bytes) -> None:
    if name == "-":
        sys.stdout.flush()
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
            bar = "#" * round(share * _BAR_WIDTH)
            line = f"{title} [{bar:<{_BAR_WIDTH}}] {share:4.0%}  " + _("Ctrl+C cancels")
            _to_stderr(f"\r{line}")

    try:
        yield report
    finally:
        if line:
            _to_stderr(f"\r{' ' * len(line.encode('gb18030'))}\r")  # Its bytes are the columns taken.
