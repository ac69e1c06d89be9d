"""Darkness: a veil over what has never been seen, and dusk everywhere but round the lanterns."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import count, repeat

import pygame

from game.ui.board.camera import Camera
from game.ui.board.grid import ALL_CORNERS, corners_of, rim
from game.ui.board.palettes import NIGHT
from game.ui.board.pixels import opaque, scratch
from game.ui.board.stamps import Stamp, trimmed
from game.ui.board.state import BoardState, Coat, Point
from game.ui.kit.sprites import ink, rasterise

DUSK = (118, 110, 140)  # What the colours of remembered blocks are multiplied by.
MOST_JOINED_SIZE = 64  # Pixels a block. Larger veils are too few to be worth joining.

_LONG_VEIL, _LONG_VEIL_CELLS = 255, 8  # No cell has this code.
_GLOW = 1.1  # The light fades out so many blocks beyond the lantern's radius.
_VEIL_SAMPLES = 12
_LIGHT_SIZE = 384
_MOST_KEPT_LIGHT = 1500  # Pixels a side.
_LIGHT_MARGIN = 1024  # Pixels. The light is cut only at multiples of this, so that a cut serves many frames.


def lanterns(picture: BoardState) -> list[Point]:
    steered = [rat.at for rat in picture.rats if rat.coat in (Coat.PLAYER, Coat.FRIEND)]
    return steered if picture.lantern else []


def is_known(picture: BoardState, block: int) -> bool:
    return not picture.seen or bool(picture.seen[block])


def is_lit(picture: BoardState, point: Point) -> bool:
    if not picture.seen:
        return True
    return any(math.dist(point, lantern) <= picture.lantern + 0.5 for lantern in lanterns(picture))


def joined(codes: bytes, width: int) -> bytes:
    """Rows of cells, with one long veil in place of each run of unseen ones. The last column is left out."""
    cells = bytearray(codes)
    cells[width - 1 :: width] = bytes(len(codes) // width)
    run = bytes([ALL_CORNERS]) * _LONG_VEIL_CELLS
    return bytes(cells.replace(run, bytes([_LONG_VEIL]).ljust(_LONG_VEIL_CELLS, b"\0")))


def veil(code: int, size: int) -> Stamp:
    """For a cell of which the corners in `code` are unseen."""
    if code == _LONG_VEIL:
        return Stamp(opaque((size * _LONG_VEIL_CELLS, size), NIGHT), 0, 0)
    corners = corners_of(code, 1)
    if all(corners):
        return Stamp(opaque((size, size), NIGHT), 0, 0)
    return trimmed(pygame.transform.smoothscale(_small_veil(corners), (size, size)))


@cache
def _small_veil(corners: tuple[bool, ...]) -> pygame.Surface:
    north_west, north_east, south_west, south_east = corners
    image = pygame.Surface((_VEIL_SAMPLES + 1, _VEIL_SAMPLES + 1), pygame.SRCALPHA)
    for y in range(_VEIL_SAMPLES + 1):
        west = pygame.math.lerp(north_west, south_west, y / _VEIL_SAMPLES)
        east = pygame.math.lerp(north_east, south_east, y / _VEIL_SAMPLES)
        for x in range(_VEIL_SAMPLES + 1):
            unseen = pygame.math.lerp(west, east, x / _VEIL_SAMPLES)
            image.set_at((x, y), (*NIGHT, round(pygame.math.smoothstep(0, 255, min(unseen / 0.8, 1)))))
    return image


def draw_dusk(surface: pygame.Surface, camera: Camera, picture: BoardState) -> None:
    view = surface.get_clip()
    size = max(2, round(2 * (picture.lantern + _GLOW) * camera.zoom))
    discs = [pygame.Rect(0, 0, size, size).move_to(center=camera.to_screen(at)) for at in lanterns(picture)]
    discs = [disc for disc in discs if disc.colliderect(view)]
    if not discs:
        surface.fill(DUSK, view, pygame.BLEND_RGB_MULT)
        return
    lit = discs[0].unionall(discs[1:]).clip(view)
    for strip in rim(view, lit):
        surface.fill(DUSK, strip, pygame.BLEND_RGB_MULT)
    if len(discs) == 1 and size <= _MOST_KEPT_LIGHT and not camera.zooming:
        surface.blit(_sized_light(size), discs[0], special_flags=pygame.BLEND_RGB_MULT)
        return
    if len(discs) == 1:
        surface.fblits(_light_rows(discs[0], view), pygame.BLEND_RGB_MULT)
        return
    light = scratch(lit.size, surface)
    light.fill(DUSK)
    for disc in discs:
        light.fblits(_light_rows(disc.move(-lit.x, -lit.y), light.get_rect()), pygame.BLEND_RGB_MAX)
    surface.blit(light, lit, special_flags=pygame.BLEND_RGB_MULT)


def _light_rows(disc: pygame.Rect, view: pygame.Rect) -> Iterator[tuple[pygame.Surface, tuple[int, int]]]:
    """A lantern's light, a row of pixels at a time. Zoomed in, the whole is far larger than the screen."""
    part, (x, top), size = disc.clip(view), disc.topleft, disc.width
    left = (part.left - x) // _LIGHT_MARGIN * _LIGHT_MARGIN
    right = min(size, math.ceil((part.right - x) / _LIGHT_MARGIN) * _LIGHT_MARGIN)
    rows = _widened_light(size, left, right)[part.top - top : part.bottom - top]
    return zip(rows, zip(repeat(x + left), count(part.top)), strict=False)


@lru_cache(maxsize=4)
def _widened_light(size: int, left: int, right: int) -> list[pygame.Surface]:
    """The rows of the light's picture, stretched to `size` pixels and cut to a span of them."""
    first, end = left * _LIGHT_SIZE // size, right * _LIGHT_SIZE // size
    half = _LIGHT_SIZE // 2  # The lower half mirrors the upper.
    source = _whole_light().subsurface(first, 0, max(end - first, 1), half)
    image = pygame.transform.scale(source, (right - left, min(half, size - size // 2)))
    width, height = image.size
    rows = [image.subsurface(0, y, width, 1) for y in range(height)]
    upper = [rows[2 * y * height // size] for y in range(size - size // 2)]
    return upper + upper[: size // 2][::-1]


@lru_cache(maxsize=2)
def _sized_light(size: int) -> pygame.Surface:
    return pygame.transform.scale(_whole_light(), (size, size))


@cache
def _whole_light() -> pygame.Surface:
    stops = ((0, "#fffcf0"), (0.45, "#fff2d8"), (0.68, "#e6c8a8"), (0.86, "#9c8890"), (1, ink(DUSK)))
    shapes = (
        '<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="49">'
        + "".join(f'<stop offset="{offset}" stop-color="{colour}"/>' for offset, colour in stops)
        + '</radialGradient><rect x="-1" y="-1" width="102" height="102" fill="url(#light)"/>'
    )
    light = opaque((_LIGHT_SIZE, _LIGHT_SIZE))
    light.blit(rasterise(shapes, (0, 0, 100, 100), light.size))
    return light
