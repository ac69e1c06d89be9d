"""The window."""

import math
import os

import pygame

from game.errors import UserError
from game.i18n import _

LEAST_SIZE = (800, 600)
_USUAL_SIZE = (1280, 720)
_MARGIN = (60, 100)  # What the frame, the title bar and a task bar take of the desktop.
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class Window:
    """Its size is in the system's points. At 200% scaling its surface has two pixels to each."""

    def __init__(self, size: tuple[int, int] | None) -> None:
        _start_video()
        desktop = pygame.display.get_desktop_sizes()[0]
        room = desktop[0] - _MARGIN[0], desktop[1] - _MARGIN[1]
        size = size or (min(_USUAL_SIZE[0], room[0]), min(_USUAL_SIZE[1], room[1]))
        try:
            self.native = pygame.Window("Maze Rat", size, resizable=True, allow_high_dpi=True)
            self.native.minimum_size = least_size(room, self.pixel_ratio)
            self.native.get_surface()
        except pygame.error as error:
            raise UserError(_("cannot open a window: {cause}", cause=error)) from error
        self._fullscreen = False
        self._field: pygame.Rect | None = None
        self.tell_input_method()

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def pixel_ratio(self) -> float:
        return self.surface.width / max(1, self.native.size[0])

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self._fullscreen:
            self.native.set_fullscreen(desktop=True)
        elif self._fullscreen and not fullscreen:
            self.native.set_windowed()
        self._fullscreen = fullscreen

    def set_title(self, title: str) -> None:
        if title != self.native.title:
            self.native.title = title

    def set_text_field(self, field: pygame.Rect | None) -> None:
        """Where text is being typed, in pixels. With None, an input method cannot swallow the steering."""
        if field != self._field:
            self._field = field
            self.tell_input_method()

    def tell_input_method(self) -> None:
        """SDL passes this on only while the window has the focus, so it is said again when that comes."""
        if self._field is None:
            pygame.key.stop_text_input()
        else:
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect([round(pixels / self.pixel_ratio) for pixels in self._field])


def least_size(room: tuple[int, int], pixel_ratio: float) -> tuple[int, int]:
    """In points. Where scaling leaves less room than `LEAST_SIZE`, it is enough to have as many pixels."""
    width, height = (
        max(min(least, most), math.ceil(least / pixel_ratio))
        for least, most in zip(LEAST_SIZE, room, strict=True)
    )
    return width, height


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    # Without it, SDL's search for a display prints Wayland's complaint about the missing variable.
    os.environ.setdefault("XDG_RUNTIME_DIR", os.devnull)
    no_display = UserError(_("there is no display for a window; solve, generate, export and check need none"))
    try:
        pygame.display.init()
    except pygame.error as error:
        raise no_display from error
    finally:
        if os.environ["XDG_RUNTIME_DIR"] == os.devnull:
            del os.environ["XDG_RUNTIME_DIR"]
    # With no display SDL falls back on a driver that draws nowhere, unless that was asked for.
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise no_display
    pygame.font.init()
    pygame.event.set_blocked(pygame.DROPTEXT)  # If it is not UTF-8, it cannot be told from a file's name.
