"""A pad of keys laid out like the directions. It shows what steers, and it can be clicked."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.devices.actions import DIRECTIONS, Action
from game.ui.kit.layout import grid
from game.ui.kit.style import SMALL_BOLD, STRONG, Style
from game.ui.kit.widgets import Button


def direction_pad(
    style: Style, rect: pygame.Rect, labels: Mapping[Action, str], choose: Callable[[Action], object]
) -> list[tuple[Button, pygame.Rect]]:
    """A button for each of `labels`. An action that is no direction goes in the middle."""
    cells = grid(rect, 3, 3, style.px(3))
    buttons = []
    for action, label in labels.items():
        down, right = DIRECTIONS[action].delta if action in DIRECTIONS else (0, 0)
        kind = STRONG if len(label) == 1 else SMALL_BOLD
        button = Button(label, partial(choose, action), kind=kind, align="centre")
        buttons.append((button, cells[(down + 1) * 3 + right + 1]))
    return buttons
