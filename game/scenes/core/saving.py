"""Saving and loading, as the player meets them."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.devices.actions import Context
from game.directions import Moves
from game.errors import UserError
from game.i18n import _
from game.level import Level
from game.progress import Progress, quietly
from game.rules.play import PlayRun
from game.rules.purpose import Purpose
from game.rules.run import Run
from game.rules.watch import WatchRun
from game.scenes.core import launch
from game.scenes.core.requests import Request, ShowRun
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.storage import files, saves
from game.storage.header import SavedWatch
from game.storage.records import record_key
from game.ui.kit.widgets import Command


def save(shell: Shell, run: Run, slot: int, then: Command | None = None) -> None:
    def saved(nothing: None) -> None:
        shell.sound.play("save")
        shell.toasts.show(_("Saved in slot {slot}", slot=slot))
        if then:
            then()

    work(shell, _("Saving"), partial(saves.Save(run).write, saves.slot_path(slot)), saved, writes=True)


def save_later(shell: Shell, run: Run, paths: Sequence[Path]) -> None:
    """In the background, and again for as long as the disk refuses."""
    saved = saves.Save(run)
    for path in paths:
        # A watched run must not supersede a game that still waits for the same file.
        shell.writer.write_later((path, isinstance(run, WatchRun)), partial(saved.write, path))


def read_run(path: Path, progress: Progress = quietly) -> Run:
    """Reads any save, that of a program's run included."""
    return saves.load(path, progress, _play_back)


def _play_back(level: Level, saved: SavedWatch, progress: Progress) -> WatchRun:
    from game.teaching.programs.watched import ProgramRun  # Slow to import, and seldom needed.

    return ProgramRun.from_save(level, saved, progress)


def load_slot(shell: Shell, slot: int, paused: bool) -> None:
    if any(scene.context is Context.EDITOR for scene in shell.stack.scenes):
        raise UserError(_("leave the editor to load a run"))
    load(shell, partial(saves.filled_slot, slot), paused, _("Loaded slot {slot}", slot=slot))


def load(
    shell: Shell,
    choose: Callable[[], Path],
    paused: bool,
    message: str = "",
    request: Callable[[Run], Request] = ShowRun,
) -> None:
    """The run is built aside, so a save that cannot be read leaves the present one alone."""

    def read(progress: Progress) -> Run:
        shell.writer.wait()
        return read_run(choose(), progress)

    def loaded(run: Run) -> None:
        run.paused |= paused
        shell.go(request(run))
        if message:
            shell.toasts.show(message)

    shell.writer.retry()  # What is read may still be waiting to be written.
    work(shell, _("Loading"), read, loaded)


def find_half_done(shell: Shell, then: Callable[[set[str]], None]) -> None:
    """In the background. `then` gets the ids of the levels."""

    def look(_progress: Progress) -> set[str]:
        shell.writer.wait()
        return {path.stem.partition("@")[0] for path in saves.half_done()}

    shell.jobs.start(look, then)


def resume_or_play(shell: Shell, level: Level, purpose: Purpose) -> None:
    key = record_key(purpose.stage(level.maze), level.moves or Moves())
    resume(
        shell,
        find=lambda: next(iter(saves.half_done(key)), None),
        otherwise=partial(launch.play, shell, launch.given(level), purpose=purpose),
        # Another release may have changed the blocks. If it changed only the rules, the save has its own.
        fits=lambda saved: saved.maze.tiles == level.maze.tiles,
    )


def resume(
    shell: Shell, find: Callable[[], Path | None], otherwise: Command, fits: Callable[[Level], bool] = bool
) -> None:
    """Go on with the half-done game that `find` gives, if there is one and it `fits`."""

    def read(progress: Progress) -> Run | None:
        shell.writer.wait()
        saves.rename_old_levels(progress)
        if not (path := find()):
            return None
        try:
            return read_run(path, progress)
        except UserError:
            files.set_aside(path)  # Or it would be found, and reported, every time.
            raise

    def begin(run: Run | None) -> None:
        if isinstance(run, PlayRun) and run.half_done and fits(run.level):
            run.paused = run.timed
            shell.go(ShowRun(run))
        else:
            otherwise()

    def unreadable(error: UserError) -> None:
        shell.warn(error)
        begin(None)

    shell.writer.retry()  # What is read may still be waiting to be written.
    work(shell, _("Loading"), read, begin, unreadable)
