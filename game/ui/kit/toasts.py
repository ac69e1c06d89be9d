"""Short messages that come and go without stopping play."""

from dataclasses import dataclass

import pygame

from game.ui.kit import text
from game.ui.kit.layout import cut_left
from game.ui.kit.style import BODY, Style

_MOST = 3


@dataclass
class Toast:
    message: str
    warning: bool
    left_ms: int


class Toasts:
    def __init__(self) -> None:
        self.showing: list[Toast] = []

    def show(self, message: str, warning: bool = False) -> None:
        """A confirmation replaces the one before it; warnings stay until they have been read."""
        message = text.capitalised(message)
        kept = [toast for toast in self.showing if toast.warning and toast.message != message]
        reading_ms = 1200 + 55 * min(len(message), 200) + 2500 * warning
        self.showing = [*kept, Toast(message, warning, reading_ms)][-_MOST:]

    def age(self, ms: int) -> bool:
        """Whether one has gone."""
        count = len(self.showing)
        for toast in self.showing:
            toast.left_ms -= ms
        self.showing = [toast for toast in self.showing if toast.left_ms > 0]
        return len(self.showing) != count

    def draw(self, surface: pygame.Surface, style: Style, foot: int) -> None:
        """Upwards from the `foot` pixels that the scene wants kept clear."""
        colours, bottom = style.colours, style.size[1] - foot - style.px(3)
        for toast in self.showing:
            width = min(style.width(toast.message), style.px(600), style.size[0] - style.px(100))
            height = min(style.height(toast.message, width), 5 * style.line_height())
            rect = pygame.Rect(0, 0, width + style.px(58), height + style.px(16))
            rect.midbottom = (style.screen.centerx, bottom)
            tint = colours.bad if toast.warning else colours.good
            style.box(surface, rect, colours.back, tint, radius=12)
            room = style.inset(rect, 13, 8)
            spot = cut_left(room, style.px(20), style.px(9))
            style.icon(surface, "cross" if toast.warning else "check", spot.center, tint, 18)
            style.paragraph(surface, toast.message, room, BODY)
            bottom = rect.top - style.px(6)
