"""The two frames that screens come in: a page that fills the window, and a dialog over another scene."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import ParamSpec

import pygame

from game.devices.actions import Action
from game.i18n import _
from game.scenes.core.screen import Screen
from game.ui.kit import shapes
from game.ui.kit.layout import cut_bottom, cut_right, cut_top, middle
from game.ui.kit.style import SMALL, TITLE
from game.ui.kit.widgets import Button, Label, Painting

P = ParamSpec("P")


class Framed(Screen):
    def add_card(self, rect: pygame.Rect) -> None:
        style = self.style
        self.add(
            Painting(
                lambda surface, at: style.box(surface, at, style.colours.panel, style.colours.raised, 18)
            ),
            rect,
        )


class Page(Framed):
    title = ""

    def fill(self, room: pygame.Rect) -> None:
        """Add the page's own widgets."""
        raise NotImplementedError

    def footnote(self) -> str | None:
        """A line at the foot of the page. The focused control's tip takes its place."""
        return None

    def _draw_footnote(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        words = (self.focused and self.focused.tip) or self.footnote() or ""
        self.style.write(surface, words, rect, SMALL, self.style.colours.soft)

    def build(self) -> None:
        style = self.style
        card = middle(style.inset(style.screen, 12), style.px(1120), style.px(690))
        self.add_card(card)
        room = style.inset(card, 20, 16)
        header = cut_top(room, style.px(38), style.px(12))
        back = cut_right(header, style.px(140), style.px(8))
        self.add(Label(_(self.title), TITLE, style.colours.accent), header)
        if self.footnote() is not None:
            self.add(Painting(self._draw_footnote), cut_bottom(room, style.px(20), style.px(8)))
        self.fill(room)
        self.add(Button(_("Back"), self.back, "left", aside=self.key_for(Action.BACK)), back)

    def draw(self, surface: pygame.Surface) -> None:
        self.shell.backdrop.draw_still(surface, self.shell.appearance.palette())
        super().draw(surface)


class Dialog(Framed):
    overlay = True
    shade = 0.5

    def frame(self, title: str, width: float, height: int, closer: bool = True) -> pygame.Rect:
        """Add a card `width` points wide with `height` pixels of room, if that fits, and return the room."""
        style = self.style
        card = middle(window := style.inset(style.screen, 10), style.px(width), height + style.px(86))
        self.place_card(card, window)
        self.add_card(card)
        room = style.inset(card, 22, 19)
        header = cut_top(room, style.px(38), style.px(10))
        self._closer = cut_right(header, style.px(38), style.px(6)) if closer else None
        self.add(Label(title, TITLE, style.colours.accent), header)
        return room

    def place_card(self, card: pygame.Rect, room: pygame.Rect) -> None:
        """Move `card`, if the middle of `room` will not do."""

    def compose(self) -> None:
        """Call `frame`, and add the dialog's own widgets."""
        raise NotImplementedError

    def build(self) -> None:
        self._closer = None
        self.compose()
        if self._closer:
            self.add(Button("", self.back, "cross"), self._closer)

    def closing(self, command: Callable[P, object]) -> Callable[P, None]:
        """`command`, done once this dialog has closed."""

        def close_first(*arguments: P.args, **named: P.kwargs) -> None:
            self.shell.stack.pop(self)
            command(*arguments, **named)

        return close_first

    def closing_buttons(self, buttons: Sequence[Button]) -> list[Button]:
        return [replace(each, command=each.command and self.closing(each.command)) for each in buttons]

    def draw(self, surface: pygame.Surface) -> None:
        shapes.dim(surface, self.shade)
        super().draw(surface)
