"""How a steered run ended: stars, figures, records, and what to do next."""

from __future__ import annotations

from math import sin
from typing import TYPE_CHECKING

import pygame

from game.devices.actions import Action
from game.i18n import N_, _
from game.rules.manual import Ending
from game.scenes.core import launch
from game.scenes.core.shell import Shell
from game.scenes.dialogs import race
from game.scenes.run.run_dialog import RunDialog
from game.scenes.run.scoring import best_text, day_of, keep_record, key_of
from game.storage import library
from game.ui.kit import text
from game.ui.kit.layout import cut_top, grid, middle
from game.ui.kit.sprites import blit_centred, sprite
from game.ui.kit.style import SMALL, STRONG, TITLE
from game.ui.kit.widgets import Button, Label, Painting

if TYPE_CHECKING:
    from game.scenes.play.manual import ManualScene

_TITLES = {
    Ending.ESCAPED: N_("Escaped!"),
    Ending.CAUGHT: N_("Caught!"),
    Ending.OUT_OF_TIME: N_("Out of time"),
    Ending.BEATEN: N_("Beaten to the exit"),
    Ending.GAVE_UP: N_("Not escaped"),
}
_STAR_MS = 280


def show(host: ManualScene) -> None:
    """A large maze's shortest path is not known until now."""
    shell, run = host.shell, host.run

    def measured(nothing: None) -> None:
        if run.stars and not host.trial:
            keep_record(shell, run)
        shell.push(ResultDialog(shell, host))

    if run.winnable is None and run.level.maze.plain:
        shell.work(_("Finding the shortest path"), run.find_par, measured)
    else:
        shell.push(ResultDialog(shell, host))


