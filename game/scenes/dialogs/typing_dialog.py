"""Asks for a number or a line of text. Its keys on screen serve the mouse and the gamepad."""

from collections.abc import Callable
from functools import partial

import pygame

from game.devices import clipboard
from game.devices.actions import Action, Context, Pointer, Press
from game.errors import UserError
from game.i18n import _
from game.scenes.core.frames import Dialog
from game.scenes.core.shell import Shell
from game.ui.kit import text
from game.ui.kit.layout import cut_bottom, cut_top
from game.ui.kit.style import SMALL, STRONG
from game.ui.kit.widgets import Button, Label, Painting

_LONGEST = 1000
_LETTER_KEYS = ("1234567890/", "qwertyuiop\\", "asdfghjkl-:", 'zxcvbnm_." ')
_DIGIT_KEYS = ("12345", "67890")


class TypingDialog(Dialog):
    """`accept` may raise UserError, which keeps the dialog open with the message."""

    context = Context.TYPING
    takes_text = True
    keys: tuple[str, ...] = _LETTER_KEYS

    def __init__(
        self, shell: Shell, title: str, value: str, accept: Callable[[str], object], note: str = ""
    ) -> None:
        super().__init__(shell)
        self.value = value
        self._title, self._accept, self._note = title, accept, note
        self._selected = True  # The first character typed replaces the old value.
        self._pending = ""  # What the input method holds.
        self._field = pygame.Rect()
        self._problem = ""

    @property
    def text_field(self) -> pygame.Rect | None:
        return self._field if self.takes_text else None

    def compose(self) -> None:
        style, colours = self.style, self.style.colours
        room = self.frame(self._title, 240 + 30 * len(self.keys[0]), style.px(132 + 40 * len(self.keys)))
        self._field = cut_top(room, style.px(42), style.px(4))
        self.add(Painting(self._draw_field), self._field)
        note = Label(self._problem or self._note, SMALL, colours.bad if self._problem else colours.soft)
        self.add(note, cut_top(room, style.px(38), style.px(4)))
        ends = [Button(_("OK"), self._submit, "check"), Button(_("Delete"), self._rub_out, "rub-out")]
        self.add_row(ends, cut_bottom(room, style.px(40)))
        for row in self.keys:
            self.add_row([self._key(key) for key in row], cut_top(room, style.px(35), style.px(5)), gap=5)

    def _key(self, key: str) -> Button:
        label, kind = (_("Space"), SMALL) if key == " " else (key, STRONG)
        return Button(label, partial(self.type, key), kind=kind, align="centre")

    def _draw_field(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        style = self.style
        style.box(surface, rect, style.colours.back, style.colours.edge)
        room = style.inset(rect, 12, 9)
        shown = self._pending if self._selected and self._pending else self.value + self._pending
        while shown and style.width(shown, STRONG) > room.width:
            shown = shown[1:]
        written = room.move_to(width=style.width(shown, STRONG))
        if self._pending:
            width = min(written.width, style.width(self._pending, STRONG))
            surface.fill(style.colours.accent, (written.right - width, room.bottom, width, style.px(2)))
        elif self._selected:
            style.box(surface, written.inflate(style.px(4), 0), style.colours.edge, radius=3)
        style.write(surface, shown, room, STRONG)
        surface.fill(style.colours.accent, (written.right + style.px(2), room.y, style.px(2), room.height))

    def type(self, text: str) -> None:
        printable = "".join(filter(str.isprintable, text))
        self.value = (printable if self._selected else self.value + printable)[:_LONGEST]
        self._selected, self._pending, self._problem = False, "", ""

    def preview(self, text: str) -> None:
        self._pending = text

    def lose_focus(self) -> None:
        self._pending = ""

    def press(self, press: Press) -> None:
        if self._pending and not press.key.startswith("pad_"):
            return  # Enter, Esc and Backspace are meant for the input method.
        if press.action is Action.RUB_OUT:
            self._rub_out()
        elif press.action is Action.PASTE:
            self.type(clipboard.paste().strip())
        else:
            super().press(press)

    def point(self, pointer: Pointer) -> None:
        """The focus does not follow the mouse, so Enter never means the key that it happens to rest on."""
        focus = self.focus
        super().point(pointer)
        self.focus = focus

    def _rub_out(self) -> None:
        self.value = "" if self._selected else self.value[:-1]
        self._selected, self._problem = False, ""

    def _submit(self) -> None:
        self.shell.stack.pop(self)
        try:
            self._accept(self.value.strip())
        except UserError as error:
            self._problem = text.capitalised(str(error))
            self.shell.stack.push(self)


class NumberDialog(TypingDialog):
    takes_text = False  # Digits are read from the keys, so an input method cannot swallow them.
    keys = _DIGIT_KEYS

    def __init__(
        self,
        shell: Shell,
        title: str,
        value: int,
        limits: tuple[int, int],
        accept: Callable[[int], object],
        digit: str,
    ) -> None:
        low, high = max(0, limits[0]), limits[1]
        allowed = _("A whole number from {low} to {high}.", low=low, high=high)

        def checked(typed: str) -> None:
            if not (typed.isdecimal() and low <= int(typed) <= high):
                raise UserError(allowed)
            accept(int(typed))

        super().__init__(shell, title, str(max(0, value)), checked, allowed)
        if digit:
            self.type(digit)

    def press(self, press: Press) -> None:
        if press.digit:
            self.type(press.digit)
        else:
            super().press(press)
