"""Watching a solver's program, alone or beside ours."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from game.devices.actions import Action
from game.i18n import _
from game.progress import Progress, portion
from game.rules.solver_run import SolverRun
from game.scenes.core.working import work
from game.scenes.dialogs import pickers
from game.scenes.programs import starting
from game.scenes.programs.playing_back import ProgramPanel, ending
from game.scenes.run.board_scene import BoardScene
from game.scenes.run.replay_scene import Key
from game.scenes.watch.solving import SolverBoards
from game.solvers.base import Outcome
from game.teaching.programs.solver_playback import SolverPlayback
from game.teaching.programs.watched import ProgramRun
from game.ui.hud.timeline import track_colours
from game.ui.kit import shapes
from game.ui.kit.layout import cut_bottom, cut_left, cut_top, grid
from game.ui.kit.sprites import blit_centred
from game.ui.kit.style import SMALL_BOLD, STRONG
from game.ui.kit.widgets import Button, Fill, Label

_ALARM = (196, 30, 40)


class ProgramBoards(SolverBoards):
    """An illegal step is marked, and a program that failed gets its own verdict."""

    run: ProgramRun
    solver: SolverPlayback

    def verdict(self, track: SolverRun) -> str:
        words, good = ending(self.run)
        failed = track.solver is self.solver and not good and track.solver.outcome is not Outcome.FOUND
        return words if failed and track.ended else super().verdict(track)

    def draw_board(self, index: int, surface: pygame.Surface, rect: pygame.Rect) -> None:
        super().draw_board(index, surface, rect)
        trace, step, camera = self.solver.trace, self.solver.step, self.panes[0].camera
        if index == 0 and trace.faults[step]:
            (x, y), radius = camera.to_screen(trace.position(step)), round(max(9, camera.zoom * 0.36))
            # Where the rat has gone too, the mark stands at its shoulder.
            aside = radius * 1.3 if trace.floor(trace.position(step)) else 0
            ink = self.shell.appearance.style.colours.ink
            surface.set_clip(rect)
            for image in (
                shapes.disc(radius + 2, ink),
                shapes.disc(radius, _ALARM),
                shapes.icon("cross", radius * 3 // 2, ink),
            ):
                blit_centred(surface, image, (x + aside, y - aside))
            surface.set_clip(None)


class DifferenceKeys(ProgramPanel):
    """Sets the program beside one of our solvers."""

    solver: SolverPlayback

    def own_keys(self) -> Iterator[Key]:
        yield Key(_("First difference"), {Action.DIFFERENCE: self._show_difference})

    def choices(self, scene: BoardScene) -> Iterator[Button]:
        yield scene.key_button(_("First difference"), Action.DIFFERENCE, "compare")
        yield from scene.onward_choices()
        if self.boards.comparing:
            yield Button(_("Watch it alone"), partial(self._compare, ()), "eye")
        else:
            choose = partial(pickers.choose_solver, self.shell, [self.solver.textbook], self._compare)
            yield Button(_("Compare with…"), choose, "compare")

    def _show_difference(self) -> None:
        run = self.run
        if not self.boards.comparing:
            self._compare([self.solver.textbook], at_difference=True)
        elif run.difference is None or run.step == run.difference:
            self._compare(())
        else:
            run.seek(run.difference)

    def _compare(self, others: Sequence[str], at_difference: bool = False) -> None:
        """From the record: the program is not run again."""
        shell, shown, step = self.shell, self.run, self.run.step

        def prepare(progress: Progress) -> ProgramRun:
            run = ProgramRun(shown.level, shown.record, others, shown.interval_ms, portion(progress, 0, 0.8))
            run.task, run.purpose = shown.task, shown.purpose
            goal = run.difference if at_difference and run.difference else step
            return starting.at_step(run, goal, True, portion(progress, 0.8, 1))

        work(shell, _("Compare"), prepare, starting.showing(shell))


class BothSteps(ProgramPanel):
    """What the program and our solver each did at this step."""

    def arrange(self, scene: BoardScene, room: pygame.Rect) -> None:
        style, run = scene.style, self.run
        strip = cut_bottom(room, style.px(74))
        scene.add(Fill(style.colours.back), strip)
        strip = style.inset(strip, 14, 3)
        if run.difference is None:
            words = _("They take the same steps from first to last.")
        else:
            words = _("They first differ at step {step}.", step=run.difference)
        lit = style.colours.bad if run.step == run.difference else style.colours.soft
        scene.add(Label(words, SMALL_BOLD, lit), cut_top(strip, style.px(20)))
        for track, colour, row in zip(run.tracks, track_colours(style), grid(strip, 1, 2), strict=False):
            scene.add(Label(_(track.solver.title), STRONG, colour), cut_left(row, style.px(170), style.px(8)))
            waits = track.step < run.step
            scene.add(Label(self.boards.verdict(track) if waits else track.solver.last_step().sentence), row)
