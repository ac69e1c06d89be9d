"""What lies on the picture of the house: a button for each level, and a sign for each room."""

from dataclasses import dataclass

import pygame

from game.ui.kit import shapes
from game.ui.kit.layout import cut_left
from game.ui.kit.sprites import blit_centred, sprite
from game.ui.kit.style import HEADING, Style, Type
from game.ui.kit.widgets import Control, Widget


@dataclass
class Stop(Control):
    """A level. Its text is the level's name, though only its label fits."""

    label: str
    open: bool
    stars: int
    hinted: bool
    half_done: bool

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        colours, centre, side = style.colours, self.rect.center, self.rect.width
        radius = max(2, round(side * (0.43 if self.open else 0.19)))
        rim = max(1, side // 20)
        if focused:
            rat = sprite("logo", side * 4 // 3)
            blit_centred(surface, rat, (centre[0], centre[1] - radius - rat.height * 0.36))
            blit_centred(surface, shapes.disc(radius + 3 * rim, colours.ink), centre)
        fill = colours.good if self.stars else colours.ink if self.open else colours.soft
        blit_centred(surface, shapes.disc(radius + rim, colours.back), centre)
        blit_centred(surface, shapes.disc(radius, fill), centre)
        if not self.open:
            return
        lettering = _lettering(style, side * 0.48)
        style.write(surface, self.label, self.rect.inflate(side, 0), lettering, colours.back, "centre")
        size = max(1, side * 2 // 5)
        for index in range(3 if self.stars else 0):
            spot = (
                centre[0] + (index - 1) * size * 0.8,
                centre[1] + radius + size * (0.2 if index == 1 else 0),
            )
            blit_centred(surface, sprite("star" if index < self.stars else "star-empty", size), spot)
        for icon, shown, across in (("play", self.half_done, 1), ("bulb", self.hinted, -1)):
            if shown:
                corner = centre[0] + across * radius * 0.85, centre[1] - radius * 0.8
                blit_centred(surface, shapes.disc(size // 2 + rim, colours.back), corner)
                blit_centred(surface, shapes.icon(icon, size * 9 // 10, colours.path), corner)


@dataclass
class Sign(Widget):
    """A room's name, as wide as it needs to be round the middle of its rectangle."""

    text: str
    unlocked: bool

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        colours, height = style.colours, self.rect.height
        kind = _lettering(style, height * 0.68)
        board = self.rect.inflate(style.width(self.text, kind) + height * (1 if self.unlocked else 1.6), 0)
        board.clamp_ip(style.inset(style.screen, 4))
        fill, ink = (colours.ink, colours.back) if self.unlocked else (colours.panel, colours.soft)
        shapes.rounded(surface, board.inflate(2, 2), colours.back, height // 2)
        shapes.rounded(surface, board, fill, height // 2)
        if not self.unlocked:
            size = max(1, height * 3 // 4)
            cut_left(board, height // 4)
            blit_centred(surface, shapes.icon("lock", size, ink), cut_left(board, size).center)
            board.width -= height // 4
        style.write(surface, self.text, board, kind, ink, "centre")


def _lettering(style: Style, pixels: float) -> Type:
    """It goes by the size of the picture, whatever the size of other text."""
    return HEADING._replace(points=max(2, round(pixels / style.scale)))
