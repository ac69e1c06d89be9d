"""The puzzles: a calendar of daily ones, and an endless run of each kind."""

import calendar
import datetime
from dataclasses import dataclass
from functools import partial

import pygame

from game.i18n import N_, _
from game.puzzles.kinds import DIFFICULTIES, KINDS, OFFERED
from game.scenes.core.frames import Page
from game.scenes.core.shell import Shell
from game.scenes.dialogs import fields
from game.scenes.puzzles import daily, endless, printing, supply
from game.scenes.puzzles.endless import title
from game.storage.records import daily_id
from game.ui.kit.layout import cut_bottom, cut_left, cut_right, cut_top, grid
from game.ui.kit.sprites import blit_centred, sprite
from game.ui.kit.style import SMALL, SMALL_BOLD, STRONG, Style
from game.ui.kit.widgets import Button, Card, Control, Label

_WEEKDAYS = N_("Mon Tue Wed Thu Fri Sat Sun")
_MONTHS = N_("January February March April May June July August September October November December")


@dataclass
class Day(Control):
    stars: int
    in_streak: bool
    today: bool

    def draw(self, surface: pygame.Surface, style: Style, focused: bool) -> None:
        colours, room = style.colours, style.inset(self.rect, 2)
        fill = colours.accent if focused else colours.raised if self.command else colours.back
        style.box(surface, self.rect, fill, colours.ink if self.today else None, radius=7)
        ink = colours.back if focused else colours.ink if self.command else colours.edge
        if self.stars or self.in_streak:
            marks = cut_bottom(room, room.height * 45 // 100)
            size = max(1, min(marks.height, marks.width // 3))
            for index in range(self.stars):
                blit_centred(
                    surface, sprite("star", size), marks.move(size * (index - (self.stars - 1) / 2), 0).center
                )
            if not self.stars:  # The day's plain maze was escaped instead.
                style.icon(surface, "check", marks.center, ink, 13)
        style.write(surface, self.text, room, SMALL_BOLD, ink, "centre")


class PuzzlesPage(Page):
    title = N_("Puzzles")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._today = datetime.date.today()
        self._month = self._today.replace(day=1)
        self.uncover()

    def uncover(self) -> None:
        self._orders = [
            daily.order_for(self._today + datetime.timedelta(1)),
            *(endless.next_order(self.shell, kind) for kind in KINDS),
            daily.order_for(self._today),
        ]

    def animate(self, ms: int) -> None:
        if (today := datetime.date.today()) != self._today:
            self._today, self._month = today, today.replace(day=1)
            self.uncover()
            self.shell.invalidate()
        # One at a time, and the day's first.
        if self._orders and not self.shell.jobs.pending:
            supply.prepare(self.shell, self._orders.pop())

    def footnote(self) -> str:
        return _("The daily puzzle grows harder from Monday to Sunday. Every puzzle can be won.")

    def fill(self, room: pygame.Rect) -> None:
        style, shell, gap = self.style, self.shell, self.style.px(8)
        left = cut_left(room, room.width * 40 // 100, style.px(18))
        order = daily.order_for(self._today)
        streak = shell.records.streak(self._today) or shell.records.streak(
            self._today - datetime.timedelta(1)
        )
        today = Button(
            _("Today's puzzle"),
            partial(daily.play_day, shell, self._today),
            "check" if daily.stars_on(shell.records, self._today) else "calendar",
            title(order.kind, order.difficulty),
            aside=_("Streak: {count}", count=streak) if streak else "",
        )
        self.add(today, cut_top(left, style.px(66), gap))

        chosen = shell.settings.puzzle_difficulty  # The settings may hold one that is not on offer.
        titles = {0: N_("Rises with you")}
        titles |= {each: name for each, name in DIFFICULTIES.items() if each in (*OFFERED, chosen)}
        setting = fields.choice(_("Difficulty"), chosen, titles, self._set_difficulty)
        strip = cut_bottom(room, style.px(40), gap)
        for kind, cell in zip(KINDS, grid(room, 2, (len(KINDS) + 1) // 2, style.px(6)), strict=False):
            self.add(self._kind_card(kind), cell)
        self.add(setting, strip)
        to_print = Button(_("Six puzzles to print"), partial(printing.ask, shell), "pencil")
        self.add(to_print, cut_bottom(left, strip.height, gap))
        self._add_calendar(left)

    def _kind_card(self, kind: str) -> Card:
        solved, at_par, _points = endless.standing(self.shell.records, kind)
        tally = _("So far: {solved} solved, {at_par} at par.", solved=solved, at_par=at_par)
        return Card(
            _(KINDS[kind].title),
            partial(endless.carry_on, self.shell, kind),
            lambda size: sprite(KINDS[kind].sprite, min(size)),
            _(DIFFICULTIES[endless.next_order(self.shell, kind).difficulty]),
            tip=f"{_(KINDS[kind].rule)} {tally}" if solved else _(KINDS[kind].rule),
        )

    def _set_difficulty(self, difficulty: int) -> None:
        self.shell.profile.change(puzzle_difficulty=difficulty)
        self.uncover()

    def _add_calendar(self, room: pygame.Rect) -> None:
        style, records, month = self.style, self.shell.records, self._month
        header, side = cut_top(room, style.px(36), style.px(4)), style.px(44)
        self.add(Button("", partial(self._turn, -1), "left", tip=_("Earlier days")), cut_left(header, side))
        self.add(Button("", partial(self._turn, 31), "right"), cut_right(header, side))
        name = _("{month} {year}", month=_(_MONTHS).split()[month.month - 1], year=month.year)
        self.add(Label(name, STRONG, align="centre"), header)
        names = [Label(day, SMALL, style.colours.soft, "centre") for day in _(_WEEKDAYS).split()]
        self.add_row(names, cut_top(room, style.px(22), style.px(2)), gap=3)
        days = list(calendar.Calendar().itermonthdates(month.year, month.month))
        for day, cell in zip(days, grid(room, 7, len(days) // 7, style.px(3)), strict=True):
            if day.month == month.month:
                play = partial(daily.play_day, self.shell, day) if day <= self._today else None
                passed, tip = daily_id(day) in records.passed, title(*daily.order_for(day)[1:3])
                self.add(
                    Day(
                        str(day.day), play, daily.stars_on(records, day), passed, day == self._today, tip=tip
                    ),
                    cell,
                )

    def _turn(self, days: int) -> None:
        self._month = min(self._month + datetime.timedelta(days), self._today).replace(day=1)