class ResultDialog(RunDialog):
    shade = 0.7
    host: ManualScene

    def __init__(self, shell: Shell, host: ManualScene) -> None:
        super().__init__(shell, host)
        self._record_key = key_of(host.run)
        self._age_ms = 4 * _STAR_MS if shell.settings.reduced_motion else 0

    def compose(self) -> None:
        style, run = self.style, self.host.run
        buttons, remark = self._buttons(), self._remark()
        starred = run.stars and not run.race
        height = style.px(118 + 88 * bool(starred) + 46 * -(-len(buttons) // 2))
        room = self.frame(self._title(), 540, height)
        if starred:
            self.add(Painting(self._draw_stars), cut_top(room, style.px(84), style.px(4)))
        self.add(Painting(self._draw_figures), cut_top(room, style.px(76), style.px(6)))
        self.add(Label(remark, align="centre"), cut_top(room, style.px(32), style.px(8)))
        self.add_list(buttons, room, 40, cols=2)

    def place_card(self, card: pygame.Rect, room: pygame.Rect) -> None:
        """On the side away from the rat, so that the ending can be seen."""
        host = self.host
        rat_x = host.panes[0].camera.to_screen(host.animator.rats[0].at)[0]
        if card.inflate(self.style.px(140), 0).collidepoint(rat_x, card.centery):
            card.x = room.left if rat_x > room.centerx else room.right - card.width

    def _title(self) -> str:
        run = self.host.run
        if len(run.runners) > 1 and run.ending in (Ending.ESCAPED, Ending.BEATEN):
            return _("Player {number} wins!", number=1 if run.player.escaped else 2)
        if run.race and run.ending is Ending.ESCAPED:
            return _("You win!")
        if run.stars and run.stage and not library.stage_after(run.stage):
            return _("Free at last!")
        return _(_TITLES[run.ending or Ending.GAVE_UP])

    def _remark(self) -> str:
        run = self.host.run
        if run.winnable is False:
            return (
                _("This maze has no path.")
                if run.level.maze.plain
                else _("This level cannot be won in full.")
            )
        if run.ending is Ending.CAUGHT:
            return _("The paw prints show where a cat will step next.")
        if run.ending is not Ending.ESCAPED:
            return _("The rat did not escape.") if len(run.runners) == 1 else ""
        if run.cheese_missed:
            remark = _("Cheese left behind: {count}.", count=run.cheese_missed)
        elif run.par is not None and (extra := len(run.player.moves) - run.par):
            remark = _("Moves over the shortest route: {count}.", count=extra)
        else:
            remark = _("The shortest route there is!") if run.par is not None else ""
        if day := day_of(run):
            remark += " " + _("Daily streak: {count}.", count=self.shell.records_file.value.streak(day))
        notes = (remark, _("New best!") * self.host.new_best, _("A hint was used.") * run.hinted)
        return " ".join(filter(None, notes))

    def _buttons(self) -> list[Button]:
        shell, host, run = self.shell, self.host, self.host.run
        retry = Button(_("Retry"), host.retry, "retry", aside=self.key_for(Action.RETRY))
        if not run.stage:
            onward = _("Next maze")
        elif library.stage_after(run.stage):
            onward = _("Next level") if run.stars else _("Skip this level")
        else:
            onward = _("Finish")
        skip = Button(onward, host.skip, "last", aside=self.key_for(Action.NEW_MAZE))
        buttons = [retry] if host.trial else [skip, retry] if run.stars else [retry, skip]
        if run.can_undo:
            buttons.insert(0, Button(_("Undo"), host.undo, "backtrack", aside=self.key_for(Action.UNDO)))
        buttons.append(
            Button(_("Watch the solver"), lambda: launch.watch(shell, launch.given(run.level)), "eye")
        )
        if run.stars and run.level.maze.plain and not host.trial and len(run.runners) == 1:
            buttons.append(Button(_("Race on this maze"), lambda: race.choose(shell, run.level), "flag"))
        return [*buttons, Button(_("Back to the editor") if host.trial else _("Leave"), host.leave, "door")]

    def _draw_figures(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        style, run = self.style, self.host.run
        record = None if self.host.trial else self.shell.records_file.value.bests.get(self._record_key)
        runner = run.runners[-1] if run.runners[-1].escaped else run.player
        best_moves = record and best_text(record.moves, str(record.moves.value))
        best_time = record and best_text(record.time_ms, text.clock(record.time_ms.value, tenths=True))
        figures = (
            (_("Moves"), str(len(runner.moves)), best_moves),
            (
                _("Shortest path") if run.level.maze.plain else _("Par"),
                "–" if run.par is None else str(run.par),
                None,
            ),
            (_("Time"), text.clock(run.elapsed_ms, tenths=True), best_time),
        )
        for (label, value, best), cell in zip(figures, grid(rect, 3, gap=style.px(6)), strict=True):
            style.box(surface, cell, style.colours.back)
            room = style.inset(cell, 4, 4)
            style.write(surface, label, cut_top(room, style.px(19)), SMALL, style.colours.soft, "centre")
            style.write(surface, value, cut_top(room, style.px(32)) if best else room, TITLE, align="centre")
            if best:
                style.write(surface, _("best {value}", value=best), room, SMALL, style.colours.soft, "centre")

    def _draw_stars(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        style = self.style
        cells = grid(middle(rect, style.px(360), rect.height), 3)
        second = _("All the cheese") if self.host.run.puzzle.cheeses else _("Near par")
        for index, (label, cell) in enumerate(zip((_("Escape"), second, _("Par")), cells, strict=True)):
            spot, earned = cut_top(cell, style.px(60)), index < self.host.run.stars
            blit_centred(surface, sprite("star-empty", style.px(60)), spot.center)
            if earned and (age := min(1.0, self._age_ms / _STAR_MS - index)) > 0:
                overshoot = sin(age * 2.1) / sin(2.1)
                blit_centred(surface, sprite("star", max(1, style.px(60 * overshoot))), spot.center)
            style.write(
                surface,
                label,
                cell,
                STRONG if earned else SMALL,
                None if earned else style.colours.soft,
                "centre",
            )

    def animate(self, ms: int) -> None:
        super().animate(ms)
        if self._age_ms < 4 * _STAR_MS:
            star = (self._age_ms + ms) // _STAR_MS
            if self._age_ms // _STAR_MS < star <= self.host.run.stars and not self.host.run.race:
                self.shell.sound.play("star")
            self._age_ms += ms
            self.shell.invalidate()
