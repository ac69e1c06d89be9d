"""Text to and from the system's clipboard."""

import pygame

from game.errors import UserError
from game.i18n import _


def paste() -> str:
    try:
        text = pygame.scrap.get_text()
    except pygame.error as error:
        raise UserError(_("the clipboard cannot be reached")) from error
    except UnicodeError as error:
        raise UserError(
            _("the text on the clipboard is not UTF-8; save it as a file, and open that")
        ) from error
    if text.strip():
        return text
    # X11 sends a long text in chunks. SDL cannot take them, and gives what it gives for an empty clipboard.
    if not text and pygame.display.get_driver() == "x11":
        raise UserError(
            _("the clipboard has no text, or too much to paste; a long text can be opened as a file")
        )
    raise UserError(_("there is no text on the clipboard"))


def copy(text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        raise UserError(_("the clipboard cannot be reached")) from error
