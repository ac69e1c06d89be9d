"""Text to and from the system's clipboard."""

import pygame

from game.errors import UserError
from game.i18n import _


def paste() -> str:
    try:
        text = pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        text = ""
    if not text.strip():
        raise UserError(_("there is no text on the clipboard"))
    return text


def copy(text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        raise UserError(_("the clipboard cannot be reached")) from error
