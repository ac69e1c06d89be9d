"""The two slim bars round a board: figures above, and below the keys that work just now."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.devices.actions import Action, Pixel
from game.ui.kit import shapes
from game.ui.kit.layout import cut_bottom, cut_left, cut_right
from game.ui.kit.sprites import Colour, blit_centred, sprite
from game.ui.kit.style import HEADING, SMALL, SMALL_BOLD, STRONG, Style

TOP_HEIGHT, BOTTOM_HEIGHT = 42, 36

_NOUGHTS = str.maketrans("123456789", "0" * 9)


class Figure(NamedTuple):
    label: str
    value: str
    colour: Colour | None = None
    sprite: str = ""  # In place of the label.


class Chip(NamedTuple):
    """A key and what it does. Clicking it does the same, if it has one action."""

    key: str
    label: str
    action: Action | None


Placed = Sequence[tuple[Chip, pygame.Rect]]


def draw_figures(
    surface: pygame.Surface, style: Style, bar: pygame.Rect, title: str, figures: Sequence[Figure]
) -> None:
    # As wide as noughts, so that the figures do not jiggle as they count.
    steady = tuple(figure._replace(value=figure.value.translate(_NOUGHTS)) for figure in figures)
    shapes.draw_cached(surface, bar, _paint_labels, style, title, steady)
    for figure, (_, value) in zip(figures, _place_figures(style, bar.size, steady)[1], strict=True):
        style.write(surface, figure.value, value.move(bar.topleft), STRONG, figure.colour)


@lru_cache(maxsize=8)
def _place_figures(
    style: Style, size: tuple[int, int], figures: tuple[Figure, ...]
) -> tuple[pygame.Rect, list[tuple[pygame.Rect, pygame.Rect]]]:
    """The room left for the title, and the places of each figure's label and value."""
    room, places = style.inset(pygame.Rect((0, 0), size), 14, 0), []
    gap = style.px(18 if room.width > style.px(900) else 11)
    for figure in reversed(figures):
        value = cut_right(room, style.width(figure.value, STRONG) + 1, style.px(5))
        label = cut_right(room, style.px(26) if figure.sprite else style.width(figure.label, SMALL), gap)
        places.append((label, value))
    return room, places[::-1]


def _paint_labels(surface: pygame.Surface, style: Style, title: str, figures: tuple[Figure, ...]) -> None:
    room, places = _place_figures(style, surface.size, figures)
    surface.fill(style.colours.panel)
    style.write(surface, title, room, HEADING, style.colours.accent)
    for figure, (label, _) in zip(figures, places, strict=True):
        if figure.sprite:
            blit_centred(surface, sprite(figure.sprite, style.px(30)), label.center)
        else:
            style.write(surface, figure.label, label, SMALL, style.colours.soft)


def keycap_width(style: Style, key: str) -> int:
    return style.width(key, SMALL_BOLD) + style.px(12) if key else 0


def draw_keycap(surface: pygame.Surface, style: Style, rect: pygame.Rect, key: str) -> None:
    cap = pygame.Rect(0, 0, rect.width, style.px(22)).move_to(center=rect.center)
    style.box(surface, cap, style.colours.edge, radius=5)
    style.box(surface, cap.move_to(height=cap.height - style.px(2)), style.colours.ink, radius=5)
    style.write(surface, key, cap.move(0, -style.px(1)), SMALL_BOLD, style.colours.back, "centre")


@lru_cache(maxsize=8)
def place_chips(style: Style, chips: tuple[Chip, ...], pinned: int) -> Placed:
    """The last `pinned` chips stand at the right. Of the others, as many as fit stand at the left."""

    def width(chip: Chip) -> int:
        return keycap_width(style, chip.key) + style.width(chip.label, SMALL) + style.px(19)

    room = style.inset(cut_bottom(style.screen, style.px(BOTTOM_HEIGHT)), 6, 3)
    loose = len(chips) - pinned
    placed = [(chip, cut_right(room, width(chip))) for chip in reversed(chips[loose:])]
    for chip in chips[:loose]:
        if width(chip) <= room.width:
            placed.append((chip, cut_left(room, width(chip))))
    return placed


def draw_chips(
    surface: pygame.Surface,
    style: Style,
    bar: pygame.Rect,
    placed: Placed,
    mouse: Pixel,
) -> None:
    chips = [
        (chip, tuple(rect.move(-bar.x, -bar.y)), bool(chip.action and rect.collidepoint(mouse)))
        for chip, rect in placed
    ]
    shapes.draw_cached(surface, bar, _paint_chips, style, *chips)


def _paint_chips(surface: pygame.Surface, style: Style, *chips: tuple[Chip, Sequence[int], bool]) -> None:
    surface.fill(style.colours.panel)
    for chip, place, hovered in chips:
        rect = pygame.Rect(place)
        if hovered:
            style.box(surface, rect, style.colours.raised, radius=7)
        room = style.inset(rect, 6, 0)
        if chip.key:
            draw_keycap(surface, style, cut_left(room, keycap_width(style, chip.key), style.px(5)), chip.key)
        style.write(surface, chip.label, room, SMALL, style.colours.ink if hovered else style.colours.soft)


def draw_tip(surface: pygame.Surface, style: Style, control: pygame.Rect, tip: str) -> None:
    rect = pygame.Rect(0, 0, style.width(tip, SMALL_BOLD) + style.px(18), style.px(26))
    rect = rect.move_to(midbottom=(control.centerx, control.top - style.px(4))).clamp(style.screen)
    style.box(surface, rect, style.colours.ink, radius=7)
    style.write(surface, tip, rect, SMALL_BOLD, style.colours.back, "centre")
