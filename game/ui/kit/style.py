"""The interface's colours and sizes, and drawing in them. Sizes are in points, which scale to the window."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import pygame

from game.devices.fonts import Face
from game.ui.kit import shapes, text
from game.ui.kit.sprites import Colour, blit_centred

Align = Literal["left", "centre", "right"]


class Colours(NamedTuple):
    back: Colour
    panel: Colour
    raised: Colour
    edge: Colour
    ink: Colour
    soft: Colour
    accent: Colour
    good: Colour
    bad: Colour
    path: Colour


WARM = Colours(
    back=(30, 22, 19),
    panel=(45, 33, 28),
    raised=(70, 52, 43),
    edge=(104, 79, 63),
    ink=(253, 243, 224),
    soft=(196, 173, 148),
    accent=(255, 199, 77),
    good=(150, 217, 140),
    bad=(255, 141, 120),
    path=(120, 190, 255),
)
CONTRAST = WARM._replace(
    back=(0, 0, 0),
    panel=(12, 12, 12),
    raised=(52, 52, 52),
    edge=(170, 170, 170),
    ink=(255, 255, 255),
    soft=(225, 225, 225),
    accent=(255, 230, 0),
)


class Type(NamedTuple):
    face: Face
    points: int


SMALL = Type(Face.TEXT, 14)
SMALL_BOLD = Type(Face.BOLD, 14)
BODY = Type(Face.TEXT, 17)
STRONG = Type(Face.BOLD, 17)
HEADING = Type(Face.TITLE, 20)
TITLE = Type(Face.TITLE, 28)
BANNER = Type(Face.TITLE, 52)

_LEADING = 1.32
_HALVES_BEFORE = {"left": 0, "centre": 1, "right": 2}  # Of the room to spare.


@dataclass(frozen=True)
class Style:
    size: tuple[int, int]  # The window's, in pixels.
    scale: float
    colours: Colours = WARM

    @classmethod
    def fitting(
        cls, size: tuple[int, int], text_percent: int, high_contrast: bool, pixel_ratio: float = 1
    ) -> "Style":
        """At any size and text size, screens get at least 680 by 500 points to lay out in."""
        natural = pixel_ratio * max(0.9, (min(size[0] / 1180, size[1] / 720) / pixel_ratio) ** 0.9)
        roomiest = max(0.9, min(size[0] / 680, size[1] / 500))
        return cls(size, min(natural * text_percent / 100, roomiest), CONTRAST if high_contrast else WARM)

    @property
    def screen(self) -> pygame.Rect:
        return pygame.Rect((0, 0), self.size)

    def px(self, points: float) -> int:
        return round(points * self.scale)

    def inset(self, rect: pygame.Rect, x: float, y: float | None = None) -> pygame.Rect:
        return rect.inflate(-2 * self.px(x), -2 * self.px(x if y is None else y))

    def width(self, words: str, kind: Type = BODY) -> int:
        return text.width(words, kind.face, self.px(kind.points))

    def line_height(self, kind: Type = BODY) -> int:
        return self.px(kind.points * _LEADING)

    def lines(self, words: str, room: int, kind: Type = BODY) -> tuple[str, ...]:
        return text.wrapped(words, kind.face, self.px(kind.points), room)

    def height(self, words: str, room: int, kind: Type = BODY) -> int:
        return len(self.lines(words, room, kind)) * self.line_height(kind)

    def write(
        self,
        surface: pygame.Surface,
        words: str,
        rect: pygame.Rect,
        kind: Type = BODY,
        colour: Colour | None = None,
        align: Align = "left",
    ) -> None:
        """One line, in the middle of `rect`'s height, and made to fit its width."""
        image = text.fitted(words, kind.face, self.px(kind.points), colour or self.colours.ink, rect.width)
        x = rect.x + (rect.width - image.width) * _HALVES_BEFORE[align] // 2
        surface.blit(image, (x, rect.centery - image.height // 2))

    def paragraph(
        self,
        surface: pygame.Surface,
        words: str,
        rect: pygame.Rect,
        kind: Type = BODY,
        colour: Colour | None = None,
        align: Align = "left",
    ) -> None:
        """Wrapped, in the middle of `rect`'s height, and in smaller type if that is needed to fit."""
        least = kind.points * 0.75
        while self.height(words, rect.width, kind) > rect.height and kind.points - 1 >= least:
            kind = Type(kind.face, kind.points - 1)
        step = self.line_height(kind)
        lines = self.lines(words, rect.width, kind)
        most = max(1, rect.height // step)
        if len(lines) > most:
            lines = (*lines[: most - 1], " ".join(lines[most - 1 :]))
        top = rect.centery - len(lines) * step // 2
        for index, line in enumerate(lines):
            self.write(
                surface, line, pygame.Rect(rect.x, top + index * step, rect.width, step), kind, colour, align
            )

    def box(
        self,
        surface: pygame.Surface,
        rect: pygame.Rect,
        fill: Colour,
        edge: Colour | None = None,
        radius: float = 9,
    ) -> None:
        if edge:
            shapes.rounded(surface, rect, edge, self.px(radius))
            rect, radius = self.inset(rect, 2), radius - 2
        shapes.rounded(surface, rect, fill, self.px(radius))

    def icon(
        self,
        surface: pygame.Surface,
        name: str,
        centre: tuple[float, float],
        colour: Colour,
        points: float = 20,
    ) -> None:
        blit_centred(surface, shapes.icon(name, self.px(points), colour), centre)
