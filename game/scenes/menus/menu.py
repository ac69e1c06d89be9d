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
from game.ui.kit.layout import cut_bottom, cut_left, cut_top, grid, middle
from game.ui.kit.sprites import blit_centred, sprite
from game.ui.kit.style import BANNER, HEADING, SMALL
from game.ui.kit.widgets import Button, Command, Fill, Label, Painting


class MenuScene(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._can_continue = files.exists(saves.autosave_path())

    def _entries(self) -> tuple[list[Button], list[Button]]:
        shell = self.shell

        def page(where: Goto) -> Command:
            return partial(shell.go, where)

        large = [
            Button(_("Campaign"), page(Goto.CAMPAIGN), "map", kind=HEADING),
            Button(
                _("Free play"),
                lambda: launch.play(shell, launch.from_settings(shell.settings)),
                "maze",
                kind=HEADING,
            ),
            Button(
                _("Watch the solver"),
                lambda: launch.watch(shell, launch.from_settings(shell.settings)),
                "eye",
                kind=HEADING,
            ),
        ]
        if self._can_continue:
            large.insert(
                0,
                Button(
                    _("Continue"),
                    partial(saving.load, shell, saves.autosave_path, True),
                    "play",
                    kind=HEADING,
                ),
            )
        done_today = shell.records.streak(datetime.date.today())
        small = [
            Button(_("Learn"), page(Goto.LEARN), "book"),
            Button(_("Daily maze"), page(Goto.PUZZLES), "check" if done_today else "calendar"),
            Button(_("Race"), partial(race.choose, shell), "flag"),
            Button(_("Open a maze"), page(Goto.MAZES), "folder"),
            Button(_("Editor"), page(Goto.EDITOR), "pencil"),
            Button(_("Saves"), page(Goto.SLOTS), "save"),
            Button(_("Settings"), page(Goto.SETTINGS), "sliders"),
            Button(_("Quit"), self._quit, "door"),
        ]
        return large, small

    def build(self) -> None:
        style, shell, board = self.style, self.shell, self.style.screen
        side = cut_left(board, min(style.px(410), board.width * 52 // 100))
        shell.backdrop.place(board, min(style.px(46), board.width // 11 + 1))
        self.add(
            Painting(lambda surface, rect: shell.backdrop.draw(surface, shell.appearance.palette())), board
        )
        self.add(Fill(style.colours.panel), side)

        large, small = self._entries()
        room = middle(style.inset(side, 26, 14), side.width, style.px(620))
        squeeze = min(1, room.height / style.px(620))
        gap = style.px(8 * squeeze)
        self.add(Painting(self._draw_title), cut_top(room, style.px(130 * squeeze), gap))
        keys = _("{key}: controls", key=self.key_for(Action.HELP))
        if streak := self._streak():
            keys = f"{_('Daily streak: {count}.', count=streak)}   {keys}"
        self.add(Label(keys, SMALL, style.colours.soft, "centre"), cut_bottom(room, style.px(22), gap))
        lower = cut_bottom(room, style.px(196 * squeeze), 2 * gap)
        cells = grid(room, 1, len(large), gap) + grid(lower, 2, len(small) // 2, gap)
        for button, cell in zip(large + small, cells, strict=True):
            self.add(button, cell)

    def _streak(self) -> int:
        """A streak is alive until today's maze is missed."""
        records, today = self.shell.records, datetime.date.today()
        return records.streak(today) or records.streak(today - datetime.timedelta(days=1))

    def _draw_title(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        style, room = self.style, rect.copy()
        logo = cut_left(room, min(rect.height, rect.width // 3), style.px(6))
        blit_centred(surface, sprite("logo", max(1, logo.width)), logo.center)
        room = middle(room, room.width, style.px(84))
        style.write(surface, _("Maze Rat"), cut_top(room, style.px(60)), BANNER, style.colours.accent)
        style.write(surface, _("Find the way, or watch it found"), room, colour=style.colours.soft)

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
