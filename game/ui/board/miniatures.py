"""Small pictures of mazes, kept so that a page of them is cheap to draw again."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import pygame

from game.ui.board.palettes import Palette
from game.ui.board.thumbnail import thumbnail


@lru_cache(maxsize=48)
def _kept(rows: tuple[str, ...], palette: Palette, size: tuple[int, int]) -> pygame.Surface:
    return thumbnail(rows, size, palette)


def picture_of(rows: Sequence[str], palette: Palette) -> Callable[[tuple[int, int]], pygame.Surface]:
    return partial(_kept, tuple(rows), palette)
