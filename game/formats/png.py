"""The PNG container: checks a file before it is decoded, and writes one."""

import struct
import zlib
from collections.abc import Iterable, Iterator, Sequence

from game.errors import UserError
from game.formats.limits import MAX_IMAGE_CHUNKS, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE
from game.i18n import _
from game.progress import Progress

SIGNATURE = b"\x89PNG\r\n\x1a\n"

Colour = tuple[int, int, int]

_NEEDED = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_FRAMING = 12  # A chunk's length, name and checksum.
_PIECE = 8192  # Packed bytes, which unpack to about a thousand times as many at most.
_HEADER = struct.Struct(">IIBBBBB")
_INDEXED = 3
# Each colour type's channels, and the bits that a channel may have.
_KINDS: dict[int, tuple[int, tuple[int, ...]]] = {
    0: (1, (1, 2, 4, 8, 16)),
    2: (3, (8, 16)),
    _INDEXED: (1, (1, 2, 4, 8)),
    4: (2, (8, 16)),
    6: (4, (8, 16)),
}
# Where each pass of an interlaced image begins, left and top, and its steps across and down.
_INTERLACING = [
    (0, 0, 8, 8),
    (4, 0, 8, 8),
    (0, 4, 4, 8),
    (2, 0, 4, 4),
    (0, 2, 2, 4),
    (1, 0, 2, 2),
    (0, 1, 1, 2),
]


def damaged() -> UserError:
    return UserError(_("the PNG image is damaged or cut short"))


def checked(data: bytes, progress: Progress) -> bytes:
    """The image with only the chunks that hold pixels: the others may unpack to any size.

    Damage is caught here, because the decoder prints its own complaints and leaks memory over them.
    """
    if len(data) < 33 or data[8:16] != b"\0\0\0\x0dIHDR":
        raise damaged()
    width, height, depth, kind, packing, filtering, interlaced = _HEADER.unpack_from(data, 16)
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
    channels, depths = _KINDS.get(kind, (0, ()))
    if not (width and height) or depth not in depths or packing or filtering or interlaced > 1:
        raise damaged()
    chunks = list(_needed_chunks(memoryview(data)))
    passes = [
        (len(range(left, width, across)), len(range(top, height, down)))
        for left, top, across, down in (_INTERLACING if interlaced else [(0, 0, 1, 1)])
    ]
    size = sum(rows * (1 + (cols * channels * depth + 7) // 8) for cols, rows in passes if cols)
    _check_pixels(b"".join(chunk[8:-4] for chunk in chunks if bytes(chunk[4:8]) == b"IDAT"), size, progress)
    return b"".join([SIGNATURE, *chunks])


def _check_pixels(packed: bytes, size: int, progress: Progress) -> None:
    """They must unpack to exactly `size` bytes."""
    unpacker = zlib.decompressobj()
    unpacked = 0
    for first in range(0, len(packed), _PIECE):
        progress(first / len(packed))
        try:
            unpacked += len(unpacker.decompress(packed[first : first + _PIECE]))
        except zlib.error:
            raise damaged() from None
        if unpacker.eof or unpacked > size:
            break
    if unpacked != size or not unpacker.eof:
        raise damaged()


def _needed_chunks(data: memoryview) -> Iterator[memoryview]:
    first = len(SIGNATURE)
    for _count in range(MAX_IMAGE_CHUNKS):
        length = int.from_bytes(data[first : first + 4])
        chunk = data[first : first + length + _FRAMING]
        if len(chunk) < length + _FRAMING:
            break
        name = bytes(chunk[4:8])
        if name == b"IHDR" and first > len(SIGNATURE):
            break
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
        b"IHDR": _HEADER.pack(width, height, 8, _INDEXED, 0, 0, 0),
        b"PLTE": b"".join(map(bytes, palette)),
        b"IDAT": pixels,
        b"IEND": b"",
    }
    return SIGNATURE + b"".join(
        len(body).to_bytes(4) + name + body + zlib.crc32(name + body).to_bytes(4)
        for name, body in chunks.items()
    )
