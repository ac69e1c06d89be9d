"""Gamepads, plugged in at any time. Sticks and triggers are turned into buttons."""

from contextlib import suppress
from math import atan2, degrees, hypot

import pygame
from pygame._sdl2 import controller

from game.i18n import N_, _

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "l3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "r3",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
_STICKS = {
    "": (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY),
    "look_": (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY),
}
_COMPASS = ("right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right")
# It takes more to press than to stay pressed, so that a stick near the edge does not chatter.
_PRESS, _HOLD = 0.6, 0.4
_FAVOUR_DEGREES = 16
_FULL_TILT = 32767

_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_XBOX = {"back": "View", "start": "Menu", "l3": "LS", "r3": "RS"}
_PLAYSTATION = {
    "a": N_("Cross"), "b": N_("Circle"), "x": N_("Square"), "y": N_("Triangle"),
    "lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2", "back": "Share", "start": "Options",
}  # fmt: skip
_NINTENDO = {"lb": "L", "rb": "R", "lt": "ZL", "rt": "ZR", "back": "−", "start": "+", "l3": "LS", "r3": "RS"}
_FAMILIES = (
    (("ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense"), _PLAYSTATION),
    (("nintendo", "switch", "joy-con"), _NINTENDO),
)


class Gamepads:
    def __init__(self) -> None:
        self._open: dict[int, controller.Controller] = {}
        self._held: dict[str, str] = {}  # The button that each stick or trigger stands for just now.
        self._labels = _XBOX

    def start(self) -> None:
        """`pygame.init` leaves this out. Pads that are already there arrive as events too."""
        with suppress(pygame.error):
            controller.init()

    def plug(self, device_index: int) -> None:
        with suppress(pygame.error, IndexError):  # It may be gone again.
            pad = controller.Controller(device_index)
            self._open[pad.as_joystick().get_instance_id()] = pad

    def unplug(self, instance_id: int) -> None:
        self._open.pop(instance_id, None)
        self._held.clear()

    def changes(self, event: pygame.Event, diagonals: bool) -> list[tuple[str, bool]]:
        """The buttons that went down (True) or up with a controller event."""
        if (pad := self._open.get(event.instance_id)) is None:
            return []
        name = (pad.name or "").lower()
        self._labels = next((labels for words, labels in _FAMILIES if any(map(name.count, words))), _XBOX)
        if event.type != pygame.CONTROLLERAXISMOTION:
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            return [(f"pad_{_BUTTONS[event.button]}", down)] if event.button in _BUTTONS else []
        if trigger := _TRIGGERS.get(event.axis):
            return self._hold(trigger, trigger, event.value / _FULL_TILT)
        stick = next((name for name, axes in _STICKS.items() if event.axis in axes), "")
        # An event tells of one axis. Both are read now, or a diagonal would begin with a straight move.
        x, y = (pad.get_axis(axis) / _FULL_TILT for axis in _STICKS[stick])
        ways = _COMPASS if diagonals and not stick else _COMPASS[::2]
        return self._hold(stick, stick + self._way(stick, ways, degrees(atan2(y, x))), hypot(x, y))

    def _way(self, stick: str, ways: tuple[str, ...], angle: float) -> str:
        """The nearest of `ways`, with a little favour for the one that is held."""
        held = self._held.get(stick, "").removeprefix(stick)

        def distance(way: str) -> float:
            return abs((45 * _COMPASS.index(way) - angle + 180) % 360 - 180) - _FAVOUR_DEGREES * (way == held)

        return min(ways, key=distance)

    def label(self, key: str) -> str:
        name = key.removeprefix("pad_")
        if name.startswith("look_"):
            return _("Right stick")
        if name.count("_"):
            return _("Left stick")
        return _ARROWS.get(name) or _(self._labels.get(name, name.upper()))

    def _hold(self, control: str, button: str, tilt: float) -> list[tuple[str, bool]]:
        before = self._held.get(control, "")
        now = self._held[control] = button if tilt > (_HOLD if before else _PRESS) else ""
        both = ((before, False), (now, True))
        return [(f"pad_{name}", down) for name, down in both if name and before != now]
