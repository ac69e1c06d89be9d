"""The commands that open a window. Whatever can be refused is refused before it opens."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.app import App
from game.cli import levels
from game.cli.terminal import progress_bar
from game.devices.window import LEAST_SIZE
from game.directions import Moves
from game.errors import UserError
from game.generators import Recipe
from game.i18n import _
from game.rules.puzzle import Puzzle
from game.rules.sketch import blank
from game.scenes import editing, launch, opening
from game.scenes.shell import Shell
from game.storage import files, library, saves

_MAZE_OPTIONS = ("maze", *levels.GENERATING_OPTIONS, "moves", "order", "start", "exit")


class _Request:
    """The maze that the options ask for."""

    def __init__(self, options: Namespace) -> None:
        # With no word about the maze, the settings make it. With any, a command means the same everywhere.
        self.bare = not levels.given(options, *_MAZE_OPTIONS)
        self.path = Path(options.maze) if options.maze not in (None, "-") else None
        self._notes: list[str] = []
        if options.maze is not None:
            reading = levels.read(options)
            self._notes = levels.notes(reading)
            name = reading.level.name or (self.path.stem if self.path else "")
            self.level = replace(reading.level, name=name)
            self._source = launch.given(replace(self.level, moves=self.level.moves or Moves()))
        else:
            recipe = levels.recipe_for(options, Recipe(seed=launch.new_seed()))
            self._source = launch.generated(recipe, moves=levels.moves_for(options, Moves.parse(recipe.rule)))

    def source(self, shell: Shell, **header: int | None) -> launch.Source:
        for note in self._notes:
            shell.warn(note)
        if self.path:
            opening.remember(shell, self.path)
        source = launch.from_settings(shell.settings) if self.bare else self._source
        return launch.altered(source, **{name: value for name, value in header.items() if value is not None})


def _open(options: Namespace, begin: Callable[[Shell], object]) -> int:
    size = options.window and (max(options.window[0], LEAST_SIZE[0]), max(options.window[1], LEAST_SIZE[1]))
    return App(size, options.lang or "").run(begin)


def menu(options: Namespace) -> int:
    return _open(options, lambda shell: None)


def play(options: Namespace) -> int:
    request = _Request(options)
    if options.maze is not None:
        Puzzle(request.level.maze, Moves())  # It refuses a level with too many cats or cheeses.
    return _open(
        options,
        lambda shell: launch.play(
            shell, request.source(shell, fog=options.fog, time_limit=options.time_limit)
        ),
    )


def watch(options: Namespace) -> int:
    request = _Request(options)

    def begin(shell: Shell) -> None:
        lesson = options.maze is not None and request.level.solvers
        solvers = [options.solver] if options.solver else [] if request.bare or lesson else ["stack"]
        launch.watch(
            shell, request.source(shell), solvers, interval_ms=options.interval, paused=options.paused
        )

    return _open(options, begin)


def edit(options: Namespace) -> int:
    request = _Request(options)

    def begin(shell: Shell) -> None:
        source = request.source(shell)
        if options.maze is not None:
            editing.edit(shell, request.level, request.path)
        elif not request.bare:
            shell.work(_("Building the maze"), source, partial(editing.edit, shell))
        elif library.drafts():
            editing.choose_start(shell)
        else:
            editing.edit(shell, blank(*editing.BLANK_SIZE))

    return _open(options, begin)


def resume(options: Namespace) -> int:
    path = saves.slot_path(options.slot)
    if not files.exists(path):
        raise UserError(f"slot {options.slot} is empty")
    with progress_bar("Loading") as progress:
        run = saves.load(path, progress)
    run.paused = True

    def begin(shell: Shell) -> None:
        shell.slot = options.slot
        launch.show(shell, run)

    return _open(options, begin)
