"""Opens what the player brings: a file, the clipboard, a share code."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from game import formats
from game.devices import clipboard
from game.errors import UserError
from game.formats import Reading
from game.i18n import _
from game.progress import Progress
from game.scenes.core import launch
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.scenes.dialogs.choices import tell
from game.scenes.dialogs.typing_dialog import TypingDialog
from game.scenes.opening.maze_page import MazePage
from game.ui.kit.widgets import Button

Reader = Callable[[int | None, Progress], Reading]  # Given the digit that is wall, if that is chosen.

_MOST_RECENT = 12
_LONGEST_CODE = 120


def open_file(shell: Shell, path: Path) -> None:
    _open(shell, partial(formats.read_file, path), path)


def remember(shell: Shell, path: Path) -> None:
    names = dict.fromkeys((str(path.absolute()), *shell.settings.recent))
    shell.profile.change(recent=tuple(names)[:_MOST_RECENT])


def paste(shell: Shell) -> None:
    pasted = clipboard.paste()
    word = pasted.strip()
    if "\n" not in word and len(word) <= _LONGEST_CODE and any(map(str.isalpha, word)):
        with suppress(UserError):
            _open_code(shell, word)
            return
    _open(shell, partial(formats.read, pasted.encode(errors="replace")), None)


def ask_code(shell: Shell) -> None:
    note = _("Type or paste the code. It gives the same maze on any machine.")
    shell.stack.push(TypingDialog(shell, _("Share code"), "", partial(_open_code, shell), note))


def _open_code(shell: Shell, code: str) -> None:
    work(
        shell,
        _("Building the maze"),
        launch.from_code(code),
        lambda level: shell.stack.push(MazePage(shell, level)),
    )


def _open(shell: Shell, read: Reader, path: Path | None, wall: int | None = None) -> None:
    def survey(progress: Progress) -> Reading:
        reading = read(wall, progress)
        reading.level.maze.survey()
        return reading

    def opened(reading: Reading) -> None:
        level = reading.level
        if path:
            remember(shell, path)
            level = replace(level, name=level.name or path.stem)
        other = None
        if (other_wall := reading.other_wall if wall is None else 1 - wall) is not None:
            other = Button(
                _("Read {digit} as wall", digit=other_wall),
                partial(_open, shell, read, path, other_wall),
                "retry",
            )
        notes = [_(reading.format), *reading.notes]
        shell.stack.push(MazePage(shell, level, notes, other, path))

    work(shell, _("Reading the maze"), survey, opened, partial(tell, shell, _("This cannot be opened")))
