"""Watching a micromouse."""

import math
from collections.abc import Iterator
from functools import partial

import pygame

from game.devices.actions import Action
from game.i18n import N_, _
from game.rules.solver_run import SolverRun
from game.scenes.core.shell import Shell
from game.scenes.programs.mouse_board import MOST_BLOCKS, MouseBoard, draw_legend
from game.scenes.programs.playing_back import ProgramPanel, ending
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.replay_scene import Heading, Key
from game.scenes.watch.solving import SolverBoards
from game.teaching.programs.mouse.arena import cell_of
from game.teaching.programs.mouse.playback import MousePlayback
from game.teaching.programs.watched import ProgramRun
from game.ui.hud.bars import Figure
from game.ui.kit.layout import cut_bottom, cut_top, grid
from game.ui.kit.style import BODY, SMALL, SMALL_BOLD
from game.ui.kit.widgets import Button, Painting

_HEADINGS = (N_("distance"), N_("turns"), N_("effective"))
_RUNS = {"current-run": N_("This run"), "best-run": N_("Best run"), "total": N_("In all")}


class MouseBoards(SolverBoards):
    """A contest's table with thin walls. A maze too large for that is drawn as any other."""

    run: ProgramRun
    solver: MousePlayback

    def __init__(self, shell: Shell, run: ProgramRun) -> None:
        super().__init__(shell, run)
        self._board = MouseBoard(self.solver)
        self._shown_step = -1

    def heading(self) -> Heading:
        now = self.solver.now
        return self.solver.title, [
            Figure(_("Steps"), str(self.run.step)),
            Figure(_("Cell"), "{},{}".format(*cell_of(self.solver.maze, now.block))),
            Figure(_("Moves"), str(now.moves)),
            Figure(_("Crashes"), str(now.crashes)),
            Figure(_("Score"), now.stats.text("score")),
        ]

    def verdict(self, track: SolverRun) -> str:
        """The side panel says it already."""
        return ending(self.run)[0] if track.ended and not self.shell.settings.panel else ""

    def draw_board(self, index: int, surface: pygame.Surface, rect: pygame.Rect) -> None:
        camera, appearance = self.panes[0].camera, self.shell.appearance
        if self._board.fits(camera):
            rat = self.animators[0].figure(self.shell.settings.reduced_motion)
            self._board.draw(surface, appearance.style, camera, rat, appearance.palette())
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


class MousePanel(ProgramPanel):
    """The contest's figures, the legend of the walls, and the Reset button."""

    at_side = True
    solver: MousePlayback

    def own_keys(self) -> Iterator[Key]:
        yield Key(_("Press Reset"), {Action.PRESS_RESET: self._press_reset})
        skip = partial(self.run.seek_until, lambda: self.solver.now.crashed)
        yield Key(_("Next crash"), {Action.BACKTRACK: skip}, in_bar=False)

    def choices(self, scene: BoardScene) -> list[Button]:
        return [scene.key_button(_("Press Reset"), Action.PRESS_RESET, "first"), *scene.onward_choices()]

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        style = scene.style
        scene.add(Painting(self._draw_stats), style.inset(cut_top(room, style.px(92)), 14, 5))
        legend = style.inset(cut_bottom(room, style.px(50)), 14, 4)
        scene.add(Painting(lambda surface, rect: draw_legend(surface, style, rect)), legend)

    def _draw_stats(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        style, stats = self.shell.appearance.style, self.solver.now.stats
        cells = iter(grid(rect, 4, 4)[1:])
        for heading in _HEADINGS:
            style.write(surface, _(heading), next(cells), SMALL, style.colours.soft, "right")
        for run, words in _RUNS.items():
            style.write(surface, _(words), next(cells), SMALL_BOLD, style.colours.soft)
            for name in "distance", "turns", "effective-distance":
                value = stats.text(f"{run}-{name}")
                style.write(surface, "–" if value == "-1" else value, next(cells), BODY, align="right")

    def _press_reset(self) -> None:
        """The record is of the past, so the program is run again, and Reset is pressed at this move."""
        run, moves = self.run, self.solver.now.moves
        resets = {moves}
        if run.task:
            resets |= {earlier for earlier in run.task.resets if earlier < moves}
            self.shell.toasts.show(_("Reset is pressed after move {moves}.", moves=moves))
        self.run_again(frozenset(resets), run.paused, run.step)
