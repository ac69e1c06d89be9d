"""The first screen."""

import datetime
from functools import partial

import pygame

from game.devices.actions import Action, Press
from game.i18n import _
from game.scenes.core import launch, saving
from game.scenes.core.requests import Goto
from game.scenes.core.screen import Screen
from game.scenes.core.shell import Shell
from game.scenes.dialogs import race
from game.storage import files, saves
from game.ui.kit.layout import cut_bottom, cut_left, cut_top, middle
from game.ui.kit.sprites import blit_centred, sprite
from game.ui.kit.style import BANNER, HEADING, SMALL, SMALL_BOLD
from game.ui.kit.widgets import Button, Command, Fill, Label, Painting

Row = tuple[float, str | list[Button]]  # Its height in points, and a group's heading or its buttons.

_TITLE_HEIGHT, _GAP = 124, 7


class MenuScene(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._can_continue = files.exists(saves.autosave_path())

    def _rows(self) -> list[Row]:
        shell = self.shell

        def page(where: Goto) -> Command:
            return partial(shell.go, where)

        def play() -> None:
            launch.play(shell, launch.from_settings(shell.settings))

        def watch() -> None:
            launch.watch(shell, launch.from_settings(shell.settings))

        resume = Button(
            _("Continue"), partial(saving.load, shell, saves.autosave_path, True), "play", kind=HEADING
        )
        campaign = Button(_("Campaign"), page(Goto.CAMPAIGN), "map", kind=HEADING)
        puzzles = Button(_("Puzzles"), page(Goto.PUZZLES), "calendar", aside=self._daily_news(), kind=HEADING)
        return [
            *([(54, [resume])] if self._can_continue else []),
            (54, [campaign]),
            (54, [puzzles]),
            (
                42,
                [
                    Button(_("Free play"), play, "maze"),
                    Button(_("Race"), partial(race.choose, shell), "flag"),
                ],
            ),
            (26, _("Study a search")),
            (42, [Button(_("Watch the solver"), watch, "eye"), Button(_("Learn"), page(Goto.LEARN), "book")]),
            (26, _("Your own mazes")),
            (
                42,
                [
                    Button(_("Open a maze"), page(Goto.MAZES), "folder"),
                    Button(_("Editor"), page(Goto.EDITOR), "pencil"),
                ],
            ),
            (8, ""),
            (
                38,
                [
                    Button(_("Saves"), page(Goto.SLOTS), "save"),
                    Button(_("Settings"), page(Goto.SETTINGS), "sliders"),
                    Button(_("Quit"), self._quit, "door"),
                ],
            ),
        ]

    def build(self) -> None:
        style, shell, board = self.style, self.shell, self.style.screen
        side = cut_left(board, min(style.px(430), board.width * 54 // 100))
        shell.backdrop.place(board, min(style.px(46), board.width // 11 + 1))
        self.add(
            Painting(lambda surface, rect: shell.backdrop.draw(surface, shell.appearance.palette())), board
        )
        self.add(Fill(style.colours.panel), side)

        rows = self._rows()
        wanted = style.px(_TITLE_HEIGHT + 36 + sum(height + _GAP for height, _content in rows))
        room = middle(style.inset(side, 24, 10), side.width, wanted)
        squeeze = room.height / wanted
        self.add(
            Painting(self._draw_title),
            cut_top(room, style.px(_TITLE_HEIGHT * squeeze), style.px(12 * squeeze)),
        )
        keys = _("{key}: controls", key=self.key_for(Action.HELP))
        self.add(Label(keys, SMALL, style.colours.soft, "centre"), cut_bottom(room, style.px(22 * squeeze)))
        for height, content in rows:
            row = cut_top(room, style.px(height * squeeze), style.px(_GAP * squeeze))
            if isinstance(content, str):
                self.add(
                    Label(content, SMALL_BOLD, style.colours.soft),
                    row.move(style.px(4), style.px(6 * squeeze)),
                )
            else:
                self.add_row(content, row, _GAP * squeeze)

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
        self.press(Press(Action.LAST))

    def animate(self, ms: int) -> None:
        if not self._can_continue and files.exists(saves.autosave_path()):
            self._can_continue, self.focus = True, 0
            self.shell.invalidate()
        if not self.shell.settings.reduced_motion:
            self.shell.backdrop.advance(ms)
            self.shell.invalidate()
