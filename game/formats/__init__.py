"""Reads a maze in any format that we know, going by content alone.

Only maze text is loaded with this package; the other readers wait until a file needs them.
"""

import os
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from game.errors import UserError
from game.formats.limits import MAX_FILE_BYTES, check_file_size
from game.formats.mazetext import read_plain
from game.formats.reading import Hints, Note, Question, Reading, Refusal
from game.i18n import _
from game.progress import Progress, quietly

__all__ = ["Hints", "Note", "Question", "Reading", "Refusal", "read", "read_file", "read_stream"]

_NO_HINTS = Hints()


def read(data: bytes, *, hints: Hints = _NO_HINTS, progress: Progress = quietly) -> Reading:
    check_file_size(len(data))
    overruled = hints.names_symbols or hints.case or hints.encoding
    if overruled or not (reading := _read_own(data, progress)):
        from game.formats.detect import read_any

        reading = read_any(data, hints, progress)
    if hints.start or hints.exit:
        maze = reading.level.maze.with_ends(hints.start, hints.exit)
        reading = replace(reading, level=replace(reading.level, maze=maze, code="", par=None))
    return reading


def _read_own(data: bytes, progress: Progress) -> Reading | None:
    """Maze text as we write it needs none of the other readers."""
    if data.startswith(b"maze-rat:") and data.isascii():
        from game.formats import levelfile
        from game.formats.text.lines import Text

        return levelfile.read(Text.decode(data, "ascii", progress))
    return read_plain(data, progress)


def read_stream(stream: BinaryIO, *, hints: Hints = _NO_HINTS, progress: Progress = quietly) -> Reading:
    return read(stream.read(MAX_FILE_BYTES + 1), hints=hints, progress=progress)


def read_file(path: Path | str, *, hints: Hints = _NO_HINTS, progress: Progress = quietly) -> Reading:
    path = Path(path)
    try:
        with path.open("rb") as stream:
            check_file_size(os.fstat(stream.fileno()).st_size)
            return read_stream(stream, hints=hints, progress=progress)
    except FileNotFoundError:
        cause = _("there is no such file")
    except OSError as error:
        cause = _("this is a folder, not a file") if path.is_dir() else error.strerror or str(error)
    except UserError as error:
        error.args = (f"{path.name or path}: {error}",)
        raise
    raise UserError(f"{path.name or path}: {cause}")
