"""What the loop and the stack ask of every scene."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

import pygame

from game.devices.actions import Action, Context, Pointer, Press
from game.devices.keyboard import ARROW_KEYS, NUMPAD
from game.i18n import _
from game.maze import Maze

if TYPE_CHECKING:
    from game.scenes.core.shell import Shell
    from game.ui.kit.style import Style


class Prompt(NamedTuple):
    """A control of the present screen. F1 lists them all; the bottom bar shows those it has room for."""

    label: str
    actions: Sequence[Action]
    in_bar: bool = True
    prefer: tuple[str, ...] = ()  # Which of the actions' keys to show.


class Scene:
    context = Context.MENU
    overlay = False  # The scene below shows round it.
    holds_input = False  # Input waits in its queue for now.
    takes_text = False  # The system's input method is on.
    takes_any_key = False  # Even the keys that work everywhere else.

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    @property
    def style(self) -> Style:
        return self.shell.style

    @property
    def hides_below(self) -> bool:
        """Though an overlay, it needs nothing drawn under it for now."""
        return False

    def is_drawing(self, maze: Maze) -> bool:
        """If so, a run on that maze is a try-out: no saves, no records."""
        return False

    def prompts(self) -> list[Prompt]:
        return []

    def keys_for(self, prompt: Prompt) -> str:
        """What to press, on the device in use."""
        if tuple(prompt.actions) == (Action.SLOT,):
            return "" if self.shell.controls.using_pad else "1–9"
        prefer = prompt.prefer or (self.steering_keys if len(prompt.actions) == 4 else ARROW_KEYS)
        return self.shell.controls.label(self.context, prompt.actions, prefer)

    def key_for(self, action: Action) -> str:
        return self.keys_for(Prompt("", [action]))

    @property
    def steering_keys(self) -> tuple[str, ...]:
        return NUMPAD if self.shell.settings.steering_help == "numpad" else ()

    def mouse_help(self) -> str:
        return _("Mouse: click to choose, wheel to scroll, right-click to go back.")

    def press(self, press: Press) -> None: ...

    def release(self, key: str) -> None: ...

    def point(self, pointer: Pointer) -> None: ...

    def type(self, text: str) -> None: ...

    def tick(self, ms: int) -> None:
        """One fixed step of the game's own time. Only the top scene gets it."""

    def animate(self, ms: int) -> None:
        """Once a frame, for what is only seen. A frame is drawn only after input or `shell.invalidate()`."""

    def spend(self, has_time: Callable[[], bool]) -> None:
        """Use what is left of the frame."""

    def draw(self, surface: pygame.Surface) -> None: ...

    def cover(self) -> None:
        """Another scene has come on top."""

    def uncover(self) -> None: ...

    def lose_focus(self) -> None: ...

    def keep(self) -> None:
        """Put on disk whatever would otherwise be lost: the scene is about to end."""

    def close(self) -> None:
        self.keep()

    def dispose(self) -> None:
        """After `close`, drop what refers back to it. The collector would free several runs in one frame."""
