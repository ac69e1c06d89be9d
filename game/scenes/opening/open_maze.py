"""Opens what the player brings: a file, the clipboard, a share code."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from game import formats
from game.devices import clipboard
from game.errors import UserError
from game.formats import Note, Reading
from game.i18n import _
from game.scenes.core import launch
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.scenes.dialogs.choices import tell
from game.scenes.dialogs.typing_dialog import TypingDialog
from game.scenes.opening.confirming import Attempt, ConfirmingPage, Reader, attempt
from game.scenes.opening.maze_page import MazePage
from game.storage import sharing

_MOST_RECENT = 12
_LONGEST_CODE = 120


def open_file(shell: Shell, path: Path) -> None:
    _open(shell, lambda hints, progress: formats.read_file(path, hints=hints, progress=progress), path)


def remember(shell: Shell, path: Path) -> None:
    names = dict.fromkeys((str(path.absolute()), *shell.settings.recent))
    shell.profile.change(recent=tuple(names)[:_MOST_RECENT])


def paste(shell: Shell) -> None:
    pasted = clipboard.paste()
    word = pasted.strip()
    if sharing.holds_code(word):
        _open_code(shell, word)
        return
    if "\n" not in word and len(word) <= _LONGEST_CODE and any(map(str.isalpha, word)):
        with suppress(UserError):
            _open_code(shell, word)
            return
    data = pasted.encode(errors="replace")
    _open(shell, lambda hints, progress: formats.read(data, hints=hints, progress=progress), None)


def ask_code(shell: Shell) -> None:
    note = _("Type or paste the code. It gives the same maze on any machine.")
    shell.stack.push(TypingDialog(shell, _("Share code"), "", partial(_open_code, shell), note))


def _open_code(shell: Shell, code: str) -> None:
    if sharing.holds_code(code):
        shell.stack.push(MazePage(shell, sharing.decode(code)))
        return
    work(
        shell,
        _("Building the maze"),
        launch.from_code(code),
        lambda level: shell.stack.push(MazePage(shell, level)),
    )


def _open(shell: Shell, read: Reader, path: Path | None) -> None:
    def show(reading: Reading) -> None:
        level = reading.level
        if path:
            remember(shell, path)
            level = replace(level, name=level.name or path.stem)
        # The guesses have been seen and settled by now.
        notes = [note for note in reading.notes if not isinstance(note, Note)]
        shell.stack.push(MazePage(shell, level, [_(reading.format), *notes], path=path))

    def opened(found: Attempt) -> None:
        if found.fault or found.guesses:
            shell.stack.push(ConfirmingPage(shell, read, found, show))
        else:
            show(found.reading)

    task = partial(attempt, read, formats.Hints(diagonal=shell.settings.allowed_moves.rule == "8"))
    work(shell, _("Reading the maze"), task, opened, partial(tell, shell, _("This cannot be opened")))
