"""Watching a generator build a maze."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame

from game.devices.actions import Action
from game.generators import GENERATORS, Recipe, codes, record
from game.generators.build import Build
from game.i18n import _
from game.level import Level
from game.progress import Progress
from game.rules.playhead import Playhead
from game.scenes.core import launch
from game.scenes.core.requests import ShowMaze
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.scenes.dialogs import pickers
from game.scenes.dialogs.choices import ChoiceDialog
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.replay_scene import Heading, Key, ReplayScene, Source
from game.scenes.run.transport import Transport
from game.ui.board.pane import Pane
from game.ui.board.state import BlockCue, BoardState, Cue
from game.ui.hud.bars import Figure
from game.ui.kit.widgets import Button, Painting

_USUAL_MS = 14_000  # For the whole maze, whatever its size.
_SLOWEST_MS = 250  # For one step.


def choose(shell: Shell) -> None:
    recipe = shell.settings.recipe(launch.new_seed())
    pickers.choose_generator(shell, lambda name: start(shell, replace(recipe, generator=name)))


def start(shell: Shell, recipe: Recipe) -> None:
    def prepare(progress: Progress) -> Build:
        build = record(recipe, progress)
        build.maze.survey()
        return build

    def show(build: Build) -> None:
        playhead = Playhead([build], min(_SLOWEST_MS, _USUAL_MS / max(1, build.length)))
        board = BuildBoard(shell, recipe, build)
        shell.stack.push(ReplayScene(shell, playhead, board, [Transport(playhead, board.buttons)]))

    work(shell, _("Building the maze"), prepare, show)


class BuildBoard(Source):
    def __init__(self, shell: Shell, recipe: Recipe, build: Build) -> None:
        self._shell, self._recipe, self._build = shell, recipe, build
        self._generator = GENERATORS[recipe.generator]
        self.panes = [Pane()]

    def heading(self) -> Heading:
        return _(self._generator.title), [Figure(_("Steps"), f"{self._build.step}/{self._build.length}")]

    def own_keys(self) -> Iterator[Key]:
        yield Key(_("New maze"), {Action.NEW_MAZE: self._build_another})
        yield Key(_("Start again"), {Action.RETRY: partial(start, self._shell, self._recipe)})
        yield Key(_("Menu"), {Action.MENU: self._pause}, in_bar=False)

    def _build_another(self) -> None:
        start(self._shell, replace(self._recipe, seed=launch.new_seed()))

    def _pause(self) -> None:
        leave = Button(_("Leave"), self._shell.stack.pop, "door")
        self._shell.stack.push(ChoiceDialog(self._shell, _("Paused"), [*self.buttons(), leave]))

    def buttons(self) -> list[Button]:
        shell, level = self._shell, Level(self._build.maze, code=codes.encode(self._recipe))
        return [
            Button(_("Use this maze"), lambda: shell.go(ShowMaze(level)), "maze"),
            Button(_("Generator…"), lambda: choose(shell), "bricks"),
        ]

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        scene.add_note(room, _(self._generator.summary))
        self.panes[0].place(self._build.maze, room)
        scene.add(Painting(self._draw_board), room)

    def _draw_board(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        build = self._build
        cues = [BlockCue(build.position, Cue.FOCUS)] if 0 < build.step < build.length else []
        picture = BoardState(build.maze, build.step, tiles=build.tiles, marks=build.marks, cues=cues)
        self.panes[0].draw(surface, picture, self._shell.appearance.palette())

    def advance(self, ms: int) -> bool:
        at = self._build.maze.position(self._build.position)
        self.panes[0].follow(ms, at, self._shell.settings.reduced_motion)
        return False
