"""Saving and loading, as the player meets them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.errors import UserError
from game.i18n import _
from game.level import Level
from game.progress import Progress
from game.rules.play import PlayRun
from game.rules.run import Run
from game.scenes.core import launch
from game.scenes.core.requests import ShowRun
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.storage import files, saves
from game.ui.kit.widgets import Command


def save(shell: Shell, run: Run, slot: int, then: Command | None = None) -> None:
    def saved(nothing: None) -> None:
        shell.sound.play("save")
        shell.toasts.show(_("Saved in slot {slot}", slot=slot))
        if then:
            then()

    work(shell, _("Saving"), saves.writer(run, saves.slot_path(slot)), saved, writes=True)


def load_slot(shell: Shell, slot: int, paused: bool) -> None:
    if any(scene.sketched for scene in shell.stack.scenes):
        raise UserError(_("leave the editor to load a run"))
    load(shell, partial(saves.filled_slot, slot), paused, _("Loaded slot {slot}", slot=slot))


def load(shell: Shell, choose: Callable[[], Path], paused: bool, message: str = "") -> None:
    """The run is built aside, so a save that cannot be read leaves the present one alone."""

    def read(progress: Progress) -> Run:
        shell.writer.wait()
        return saves.load(choose(), progress)

    def loaded(run: Run) -> None:
        run.paused |= paused
        shell.go(ShowRun(run))
        if message:
            shell.toasts.show(message)

    work(shell, _("Loading"), read, loaded)


def resume_or_play(shell: Shell, level: Level, stage: str) -> None:
    def unchanged(saved: Level) -> bool:
        return (saved.maze, saved.moves) == (level.maze, level.moves)

    resume(shell, stage, partial(launch.play, shell, launch.given(level), stage=stage), unchanged)


def resume(shell: Shell, name: str, otherwise: Command, fits: Callable[[Level], bool] = bool) -> None:
    """Go on with the level that was left half done under `name`, if there is one that `fits`."""
    path = saves.level_path(name)

    def read(progress: Progress) -> Run | None:
        shell.writer.wait()
        return saves.load(path, progress) if files.exists(path) else None

    def begin(run: Run | None) -> None:
        if isinstance(run, PlayRun) and run.half_done and fits(run.level):
            run.paused = run.timed
            shell.go(ShowRun(run))
        else:
            otherwise()

    def unreadable(error: UserError) -> None:
        shell.warn(error)
        begin(None)

    work(shell, _("Loading"), read, begin, unreadable)
