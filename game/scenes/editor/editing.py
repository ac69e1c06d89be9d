"""The ways into the editor."""

from functools import partial
from pathlib import Path

from game import formats
from game.i18n import _
from game.level import Level
from game.rules.sketch import blank
from game.scenes.core import launch
from game.scenes.core.shell import Shell
from game.scenes.dialogs.choices import ChoiceDialog
from game.scenes.editor import editor_menu
from game.scenes.editor.drawing import EditorScene
from game.storage import files, library
from game.storage.workfile import Workfile
from game.ui.kit.widgets import Button

BLANK_SIZE = (11, 17)

_MOST_DRAFTS_OFFERED = 3


def edit(shell: Shell, level: Level, path: Path | None = None, draft: Path | None = None) -> None:
    """The editor stands straight on the menu, in place of all else."""
    if editor := shell.find(EditorScene):
        editor_menu.leave_asking(editor, partial(edit, shell, level, path, draft))
        return
    if shell.scenes[1:]:
        shell.pop(shell.scenes[1])
    shell.push(EditorScene(shell, level, Workfile(level, path, draft)))


def choose_start(shell: Shell) -> None:
    """Once the drafts on disk are up to date."""
    shell.work(_("Saving"), lambda progress: shell.await_chores(), lambda went_well: _offer_starts(shell))


def _offer_starts(shell: Shell) -> None:
    from game.scenes.opening.mazes import MazesPage  # It leads back here.

    def recover(draft: Path) -> None:
        read = partial(formats.read_file, draft, None)
        shell.work(_("Reading the maze"), read, lambda reading: edit(shell, reading.level, draft=draft))

    def generated() -> None:
        shell.work(
            _("Building the maze"),
            launch.generated(shell.settings.recipe(launch.new_seed())),
            partial(edit, shell),
        )

    drafts = [
        Button(_("Recover unsaved work"), partial(recover, draft), "clock", aside=files.modified(draft))
        for draft in library.drafts()[:_MOST_DRAFTS_OFFERED]
    ]
    starts = [
        Button(_("A blank maze"), partial(edit, shell, blank(*BLANK_SIZE)), "file"),
        Button(_("A generated maze"), generated, "bricks"),
        Button(_("A file, or one of my mazes"), lambda: shell.push(MazesPage(shell)), "folder"),
    ]
    shell.push(ChoiceDialog(shell, _("Start the editor with"), drafts + starts))
