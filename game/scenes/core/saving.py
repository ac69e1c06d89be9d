"""Saving and loading, as the player meets them."""

from pathlib import Path

from game.errors import UserError
from game.i18n import _
from game.progress import Progress
from game.rules.run import Run
from game.scenes.core import launch
from game.scenes.core.shell import Shell
from game.storage import files, saves
from game.ui.kit.widgets import Command


def save(shell: Shell, run: Run, slot: int, then: Command | None = None) -> None:
    def saved(nothing: None) -> None:
        shell.sound.play("save")
        shell.toasts.show(_("Saved in slot {slot}", slot=slot))
        if then:
            then()

    shell.work(_("Saving"), saves.writer(run, saves.slot_path(slot)), saved, vital=True)


def load_slot(shell: Shell, slot: int, paused: bool) -> None:
    if not files.exists(saves.slot_path(slot)):
        raise UserError(_("slot {slot} is empty", slot=slot))
    load(shell, saves.slot_path(slot), paused, _("Loaded slot {slot}", slot=slot))


def load(shell: Shell, path: Path, paused: bool, message: str = "") -> None:
    """The run is built aside, so a save that cannot be read leaves the present one alone."""

    def read(progress: Progress) -> Run:
        shell.await_chores()
        return saves.load(path, progress)

    def loaded(run: Run) -> None:
        run.paused |= paused
        launch.show(shell, run)
        if message:
            shell.toasts.show(message)

    shell.work(_("Loading"), read, loaded)
