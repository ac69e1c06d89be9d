"""A scene made of widgets: focus by keys, gamepad or mouse, and one part that can scroll."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import pygame

from game.devices.actions import DIRECTIONS, Action, Gesture, Pixel, Pointer, Press
from game.devices.keyboard import ARROW_KEYS, NUMPAD
from game.i18n import _
from game.scenes.core.scene import Scene
from game.scenes.core.shell import Shell
from game.ui.kit.focus import neighbour
from game.ui.kit.layout import cut_right, grid
from game.ui.kit.style import Style
from game.ui.kit.widgets import Widget


class Prompt(NamedTuple):
    """A control of the present screen. F1 lists them all; the bottom bar shows those it has room for."""

    label: str
    actions: Sequence[Action]
    in_bar: bool = True
    prefer: tuple[str, ...] = ()  # Which of the actions' keys to show.


class Screen(Scene):
    """Subclasses write `build`, which runs again after each input, so widgets never go stale."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.focus = 0  # An index into `controls`.
        self.scroll = 0
        self._widgets: list[Widget] = []
        self._built_at = -1
        self._viewport = pygame.Rect()
        self._content_height = 0
        self._dragging_bar = False

    @property
    def style(self) -> Style:
        return self.shell.appearance.style

    def build(self) -> None:
        raise NotImplementedError

    def add(self, widget: Widget, rect: pygame.Rect) -> None:
        widget.rect = rect.copy()  # The caller may go on cutting pieces off it.
        self._widgets.append(widget)

    def add_all(self, placed: Iterable[tuple[Widget, pygame.Rect]]) -> None:
        for widget, rect in placed:
            self.add(widget, rect)

    def add_row(self, widgets: Sequence[Widget], rect: pygame.Rect, gap: float = 8) -> None:
        for widget, cell in zip(widgets, grid(rect, len(widgets), gap=self.style.px(gap)), strict=True):
            self.add(widget, cell)

    def add_list(
        self, widgets: Sequence[Widget], rect: pygame.Rect, height: float, cols: int = 1, gap: float = 6
    ) -> None:
        """Rows of `height` points, which scroll if `rect` is too short for them."""
        spacing, rows = self.style.px(gap), -(-len(widgets) // cols)
        self._viewport = rect.copy()
        self._content_height = rows * (self.style.px(height) + spacing) - spacing
        self.scroll = max(0, min(self.scroll, self._overflow))
        content = pygame.Rect(rect.x, rect.y - self.scroll, rect.width, self._content_height)
        if self._overflow:
            cut_right(content, self.style.px(16))
        for widget, cell in zip(widgets, grid(content, cols, rows, spacing) if rows else (), strict=False):
            widget.scrolls = True
            self.add(widget, cell)

    @property
    def widgets(self) -> list[Widget]:
        if self._built_at != self.shell.epoch:
            self.rebuild()
        return self._widgets

    def rebuild(self) -> None:
        self._built_at, self._widgets, self._content_height = self.shell.epoch, [], 0
        self.build()

    @property
    def controls(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.focusable]

    @property
    def focused(self) -> Widget | None:
        controls = self.controls
        return controls[min(self.focus, len(controls) - 1)] if controls else None

    def control_at(self, at: Pixel) -> Widget | None:
        visible = (
            widget for widget in self.controls if not widget.scrolls or self._viewport.collidepoint(at)
        )
        return next((widget for widget in visible if widget.rect.collidepoint(at)), None)

    def close(self) -> None:
        super().close()
        self._widgets, self._built_at = [], -1  # They refer back to it, and would keep a large maze alive.

    def back(self) -> None:
        self.shell.stack.pop()

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(_("Move between controls"), (Action.UP, Action.DOWN)),
            Prompt(_("Change a value"), (Action.LEFT, Action.RIGHT)),
            Prompt(_("Choose"), [Action.CONFIRM]),
            Prompt(_("Back"), [Action.BACK]),
            Prompt(_("Next control"), [Action.NEXT]),
            Prompt(_("Open a maze or code from the clipboard"), [Action.PASTE]),
            Prompt(_("Quickload"), [Action.LOAD]),
        ]

    def keys_for(self, prompt: Prompt) -> str:
        """What to press, on the device in use."""
        if tuple(prompt.actions) == (Action.SLOT,):
            return "" if self.shell.controls.using_pad else "1–9"
        prefer = prompt.prefer or (len(prompt.actions) == 4 and self.steering_keys) or ARROW_KEYS
        return self.shell.controls.label(self.context, prompt.actions, prefer)

    def key_for(self, action: Action) -> str:
        return self.keys_for(Prompt("", [action]))

    @property
    def steering_keys(self) -> tuple[str, ...]:
        return NUMPAD if self.shell.settings.steering_help == "numpad" else ()

    def mouse_help(self) -> str:
        return _("Mouse: click to choose, wheel to scroll, right-click to go back.")

    def key_rows(self) -> list[tuple[str, str]]:
        """Keys and what they do, for the device in use."""
        everywhere = Prompt(_("Mute"), [Action.MUTE]), Prompt(_("Full screen"), [Action.FULLSCREEN])
        return [
            (keys, each.label) for each in (*self.prompts(), *everywhere) if (keys := self.keys_for(each))
        ]

    def press(self, press: Press) -> None:
        focused, action = self.focused, press.action
        if action is Action.BACK:
            self.back()
        elif focused and focused.press(press):
            self.shell.sound.play("click")
        elif action in (Action.PAGE_UP, Action.PAGE_DOWN):
            self._scroll_by(self._viewport.height * (1 if action is Action.PAGE_DOWN else -1))
        elif (
            action in (Action.UP, Action.DOWN)
            and self._overflow
            and not any(c.scrolls for c in self.controls)
        ):
            self._scroll_by(self.style.px(60 if action is Action.DOWN else -60))
        elif focused and action:
            self._move_focus(action)

    def point(self, pointer: Pointer) -> None:
        control = self.control_at(pointer.at)
        if pointer.gesture is Gesture.DOWN:
            self._dragging_bar = bool(self._overflow and self._track.collidepoint(pointer.at))
        if pointer.gesture is Gesture.WHEEL:
            self.scroll -= pointer.moved[1] * self.style.px(50)
        elif self._dragging_bar and pointer.gesture in (Gesture.DOWN, Gesture.DRAG):
            share = (pointer.at[1] - self._track.top) / max(1, self._track.height)
            self.scroll = round(share * self._content_height - self._viewport.height / 2)
        elif pointer.gesture is Gesture.DOWN and not pointer.main:
            self.back()
        elif control and pointer.gesture in (Gesture.MOVE, Gesture.DOWN):
            self.focus = next(index for index, each in enumerate(self.controls) if each is control)
            if pointer.gesture is Gesture.DOWN:
                self.shell.sound.play("click")
                control.click(pointer.at, self.style)

    def draw(self, surface: pygame.Surface) -> None:
        self.draw_widgets(surface, self.widgets, self.focused)
        if self._overflow:
            style = self.style
            track = style.inset(self._track, 4, 0).move(style.px(3), 0)
            height = max(style.px(24), track.height * track.height // self._content_height)
            top = track.top + (track.height - height) * self.scroll // self._overflow
            style.box(surface, track, style.colours.back)
            style.box(surface, pygame.Rect(track.x, top, track.width, height), style.colours.edge)

    def draw_widgets(self, surface: pygame.Surface, widgets: list[Widget], focused: Widget | None) -> None:
        style = self.style
        for widget in widgets:
            if not widget.scrolls or widget.rect.colliderect(self._viewport):
                surface.set_clip(self._viewport if widget.scrolls else None)
                widget.draw(surface, style, widget is focused)
        surface.set_clip(None)

    @property
    def _overflow(self) -> int:
        return max(0, self._content_height - self._viewport.height)

    @property
    def _track(self) -> pygame.Rect:
        return cut_right(self._viewport.copy(), self.style.px(14))

    def _scroll_by(self, pixels: int) -> None:
        self.scroll = max(0, min(self.scroll + pixels, self._overflow))
        self.shell.invalidate()
        shown = (
            i for i, each in enumerate(self.controls) if each.scrolls and self._viewport.contains(each.rect)
        )
        self.focus = next(shown, self.focus)

    def _move_focus(self, action: Action) -> None:
        controls = self.controls
        index = min(self.focus, len(controls) - 1)
        if action in DIRECTIONS:
            self.focus = neighbour(controls, index, DIRECTIONS[action], self._viewport)
        elif action in (Action.NEXT, Action.PREVIOUS):
            self.focus = (index + (1 if action is Action.NEXT else -1)) % len(controls)
        elif action in (Action.FIRST, Action.LAST):
            self.focus = 0 if action is Action.FIRST else len(controls) - 1
        self.reveal_focus()

    def reveal_focus(self) -> None:
        if (focused := self.focused) and focused.scrolls:
            self.scroll += focused.rect.top - focused.rect.clamp(self._viewport).top
            self.shell.invalidate()
