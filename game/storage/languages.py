"""Loads a language's catalogue."""

import gettext

from game import i18n
from game.resources import ASSETS


def speak(language: str) -> None:
    i18n.use(gettext.translation("maze-rat", ASSETS / "locale", [language], fallback=True))
