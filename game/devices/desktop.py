"""What the game asks of the desktop: its language, its events, and to keep the screen on."""

import os
from collections.abc import Iterator

import pygame

from game.i18n import LANGUAGES

_LANGUAGE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_STAY_AWAKE_MS = 60_000


def system_language() -> str:
    """The environment comes first, since SDL overlooks LC_ALL. Only SDL knows Windows' and macOS's choice."""
    names = [os.environ.get(variable, "") for variable in _LANGUAGE_VARIABLES]
    names += [locale["language"] for locale in pygame.system.get_pref_locales()]
    preferred = next(filter(None, names), "")[:2].lower()
    return preferred if preferred in LANGUAGES else "en"


def events() -> Iterator[pygame.Event]:
    """One at a time, since `pygame.event.get` loses them all if a dropped file's name is not UTF-8."""
    while True:
        try:
            event = pygame.event.poll()
        except SystemError as error:
            if not isinstance(error.__cause__, UnicodeDecodeError):
                raise
            event = pygame.Event(pygame.DROPFILE, file=os.fsdecode(error.__cause__.object))
        if event.type == pygame.NOEVENT:
            return
        yield event


class Screensaver:
    """It is allowed, except for a while after activity that the desktop cannot see."""

    def __init__(self) -> None:
        self._awake_ms = 0
        pygame.display.set_allow_screensaver(True)

    def postpone(self) -> None:
        self._awake_ms = _STAY_AWAKE_MS
        pygame.display.set_allow_screensaver(False)

    def age(self, ms: int) -> None:
        self._awake_ms -= ms
        pygame.display.set_allow_screensaver(self._awake_ms <= 0)
