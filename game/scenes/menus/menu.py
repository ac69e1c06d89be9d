"""The first screen."""

import datetime
from functools import partial

import pygame

from game.devices.actions import Action
from game.i18n import _
from game.scenes.core import launch, saving
from game.scenes.core.requests import Continue, Goto
from game.scenes.core.screen import Screen
from game.scenes.core.shell import Shell
from game.scenes.dialogs import race
from game.scenes.dialogs.choices import ChoiceDialog, confirm
from game.storage import files, saves
from game.ui.kit.layout import cut_bottom, cut_left, cut_top, middle
from game.ui.kit.sprites import blit_centred, sprite
from game.ui.kit.style import BANNER, HEADING, SMALL
from game.ui.kit.widgets import Button, Command, Fill, Label, Painting

Row = tuple[float, list[Button]]  # Its height in points, and its buttons.

_TITLE_HEIGHT, _GAP = 124, 7


class MenuScene(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._can_continue = files.exists(saves.autosave_path())

    def _page(self, where: Goto) -> Command:
        return partial(self.shell.go, where)

    def _rows(self) -> list[Row]:
        shell, page = self.shell, self._page

        def play() -> None:
            launch.play(shell, launch.from_settings(shell.settings))

        def watch() -> None:
            launch.watch(shell, launch.from_settings(shell.settings))

        carry_on = partial(saving.load, shell, saves.autosave_path, True, request=Continue)
        resume = Button(_("Continue"), carry_on, "play", kind=HEADING)
        campaign = Button(_("Campaign"), page(Goto.CAMPAIGN), "map", kind=HEADING)
        puzzles = Button(_("Puzzles"), page(Goto.PUZZLES), "calendar", aside=self._daily_news(), kind=HEADING)
        more = Button(_("More…"), self._show_more, "plus", _("Learn, race, open a maze or draw one"))
        return [
            *([(56, [resume])] if self._can_continue else []),
            (56, [campaign]),
            (56, [puzzles]),
            (10, []),
            (44, [Button(_("Free play"), play, "maze"), Button(_("Watch the solver"), watch, "eye")]),
            (
                44,
                [
                    Button(_("Saves"), page(Goto.SLOTS), "save"),
                    Button(_("Settings"), page(Goto.SETTINGS), "sliders"),
                ],
            ),
            (56, [more]),
        ]

    def _show_more(self) -> None:
        shell, page = self.shell, self._page
        choices = [
            Button(
                _("Learn"), page(Goto.LEARN), "book", _("Lessons, solvers, homework and your own program")
            ),
            Button(
                _("Race"),
                partial(race.choose, shell),
                "flag",
                _("Against the solver, your ghost or a friend"),
            ),
            Button(_("Open a maze"), page(Goto.MAZES), "folder", _("Longer mazes, your files, or a code")),
            Button(_("Editor"), page(Goto.EDITOR), "pencil", _("Draw a maze or a level")),
            Button(_("Quit"), self._quit, "door"),
        ]
        shell.stack.push(ChoiceDialog(shell, _("More"), choices))

    def build(self) -> None:
        style, shell, board = self.style, self.shell, self.style.screen
        side = cut_left(board, min(style.px(430), board.width * 54 // 100))
        shell.backdrop.place(board, min(style.px(46), board.width // 11 + 1))
        self.add(
            Painting(lambda surface, rect: shell.backdrop.draw(surface, shell.appearance.palette())), board
        )
        self.add(Fill(style.colours.panel), side)

        rows = self._rows()
        wanted = style.px(_TITLE_HEIGHT + 36 + sum(height + _GAP for height, _buttons in rows))
        room = middle(style.inset(side, 24, 10), side.width, wanted)
        squeeze = room.height / wanted
        self.add(
            Painting(self._draw_title),
            cut_top(room, style.px(_TITLE_HEIGHT * squeeze), style.px(12 * squeeze)),
        )
        keys = _(
            "{help}: controls · {back}: quit", help=self.key_for(Action.HELP), back=self.key_for(Action.BACK)
        )
        self.add(Label(keys, SMALL, style.colours.soft, "centre"), cut_bottom(room, style.px(22 * squeeze)))
        for height, buttons in rows:
            row = cut_top(room, style.px(height * squeeze), style.px(_GAP * squeeze))
            if buttons:
                self.add_row(buttons, row, _GAP * squeeze)

    def _daily_news(self) -> str:
        streak = self.shell.records.streak(datetime.date.today())
        return _("Streak: {count}", count=streak) if streak else _("New today")

    def _draw_title(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        style, room = self.style, rect.copy()
        logo = cut_left(room, min(rect.height, rect.width // 3), style.px(6))
        blit_centred(surface, sprite("logo", max(1, logo.width)), logo.center)
        room = middle(room, room.width, style.px(84))
        style.write(surface, _("Maze Rat"), cut_top(room, style.px(60)), BANNER, style.colours.accent)
        style.write(surface, _("A rat on a piece of yarn"), room, colour=style.colours.soft)

    def _quit(self) -> None:
        self.shell.quitting = True

    def back(self) -> None:
        confirm(self.shell, _("Quit the game?"), "", _("Quit"), self._quit)

    def animate(self, ms: int) -> None:
        if not self._can_continue and files.exists(saves.autosave_path()):
            self._can_continue, self.focus = True, 0
            self.shell.invalidate()
        if not self.shell.settings.reduced_motion:
            self.shell.backdrop.advance(ms)
            self.shell.invalidate()
