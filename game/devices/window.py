"""The window."""

import os

import pygame

from game.errors import UserError
from game.i18n import _

LEAST_SIZE = (800, 600)
_USUAL_SIZE = (1280, 720)
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class Window:
    def __init__(self, size: tuple[int, int] | None) -> None:
        _start_video()
        if size is None:
            desktop = pygame.display.get_desktop_sizes()[0]
            width, height = (min(usual, room - 60) for usual, room in zip(_USUAL_SIZE, desktop, strict=True))
            size = max(width, LEAST_SIZE[0]), max(height, LEAST_SIZE[1])
        try:
            self.native = pygame.Window("Maze Rat", size, resizable=True, allow_high_dpi=True)
            self.native.minimum_size = LEAST_SIZE
            self.native.get_surface()
        except pygame.error as error:
            raise UserError(_("cannot open a window: {cause}", cause=error)) from error
        self._fullscreen = False
        self._typing = True
        self.set_typing(False)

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

    def set_typing(self, typing: bool) -> None:
        """Outside a text field an input method would swallow the steering letters."""
        if typing != self._typing:
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
        self._typing = typing


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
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
