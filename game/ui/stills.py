"""Parts of the screen that seldom change are copied from an earlier frame instead of being drawn again."""

from collections.abc import Callable, Hashable

import pygame

from game.ui.board.pixels import opaque

_MOST_STILLS = 16
_stills: dict[Hashable, pygame.Surface] = {}  # The one shown longest ago comes first.


def draw_still(surface: pygame.Surface, rect: pygame.Rect, key: Hashable, paint: Callable[[], None]) -> None:
    """`paint` must stay inside `rect`, and leave the same picture there whenever `key` is the same."""
    rect = rect.clip(surface.get_clip())
    key = key, *rect
    if still := _stills.pop(key, None):
        surface.blit(still, rect)
    else:
        paint()
        still = opaque(rect.size)
        still.blit(surface, (0, 0), rect)
    _stills[key] = still
    if len(_stills) > _MOST_STILLS:
        del _stills[next(iter(_stills))]
