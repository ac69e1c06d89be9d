"""Writing a maze out as a file of the player's choice."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.devices import fonts
from game.i18n import N_, _
from game.level import Level
from game.progress import Progress
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.scenes.dialogs.choices import ChoiceDialog, confirm, tell
from game.scenes.dialogs.typing_dialog import TypingDialog
from game.storage import files, library
from game.ui.kit import text
from game.ui.kit.widgets import Button

_KINDS = (
    (N_("Worksheet and its key"), ".pdf", True),
    (N_("Sheet to print"), ".svg", False),
    (N_("Sheet to print, with the solution"), ".svg", True),
    (N_("Picture"), ".png", False),
    (N_("Animation of the solver"), ".gif", False),
    (N_("Maze text"), ".txt", False),
    (N_("0/1 matrix"), ".csv", False),
)


class Made(NamedTuple):
    write: Callable[[], None]  # It is called in the writer's turn.
    notes: tuple[str, ...]


def choose(shell: Shell, level: Level) -> None:
    choices = [
        Button(
            _(title),
            partial(_export, shell, level, extension, solution),
            "file",
            aside=extension[1:].upper(),
        )
        for title, extension, solution in _KINDS
    ]
    shell.stack.push(ChoiceDialog(shell, _("Export"), choices))


def _export(shell: Shell, level: Level, extension: str, solution: bool) -> None:
    stem = library.file_stem(_(level.name)) + "-solution" * (solution and extension == ".svg")
    ask_name(shell, stem, extension, lambda path: write_out(shell, level, path, solution))


def ask_name(shell: Shell, stem: str, extension: str, then: Callable[[Path], object]) -> None:
    folder = files.exports_folder()

    def named(typed: str) -> None:
        path = files.typed_path(
            typed if typed.lower().endswith(extension) else (typed or stem) + extension, folder
        )
        if files.exists(path):
            confirm(shell, _("Replace this file?"), str(path), _("Replace"), partial(then, path))
        else:
            then(path)

    note = _("In {folder}, unless you type a whole path.", folder=folder)
    shell.stack.push(TypingDialog(shell, _("File name"), stem + extension, named, note))


def write_out(shell: Shell, level: Level, path: Path, solution: bool) -> None:
    settings, kind = shell.settings, "." + path.name.rpartition(".")[2].lower()
    font = fonts.cjk_file() if kind == ".pdf" else None

    def make(progress: Progress) -> Made:
        from game.export import export  # Not needed to start.

        made = export(
            replace(level, name=_(level.name), text="\n".join(map(_, level.text.split("\n")))),
            kind,
            moves=level.moves or settings.allowed_moves,
            solver=settings.solver if kind == ".gif" else "stack",
            solution=solution,
            font=lambda: font,
            progress=progress,
        )
        return Made(partial(files.write_whole, path, made.data), made.notes)

    make_and_write(shell, path, make)


def make_and_write(shell: Shell, path: Path, make: Callable[[Progress], Made]) -> None:
    failed = partial(tell, shell, _("This cannot be exported"))

    def write(made: Made) -> None:
        def written(nothing: None) -> None:
            tell(shell, _("Exported"), "\n".join([str(path), *map(text.capitalised, made.notes)]))

        work(shell, _("Exporting"), lambda progress: made.write(), written, failed, writes=True)

    work(shell, _("Exporting"), make, write, failed)
