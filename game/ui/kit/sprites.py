"""The art in `assets/art`, rasterised at the size asked for, so that it is sharp at every zoom."""

import io
import re
from functools import cache, lru_cache

import pygame

from game.resources import ASSETS

Colour = tuple[int, int, int]
Box = tuple[float, float, float, float]  # Left, top, width and height, in the drawing's units.

SPRITE_BOX: Box = (0, 0, 100, 100)
_MOVES = re.compile(r'data-moves="([-\d. ]+)"')
_PART = re.compile(r'^<g id="([\w-]+)" data-box="([-\d. ]+)"[^>]*>(.*?)^</g>', re.MULTILINE | re.DOTALL)


@lru_cache(maxsize=128)
def sprite(name: str, size: int, angle: float = 0) -> pygame.Surface:
    """A square picture, turned clockwise by `angle` degrees. It is shared: copy it before changing it."""
    return rasterise(turned(name, angle), SPRITE_BOX, (size, size))


@lru_cache(maxsize=32)
def dyed(name: str, size: int, colour: Colour) -> pygame.Surface:
    """With `colour` wherever the art says `currentColor`."""
    return rasterise(drawing(name).replace("currentColor", ink(colour)), SPRITE_BOX, (size, size))


@lru_cache(maxsize=48)
def posed(name: str, size: int, share: float) -> pygame.Surface:
    """Part of the way through its movement, which the art gives by `data-moves` and `data-appears`."""

    def matrix(match: re.Match[str]) -> str:
        pairs = zip((1, 0, 0, 1, 0, 0), map(float, match[1].split()), strict=True)
        numbers = " ".join(f"{rest + (end - rest) * share:f}" for rest, end in pairs)
        return f'transform="matrix({numbers})"'

    shapes = _MOVES.sub(matrix, drawing(name)).replace('data-appears="" opacity="0"', f'opacity="{share}"')
    return rasterise(shapes, SPRITE_BOX, (size, size))


def turned(name: str, angle: float) -> str:
    degrees = round(angle) % 360
    return f'<g transform="rotate({degrees} 50 50)">{drawing(name)}</g>' if degrees else drawing(name)


@cache
def drawing(name: str) -> str:
    """What an art file holds between its `svg` tags."""
    text = (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")
    return text[text.index(">") + 1 : text.rindex("</svg>")]


@cache
def parts(name: str) -> dict[str, tuple[str, Box]]:
    """The shapes and the box of each outermost group that has an `id` and a `data-box`."""
    found = {}
    for part, box, shapes in _PART.findall(drawing(name)):
        left, top, width, height = map(float, box.split())
        found[part] = shapes, (left, top, width, height)
    return found


def ink(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (
        round(ours + (theirs - ours) * share) for ours, theirs in zip(colour, other, strict=True)
    )
    return red, green, blue


def rasterise(shapes: str, box: Box, size: tuple[int, int]) -> pygame.Surface:
    """The part of some SVG shapes that lies in `box`, stretched to `size` pixels."""
    left, top, width, height = box
    across, down = max(size[0], 1), max(size[1], 1)
    width, height = width or 1, height or 1  # A window can be too small to have room for a picture.
    document = (
        f'<svg width="{across}" height="{down}"><g stroke-linecap="round" stroke-linejoin="round" '
        f'transform="scale({across / width:f} {down / height:f}) translate({-left:f} {-top:f})">'
        f"{shapes}</g></svg>"
    )
    return load_svg(document, (across, down))


def load_svg(document: str, size: tuple[int, int]) -> pygame.Surface:
    image = pygame.image.load_sized_svg(io.BytesIO(document.encode()), size)
    # The screen's byte order blits several times faster, and `convert_alpha` would need a display mode.
    return pygame.image.frombytes(pygame.image.tobytes(image, "BGRA"), image.size, "BGRA")


def blit_centred(surface: pygame.Surface, image: pygame.Surface, centre: tuple[float, float]) -> None:
    surface.blit(image, (round(centre[0] - image.width / 2), round(centre[1] - image.height / 2)))
