"""Quicker ways to do some things that pygame does slowly."""

import pygame


def rim(outer: pygame.Rect, inner: pygame.Rect) -> list[pygame.Rect]:
    """What is left of a rectangle without one that lies inside it."""
    strips = (
        pygame.Rect(outer.left, outer.top, outer.width, inner.top - outer.top),
        pygame.Rect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom),
        pygame.Rect(outer.left, inner.top, inner.left - outer.left, inner.height),
        pygame.Rect(inner.right, inner.top, outer.right - inner.right, inner.height),
    )
    return [strip for strip in strips if strip]


def scaled(rect: pygame.Rect, scale: float) -> pygame.Rect:
    """Rectangles that met before still meet."""
    left, top, right, bottom = (round(edge * scale) for edge in (*rect.topleft, *rect.bottomright))
    return pygame.Rect(left, top, right - left, bottom - top)


def stretch(surface: pygame.Surface, image: pygame.Surface, place: pygame.Rect) -> None:
    """Scale `image` to `place` without smoothing. Where no clipping is needed, it goes straight there."""
    if image.size == place.size:
        surface.blit(image, place)
        return
    if image.get_masks() != surface.get_masks():
        image = image.convert(surface)
    whole = image.get_rect()
    overhangs = min(whole.size) > 6 and not surface.get_clip().contains(place)
    middle = whole.inflate(-6, -6) if overhangs else whole
    for part in middle, *rim(whole, middle):
        left, right = (place.left + x * place.width // whole.width for x in (part.left, part.right))
        top, bottom = (place.top + y * place.height // whole.height for y in (part.top, part.bottom))
        target = pygame.Rect(left, top, right - left, bottom - top)
        if target and surface.get_clip().contains(target):
            pygame.transform.scale(image.subsurface(part), target.size, surface.subsurface(target))
        else:
            surface.blit(pygame.transform.scale(image.subsurface(part), target.size), target)
