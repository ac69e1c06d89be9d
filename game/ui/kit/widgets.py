"""Labels and buttons. A widget holds plain values; its screen builds it anew whenever one changes."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field

import pygame

from game.devices.actions import Action, Pixel, Press
from game.ui.kit.layout import cut_left, cut_right, cut_top, middle
from game.ui.kit.sprites import Colour, blit_centred
from game.ui.kit.style import BODY, SMALL, STRONG, Align, Style, Type

Command = Callable[[], object]


@dataclass
class Widget:
    _: KW_ONLY
    rect: pygame.Rect = field(default_factory=pygame.Rect)
    scrolls: bool = False
    tip: str = ""  # A word of explanation, shown while it has the focus.

    @property
    def focusable(self) -> bool:
        return False

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        raise NotImplementedError

    def press(self, press: Press) -> bool:
        """Whether the press was used."""
        return False

    def click(self, at: Pixel, style: Style) -> None:
        self.press(Press(Action.CONFIRM))

    def drag(self, at: Pixel) -> None: ...


@dataclass
class Label(Widget):
    text: str
    kind: Type = BODY
    colour: Colour | None = None
    align: Align = "left"

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        style.paragraph(surface, self.text, self.rect, self.kind, self.colour, self.align)


@dataclass
class Painting(Widget):
    """Anything else that is only looked at."""

    paint: Callable[[pygame.Surface, pygame.Rect], object]

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        self.paint(surface, self.rect)


@dataclass
class Fill(Widget):
    colour: Colour

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        surface.fill(self.colour, self.rect)


@dataclass
class Control(Widget):
    """Something to press. With no command it is greyed out."""

    text: str
    command: Command | None

    @property
    def focusable(self) -> bool:
        return self.command is not None

    def press(self, press: Press) -> bool:
        if press.action is Action.CONFIRM and self.command:
            self.command()
            return True
        return False


def _draw_titled(
    surface: pygame.Surface,
    style: Style,
    room: pygame.Rect,
    title: tuple[str, Colour],
    detail: tuple[str, Colour],
) -> None:
    """A line with smaller ones under it, together in the middle of `room`."""
    height = style.line_height(STRONG) + style.height(detail[0], room.width, SMALL)
    room = middle(room, room.width, height)
    style.write(surface, title[0], cut_top(room, style.line_height(STRONG)), STRONG, title[1])
    style.paragraph(surface, detail[0], room, SMALL, detail[1])


@dataclass
class Button(Control):
    icon: str = ""
    detail: str = ""  # A second line.
    aside: str = ""  # At the right, such as the key that does the same.
    chosen: bool = False
    kind: Type = STRONG
    align: Align = "left"

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        colours = style.colours
        if focused:
            fill, ink, soft = colours.accent, colours.back, colours.panel
        elif self.command:
            fill, ink, soft = colours.raised, colours.accent if self.chosen else colours.ink, colours.soft
        else:
            fill, ink, soft = colours.back, colours.edge, colours.edge
        edge = colours.ink if focused else colours.accent
        style.box(surface, self.rect, fill, edge if self.chosen else None)
        if not self.text:
            style.icon(surface, self.icon, self.rect.center, ink)
            return
        room = style.inset(self.rect, 3 if self.align == "centre" and not self.icon else 11, 5)
        if self.icon and (
            self.detail or style.width(self.text, self.kind) * 0.9 + style.px(32) <= room.width
        ):
            tint = colours.accent if self.command and not focused else ink
            style.icon(surface, self.icon, cut_left(room, style.px(22), style.px(10)).center, tint, 22)
        if self.aside:
            spot = cut_right(room, min(room.width // 2, style.width(self.aside, SMALL)), style.px(8))
            style.write(surface, self.aside, spot, SMALL, soft)
        if self.detail:
            _draw_titled(surface, style, room, (self.text, ink), (self.detail, soft))
        else:
            style.write(surface, self.text, room, self.kind, ink, self.align)


@dataclass
class Card(Control):
    """A button with a picture and a few lines."""

    picture: Callable[[tuple[int, int]], pygame.Surface] | None = None
    detail: str = ""
    chosen: bool = False

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        colours = style.colours
        fill = colours.raised if self.picture else colours.back
        style.box(
            surface, self.rect, fill, colours.accent if focused else colours.edge if self.chosen else None
        )
        room = style.inset(self.rect, 9)
        if self.picture:
            if room.height > room.width * 0.45:
                frame = cut_left(room, room.width * 43 // 100, style.px(10))
            else:
                frame = cut_left(room, min(room.height * 3 // 2, room.width * 3 // 10), style.px(12))
            blit_centred(surface, self.picture((max(1, frame.width), max(1, frame.height))), frame.center)
        else:
            cut_left(room, style.px(8))
        if self.chosen:
            style.icon(surface, "check", style.inset(self.rect, 18).topright, colours.accent, 16)
        title = self.text, colours.accent if focused else colours.ink
        _draw_titled(surface, style, room, title, (self.detail, colours.soft))


@dataclass
class Stepper(Widget):
    """A labelled value that Left and Right, or the arrows beside it, change."""

    text: str
    value: str
    step: Callable[[int], object]
    enter: Callable[[str], object] | None = None  # Asks for a typed value; given the digit that was pressed.
    icons: tuple[str, str] = ("left", "right")

    @property
    def focusable(self) -> bool:
        return True

    def _parts(self, style: Style) -> tuple[pygame.Rect, pygame.Rect, pygame.Rect, pygame.Rect]:
        label = style.inset(self.rect, 4, 4)
        cut_left(label, style.px(8))
        value = cut_right(label, min(style.px(230), label.width * 11 // 20), style.px(6))
        return label, cut_left(value, style.px(28)), cut_right(value, style.px(28)), value

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        colours = style.colours
        label, less, more, value = self._parts(style)
        if focused:
            style.box(surface, self.rect, colours.raised, colours.accent)
        style.write(surface, self.text, label)
        style.box(surface, less.union(more), colours.back, radius=7)
        style.write(surface, self.value, value, STRONG, colours.accent if focused else None, "centre")
        for icon, spot in zip(self.icons, (less, more), strict=True):
            if icon:
                style.icon(surface, icon, spot.center, colours.accent if focused else colours.soft, 15)

    def press(self, press: Press) -> bool:
        if self.enter and (press.digit or press.action is Action.CONFIRM):
            self.enter(press.digit)
        elif press.action in (Action.LEFT, Action.RIGHT, Action.CONFIRM):
            self.step(-1 if press.action is Action.LEFT else 1)
        else:
            return False
        return True

    def click(self, at: Pixel, style: Style) -> None:
        less, more = self._parts(style)[1:3]
        if less.left <= at[0] < less.right or at[0] >= more.left:
            self.step(1 if at[0] >= more.left else -1)
        else:
            super().click(at, style)


@dataclass
class ProgressBar(Widget):
    share: float

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        style.box(surface, self.rect, style.colours.back)
        done = max(self.rect.height, round(self.rect.width * min(1.0, self.share)))
        style.box(surface, self.rect.move_to(width=done), style.colours.accent)
