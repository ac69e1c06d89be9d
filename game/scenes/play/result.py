"""How a run ended. A win gets a strip under the board, and its card is one press further."""

from collections.abc import Sequence
from dataclasses import replace
from math import sin
from typing import Any

import pygame

from game.devices.actions import Action
from game.i18n import N_, _
from game.rules.play import Ending, PlayRun
from game.scenes.core.scoring import best_moves, best_time
from game.scenes.core.shell import Shell
from game.scenes.play.referee import Referee
from game.scenes.run.mode import Mode
from game.scenes.run.paused import RunDialog
from game.storage.records import run_key
from game.ui.kit import text
from game.ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top, grid, middle
from game.ui.kit.sprites import blit_centred, sprite
from game.ui.kit.style import HEADING, SMALL, STRONG, TITLE
from game.ui.kit.widgets import Button, Fill, Label, Painting

_TITLES = {
    Ending.ESCAPED: N_("Escaped!"),
    Ending.CAUGHT: N_("Caught!"),
    Ending.OUT_OF_TIME: N_("Out of time"),
    Ending.BEATEN: N_("Beaten to the exit"),
    Ending.GAVE_UP: N_("Not escaped"),
}
_STAR_MS = 240
_STRIP_HEIGHT = 62  # Points. It takes the key bar's place, and reaches no further than the fence.


class Result(RunDialog):
    def __init__(self, shell: Shell, run: PlayRun, mode: Mode[Any]) -> None:
        super().__init__(shell)
        self._run, self._mode = run, mode

    @property
    def _headline(self) -> str:
        return self._mode.headline() or _(_TITLES[self._run.ending or Ending.GAVE_UP])

    @property
    def _stars(self) -> int:
        return 0 if self._run.race else self._run.stars

    @property
    def _verdict(self) -> str:
        """How an escape compares with the best."""
        run = self._run
        if run.cheese_missed:
            return _("Cheese left behind: {count}.", count=run.cheese_missed)
        if run.par is None:
            return ""
        extra = run.score - run.par
        if run.level.maze.lay:
            return _("It can be done with fewer blocks.") if extra else _("The fewest blocks there can be!")
        if not extra:
            return _("The shortest route there is!")
        if run.level.maze.plain:
            return _("Moves over the shortest route: {count}.", count=extra)
        return _("Moves over par: {count}.", count=extra)


