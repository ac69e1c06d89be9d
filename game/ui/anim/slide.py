"""The way on to the next level: the one that was won slides off to the left, and the new one follows it."""

from math import cos, pi

import pygame

_SLIDE_MS = 400
_LONGEST_STEP_MS = 100  # A new board's first frame is slow, and must not use up the slide.


class Slide:
    def __init__(self, window: pygame.Surface) -> None:
        """`window` is a picture of what is left behind."""
        self._behind = window
        self._age_ms = 0

    @property
    def done(self) -> bool:
        return self._age_ms >= _SLIDE_MS

    def advance(self, ms: int) -> None:
        self._age_ms += min(ms, _LONGEST_STEP_MS)

    def draw(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        """Over the new level, which has been drawn in its place."""
        to_go = round(area.width * (1 + cos(pi * self._age_ms / _SLIDE_MS)) / 2)
        surface.set_clip(area)
        surface.scroll(to_go, 0)
        surface.blit(self._behind, (to_go - area.width, 0))
        surface.set_clip(None)
