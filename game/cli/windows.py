"""What the commands that open a window share. Whatever can be refused is refused before it opens."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.app import App
from game.cli import reading, recipes
from game.cli.options import add_window, given, moves_for
from game.devices.window import LEAST_SIZE
from game.directions import Moves
from game.errors import UserError
from game.formats import Question, Reading
from game.generators import Recipe
from game.i18n import _
from game.level import Level
from game.progress import quietly
from game.scenes.core import launch
from game.scenes.core.shell import Shell

if TYPE_CHECKING:
    from game.scenes.opening.confirming import Attempt

_MAZE_OPTIONS = ("maze", *recipes.GENERATING_OPTIONS, "moves", "order", "start", "exit")


def add_maze(parser: ArgumentParser) -> None:
    reading.add_file(parser, nargs="?")
    recipes.add_recipe(parser)
    add_window(parser)


class MazeRequest:
    """The maze that the options ask for."""

    def __init__(self, options: Namespace) -> None:
        # With no word about the maze, the settings make it. With any, a command means the same everywhere.
        self.bare = not given(options, *_MAZE_OPTIONS)
        self.path = Path(options.maze) if options.maze not in (None, "-") else None
        self._options = options
        self.level: Level | None = None  # Unless it is still to be generated.
        self._asked: Attempt | None = None
        self._notes: Sequence[str] = ()
        if options.maze is not None:
            if clash := given(options, *recipes.GENERATING_OPTIONS):
                raise UserError(
                    _("--{option} is for a generated maze, and cannot go with a file", option=clash[0])
                )
            self._reader = reading.reader(options)
            try:
                self._take(reading.read(options, self._reader))
            except Question:
                from game.scenes.opening.confirming import attempt  # Only a file needs these screens.

                self._asked = attempt(self._reader, reading.hints_for(options), quietly)
                self._take(replace(reading.with_moves(self._asked.reading, options), notes=()))
        elif shared := recipes.shared_level(options):
            self._take(reading.with_moves(Reading(shared, ""), options))
        else:
            recipe = recipes.recipe_for(options, Recipe(seed=launch.new_seed()))
            self._source = launch.generated(recipe, moves=moves_for(options, Moves.parse(recipe.rule)))

    def _take(self, found: Reading) -> None:
        self._notes = found.notes
        self.level = level = replace(
            found.level, name=found.level.name or (self.path.stem if self.path else "")
        )
        self._source = launch.given(replace(level, moves=level.moves or level.maze.order))

    def confirmed(self, begin: Callable[[Shell], object]) -> Callable[[Shell], object]:
        """`begin`, after "Is this your maze?" if the file can be read in more than one way."""
        if not (first := self._asked):
            return begin
        from game.scenes.opening.confirming import ConfirmingPage

        def accept(shell: Shell, found: Reading) -> None:
            self._take(replace(reading.with_moves(found, self._options), notes=()))
            begin(shell)

        return lambda shell: shell.stack.push(
            ConfirmingPage(shell, self._reader, first, partial(accept, shell))
        )

    def source(self, shell: Shell, **header: int | None) -> launch.Source:
        for note in self._notes:
            shell.warn(note)
        if self.path:
            from game.scenes.opening import open_maze

            open_maze.remember(shell, self.path)
        source = launch.from_settings(shell.settings) if self.bare else self._source
        return launch.altered(source, **{name: value for name, value in header.items() if value is not None})


def open_window(options: Namespace, begin: Callable[[Shell], object]) -> int:
    size = options.window and (max(options.window[0], LEAST_SIZE[0]), max(options.window[1], LEAST_SIZE[1]))
    app = App(size, options.lang or "")
    app.shell.appearance.base_override = options.base
    app.shell.follow_settings()
    return app.run(begin)
