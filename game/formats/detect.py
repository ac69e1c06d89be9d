"""Tells a file's format by its content."""

from game.errors import UserError
from game.formats import levelfile
from game.formats.reading import Reading
from game.formats.text import Text
from game.i18n import _
from game.progress import Progress


def read_any(data: bytes, wall: int | None, progress: Progress) -> Reading:
    reading = levelfile.read(Text.decode(data, wall, progress))
    if not reading:
        reading = levelfile.read(Text.decode(b"maze-rat: 1\n" + data, wall, progress))
    if not reading:
        raise UserError(_("no maze was found in the file"))
    return reading
