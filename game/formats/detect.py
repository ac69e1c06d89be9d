"""Tells a file's format by its content."""

from collections.abc import Callable

from game.errors import UserError
from game.formats import chargrid, levelfile, lineart, literal, matrix, micromouse, movingai, png, pyamaze
from game.formats.reading import Reading
from game.formats.text import Text, is_blank
from game.i18n import _
from game.progress import Progress

# Each gives None if the text is not of its kind. The more particular a format, the earlier it comes.
TEXT_READERS: tuple[Callable[[Text], Reading | None], ...] = (
    levelfile.read,
    movingai.read,
    pyamaze.read,
    micromouse.read_numbers,
    literal.read,
    matrix.read,
    lineart.read,
    chargrid.read,
)

_OTHER_IMAGES = (
    b"\xff\xd8\xff",
    b"GIF87a",
    b"GIF89a",
    b"RIFF",
    b"II*\0",
    b"MM\0*",
    b"%PDF-",
    b"<svg",
    b"<?xml",
)
_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_any(data: bytes, wall: int | None, progress: Progress) -> Reading:
    if data.startswith(png.SIGNATURE):
        from game.formats import image  # It needs numpy and pygame.

        return image.read(data, progress)
    if data.startswith(_OTHER_IMAGES):
        raise UserError(_("pictures can be read only as PNG"))
    if data.startswith(_SPREADSHEETS):
        raise UserError(_("this is a workbook, document or archive; save the maze as CSV or plain text"))
    return micromouse.read_binary(data, progress) or _read_text(Text.decode(data, wall, progress))


def _read_text(text: Text) -> Reading:
    if not text.sample:
        raise UserError(_("the file is empty"))
    for reader in TEXT_READERS:
        if reading := reader(text):
            return reading
    number, line = next((number, line) for number, line in text.numbered(1, 1) if not is_blank(line))
    raise UserError(
        _("no maze was found: line {line} is not a row of one: {text!r}", line=number, text=line.strip()[:40])
    )
