"""Names keys by their place on the keyboard, so that WASD is the same four keys on every layout."""

import sys

import pygame

from game.i18n import _

ARROW_KEYS = ("up", "left", "down", "right")
NUMPAD = tuple(f"kp_{digit}" for digit in range(1, 10))

_NAMES = {
    code: name.removeprefix("KSCAN_").lower()
    for name, code in vars(pygame.constants).items()
    if name.startswith("KSCAN_") and not (name.startswith("KSCAN_KP") and name[8] != "_")
}
_LABELS = {
    "up": "↑", "down": "↓", "left": "←", "right": "→", "return": "Enter", "escape": "Esc",
    "lshift": "Shift", "rshift": "Right Shift", "pageup": "PgUp", "pagedown": "PgDn",
    "equals": "+", "minus": "−", "leftbracket": "[", "rightbracket": "]", "comma": ",", "period": ".",
    "slash": "/", "backslash": "\\", "semicolon": ";", "apostrophe": "'", "grave": "`",
}  # fmt: skip


def key_name(event: pygame.Event) -> str:
    return _NAMES.get(event.scancode, f"key{event.scancode}")


def chord(event: pygame.Event) -> str:
    """The key with Ctrl (or Cmd) or Shift, as bindings write it. Ctrl+Z goes by the letter on the key."""
    name = key_name(event)
    shift = "shift+" if event.mod & pygame.KMOD_SHIFT else ""
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"ctrl+{shift}{chr(event.key) if pygame.K_a <= event.key <= pygame.K_z else name}"
    return shift + name if name == "tab" else name


def key_label(key: str) -> str:
    def label(name: str) -> str:
        if name.startswith("kp_"):
            return f"Num {label(name[3:])}"
        if name == "space":  # The one key with nothing printed on it.
            return _("Space")
        if name == "ctrl" and sys.platform == "darwin":
            return "Cmd"
        return _LABELS.get(name, name.capitalize())

    return "+".join(map(label, key.split("+")))
