"""The style, colours and language that follow from the settings and the window's size."""

from collections.abc import Callable

from game import numbering
from game.devices import desktop, fonts
from game.storage import languages
from game.storage.settings import Settings
from game.ui.board.palettes import PALETTES, Palette
from game.ui.kit.style import Style

# In English, since it is shown when Chinese cannot be.
NO_CJK_FONT = (
    "Chinese needs a CJK font, and this system has none. Install Noto Sans CJK "
    "(the package fonts-noto-cjk on Debian and Ubuntu), then start the game again."
)


class Appearance:
    style: Style

    def __init__(self, size: tuple[int, int], language: str, warn: Callable[[str], object]) -> None:
        self.size, self.pixel_ratio = size, 1.0
        self.language_override = language  # From the command line, until the player picks another.
        self.base_override: int | None = None  # Likewise.
        self.language = self._theme = ""
        self._warn = warn
        languages.speak(language or desktop.system_language())  # For what goes wrong with the settings.

    def follow(self, settings: Settings) -> None:
        self._theme = settings.theme
        numbering.count_from(settings.base if self.base_override is None else self.base_override)
        self.style = Style.fitting(
            self.size, settings.text_size, settings.theme == "contrast", self.pixel_ratio
        )
        language = self.language_override or settings.language or desktop.system_language()
        if language != self.language:
            self.language = language
            unreadable = language == "zh" and not fonts.has_cjk()
            languages.speak("en" if unreadable else language)
            if unreadable:
                self._warn(NO_CJK_FONT)

    def palette(self, place: str = "") -> Palette:
        """A place has its own art only in the usual theme: the others are chosen for being legible."""
        return PALETTES[place if self._theme == "warm" and place in PALETTES else self._theme]
