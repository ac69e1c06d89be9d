"""Puts a level, or a challenge on it, on the clipboard."""

from game.devices import clipboard
from game.errors import UserError
from game.i18n import _, ngettext
from game.level import Level
from game.rules.play import PlayRun
from game.scenes.core.shell import Shell
from game.storage import sharing


def copy(shell: Shell, text: str, said: str = "") -> None:
    clipboard.copy(text)
    shell.toasts.show(said or _("Copied"))


def copy_level(shell: Shell, level: Level) -> None:
    try:
        code = sharing.encode(level)
    except UserError:
        if not (code := level.code):  # A generated maze of any size has its short code.
            raise
    copy(shell, code, _("Copied as a code. Pasting it into Maze Rat opens this level."))


def copy_challenge(shell: Shell, run: PlayRun) -> None:
    words = ngettext(
        "I got out in {count} move. Can you? Paste this into Maze Rat:",
        "I got out in {count} moves. Can you? Paste this into Maze Rat:",
        len(run.played),
    )
    code = sharing.encode(run.level, run.played)
    copy(shell, f"{words} {code}", _("Challenge copied. Send it to a friend."))
