"""The languages that have a catalogue, and the one that the system prefers."""

import gettext
import locale
import os
import sys
from contextlib import suppress

from game import i18n
from game.i18n import LANGUAGES
from game.resources import ASSETS


def system_language() -> str:
    names = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    preferred = next(filter(None, names), "") or _desktop_language()
    return preferred[:2].lower() if preferred[:2].lower() in LANGUAGES else "en"


def _desktop_language() -> str:
    """Windows and macOS do not put their choice in the environment."""
    with suppress(OSError, ValueError, LookupError):
        if sys.platform == "win32":
            import ctypes

            return locale.windows_locale[ctypes.windll.kernel32.GetUserDefaultUILanguage()]
        if sys.platform == "darwin":
            import plistlib
            from pathlib import Path

            preferences = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
            return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
        return locale.getlocale()[0] or ""
    return ""


def speak(language: str) -> None:
    i18n.use(gettext.translation("maze-rat", ASSETS / "locale", [language], fallback=True))
