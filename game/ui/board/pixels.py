"""Quicker ways to do some things that pygame does slowly."""

from functools import lru_cache

import pygame

from game.ui.board.grid import rim
from game.ui.kit.sprites import Colour

_SPARE = 8  # Pixels by which a picture may overhang the surface that it is stretched to.


def padded(size: tuple[int, int]) -> pygame.Surface:
    """An opaque surface, a column wider if its width would be even.

    SDL copies evenly aligned rows past the processor's cache, which is 15 times slower for small tiles.
    """
    return pygame.Surface((size[0] | 1, size[1]), 0, 32)


def opaque(size: tuple[int, int], colour: Colour | None = None) -> pygame.Surface:
    image = padded(size).subsurface((0, 0), size)
    if colour:
        image.fill(colour)
    return image


def scratch(size: tuple[int, int], like: pygame.Surface) -> pygame.Surface:
    """A surface that is good until the next call. Fresh memory of this size would take a frame's time."""
    room = max(size[0], like.width + _SPARE), max(size[1], like.height + _SPARE)
    return _sheet(room, like.get_bitsize(), like.get_masks()).subsurface((0, 0), size)


@lru_cache(maxsize=1)
def _sheet(size: tuple[int, int], depth: int, masks: tuple[int, int, int, int]) -> pygame.Surface:
    return pygame.Surface(size, 0, depth, masks)


def stretch(surface: pygame.Surface, image: pygame.Surface, place: pygame.Rect) -> None:
    """Scale `image` to `place` without smoothing. Where no clipping is needed, it goes straight there."""
    if image.size == place.size:
        surface.blit(image, place)
        return
    source = image
    if image.get_masks() != surface.get_masks():
        source = scratch(image.size, surface)
        source.blit(image)
    whole = source.get_rect()
    middle = whole.inflate(-6, -6) if min(whole.size) > 6 else whole
    for part in middle, *rim(whole, middle):
        left, right = (place.left + x * place.width // whole.width for x in (part.left, part.right))
        top, bottom = (place.top + y * place.height // whole.height for y in (part.top, part.bottom))
        target = pygame.Rect(left, top, right - left, bottom - top)
        if target and surface.get_clip().contains(target):
            pygame.transform.scale(source.subsurface(part), target.size, surface.subsurface(target))
        else:
            surface.blit(pygame.transform.scale(source.subsurface(part), target.size), target)
