"""Lessons, and the other ways to study a search."""

from dataclasses import replace
from functools import partial

import pygame

from game.i18n import N_, _
from game.scenes.core import launch
from game.scenes.core.frames import Page
from game.scenes.core.requests import Goto
from game.scenes.core.titles import level_name
from game.scenes.dialogs import pickers
from game.scenes.watch import building, checking, modes, worksheets
from game.solvers import SOLVERS
from game.storage import library
from game.storage.settings import Settings
from game.storage.summary import miniature
from game.ui.board.miniatures import picture_of
from game.ui.kit.layout import cut_bottom, grid
from game.ui.kit.widgets import Button, Card


class LearnPage(Page):
    title = N_("Learn")

    def fill(self, room: pygame.Rect) -> None:
        shell, gap = self.shell, self.style.px(10)
        wide = room.width > self.style.px(1050)
        tools = cut_bottom(room, room.height * (30 if wide else 23) // 100, 2 * gap)
        shelf = library.built_in("lessons")
        for number, (level, cell) in enumerate(
            zip(shelf, grid(room, 2, -(-len(shelf) // 2), gap), strict=False), 1
        ):
            start = partial(modes.start_lesson, shell, level)
            picture = picture_of(miniature(level.maze), shell.appearance.palette())
            self.add(
                Card(f"{number}. {level_name(level)}", start, picture, _(level.text.partition("\n")[0])), cell
            )

        def watch(solvers: list[str]) -> None:
            launch.watch(shell, launch.from_settings(shell.settings), solvers)

        small = Settings(rows=7, cols=9, loops=20, moves=shell.settings.moves, order=shell.settings.order)
        buttons = [
            Button(
                _("Solvers"),
                partial(pickers.choose_solver, shell, [shell.settings.solver], watch),
                "eye",
                _("Look inside any of {count} searches", count=len(SOLVERS)),
            ),
            Button(
                _("Compare"),
                partial(pickers.choose_solvers, shell, pickers.USUAL_COMPARISON, watch),
                "compare",
                _("Two to four solvers on one maze and one clock"),
            ),
            Button(
                _("Predict"),
                lambda: launch.watch(shell, launch.from_settings(small), quiz=True),
                "question",
                _("Call the stack's next step, and get a score"),
            ),
            Button(
                _("Clockwork rat"),
                partial(shell.go, Goto.LABORATORY),
                "bulb",
                _("Lay blocks to guide a search"),
            ),
            Button(_("Generators"), partial(building.choose, shell), "bricks", _("Watch a maze being built")),
            Button(
                _("Your program"),
                partial(shell.go, Goto.PROGRAMS),
                "code",
                _("Watch your own solver or micromouse"),
            ),
            Button(
                _("Check an answer"),
                partial(checking.ask, shell),
                "check",
                _("The rat walks it to its first mistake"),
            ),
            Button(
                _("Worksheets"),
                partial(worksheets.ask, shell),
                "file",
                _("A different maze for each student, with keys"),
            ),
        ]
        buttons = buttons if wide else [replace(button, detail="") for button in buttons]
        for row, strip in zip((buttons[:4], buttons[4:]), grid(tools, 1, 2, gap), strict=True):
            self.add_row(row, strip, 10)
