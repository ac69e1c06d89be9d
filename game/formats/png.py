"""The PNG container: checks a file before it is decoded, and writes one."""

import struct
import zlib
from collections.abc import Iterable, Iterator, Sequence

from game.errors import UserError
from game.formats.limits import MAX_IMAGE_CHUNKS, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE
from game.i18n import _

SIGNATURE = b"\x89PNG\r\n\x1a\n"

Colour = tuple[int, int, int]

_NEEDED = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_FRAMING = 12  # A chunk's length, name and checksum.
_INDEXED = 3


def damaged() -> UserError:
    return UserError(_("the PNG image is damaged or cut short"))


def checked(data: bytes) -> bytes:
    """The image with only the chunks that hold pixels: the others may unpack to any size."""
    if len(data) < 33 or data[12:16] != b"IHDR":
        raise damaged()
    width, height = struct.unpack_from(">II", data, 16)
    if width * height > MAX_IMAGE_PIXELS or max(width, height) > MAX_IMAGE_SIDE:
        raise UserError(
            _(
                "the image is {width}x{height}; the limits are {side} pixels a side and {millions} million",
                width=width,
                height=height,
                side=MAX_IMAGE_SIDE,
                millions=MAX_IMAGE_PIXELS // 1_000_000,
            )
        )
    return b"".join([SIGNATURE, *_needed_chunks(memoryview(data))])


def _needed_chunks(data: memoryview) -> Iterator[memoryview]:
    first = len(SIGNATURE)
    for _count in range(MAX_IMAGE_CHUNKS):
        length = int.from_bytes(data[first : first + 4])
        chunk = data[first : first + length + _FRAMING]
        if len(chunk) < length + _FRAMING:
            break
        name = bytes(chunk[4:8])
        if name in _NEEDED:
            if zlib.crc32(chunk[4:-4]) != int.from_bytes(chunk[-4:]):
                break
            yield chunk
        if name == b"IEND":
            return
        first += len(chunk)
    raise damaged()


def write(rows: Iterable[bytes], width: int, height: int, palette: Sequence[Colour]) -> bytes:
    """From rows of indices into the palette."""
    packer = zlib.compressobj(3)
    pixels = b"".join(packer.compress(b"\0" + row) for row in rows) + packer.flush()
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", width, height, 8, _INDEXED, 0, 0, 0),
        b"PLTE": b"".join(map(bytes, palette)),
        b"IDAT": pixels,
        b"IEND": b"",
    }
    return SIGNATURE + b"".join(
        len(body).to_bytes(4) + name + body + zlib.crc32(name + body).to_bytes(4)
        for name, body in chunks.items()
    )
