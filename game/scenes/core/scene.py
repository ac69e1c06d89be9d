"""What the loop and the stack ask of every scene."""

from collections.abc import Callable

import pygame

from game.devices.actions import Context, Pointer, Press
from game.rules.run import Run


class Scene:
    context = Context.MENU
    overlay = False  # The scene below shows round it.
    holds_input = False  # Input waits in its queue for now.
    takes_text = False
    takes_any_key = False  # Even the keys that work everywhere else.
    diagonal_stick = False  # A gamepad's stick has eight directions.

    @property
    def foot(self) -> int:
        """The pixels at the foot of the window that messages keep clear of."""
        return 0

    @property
    def kind(self) -> type:
        """The stack holds one page of each kind."""
        return type(self)

    @property
    def text_field(self) -> pygame.Rect | None:
        """Where text is typed. The system's input method is on, and puts its list of words beside it."""
        return None

    @property
    def open_run(self) -> Run | None:
        """The run that is played or watched in it."""
        return None

    def press(self, press: Press) -> None: ...

    def press_from_under(self, press: Press, dialog: Context) -> bool:
        """The first look at a press while a dialog is over it. Returns whether it was used."""
        return False

    def release(self, key: str) -> None: ...

    def point(self, pointer: Pointer) -> None: ...

    def type(self, text: str) -> None: ...

    def preview(self, text: str) -> None:
        """What the input method holds so far, such as pinyin."""

    def on_stall(self, ms: int) -> None:
        """Time that passed in a stall, and for which no tick will come."""

    def tick(self, ms: int) -> None:
        """One fixed step of the game's own time. Only the top scene gets it."""

    def animate(self, ms: int) -> None:
        """Once a frame, for what is only seen. A frame is drawn only after input or `shell.invalidate()`."""

    def work_until(self, has_time: Callable[[], bool]) -> None:
        """Use what is left of the frame."""

    def draw(self, surface: pygame.Surface) -> None: ...

    def cover(self) -> None:
        """Another scene has come on top."""

    def uncover(self) -> None: ...

    def lose_focus(self) -> None: ...

    def persist(self) -> None:
        """Give the writer whatever would otherwise be lost."""

    def close(self) -> None:
        self.persist()
