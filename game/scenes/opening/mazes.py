"""Where mazes come from: the game's own, the player's, recent files, the disk, the clipboard, a code."""

from enum import Enum
from functools import partial
from pathlib import Path

import pygame

from game.i18n import N_, _
from game.level import Level
from game.scenes.core import saving
from game.scenes.core.frames import Page
from game.scenes.core.shell import Shell
from game.scenes.core.titles import level_name, level_text
from game.scenes.dialogs.browser import BrowserPage
from game.scenes.opening import longer_mazes, open_maze
from game.scenes.opening.maze_page import MazePage
from game.storage import library
from game.storage.summary import miniature
from game.ui.board.miniatures import picture_of
from game.ui.kit.layout import cut_left, cut_top
from game.ui.kit.widgets import Button, Card, Label


class _Shelf(Enum):
    """Each has its title and its icon."""

    BUILT_IN = N_("Built in"), "maze"
    LONGER = N_("Longer mazes"), "map"
    MINE = N_("My mazes"), "pencil"
    RECENT = N_("Recent files"), "clock"


class MazesPage(Page):
    title = N_("Open a maze")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._shelf = _Shelf.BUILT_IN
        self._built_in = [(level, miniature(level.maze)) for level in library.built_in("mazes")]
        self._half_done: set[str] = set()
        self.uncover()

    def uncover(self) -> None:
        self._mine = library.my_mazes()
        saving.find_half_done(self.shell, self._mark_half_done)

    def _mark_half_done(self, stage_ids: set[str]) -> None:
        self._half_done = stage_ids
        self.shell.invalidate()

    def fill(self, room: pygame.Rect) -> None:
        style, shell = self.style, self.shell
        side = cut_left(room, min(style.px(280), room.width * 36 // 100), style.px(18))
        for shelf in _Shelf:
            title, icon = shelf.value
            tab = Button(_(title), partial(self._show, shelf), icon, chosen=shelf is self._shelf)
            self.add(tab, cut_top(side, style.px(44), style.px(6)))
        cut_top(side, style.px(18))
        browser = partial(BrowserPage, shell, partial(open_maze.open_file, shell))
        for button in (
            Button(_("Browse files…"), lambda: shell.stack.push(browser()), "folder"),
            Button(_("Paste a maze"), partial(open_maze.paste, shell), "paste"),
            Button(_("Enter a share code…"), partial(open_maze.ask_code, shell), "code"),
        ):
            self.add(button, cut_top(side, style.px(44), style.px(6)))
        self._fill_shelf(room)

    def footnote(self) -> str:
        return _("Text, source code, spreadsheets and pictures. You can drop a file on the window.")

    def _fill_shelf(self, room: pygame.Rect) -> None:
        shell = self.shell
        if self._shelf is _Shelf.LONGER:
            self.add(longer_mazes.directions(shell), cut_top(room, self.style.px(38), self.style.px(6)))
            self.add_list(longer_mazes.cards(shell, self._half_done), room, 96)
            return
        if self._shelf is _Shelf.BUILT_IN:
            cards = [
                Card(
                    level_name(level),
                    partial(self._open, level),
                    picture_of(rows, shell.appearance.palette()),
                    level_text(level),
                )
                for level, rows in self._built_in
            ]
            self.add_list(cards, room, 106)
            return
        mine = self._shelf is _Shelf.MINE
        if paths := self._mine if mine else [Path(name) for name in shell.settings.recent]:
            buttons = [
                Button(
                    path.stem if mine else path.name,
                    partial(open_maze.open_file, shell, path),
                    "file",
                    aside="" if mine else path.parent.name,
                )
                for path in paths
            ]
            self.add_list(buttons, room, 40)
        else:
            empty = (
                _("Mazes that you save in the editor appear here.")
                if mine
                else _("Files that you open appear here.")
            )
            self.add(Label(empty, colour=self.style.colours.soft, align="centre"), room)

    def _show(self, shelf: _Shelf) -> None:
        self._shelf, self.scroll = shelf, 0

    def _open(self, level: Level) -> None:
        self.shell.stack.push(MazePage(self.shell, level))
