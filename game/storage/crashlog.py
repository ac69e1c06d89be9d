"""Writes down an error that nobody expected."""

import platform
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from game import __version__
from game.errors import UserError
from game.storage import files


def write_log(error: BaseException) -> Path | None:
    """Where the log went: the per-user folder, or failing that the system's temporary one."""
    heading = f"Maze Rat {__version__}, Python {platform.python_version()}, {platform.platform()}\n"
    text = heading + "".join(traceback.format_exception(error))
    for folder in (files.home() / "logs", Path(tempfile.gettempdir())):
        path = folder / f"maze-rat-error-{time.strftime('%Y%m%d-%H%M%S')}.log"
        with suppress(UserError):
            files.write_whole(path, text.encode(errors="backslashreplace"))
            return path
    return None
