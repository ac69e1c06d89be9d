"""Watching a solver's program, alone or beside ours."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.devices.actions import Action, Press
from game.i18n import _
from game.progress import Progress, portion
from game.scenes.core.screen import Prompt
from game.scenes.core.working import work
from game.scenes.dialogs import pickers
from game.scenes.programs import starting
from game.scenes.programs.playing_back import PlaybackScene
from game.teaching.programs.solver_playback import SolverPlayback
from game.teaching.programs.watched import ProgramRun
from game.ui.hud.timeline import track_colours
from game.ui.kit import shapes
from game.ui.kit.layout import cut_bottom, cut_left, cut_top, grid
from game.ui.kit.sprites import blit_centred
from game.ui.kit.style import SMALL_BOLD, STRONG
from game.ui.kit.widgets import Button, Fill, Label

_ALARM = (196, 30, 40)


class ProgramScene(PlaybackScene):
    solver: SolverPlayback

    def add_panel(self, rect: pygame.Rect) -> None:
        self.add_ending(rect)
        if self.solver.printout.count(self.solver.length):
            self.add_output(cut_top(rect, rect.height * 11 // 20))
        super().add_panel(rect)

    def add_toolbar(self, room: pygame.Rect) -> None:
        super().add_toolbar(room)
        if self.comparing:
            self._add_sentences(room)

    def _add_sentences(self, room: pygame.Rect) -> None:
        """What it and the first of ours did at this step."""
        style, run = self.style, self.run
        strip = cut_bottom(room, style.px(74))
        self.add(Fill(style.colours.back), strip)
        strip = style.inset(strip, 14, 3)
        if run.difference is None:
            words = _("They take the same steps from first to last.")
        else:
            words = _("They first differ at step {step}.", step=run.difference)
        lit = style.colours.bad if run.step == run.difference else style.colours.soft
        self.add(Label(words, SMALL_BOLD, lit), cut_top(strip, style.px(20)))
        for track, colour, row in zip(run.tracks, track_colours(style), grid(strip, 1, 2), strict=False):
            self.add(Label(_(track.solver.title), STRONG, colour), cut_left(row, style.px(170), style.px(8)))
            behind = track.solver.step < run.step
            self.add(Label(self.verdict(track) if behind else track.solver.last_step().sentence), row)

    def draw_board(self, index: int, surface: pygame.Surface, rect: pygame.Rect) -> None:
        super().draw_board(index, surface, rect)
        trace, step, camera = self.solver.trace, self.solver.step, self.panes[0].camera
        if index == 0 and trace.faults[step]:
            (x, y), radius = camera.to_screen(trace.position(step)), round(max(9, camera.zoom * 0.36))
            # Where the rat has gone too, the mark stands at its shoulder.
            aside = radius * 1.3 if trace.floor(trace.position(step)) else 0
            surface.set_clip(rect)
            for image in (
                shapes.disc(radius + 2, self.style.colours.ink),
                shapes.disc(radius, _ALARM),
                shapes.icon("cross", radius * 3 // 2, self.style.colours.ink),
            ):
                blit_centred(surface, image, (x + aside, y - aside))
            surface.set_clip(None)

    def own_prompts(self) -> list[Prompt]:
        return [*super().own_prompts(), Prompt(_("First difference"), [Action.DIFFERENCE])]

    def choices(self) -> list[Button]:
        if self.comparing:
            return [*super().choices(), Button(_("Watch it alone"), partial(self._compare, ()), "eye")]
        choose = partial(pickers.choose_solver, self.shell, [self.solver.textbook], self._compare)
        return [*super().choices(), Button(_("Compare with…"), choose, "compare")]

    def act(self, press: Press) -> None:
        if press.action is not Action.DIFFERENCE:
            super().act(press)
        elif not self.comparing:
            self._compare([self.solver.textbook], at_difference=True)
        elif self.run.step == self.run.difference or self.run.difference is None:
            self._compare(())
        else:
            self.run.seek(self.run.difference)

    def _compare(self, others: Sequence[str], at_difference: bool = False) -> None:
        """From the record: the program is not run again."""
        shown = self.run
        level, record, task, step, interval = (
            shown.level,
            shown.record,
            shown.task,
            shown.step,
            shown.interval_ms,
        )

        def prepare(progress: Progress) -> ProgramRun:
            run = ProgramRun(level, record, others, interval, portion(progress, 0, 0.8))
            run.task = task
            goal = run.difference if at_difference and run.difference else step
            return starting.at_step(run, goal, True, portion(progress, 0.8, 1))

        work(self.shell, _("Compare"), prepare, starting.showing(self.shell))
