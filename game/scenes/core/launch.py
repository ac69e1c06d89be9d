"""Every way into a run: makes the level, builds the run off the main thread, and shows it."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from game.directions import Moves
from game.errors import UserError
from game.generators import Recipe, codes, generate
from game.i18n import _
from game.level import Level
from game.progress import Progress, portion
from game.rules.clockwork_run import ClockworkRun
from game.rules.play import PlayRun, fair_time_limit
from game.rules.purpose import FREE, ModeName, Purpose
from game.rules.quiz import Quiz
from game.rules.rivals import Race
from game.rules.run import Run
from game.rules.watch import WatchRun
from game.scenes.core.requests import ShowRun
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.storage import sharing
from game.storage.settings import FITTED, Settings

Source = Callable[[Progress], Level]


def new_seed() -> int:
    return 1 + secrets.randbelow(999_999)


def given(level: Level) -> Source:
    return lambda progress: level


def altered(source: Source, **header: Any) -> Source:
    return lambda progress: replace(source(progress), **header)


def generated(recipe: Recipe, **header: Any) -> Source:
    return lambda progress: Level(generate(recipe, progress), code=codes.encode(recipe), **header)


def from_settings(settings: Settings, seed: int = 0) -> Source:
    return with_options(generated(settings.recipe(seed or new_seed())), settings)


def with_options(source: Source, settings: Settings) -> Source:
    """The settings' moves where a level names none; for a plain maze, their fog and time limit too."""

    def make(progress: Progress) -> Level:
        level = source(progress)
        level = replace(level, moves=level.moves or settings.allowed_moves)
        if level.place or not level.maze.plain or sharing.without_challenge(level) != level:
            return level
        return replace(
            level, fog=level.fog or settings.fog, time_limit=level.time_limit or settings.time_limit
        )

    return make


def from_code(code: str) -> Source:
    recipe = codes.decode(code)
    return generated(recipe, moves=Moves.parse(recipe.rule))


def following(level: Level, then: Settings, now: Settings) -> Source:
    """The maze after `level`: another of its kind, unless the player has changed the settings since."""

    def rules(settings: Settings) -> object:
        return settings.recipe(1), settings.order, settings.fog, settings.time_limit

    if level.code and rules(then) == rules(now):
        with suppress(UserError):
            limit = FITTED if level.time_limit and now.time_limit == FITTED else level.time_limit
            recipe = replace(codes.decode(level.code), seed=new_seed())
            return generated(recipe, moves=level.moves, fog=level.fog, time_limit=limit)
    return from_settings(replace(now, seed=0))


def play_run(level: Level, progress: Progress, purpose: Purpose = FREE, race: Race | None = None) -> PlayRun:
    if purpose == FREE and not race and sharing.has_challenge(level):
        purpose = Purpose(ModeName.CHALLENGE)
    kind = ClockworkRun if level.maze.lay else PlayRun
    run = kind(replace(level, time_limit=max(0, level.time_limit)), purpose=purpose, race=race)
    if run.stage and level.par is not None and not run.moves.diagonals:
        run.par, run.winnable = level.par, True
    if level.time_limit == FITTED:  # Only a plain maze has one, and that is searched quickly.
        run.find_par(progress)
        limit = fair_time_limit(run.par or level.maze.area // 4, bool(level.fog))
        run.level = replace(level, time_limit=limit)
    return run


def watch_run(level: Level, solvers: Sequence[str], interval_ms: float) -> WatchRun:
    run = WatchRun(replace(level, time_limit=max(0, level.time_limit)), solvers, interval_ms)
    run.scout()
    return run


def play(shell: Shell, source: Source, *, purpose: Purpose = FREE, race: Race | None = None) -> None:
    def prepare(progress: Progress) -> Run:
        return play_run(source(portion(progress, 0, 0.9)), portion(progress, 0.9, 1), purpose, race)

    work(shell, _("Building the maze"), prepare, lambda run: shell.go(ShowRun(run)))


def go_back(shell: Shell) -> None:
    """To the run that the present one replaced, if there is one."""
    if run := shell.earlier_run:
        run.revision += 1  # So that it is autosaved again: its successor may have taken its files.
        if isinstance(run, PlayRun):
            run.paused |= run.timed and not run.ending
        shell.go(ShowRun(run))
        shell.sound.play("undo")


def watch(
    shell: Shell,
    source: Source,
    solvers: Sequence[str] = (),
    *,
    purpose: Purpose = FREE,
    interval_ms: float | None = None,
    paused: bool = False,
    quiz: bool = False,
) -> None:
    settings = shell.settings

    def prepare(progress: Progress) -> Run:
        level = source(progress)
        names = ["stack"] if quiz else solvers or level.solvers or [settings.solver]
        run = watch_run(level, names, settings.interval if interval_ms is None else interval_ms)
        run.purpose = purpose
        run.paused, run.quiz = paused or quiz, Quiz() if quiz else None
        return run

    work(shell, _("Building the maze"), prepare, lambda run: shell.go(ShowRun(run)))
