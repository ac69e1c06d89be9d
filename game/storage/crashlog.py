"""Writes down an error that nobody expected."""

import platform
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from game import __version__
from game.errors import UserError
from game.i18n import _
from game.storage import files

CRASHED = 70  # The exit status.


def report(error: Exception) -> str:
    """Writes the log and says where it is. If it cannot be written, says what the error was."""
    log = write_log(error)
    return _("The details are in {path}", path=log) if log else f"{type(error).__name__}: {error}"


def write_log(error: BaseException) -> Path | None:
    """Where the log went: the per-user folder, or failing that the system's temporary one."""
    heading = f"Maze Rat {__version__}, Python {platform.python_version()}, {platform.platform()}\n"
    text = heading + "".join(traceback.format_exception(error))
    for folder in (lambda: files.home() / "logs", tempfile.gettempdir):
        with suppress(UserError, OSError):  # On a full disk even finding the temporary folder fails.
            path = Path(folder(), f"maze-rat-error-{files.unique_mark()}.log")
            files.write_whole(path, text.encode(errors="backslashreplace"))
            return path
    return None
