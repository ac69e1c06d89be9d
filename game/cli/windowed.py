"""The command for a start from the desktop, where nobody sees standard error."""

import io
import pkgutil
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr

from game import cli
from game.cli import commands
from game.cli.terminal import say
from game.i18n import _
from game.storage import crashlog

_WINDOW_COMMANDS = ("play", "watch", "resume", "edit")
_PREFIX = "maze-rat: "


def main(argv: Sequence[str]) -> int:
    """What a window could not show comes in a message box. Other commands never wait for a click."""
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    if next((word for word in argv if word in names), "play") not in _WINDOW_COMMANDS:
        return cli.main(argv)
    with redirect_stderr(io.StringIO()) as said:
        try:
            status = cli.main(argv)
        except Exception as error:
            say(f"{_('Something went wrong')}. {crashlog.report(error)}")
            status = crashlog.CRASHED
    if messages := [line for line in said.getvalue().splitlines() if line.startswith(_PREFIX)]:
        _show(messages[-1].removeprefix(_PREFIX))
    return status


def _show(message: str) -> None:
    import pygame

    from game.ui.kit.text import capitalised

    try:
        pygame.display.message_box(_("Maze Rat"), capitalised(message), "error", buttons=(_("OK"),))
    except pygame.error:  # There is no display either.
        if sys.stderr:
            say(message)
