"""How a steered run ended: stars, figures, records, and what to do next."""

from collections.abc import Sequence
from dataclasses import replace
from math import sin
from typing import Any

import pygame

from game.i18n import N_, _
from game.rules.play import Ending, PlayRun
from game.scenes.core.scoring import best_moves, best_time
from game.scenes.core.shell import Shell
from game.scenes.play.referee import Referee
from game.scenes.run.mode import Mode
from game.scenes.run.paused import RunDialog
from game.storage.records import run_key
from game.ui.kit import text
from game.ui.kit.layout import cut_top, grid, middle
from game.ui.kit.sprites import blit_centred, sprite
from game.ui.kit.style import SMALL, STRONG, TITLE
from game.ui.kit.widgets import Button, Label, Painting

_TITLES = {
    Ending.ESCAPED: N_("Escaped!"),
    Ending.CAUGHT: N_("Caught!"),
    Ending.OUT_OF_TIME: N_("Out of time"),
    Ending.BEATEN: N_("Beaten to the exit"),
    Ending.GAVE_UP: N_("Not escaped"),
}
_STAR_MS = 280


class ResultDialog(RunDialog):
    shade = 0.7

    def __init__(
        self,
        shell: Shell,
        run: PlayRun,
        mode: Mode[Any],
        referee: Referee,
        buttons: Sequence[Button],
        rat_x: float,
    ) -> None:
        super().__init__(shell)
        self._run, self._mode, self._referee, self._buttons, self._rat_x = run, mode, referee, buttons, rat_x
        self._age_ms = 4 * _STAR_MS if shell.settings.reduced_motion else 0

    def compose(self) -> None:
        style, run = self.style, self._run
        buttons, remark = [*map(replace, self._buttons)], self._remark()
        starred = run.stars and not run.race
        height = style.px(118 + 94 * bool(starred) + 46 * -(-len(buttons) // 2))
        room = self.frame(self._mode.headline() or _(_TITLES[run.ending or Ending.GAVE_UP]), 540, height)
        if starred:
            self.add(Painting(self._draw_stars), cut_top(room, style.px(84), style.px(10)))
        self.add(Painting(self._draw_figures), cut_top(room, style.px(76), style.px(6)))
        self.add(Label(remark, align="centre"), cut_top(room, style.px(32), style.px(8)))
        self.add_list(buttons, room, 40, cols=2)

    def place_card(self, card: pygame.Rect, room: pygame.Rect) -> None:
        """On the side away from the rat, so that the ending can be seen."""
        if card.inflate(self.style.px(140), 0).collidepoint(self._rat_x, card.centery):
            card.x = room.left if self._rat_x > room.centerx else room.right - card.width

    def _remark(self) -> str:
        run, plain = self._run, self._run.level.maze.plain
        if run.winnable is False:
            return _("This maze has no path.") if plain else _("This level cannot be won in full.")
        if run.ending is Ending.CAUGHT:
            return _("The paw prints show where a cat will step next.")
        if run.ending is not Ending.ESCAPED:
            return ""
        if run.cheese_missed:
            remark = _("Cheese left behind: {count}.", count=run.cheese_missed)
        elif run.par is not None and (extra := len(run.player.moves) - run.par):
            over = N_("Moves over the shortest route: {count}.") if plain else N_("Moves over par: {count}.")
            remark = _(over, count=extra)
        else:
            remark = _("The shortest route there is!") if run.par is not None else ""
        notes = (
            remark,
            self._mode.remark(),
            _("New best!") * self._referee.new_best,
            _("A hint was used.") * run.hinted,
        )
        return " ".join(filter(None, notes))

    def _draw_figures(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        style, run = self.style, self._run
        record = self.shell.records.bests.get(run_key(run)) if self._mode.counts else None
        player = run.players[-1] if run.players[-1].escaped else run.player
        figures = (
            (_("Moves"), str(len(player.moves)), record and best_moves(record)),
            (
                _("Shortest path") if run.level.maze.plain else _("Par"),
                "…" if self._referee.searching else "–" if run.par is None else str(run.par),
                None,
            ),
            (_("Time"), text.clock(run.elapsed_ms, tenths=True), record and best_time(record)),
        )
        for (label, value, best), cell in zip(figures, grid(rect, 3, gap=style.px(6)), strict=True):
            style.box(surface, cell, style.colours.back)
            room = style.inset(cell, 4, 4)
            style.write(surface, label, cut_top(room, style.px(19)), SMALL, style.colours.soft, "centre")
            style.write(
                surface, value, cut_top(room, style.px(32)) if record else room, TITLE, align="centre"
            )
            if best:
                style.write(surface, _("best {value}", value=best), room, SMALL, style.colours.soft, "centre")

    def _draw_stars(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        style = self.style
        cells = grid(middle(rect, style.px(360), rect.height), 3)
        second = _("All the cheese") if self._run.cheese_is_optional else _("Near par")
        for index, (label, cell) in enumerate(zip((_("Escape"), second, _("Par")), cells, strict=True)):
            spot, earned = cut_top(cell, style.px(60)), index < self._run.stars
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
        if self._age_ms < 4 * _STAR_MS:
            star = (self._age_ms + ms) // _STAR_MS
            if self._age_ms // _STAR_MS < star <= self._run.stars and not self._run.race:
                self.shell.sound.play("star")
            self._age_ms += ms
            self.shell.invalidate()