class WinStrip(Result):
    def __init__(self, shell: Shell, run: PlayRun, mode: Mode[Any], onward: Button, card: Result) -> None:
        super().__init__(shell, run, mode)
        self._onward, self._card = onward, card
        self._age_ms = 3 * _STAR_MS if shell.settings.reduced_motion else 0

    @property
    def foot(self) -> int:
        return self.style.px(_STRIP_HEIGHT)

    def build(self) -> None:
        style, colours = self.style, self.style.colours
        strip = cut_bottom(style.screen, self.foot)
        self.add(Fill(colours.panel), strip)
        self.add(Fill(colours.accent), cut_top(strip, style.px(2)))
        room = middle(style.inset(strip, 12, 2), style.px(900), strip.height)
        more = middle(cut_right(room, style.px(104), style.px(8)), room.width, style.px(42))
        onward = middle(cut_right(room, style.px(210), style.px(8)), room.width, style.px(42))
        if self._stars:
            self.add(Painting(self._draw_stars), cut_left(room, style.px(150), style.px(12)))
        remark = self._mode.remark() or self._verdict
        said = style.height(remark, room.width, SMALL) if remark else 0
        room = middle(room, room.width, style.line_height(HEADING) + said)
        self.add(Label(self._headline, HEADING, colours.accent), cut_top(room, style.line_height(HEADING)))
        self.add(Label(remark, SMALL, colours.soft), room)
        self.add(replace(self._onward, aside=self.key_for(Action.CONFIRM)), onward)
        self.add(Button(_("More…"), self.back, aside=self.key_for(Action.BACK)), more)

    def draw(self, surface: pygame.Surface) -> None:
        """Without the shade of other dialogs."""
        self.draw_widgets(surface, self.widgets, self.focused)

    def back(self) -> None:
        super().back()
        self.shell.stack.push(self._card)

    def _draw_stars(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        size = self.style.px(50)
        for index, cell in enumerate(grid(rect, 3)):
            blit_centred(surface, sprite("star-empty", size), cell.center)
            if index < self._stars and (age := min(1.0, self._age_ms / _STAR_MS - index)) > 0:
                overshoot = sin(age * 2.1) / sin(2.1)
                blit_centred(surface, sprite("star", max(1, round(size * overshoot))), cell.center)

    def animate(self, ms: int) -> None:
        if self._age_ms < 3 * _STAR_MS:
            star = (self._age_ms + ms) // _STAR_MS
            if self._age_ms // _STAR_MS < star <= self._stars:
                self.shell.sound.play("star")
            self._age_ms += ms
            self.shell.invalidate()


class ResultDialog(Result):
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
        super().__init__(shell, run, mode)
        self._referee, self._buttons, self._rat_x = referee, buttons, rat_x

    def compose(self) -> None:
        style, buttons = self.style, self.offered(self._buttons)
        height = style.px(118 + 94 * bool(self._stars) + 46 * -(-len(buttons) // 2))
        room = self.frame(self._headline, 540, height)
        if self._stars:
            self.add(Painting(self._draw_stars), cut_top(room, style.px(84), style.px(10)))
        self.add(Painting(self._draw_figures), cut_top(room, style.px(76), style.px(6)))
        self.add(Label(self._remark(), align="centre"), cut_top(room, style.px(32), style.px(8)))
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
        notes = (
            self._verdict,
            self._mode.remark(),
            _("New best!") * self._referee.new_best,
            _("A hint was used.") * run.hinted,
        )
        return " ".join(filter(None, notes))

    def _draw_figures(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        style, run = self.style, self._run
        record = self.shell.records.bests.get(run_key(run)) if self._mode.counts else None
        score = len(run.players[-1].moves) if run.ending is Ending.BEATEN and run.players[1:] else run.score
        par = "…" if self._referee.searching else "–" if run.par is None else str(run.par)
        figures = [
            (_(run.score_name), str(score), record and best_moves(record)),
            (_("Time"), text.clock(run.elapsed_ms, tenths=True), record and best_time(record)),
        ]
        if run.level.maze.plain:
            figures.insert(1, (_("Shortest path"), par, None))
        elif self._referee.solved:
            figures.insert(1, (_(run.par_name), par, None))
        for (label, value, best), cell in zip(
            figures, grid(rect, len(figures), gap=style.px(6)), strict=True
        ):
            style.box(surface, cell, style.colours.back)
            room = style.inset(cell, 4, 4)
            style.write(surface, label, cut_top(room, style.px(19)), SMALL, style.colours.soft, "centre")
            style.write(
                surface, value, cut_top(room, style.px(32)) if record else room, TITLE, align="centre"
            )
            if best:
                style.write(surface, _("best {value}", value=best), room, SMALL, style.colours.soft, "centre")

    def _draw_stars(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        """With what each is for."""
        style = self.style
        cells = grid(middle(rect, style.px(360), rect.height), 3)
        second = _("All the cheese") if self._run.cheese_is_optional else _("Near par")
        for index, (label, cell) in enumerate(
            zip((_("Escape"), second, _(self._run.par_name)), cells, strict=True)
        ):
            spot, earned = cut_top(cell, style.px(60)), index < self._stars
            blit_centred(surface, sprite("star" if earned else "star-empty", style.px(60)), spot.center)
            kind, colour = (STRONG, None) if earned else (SMALL, style.colours.soft)
            style.write(surface, label, cell, kind, colour, "centre")
