"""Turns pygame's events from keyboard, mouse and gamepad into named input."""

from collections.abc import Iterator, Sequence
from functools import cache

import pygame

from game.devices import keyboard
from game.devices.actions import (
    ARROWS,
    PANS,
    Action,
    Composing,
    Context,
    Dropped,
    FocusLost,
    Gesture,
    Input,
    Pixel,
    Pointer,
    Press,
    Release,
    Typed,
)
from game.devices.bindings import Bindings
from game.devices.gamepad import Gamepads

_REPEAT_AFTER_MS, _REPEAT_EVERY_MS = 350, 60
_REPEATING = {
    *ARROWS, *PANS, Action.RUB_OUT, Action.UNDO, Action.REDO, Action.ZOOM_IN, Action.ZOOM_OUT,
    Action.PAGE_UP, Action.PAGE_DOWN, Action.NEXT, Action.PREVIOUS, Action.STEP_BACK, Action.STEP_ON,
}  # fmt: skip
_PAD_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)


class Controls:
    def __init__(self) -> None:
        self.bind(Bindings({}))
        self.gamepads = Gamepads()
        self.using_pad = False  # Prompts show the device that was used last.
        self.pixel_ratio = 1.0  # On HiDPI screens the mouse moves in larger units than pixels.
        self.mouse: Pixel = (-1, -1)
        self._held: dict[str, Action | None] = {}
        self._repeating: Press | None = None
        self._repeat_in_ms = 0

    def bind(self, bindings: Bindings) -> None:
        self.bindings = bindings
        # The bars ask for some twenty labels in each frame.
        self._keyboard_label = cache(self._label)

    def held(self, action: Action) -> list[str]:
        """The keys that are down for `action`."""
        return [key for key, meant in self._held.items() if meant is action]

    def stop_repeating(self) -> None:
        self._repeating = None

    def translate(self, event: pygame.Event, context: Context, diagonal_stick: bool) -> Iterator[Input]:
        match event.type:
            case pygame.KEYDOWN:
                self.using_pad = False
                yield self._press(keyboard.key_name(event), keyboard.chord(event), context)
            case pygame.KEYUP:
                yield self._release(keyboard.key_name(event))
            case pygame.TEXTINPUT:
                yield Typed(event.text)
            case pygame.TEXTEDITING:
                yield Composing(event.text)
            case pygame.DROPFILE:
                yield Dropped(event.file)
            case pygame.CONTROLLERDEVICEADDED:
                self.gamepads.plug(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self.gamepads.unplug(event.instance_id)
                self.using_pad = False
                yield self._let_go()
            case pygame.WINDOWFOCUSLOST:
                yield self._let_go()
            case kind if kind in _PAD_EVENTS:
                for key, down in self.gamepads.changes(event, diagonal_stick):
                    self.using_pad |= down
                    yield self._press(key, key, context) if down else self._release(key)
            case _:
                yield from self._pointer(event)

    def repeats(self, ms: int) -> Iterator[Press]:
        self._repeat_in_ms -= ms
        if self._repeating and self._repeat_in_ms <= 0:
            self._repeat_in_ms = _REPEAT_EVERY_MS
            yield self._repeating

    def key_label(self, key: str) -> str:
        return self.gamepads.label(key) if key.startswith("pad_") else keyboard.key_label(key)

    def label(self, context: Context, actions: Sequence[Action], prefer: Sequence[str] = ()) -> str:
        """What to press for `actions` on the device in use; empty if it has no key for them."""
        label = self._label if self.using_pad else self._keyboard_label
        return label(context, tuple(actions), tuple(prefer))

    def _label(self, context: Context, actions: tuple[Action, ...], prefer: tuple[str, ...]) -> str:
        labels = []
        for action in actions:
            keys = [
                key for key in self.bindings.keys(context, action) if key.startswith("pad_") == self.using_pad
            ]
            labels += [self.key_label(key) for key in ([key for key in keys if key in prefer] or keys)[:1]]
        for shared in ("Num ", f"{keyboard.key_label('ctrl')}+") if len(labels) > 1 else ():
            if all(shared in label for label in labels):
                return shared + " ".join(label.removeprefix(shared) for label in labels)
        return " ".join(dict.fromkeys(labels))

    def _press(self, key: str, chord: str, context: Context) -> Press:
        action = self._held[key] = self.bindings.action(context, chord)
        self._repeating = Press(action, key, repeat=True) if action in _REPEATING else None
        self._repeat_in_ms = _REPEAT_AFTER_MS
        return Press(action, key)

    def _release(self, key: str) -> Release:
        self._held.pop(key, None)
        if self._repeating and self._repeating.key == key:
            self._repeating = None
        return Release(key)

    def _let_go(self) -> FocusLost:
        self._held.clear()
        self._repeating = None
        return FocusLost()

    def _in_pixels(self, point: Pixel) -> Pixel:
        return round(point[0] * self.pixel_ratio), round(point[1] * self.pixel_ratio)

    def _pointer(self, event: pygame.Event) -> Iterator[Pointer]:
        if event.type == pygame.MOUSEWHEEL:
            yield Pointer(Gesture.WHEEL, self.mouse, moved=(0, event.y))
        elif event.type == pygame.MOUSEMOTION:
            self.mouse = self._in_pixels(event.pos)
            gesture = Gesture.DRAG if any(event.buttons) else Gesture.MOVE
            yield Pointer(gesture, self.mouse, bool(event.buttons[0]), self._in_pixels(event.rel))
        elif (
            event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
            and event.button <= pygame.BUTTON_RIGHT
        ):
            self.mouse, self.using_pad = self._in_pixels(event.pos), False
            gesture = Gesture.DOWN if event.type == pygame.MOUSEBUTTONDOWN else Gesture.UP
            yield Pointer(gesture, self.mouse, event.button == pygame.BUTTON_LEFT)
