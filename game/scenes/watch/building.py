"""Watching a generator build a maze."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from game.devices.actions import Action, Context, Press
from game.generators import GENERATORS, Recipe, codes, record
from game.generators.build import Build
from game.i18n import _
from game.level import Level
from game.progress import Progress
from game.scenes.core import launch
from game.scenes.core.requests import ShowMaze
from game.scenes.core.screen import Prompt
from game.scenes.core.shell import Shell
from game.scenes.core.working import work
from game.scenes.dialogs import pickers
from game.scenes.dialogs.choices import ChoiceDialog
from game.scenes.run.board_scene import BoardScene
from game.ui.board.pane import Pane
from game.ui.board.state import BlockCue, BoardState, Cue
from game.ui.hud.bars import Figure
from game.ui.kit.layout import cut_bottom, cut_left, cut_right
from game.ui.kit.widgets import Button, Fill, Painting, ProgressBar

_USUAL_SECONDS = 14
_BATCH = 2000
_TRANSPORT = (Action.FIRST, Action.LEFT, Action.RIGHT, Action.LAST, Action.DOWN, Action.UP)


def choose(shell: Shell) -> None:
    recipe = shell.settings.recipe(launch.new_seed())
    pickers.choose_generator(shell, lambda name: start(shell, replace(recipe, generator=name)))


def start(shell: Shell, recipe: Recipe) -> None:
    def prepare(progress: Progress) -> Build:
        build = record(recipe, progress)
        build.maze.survey()
        return build

    def show(build: Build) -> None:
        shell.stack.push(BuildingScene(shell, recipe, build))

    work(shell, _("Building the maze"), prepare, show)


class BuildingScene(BoardScene):
    context = Context.WATCH

    def __init__(self, shell: Shell, recipe: Recipe, build: Build) -> None:
        super().__init__(shell)
        self.panes = [Pane()]
        self.recipe, self.replay = recipe, build
        self.paused = False
        self._rate = max(4.0, build.length / _USUAL_SECONDS)  # Steps a second.
        self._target = 0.0

    @property
    def behind(self) -> bool:
        return self.replay.step != int(self._target)

    def heading(self) -> tuple[str, list[Figure]]:
        steps = Figure(_("Steps"), f"{self.replay.step}/{self.replay.length}")
        return _(GENERATORS[self.recipe.generator].title), [
            steps,
            Figure(_("Steps a second"), str(round(self._rate))),
        ]

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(_("Continue") if self.paused else _("Pause"), [Action.PAUSE]),
            Prompt(_("Step"), (Action.LEFT, Action.RIGHT)),
            Prompt(_("Speed"), (Action.UP, Action.DOWN)),
            Prompt(_("First or last step"), (Action.FIRST, Action.LAST)),
            Prompt(_("New maze"), [Action.NEW_MAZE]),
            *self.camera_prompts()[1:],
        ]

    def _choices(self) -> list[Button]:
        shell, level = self.shell, Level(self.replay.maze, code=codes.encode(self.recipe))
        return [
            Button(_("Use this maze"), lambda: shell.go(ShowMaze(level)), "maze"),
            Button(_("Generator…"), lambda: choose(shell), "bricks"),
        ]

    def arrange(self, room: pygame.Rect) -> None:
        style = self.style
        self.add_note(room, _(GENERATORS[self.recipe.generator].summary))
        toolbar = cut_bottom(room, style.px(48))
        self.add(Fill(style.colours.panel), toolbar)
        toolbar = style.inset(toolbar, 10, 6)
        pause = ("play", _("Continue")) if self.paused else ("stop", _("Pause"))
        self.add(self.tool(Action.PAUSE, *pause), cut_left(toolbar, style.px(48), style.px(6)))
        self.add_transport(toolbar, style.px(34), _TRANSPORT)
        self.add_row(self._choices(), cut_right(toolbar, style.px(320)), gap=4)
        self.add(ProgressBar(self.replay.step / max(1, self.replay.length)), style.inset(toolbar, 10, 12))
        self.panes[0].place(self.replay.maze, room)
        self.add(Painting(self._draw_board), room)

    def _draw_board(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        replay = self.replay
        cues = [BlockCue(replay.position, Cue.FOCUS)] if 0 < replay.step < replay.length else []
        picture = BoardState(replay.maze, replay.step, tiles=replay.tiles, marks=replay.marks, cues=cues)
        self.panes[0].draw(surface, picture, self.shell.appearance.palette())

    def act(self, press: Press) -> None:
        shell, replay = self.shell, self.replay
        jumps = {
            Action.LEFT: replay.step - 1,
            Action.RIGHT: replay.step + 1,
            Action.FIRST: 0,
            Action.LAST: replay.length,
        }
        if press.action in jumps:
            self.paused, self._target = True, max(0, min(jumps[press.action], replay.length))
        elif press.action is Action.PAUSE:
            self.paused, self._target = not self.paused, replay.step
        elif press.action in (Action.UP, Action.DOWN):
            self._rate = max(0.5, min(1e7, self._rate * (2 if press.action is Action.UP else 0.5)))
        elif press.action in (Action.NEW_MAZE, Action.RETRY):
            start(
                shell,
                replace(self.recipe, seed=launch.new_seed())
                if press.action is Action.NEW_MAZE
                else self.recipe,
            )
        elif press.action is Action.MENU:
            leave = Button(_("Leave"), shell.stack.pop, "door")
            shell.stack.push(ChoiceDialog(shell, _("Paused"), [*self._choices(), leave]))

    def tick(self, ms: int) -> None:
        if not self.paused:
            self._target = min(self.replay.length, self._target + self._rate * ms / 1000)

    def work_until(self, has_time: Callable[[], bool]) -> None:
        replay = self.replay
        while self.behind and has_time():
            replay.seek(max(replay.step - _BATCH, min(replay.step + _BATCH, int(self._target))))
            self.shell.invalidate()

    def advance(self, ms: int) -> bool:
        self.panes[0].follow(ms, self.replay.maze.position(self.replay.position), self.instant)
        return False
