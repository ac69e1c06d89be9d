"""Makes puzzles ahead of time and keeps them on disk, so that nobody waits for one."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game import formats
from game.errors import UserError
from game.i18n import _
from game.level import Level
from game.progress import Progress
from game.puzzles.making import make_puzzle
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.storage import files, library

_LOOK_EVERY_S = 0.05


class Order(NamedTuple):
    name: str  # One puzzle at a time is kept under it.
    kind: str
    difficulty: int
    seed: int

    @property
    def path(self) -> Path:
        return files.home() / "puzzles" / f"{self.name}.txt"

    def make(self, progress: Progress) -> Level:
        return make_puzzle(self.kind, self.difficulty, self.seed, progress)


def _prepared(order: Order) -> Level | None:
    """One that cannot be read is made again, and so is one of an earlier generator, whose hole is open."""
    with suppress(UserError):
        if (level := formats.read_file(order.path).level).maze.shut_hole:
            return level
    return None


def prepare(shell: Shell, order: Order) -> None:
    """In the background, unless it is there or on its way."""

    def make(progress: Progress) -> Level | None:
        shell.writer.wait()
        return None if _prepared(order) else order.make(progress)

    def store(level: Level | None) -> None:
        if level:
            _try_to_write(shell, lambda progress: library.write_level(order.path, level))

    if not shell.jobs.named(order.name):
        shell.jobs.start(make, store, name=order.name)


def fetch(shell: Shell, order: Order, then: Callable[[Level], object], spare: Level | None = None) -> None:
    """The one that was prepared, or else the `spare`, or else one made now."""
    job = None if spare else shell.jobs.named(order.name)

    def wait(progress: Progress) -> None:
        while job and not job.done:
            progress(job.share)
            job.wait(_LOOK_EVERY_S)

    def read_or_make(progress: Progress) -> Level:
        shell.writer.wait()
        return _prepared(order) or spare or order.make(progress)

    read = partial(work, shell, _("Making a puzzle"), read_or_make, then)
    if job:
        work(shell, _("Making a puzzle"), wait, lambda nothing: read())
    else:
        read()


def discard(shell: Shell, order: Order) -> None:
    def remove(progress: Progress) -> None:
        with files.writing(order.path):
            files.remove(order.path)

    _try_to_write(shell, remove)


def _try_to_write(shell: Shell, write: Callable[[Progress], None]) -> None:
    """These files only save time, so a refusal is no loss, and is not reported."""
    shell.writer.write(write, then=lambda nothing: None, failed=lambda error: None)
