"""Watching a micromouse."""

import math
from typing import Any

import pygame

from game.devices.actions import Action, Press
from game.i18n import N_, _
from game.rules.solver_run import SolverRun
from game.scenes.core.screen import Prompt
from game.scenes.core.shell import Shell
from game.scenes.programs.mouse_board import MOST_BLOCKS, MouseBoard, draw_legend
from game.scenes.programs.playing_back import PlaybackScene
from game.scenes.run.mode import Mode
from game.teaching.programs.mouse.arena import cell_of
from game.teaching.programs.mouse.playback import MousePlayback
from game.teaching.programs.mouse.session import Ended
from game.teaching.programs.watched import ProgramRun
from game.ui.hud.bars import Figure
from game.ui.kit.layout import cut_bottom, cut_top, grid
from game.ui.kit.style import BODY, SMALL, SMALL_BOLD
from game.ui.kit.widgets import Painting

_HEADINGS = (N_("distance"), N_("turns"), N_("effective"))
_RUNS = {"current-run": N_("This run"), "best-run": N_("Best run"), "total": N_("In all")}


class MouseScene(PlaybackScene):
    solver: MousePlayback
    mistake_words = N_("First crash")
    no_mistake_words = N_("It never hit a wall.")

    def __init__(self, shell: Shell, run: ProgramRun, mode: Mode[Any]) -> None:
        super().__init__(shell, run, mode)
        self._board = MouseBoard(self.solver)
        self._shown_step = -1

    @property
    def went_well(self) -> bool:
        return self.solver.moments[-1].stats.solved and self.run.record.verdict != Ended.ERROR

    @property
    def ending(self) -> str:
        if self.went_well:
            return _("Solved, score {score}", score=self.solver.moments[-1].stats.text("score"))
        return super().ending or _("Not solved")

    def verdict(self, track: SolverRun) -> str:
        return "" if self.panel_shown or not track.ended else self.ending

    def heading(self) -> tuple[str, list[Figure]]:
        now = self.solver.now
        return self.solver.title, [
            Figure(_("Steps"), str(self.run.step)),
            Figure(_("Cell"), "{},{}".format(*cell_of(self.solver.maze, now.block))),
            Figure(_("Moves"), str(now.moves)),
            Figure(_("Crashes"), str(now.crashes)),
            Figure(_("Score"), now.stats.text("score")),
            self.slot_figure(),
        ]

    def add_panel(self, rect: pygame.Rect) -> None:
        style = self.style
        self.add_ending(rect)
        self.add(Painting(self._draw_stats), style.inset(cut_top(rect, style.px(92)), 14, 5))
        legend = style.inset(cut_bottom(rect, style.px(50)), 14, 4)
        self.add(Painting(lambda surface, rect: draw_legend(surface, style, rect)), legend)
        self.add_output(rect)

    def _draw_stats(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        style, stats, soft = self.style, self.solver.now.stats, self.style.colours.soft
        cells = iter(grid(rect, 4, 4)[1:])
        for heading in _HEADINGS:
            style.write(surface, _(heading), next(cells), SMALL, soft, "right")
        for run, words in _RUNS.items():
            style.write(surface, _(words), next(cells), SMALL_BOLD, soft)
            for name in "distance", "turns", "effective-distance":
                value = stats.text(f"{run}-{name}")
                style.write(surface, "–" if value == "-1" else value, next(cells), BODY, align="right")

    def draw_board(self, index: int, surface: pygame.Surface, rect: pygame.Rect) -> None:
        camera = self.panes[0].camera
        if self._board.fits(camera):
            rat = self.animators[0].figure(self.instant)
            self._board.draw(surface, self.style, camera, rat, self.shell.appearance.palette())
        else:
            super().draw_board(index, surface, rect)

    def advance(self, ms: int) -> bool:
        """A mouse turns on the spot, bumps, and is carried back by a reset."""
        if self._shown_step < 0 and not self._board.fits(camera := self.panes[0].camera):
            area = camera.rect.width * camera.rect.height
            camera.zoom_by(1.2 * math.sqrt(area / MOST_BLOCKS) / camera.zoom)
            self._shown_step = 0
        moving, now, mover = super().advance(ms), self.solver.now, self.animators[0].mover
        place = self.solver.maze.position(now.block)
        if now.command == "ackReset":
            mover.jump(place)
        if mover.at == place:
            bumps = now.crashed and self._shown_step != self.solver.step
            (mover.bump if bumps else mover.face)(now.heading)
            self._shown_step = self.solver.step
        return moving

    def own_prompts(self) -> list[Prompt]:
        return [*super().own_prompts(), Prompt(_("Press Reset"), [Action.PRESS_RESET])]

    def prompts(self) -> list[Prompt]:
        stackless = Action.BACKTRACK, Action.POSITIONS
        return [prompt for prompt in super().prompts() if prompt.actions[0] not in stackless]

    def act(self, press: Press) -> None:
        if press.action is Action.PRESS_RESET:
            self._press_reset()
        elif press.action is not Action.POSITIONS:
            super().act(press)

    def _press_reset(self) -> None:
        """The record is of the past, so the program is run again, and Reset is pressed at this move."""
        if task := self.own_task():
            moves = self.solver.now.moves
            resets = frozenset({*(earlier for earlier in task.resets if earlier < moves), moves})
            self.shell.toasts.show(_("Reset is pressed after move {moves}.", moves=moves))
            self.run_again(task._replace(resets=resets), self.run.paused, self.run.step)
