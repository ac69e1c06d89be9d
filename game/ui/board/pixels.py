"""Quicker ways to do two things that pygame does slowly."""

import pygame

from game.ui.sprites import Colour

_ROW_BY_ROW = 1.7  # From so much enlargement, repeating rows beats scaling them all.


def plain_tile(size: int, colour: Colour) -> pygame.Surface:
    # SDL copies evenly aligned rows past the processor's cache, which is 15 times slower for small tiles.
    tile = pygame.Surface((size | 1, size), 0, 32).subsurface(0, 0, size, size)
    tile.fill(colour)
    return tile


def stretch(surface: pygame.Surface, image: pygame.Surface, place: pygame.Rect, blend: int = 0) -> None:
    """Blit `image` scaled to `place`, without smoothing."""
    if place.height < _ROW_BY_ROW * image.height:
        surface.blit(pygame.transform.scale(image, place.size), place, special_flags=blend)
        return
    widened = pygame.Surface((place.width, image.height), 0, 32)
    widened.blit(pygame.transform.scale(image, widened.size))
    rows = [widened.subsurface(0, y, place.width, 1) for y in range(image.height)]
    left, top, _, height = place
    surface.fblits([(rows[y * len(rows) // height], (left, top + y)) for y in range(height)], blend)
