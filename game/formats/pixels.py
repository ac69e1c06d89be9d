"""Decodes a picture and sorts its pixels into wall, floor and coloured marks."""

import io
import os
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.errors import UserError
from game.formats import inks, png
from game.formats.text import paced
from game.i18n import _
from game.progress import Progress, portion

Pixels = NDArray[np.uint8]

_STRIP = 250_000  # Pixels handled at a time.
_LEVELS = 32  # Of each of red, green and blue: colours are compared in five bits a channel.
_COLOURS = np.indices((_LEVELS,) * 3).reshape(3, -1).T * 8 + 4
_LIGHTNESS = _COLOURS @ (0.30, 0.59, 0.11)
_VIVID = np.ptp(_COLOURS, axis=1) > 80
_OWN = [int(np.ravel_multi_index(tuple(np.array(colour) // 8), (_LEVELS,) * 3)) for colour in inks.PALETTE]


class Picture(NamedTuple):
    inks: Pixels
    ours: bool  # It has exactly the colours that we write.
    blurred: bool


def strips(height: int, width: int) -> list[slice]:
    step = max(_STRIP // width, 1)
    return [slice(top, min(top + step, height)) for top in range(0, height, step)]


def load(data: bytes, progress: Progress) -> Picture:
    codes, counts = _decode(png.checked(data, portion(progress, 0, 0.1)), portion(progress, 0.1, 0.7))
    shares = counts / codes.size
    ours = bool(counts[_OWN].sum() == codes.size and counts[_OWN[inks.ENTRANCE]])
    wall, floor = (_OWN[inks.WALL], _OWN[inks.FLOOR]) if ours else _wall_and_floor(shares)
    from_wall, from_floor = (np.abs(_COLOURS - _COLOURS[code]).max(axis=1) for code in (wall, floor))
    other = np.minimum(from_wall, from_floor) > 48
    if not ours and (shares[other & ~_VIVID].sum() > 0.3 or np.sort(shares)[-64:].sum() < 0.7):
        raise _not_a_drawing()

    red, green, blue = _COLOURS.T
    marks = other & _VIVID
    ink_of = ((_LIGHTNESS[wall] + _LIGHTNESS[floor]) / 2 > _LIGHTNESS).astype(np.uint8)
    ink_of[marks] = inks.ROUTE
    ink_of[marks & (green > np.maximum(red, blue) + 40)] = inks.ENTRANCE
    ink_of[marks & (red > np.maximum(green, blue) + 100)] = inks.EXIT
    pixels = np.empty(codes.shape, np.uint8)
    for strip in paced(strips(*codes.shape), portion(progress, 0.7, 1)):
        pixels[strip] = ink_of[codes[strip]]
    return Picture(pixels, ours, blurred=bool(shares[other & ~_VIVID].sum() > 0.02))


def _decode(data: bytes, progress: Progress) -> tuple[NDArray[np.uint16], NDArray[np.int64]]:
    """Each pixel's colour as it would look on white paper, and how many there are of each."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    try:
        image = pygame.image.load(io.BytesIO(data), "maze.png")
    except pygame.error:
        raise png.damaged() from None
    width, height = image.get_size()
    codes = np.empty((height, width), np.uint16)
    counts = np.zeros(len(_COLOURS), np.int64)
    for strip in paced(strips(height, width), progress):
        paper = pygame.Surface((width, strip.stop - strip.start), depth=32)
        paper.fill("white")
        paper.blit(image, (0, -strip.start))
        rgb = np.frombuffer(pygame.image.tobytes(paper, "RGB"), np.uint8).astype(np.uint16) >> 3
        found = rgb[::3] << 10 | rgb[1::3] << 5 | rgb[2::3]
        codes[strip] = found.reshape(-1, width)
        counts += np.bincount(found, minlength=len(counts))
    return codes, counts


def _wall_and_floor(shares: NDArray[np.float64]) -> tuple[int, int]:
    """The commonest colour and the commonest that stands out from it, greys first; dark is wall."""
    for allowed in (~_VIVID, np.ones_like(_VIVID)):
        first = int(np.argmax(shares * allowed))
        contrasting = shares * allowed * (np.abs(_LIGHTNESS - _LIGHTNESS[first]) > 60)
        second = int(np.argmax(contrasting))
        if contrasting[second] > (0 if allowed.all() else 0.01):
            return (first, second) if _LIGHTNESS[first] < _LIGHTNESS[second] else (second, first)
    raise _not_a_drawing()


def _not_a_drawing() -> UserError:
    return UserError(_("the image is not a maze: it needs dark walls on a light floor, in flat colours"))
