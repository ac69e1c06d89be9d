"""Decodes a picture, and sorts its pixels into dark, light and coloured."""

import io
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from game.errors import UserError
from game.formats.limits import MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE
from game.formats.reading import Thumbnail
from game.formats.symbols import colour_symbol
from game.i18n import _
from game.progress import Progress, paced

Codes = NDArray[np.uint16]  # Colours in five bits a channel.
Inks = NDArray[np.uint8]
Value = TypeVar("Value", np.uint8, np.bool_)

LIGHT, DARK, COLOURED = range(3)
COLOURS = np.indices((32, 32, 32)).reshape(3, -1).T * 8 + 4  # Of each code.

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
_STRIP = 250_000  # Pixels handled at a time.
_THUMBNAIL = 900
_VIVID = np.ptp(COLOURS, axis=1) > 80


class Contrast(NamedTuple):
    tones: NDArray[np.float64]  # Of each code, on the line from the light colour, 0, to the dark one, 1.
    coloured: NDArray[np.bool_]  # The codes that lie off it.

    def inks(self, lightest: float, darkest: float) -> Inks:
        """Tones between the two are set aside with the colours."""
        aside = self.coloured | ((lightest < self.tones) & (self.tones < darkest))
        return np.where(aside, COLOURED, self.tones > lightest).astype(np.uint8)


def code_of(red: int, green: int, blue: int) -> int:
    return red >> 3 << 10 | green >> 3 << 5 | blue >> 3


def strips(shape: tuple[int, ...], progress: Progress) -> Iterator[slice]:
    height, width = shape
    step = max(_STRIP // width, 1)
    return paced([slice(top, min(top + step, height)) for top in range(0, height, step)], progress)


def load(data: bytes, progress: Progress) -> tuple[Codes, NDArray[np.int64], Thumbnail]:
    """Each pixel's colour as it would look on white paper, and how many there are of each."""
    image = _decoded(data)
    table = None
    if image.mode in ("L", "P"):
        ramp = image.crop((0, 0, 256, 1))
        ramp.frombytes(bytes(range(256)))
        table = _coded(ramp)[0]
    codes, counts = np.empty((image.height, image.width), np.uint16), np.zeros(len(COLOURS), np.int64)
    for strip in strips(codes.shape, progress):
        part = image.crop((0, strip.start, image.width, strip.stop))
        codes[strip] = _coded(part) if table is None else table.take(np.asarray(part))
        counts += np.bincount(codes[strip].ravel(), minlength=len(counts))
    step = 1 + max(codes.shape) // _THUMBNAIL
    small = COLOURS.astype(np.uint8)[codes[::step, ::step]]
    return codes, counts, Thumbnail((small.shape[1], small.shape[0]), small.tobytes())


def _decoded(data: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            Image.open(io.BytesIO(data), formats=_FORMATS).verify()  # Loading skips a PNG's checksums.
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height <= MAX_IMAGE_PIXELS and max(image.size) <= MAX_IMAGE_SIDE:
                image.load()
                with suppress(Exception):  # Faulty EXIF leaves the pixels as good as they were.
                    ImageOps.exif_transpose(image, in_place=True)
                return image
    except Image.DecompressionBombError:
        pass
    except Exception:  # Pillow's decoders raise many kinds.
        raise UserError(_("the image is damaged or cut short")) from None
    message = _("the image is too large: the limits are {side} pixels a side and {millions} million")
    raise UserError(message.format(side=MAX_IMAGE_SIDE, millions=MAX_IMAGE_PIXELS // 1_000_000))


def _coded(image: Image.Image) -> Codes:
    if image.mode.startswith("I"):  # Sixteen bits of grey, which `convert` would clip.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    red, green, blue = (np.asarray(band, np.uint16) >> 3 for band in image.convert("RGB").split())
    return np.asarray(red << 10 | green << 5 | blue, np.uint16)


@cache
def colour_symbols() -> Codes:
    return np.array([ord(colour_symbol(*colour)) for colour in COLOURS.tolist()], np.uint16)


def looked_up(table: NDArray[Value], codes: Codes, progress: Progress) -> NDArray[Value]:
    found = np.empty(codes.shape, table.dtype)
    for strip in strips(codes.shape, progress):
        found[strip] = table.take(codes[strip])
    return found


def distances(code: int) -> NDArray[np.int64]:
    return np.asarray(np.abs(COLOURS - COLOURS[code]).max(axis=1))


def contrast(counts: NDArray[np.int64]) -> Contrast | None:
    """The commonest colour and the one that stands out most from it. A vivid one is more often a route."""
    first = int(np.argmax(counts))
    far = distances(first)
    weights = counts * (far > 48) * far * np.where(_VIVID, 0.2, 1)
    if not weights.any():
        return None
    second = int(np.argmax(weights))
    dark, light = sorted(COLOURS[[first, second]], key=lambda rgb: float(rgb @ (3, 6, 1)))
    tones = (COLOURS - light) @ (dark - light) / ((dark - light) @ (dark - light))
    # JPEG smears one vivid colour into another.
    fringe = 40 + far[second] / 6 * _VIVID[[first, second]].all()
    off_line = np.abs(COLOURS - light - np.outer(tones, dark - light)).max(axis=1) > fringe
    return Contrast(tones, off_line & (far > 60) & (distances(second) > 60))  # Dithering strays so far.
