"""Reads a maze in any format that we know, going by content alone.

Only maze text is loaded with this package; the other readers wait until a file needs them.
"""

import os
from pathlib import Path
from typing import BinaryIO

from game.errors import UserError
from game.formats.limits import MAX_FILE_BYTES, check_file_size
from game.formats.mazetext import read_plain
from game.formats.reading import Reading
from game.i18n import _
from game.progress import Progress, quietly

__all__ = ["Reading", "read", "read_file", "read_stream"]


def read(data: bytes, wall: int | None = None, progress: Progress = quietly) -> Reading:
    """`wall` says which digit of a matrix is wall; None leaves it to the file."""
    check_file_size(len(data))
    if reading := read_plain(data, progress):
        return reading
    from game.formats.detect import read_any

    return read_any(data, wall, progress)


def read_stream(stream: BinaryIO, wall: int | None = None, progress: Progress = quietly) -> Reading:
    return read(stream.read(MAX_FILE_BYTES + 1), wall, progress)


def read_file(path: Path, wall: int | None = None, progress: Progress = quietly) -> Reading:
    try:
        with path.open("rb") as stream:
            check_file_size(os.fstat(stream.fileno()).st_size)
            return read_stream(stream, wall, progress)
    except FileNotFoundError:
        cause = _("there is no such file")
    except OSError as error:
        cause = _("this is a folder, not a file") if path.is_dir() else error.strerror or str(error)
    except UserError as error:
        cause = str(error)
    raise UserError(f"{path.name or path}: {cause}")
