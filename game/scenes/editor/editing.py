"""The ways into the editor."""

from functools import partial
from pathlib import Path

from game import formats
from game.i18n import _
from game.level import Level
from game.progress import Progress
from game.rules.sketch import blank
from game.scenes.core import launch
from game.scenes.core.requests import Goto
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.scenes.dialogs.choices import ChoiceDialog
from game.scenes.editor.drawing import EditorScene
from game.storage import files, library
from game.storage.workfile import Workfile
from game.ui.kit.widgets import Button

BLANK_SIZE = (11, 17)

_MOST_DRAFTS_OFFERED = 3


def edit(shell: Shell, level: Level, path: Path | None = None) -> None:
    _open(shell, level, Workfile(level, path))


def _open(shell: Shell, level: Level, workfile: Workfile) -> None:
    """The editor stands straight on the menu, in place of all else."""
    if editor := shell.stack.find(EditorScene):
        editor.leave(then=partial(_open, shell, level, workfile))
        return
    shell.stack.pop_to(shell.stack.scenes[0])
    shell.stack.push(EditorScene(shell, level, workfile))


def choose_start(shell: Shell) -> None:
    """In the writer's turn, when the drafts on disk are up to date."""
    work(shell, _("Saving"), lambda progress: library.drafts(), partial(_offer_starts, shell), writes=True)


def _offer_starts(shell: Shell, found: list[Path]) -> None:
    def recover(draft: Path) -> None:
        def take_over(progress: Progress) -> tuple[Level, Workfile]:
            level = formats.read_file(draft, progress=progress).level
            return level, Workfile(level, draft=draft)

        work(shell, _("Reading the maze"), take_over, lambda taken: _open(shell, *taken), writes=True)

    def generated() -> None:
        work(
            shell,
            _("Building the maze"),
            launch.generated(shell.settings.recipe(launch.new_seed())),
            partial(edit, shell),
        )

    drafts = [
        Button(_("Recover unsaved work"), partial(recover, draft), "clock", aside=files.modified(draft))
        for draft in found[:_MOST_DRAFTS_OFFERED]
    ]
    starts = [
        Button(_("A blank maze"), partial(edit, shell, blank(*BLANK_SIZE)), "file"),
        Button(_("A generated maze"), generated, "bricks"),
        Button(_("A file, or one of my mazes"), partial(shell.go, Goto.MAZES), "folder"),
    ]
    shell.stack.push(ChoiceDialog(shell, _("Start the editor with"), drafts + starts))
