"""Smooth shapes for the interface. pygame's own rounded rectangles have jagged corners."""

from collections.abc import Callable, Hashable
from functools import lru_cache

import pygame

from game.resources import ASSETS
from game.ui.kit.sprites import Colour, load_svg

_MOST_KEPT_PIXELS = 20_000  # Up to here, one blit of a whole box is quicker than its seven pieces.


def _raster(svg: str, side: int) -> pygame.Surface:
    side = max(1, side)
    return load_svg(svg, (side, side))


@lru_cache(maxsize=256)
def icon(name: str, size: int, colour: Colour) -> pygame.Surface:
    svg = (ASSETS / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    return _raster(svg.replace("currentColor", f"rgb{colour}"), size)


@lru_cache(maxsize=256)
def disc(radius: int, colour: Colour) -> pygame.Surface:
    return _raster(
        f'<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="rgb{colour}"/></svg>', 2 * radius
    )


def fill(surface: pygame.Surface, rect: pygame.Rect, colour: Colour) -> None:
    """`Surface.fill` stalls on each row that is not evenly aligned: a tall strip takes ten times as long."""
    if rect := rect.clip(surface.get_clip()):
        right, bottom = rect.right - 1, rect.bottom - 1
        corners = rect.topleft, (right, rect.top), (right, bottom), (rect.left, bottom)
        pygame.draw.polygon(surface, colour, corners)


def rounded(surface: pygame.Surface, rect: pygame.Rect, colour: Colour, radius: int) -> None:
    if rect.width <= 0 or rect.height <= 0:
        return
    if rect.width * rect.height <= _MOST_KEPT_PIXELS:
        surface.blit(_small_box(rect.size, colour, radius), rect)
    else:
        _paint_box(surface, rect, colour, radius)


@lru_cache(maxsize=96)
def _small_box(size: tuple[int, int], colour: Colour, radius: int) -> pygame.Surface:
    image = pygame.Surface(size, pygame.SRCALPHA)
    _paint_box(image, image.get_rect(), colour, radius)
    return image


def _paint_box(surface: pygame.Surface, rect: pygame.Rect, colour: Colour, radius: int) -> None:
    radius = min(radius, rect.width // 2, rect.height // 2)
    if radius > 0:
        corners = disc(radius, colour)
        for x, corner_x in ((rect.left, 0), (rect.right - radius, radius)):
            for y, corner_y in ((rect.top, 0), (rect.bottom - radius, radius)):
                surface.blit(corners, (x, y), (corner_x, corner_y, radius, radius))
    for y in (rect.top, rect.bottom - radius):
        fill(surface, pygame.Rect(rect.left + radius, y, rect.width - 2 * radius, radius), colour)
    fill(surface, rect.inflate(0, -2 * radius), colour)


def opaque(size: tuple[int, int], colour: Colour | None = None) -> pygame.Surface:
    """Its rows are of odd length: SDL copies evenly aligned ones past the processor's cache, far slower."""
    image = pygame.Surface((size[0] | 1, size[1]), 0, 32).subsurface((0, 0), size)
    if colour:
        image.fill(colour)
    return image


def draw_cached(
    surface: pygame.Surface, rect: pygame.Rect, paint: Callable[..., object], *values: Hashable
) -> None:
    """Fill `rect` with what `paint(image, *values)` makes, which must depend on nothing else."""
    if rect.width > 0 and rect.height > 0:
        surface.blit(_painted(paint, rect.size, values), rect)


@lru_cache(maxsize=16)
def _painted(
    paint: Callable[..., object], size: tuple[int, int], values: tuple[Hashable, ...]
) -> pygame.Surface:
    image = opaque(size)
    paint(image, *values)
    return image


def dim(surface: pygame.Surface, brightness: float, rect: pygame.Rect | None = None) -> None:
    surface.fill([round(255 * brightness)] * 3, rect, special_flags=pygame.BLEND_RGB_MULT)
