"""Writing a maze out as a file of the player's choice."""

from dataclasses import replace
from functools import partial
from pathlib import Path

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
    (N_("Sheet to print"), ".svg", False),
    (N_("Sheet to print, with the solution"), ".svg", True),
    (N_("Picture"), ".png", False),
    (N_("Animation of the solver"), ".gif", False),
    (N_("Maze text"), ".txt", False),
    (N_("0/1 matrix"), ".csv", False),
)


def choose(shell: Shell, level: Level) -> None:
    choices = [
        Button(
            _(title),
            partial(_ask_name, shell, level, extension, solution),
            "file",
            aside=extension[1:].upper(),
        )
        for title, extension, solution in _KINDS
    ]
    shell.stack.push(ChoiceDialog(shell, _("Export"), choices))


def _ask_name(shell: Shell, level: Level, extension: str, solution: bool) -> None:
    folder = files.exports_folder()

    def named(typed: str) -> None:
        path = files.typed_path(
            typed if typed.lower().endswith(extension) else (typed or "maze") + extension, folder
        )
        write = partial(write_out, shell, level, path, solution)
        if files.exists(path):
            confirm(shell, _("Replace this file?"), str(path), _("Replace"), write)
        else:
            write()

    name = library.file_stem(_(level.name)) + ("-solution" if solution else "") + extension
    shell.stack.push(
        TypingDialog(
            shell, _("File name"), name, named, _("In {folder}, unless you type a whole path.", folder=folder)
        )
    )


def write_out(shell: Shell, level: Level, path: Path, solution: bool) -> None:
    settings = shell.settings

    failed = partial(tell, shell, _("This cannot be exported"))

    def make(progress: Progress) -> tuple[bytes, tuple[str, ...]]:
        from game.formats.export import export  # Not needed to start.

        moves = level.moves or settings.allowed_moves
        shown = replace(level, name=_(level.name), text="\n".join(map(_, level.text.split("\n"))))
        kind = "." + path.name.rpartition(".")[2].lower()
        made = export(shown, kind, moves=moves, solver=settings.solver, solution=solution, progress=progress)
        return made.data, made.notes

    def write(made: tuple[bytes, tuple[str, ...]]) -> None:
        def written(nothing: None) -> None:
            tell(shell, _("Exported"), "\n".join([str(path), *map(text.capitalised, made[1])]))

        work(
            shell,
            _("Exporting"),
            lambda progress: files.write_whole(path, made[0]),
            written,
            failed,
            writes=True,
        )

    work(shell, _("Exporting"), make, write, failed)
